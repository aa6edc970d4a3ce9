#include "words/rack_index.h"

#include <QtEndian>

#include <algorithm>
#include <bit>

namespace wordhall {
namespace {

// Racks up to this size have few enough subsets to list on the stack.
constexpr int largestFlatRack = 10;

} // namespace

struct RackIndex::Tiles {
    std::array<quint8, maxLetters + 1> counts{};
    quint64 available = 0;
    int letters = 0;
    int blanks = 0;
};

std::optional<RackIndex> RackIndex::over(QByteArrayView bytes)
{
    if (bytes.size() < headerBytes)
        return std::nullopt;
    const auto letterCount = qFromLittleEndian<quint32>(bytes.data());
    const qint64 nodeCount = qFromLittleEndian<quint32>(bytes.data() + 4);
    const qint64 wordCount = qFromLittleEndian<quint32>(bytes.data() + 8);
    if (letterCount > maxLetters || nodeCount == 0 ||
        bytes.size() != headerBytes + (nodeCount + 1) * nodeBytes + wordCount * 4)
        return std::nullopt;

    RackIndex index;
    index.m_nodes = bytes.data() + headerBytes;
    index.m_words = index.m_nodes + (nodeCount + 1) * nodeBytes;
    index.m_codes.fill(-1);
    for (quint32 code = 0; code < letterCount; ++code) {
        const auto letter = qFromLittleEndian<quint16>(bytes.data() + 16 + 2 * code);
        index.m_letters += QChar(letter);
        if (letter < index.m_codes.size())
            index.m_codes[letter] = qint8(code);
    }
    return index;
}

inline quint64 RackIndex::childLetters(quint32 node) const
{
    return qFromLittleEndian<quint64>(m_nodes + node * nodeBytes);
}

inline quint32 RackIndex::child(quint32 node, quint64 children, quint64 letterBit) const
{
    return qFromLittleEndian<quint32>(m_nodes + node * nodeBytes + 8) +
           quint32(std::popcount(children & (letterBit - 1)));
}

inline quint32 RackIndex::firstWord(quint32 node) const
{
    return qFromLittleEndian<quint32>(m_nodes + node * nodeBytes + 12);
}

inline int RackIndex::codeOf(QChar letter) const
{
    return letter.unicode() < m_codes.size() ? m_codes[letter.unicode()]
                                             : int(m_letters.indexOf(letter));
}

RackIndex::Tiles RackIndex::encode(const Rack& rack) const
{
    Tiles tiles;
    for (const QChar tile : rack.tiles()) {
        if (tile == blankTile) {
            ++tiles.blanks;
        } else if (const int code = codeOf(tile); code >= 0) {
            ++tiles.counts[code];
            ++tiles.letters;
            tiles.available |= quint64(1) << code;
        }
    }
    return tiles;
}

// Offers each tile to every node reached so far. The inner loop has no branch to mispredict, and
// its loads do not depend on each other, so the processor overlaps their cache misses.
template <typename Visitor>
void RackIndex::searchWithoutBlanks(const Tiles& tiles, const Values& values, Visitor& visit) const
{
    struct Reached {
        quint32 node;
        int score;
    };
    std::array<Reached, (1 << largestFlatRack) + 1> reached;
    reached[0] = {0, 0};
    int count = 1;
    for (quint64 left = tiles.available; left != 0; left &= left - 1) {
        const int code = std::countr_zero(left);
        const quint64 bit = quint64(1) << code;
        const int value = values[code];
        int from = 0;
        for (int copy = 0; copy < tiles.counts[code]; ++copy) {
            // A second copy extends only the paths that took the first.
            for (const int end = count; from < end; ++from) {
                const Reached parent = reached[from];
                const quint64 children = childLetters(parent.node);
                reached[count] = {child(parent.node, children, bit), parent.score + value};
                count += int(children >> code & 1);
            }
        }
    }
    for (int at = 1; at < count; ++at)
        visit(firstWord(reached[at].node), firstWord(reached[at].node + 1), reached[at].score);
}

template <typename Visitor>
void RackIndex::searchFrom(quint32 node, int score, Tiles& tiles, const Values& values,
                           Visitor& visit) const
{
    visit(firstWord(node), firstWord(node + 1), score);
    const quint64 children = childLetters(node);
    const quint64 held = children & tiles.available;
    for (quint64 left = held; left != 0; left &= left - 1) {
        const int code = std::countr_zero(left);
        const quint64 bit = quint64(1) << code;
        if (--tiles.counts[code] == 0)
            tiles.available &= ~bit;
        searchFrom(child(node, children, bit), score + values[code], tiles, values, visit);
        ++tiles.counts[code];
        tiles.available |= bit;
    }
    if (tiles.blanks == 0)
        return;
    --tiles.blanks;
    for (quint64 left = children & ~held; left != 0; left &= left - 1)
        searchFrom(child(node, children, left & (0 - left)), score, tiles, values, visit);
    ++tiles.blanks;
}

template <typename Visitor>
void RackIndex::search(const Rack& rack, const Values& values, Visitor visit) const
{
    Tiles tiles = encode(rack);
    if (tiles.blanks == 0 && tiles.letters <= largestFlatRack)
        searchWithoutBlanks(tiles, values, visit);
    else
        searchFrom(0, 0, tiles, values, visit);
}

void RackIndex::collect(const Rack& rack, std::vector<WordId>& found) const
{
    search(rack, Values{}, [&](quint32 first, quint32 end, int) {
        for (quint32 word = first; word < end; ++word)
            found.push_back(qFromLittleEndian<quint32>(m_words + qsizetype(word) * 4));
    });
}

RackSummary RackIndex::summarise(const Rack& rack, const Values& values) const
{
    RackSummary summary;
    search(rack, values, [&summary](quint32 first, quint32 end, int score) {
        summary.wordCount += int(end - first);
        summary.bestScore = std::max(summary.bestScore, score * int(end != first));
    });
    return summary;
}

} // namespace wordhall
