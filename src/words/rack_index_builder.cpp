#include "words/rack_index_builder.h"

#include "core/limits.h"

#include <algorithm>
#include <deque>
#include <tuple>

namespace wordhall {
namespace {

/// Up to 20 letter codes, 6 bits each, that compare as the letters do. 0 marks the end.
struct PackedLetters {
    static constexpr int perHalf = 10;
    std::array<quint64, 2> halves{};

    static int shift(int at) { return 6 * (perHalf - 1 - at % perHalf); }
    void set(int at, quint8 code) { halves[at / perHalf] |= quint64(code + 1) << shift(at); }
    int codeAt(int at) const
    {
        return at < 2 * perHalf ? int(halves[at / perHalf] >> shift(at) & 63) - 1 : -1;
    }
    bool operator==(const PackedLetters&) const = default;
};
static_assert(limits::rackTiles <= 2 * PackedLetters::perHalf);

struct TrieWord {
    PackedLetters sorted;
    PackedLetters spelled;
    quint32 order;

    bool operator<(const TrieWord& other) const
    {
        return std::tie(sorted.halves, spelled.halves, order) <
               std::tie(other.sorted.halves, other.spelled.halves, other.order);
    }
};

/// The sorted words that pass through one node.
struct TrieSpan {
    quint32 begin;
    quint32 end;
    int depth;
};

} // namespace

void RackIndexBuilder::add(WordId id, QStringView keys)
{
    if (keys.size() < shortestWord || keys.size() > limits::rackTiles)
        return;
    m_words.push_back({id, quint32(m_keys.size()), quint32(keys.size())});
    m_keys += keys;
}

QString RackIndexBuilder::lettersRarestFirst() const
{
    std::vector<quint32> uses(0x10000);
    QString letters;
    for (const QChar key : m_keys) {
        if (uses[key.unicode()]++ == 0)
            letters += key;
    }
    std::sort(letters.begin(), letters.end(), [&uses](QChar left, QChar right) {
        return std::pair(uses[left.unicode()], left.unicode()) <
               std::pair(uses[right.unicode()], right.unicode());
    });
    return letters;
}

QByteArray RackIndexBuilder::build(int depth) const
{
    const QString letters = lettersRarestFirst();
    if (letters.size() > RackIndex::maxLetters)
        return {};
    std::vector<quint8> codeOf(0x10000);
    for (int code = 0; code < letters.size(); ++code)
        codeOf[letters.at(code).unicode()] = quint8(code);

    std::vector<TrieWord> words(m_words.size());
    for (quint32 order = 0; order < words.size(); ++order) {
        const Added& added = m_words[order];
        std::array<quint8, limits::rackTiles> codes{};
        for (int at = 0; at < int(added.length); ++at) {
            const quint8 code = codeOf[m_keys.at(added.start + at).unicode()];
            words[order].spelled.set(at, code);
            int slot = at;
            for (; slot > 0 && codes[slot - 1] > code; --slot)
                codes[slot] = codes[slot - 1];
            codes[slot] = code;
        }
        for (int at = 0; at < std::min(int(added.length), depth); ++at)
            words[order].sorted.set(at, codes[at]);
        words[order].order = order;
    }
    std::sort(words.begin(), words.end());

    QByteArray nodes;
    QByteArray ids;
    QByteArray twins;
    const auto appendNode = [&nodes](quint64 children, quint32 firstChild, quint32 firstWord) {
        appendLittleEndian(nodes, children);
        appendLittleEndian(nodes, firstChild);
        appendLittleEndian(nodes, firstWord);
    };
    quint32 nodeCount = 1;
    for (std::deque<TrieSpan> queue{{0, quint32(words.size()), 0}}; !queue.empty();
         queue.pop_front()) {
        const auto [begin, end, level] = queue.front();
        const quint32 firstChild = nodeCount;
        const auto firstWord = quint32(ids.size() / 4);
        quint64 children = 0;
        for (quint32 at = begin; at < end; ++at) {
            const int code = words[at].sorted.codeAt(level);
            if (code < 0 && at > begin && words[at].spelled == words[at - 1].spelled) {
                appendLittleEndian(twins, quint32(ids.size() / 4 - 1));
                appendLittleEndian(twins, m_words[words[at].order].id);
            } else if (code < 0) {
                appendLittleEndian(ids, m_words[words[at].order].id);
            } else if ((children >> code & 1) == 0) {
                children |= quint64(1) << code;
                queue.push_back({at, at + 1, level + 1});
                ++nodeCount;
            } else {
                queue.back().end = at + 1;
            }
        }
        appendNode(children, firstChild, firstWord);
    }
    const auto wordCount = quint32(ids.size() / 4);
    appendNode(0, nodeCount, wordCount);

    QByteArray bytes;
    for (const quint32 field :
         {quint32(letters.size()), nodeCount, wordCount, quint32(twins.size() / 8)})
        appendLittleEndian(bytes, field);
    for (const QChar letter : letters.leftJustified(RackIndex::maxLetters + 1, QChar()))
        appendLittleEndian(bytes, quint16(letter.unicode()));
    return bytes + nodes + ids + twins;
}

} // namespace wordhall
