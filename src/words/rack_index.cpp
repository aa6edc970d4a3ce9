#include "words/rack_index.h"

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <span>

namespace wordhall {
namespace {

// Racks up to this size have few enough subsets to list on the stack.
constexpr int largestFlatRack = 10;

/// Letters only rise along a path, so of the tiles that it has used only the last kind matters.
struct TriePath {
    quint32 node;
    int score;
    quint8 lastCode;
    quint8 lastCopiesLeft;
    quint8 blanksLeft;
};

/// A path, and a bit for each letter with which the rack can go on.
struct TrieFork {
    quint64 letters;
    TriePath path;
};

template <typename Item>
Item* withRoomFor(size_t count, std::vector<Item>& buffer)
{
    if (buffer.size() < count)
        buffer.resize(count);
    return buffer.data();
}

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
    const qint64 twinCount = qFromLittleEndian<quint32>(bytes.data() + 12);
    if (letterCount > maxLetters || nodeCount == 0 ||
        bytes.size() != headerBytes + (nodeCount + 1) * nodeBytes + wordCount * 4 + twinCount * 8)
        return std::nullopt;

    RackIndex index;
    index.m_nodes = bytes.data() + headerBytes;
    index.m_words = index.m_nodes + (nodeCount + 1) * nodeBytes;
    index.m_twins = index.m_words + wordCount * 4;
    index.m_twinCount = quint32(twinCount);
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

// Blanks and long racks reach tens of thousands of nodes, most of them outside the cache. Taking a
// whole depth at a time gives two loops without branches, in which the cache misses overlap.
template <typename Visitor>
void RackIndex::searchByDepth(const Tiles& tiles, const Values& values, Visitor& visit) const
{
    // Kept between racks, because fresh pages of this size cost as much as the search.
    thread_local std::vector<TriePath> pathBuffer;
    thread_local std::vector<TrieFork> forkBuffer;
    TriePath* paths = withRoomFor(1, pathBuffer);
    paths[0] = {0, 0, maxLetters, 0, quint8(tiles.blanks)};
    for (size_t count = 1; count > 0;) {
        TrieFork* const forks = withRoomFor(count + 1, forkBuffer);
        TrieFork* fork = forks;
        size_t longerCount = 0;
        for (const TriePath path : std::span(paths, count)) {
            visit(firstWord(path.node), firstWord(path.node + 1), path.score);
            const quint64 spent = quint64(path.lastCopiesLeft == 0) << path.lastCode;
            const quint64 byBlank = 0 - quint64(path.blanksLeft > 0);
            const quint64 letters =
                childLetters(path.node) & ((tiles.available & ~spent) | byBlank);
            *fork = {letters, path};
            fork += int(letters != 0);
            longerCount += size_t(std::popcount(letters));
        }

        count = longerCount;
        paths = withRoomFor(count, pathBuffer);
        fork = forks;
        quint64 left = fork->letters;
        for (TriePath& longer : std::span(paths, count)) {
            const TriePath path = fork->path;
            const int code = std::countr_zero(left);
            const int used = tiles.counts[code] - path.lastCopiesLeft;
            const int copies = tiles.counts[code] - (used & -int(code == path.lastCode));
            const int real = int(copies > 0);
            longer = {child(path.node, childLetters(path.node), quint64(1) << code),
                      path.score + real * values[code], quint8(code), quint8(copies - real),
                      quint8(path.blanksLeft + real - 1)};
            left &= left - 1;
            const quint64 finished = 0 - quint64(left == 0);
            left |= fork[1].letters & finished;
            fork += finished & 1;
        }
    }
}

template <typename Visitor>
void RackIndex::search(const Rack& rack, const Values& values, Visitor visit) const
{
    const Tiles tiles = encode(rack);
    if (tiles.blanks == 0 && tiles.letters <= largestFlatRack)
        searchWithoutBlanks(tiles, values, visit);
    else
        searchByDepth(tiles, values, visit);
}

void RackIndex::collectTwins(quint32 firstWord, quint32 endWord, std::vector<WordId>& found) const
{
    const auto field = [this](quint32 twin, int offset) {
        return qFromLittleEndian<quint32>(m_twins + qsizetype(twin) * 8 + offset);
    };
    quint32 twin = 0;
    for (quint32 high = m_twinCount; twin < high;) {
        const quint32 middle = twin + (high - twin) / 2;
        if (field(middle, 0) < firstWord)
            twin = middle + 1;
        else
            high = middle;
    }
    for (; twin < m_twinCount && field(twin, 0) < endWord; ++twin)
        found.push_back(field(twin, 4));
}

void RackIndex::collect(const Rack& rack, std::vector<WordId>& found) const
{
    search(rack, Values{}, [&](quint32 first, quint32 end, int) {
        for (quint32 word = first; word < end; ++word)
            found.push_back(qFromLittleEndian<quint32>(m_words + qsizetype(word) * 4));
        if (first != end)
            collectTwins(first, end, found);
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
