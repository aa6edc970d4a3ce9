#pragma once

#include "words/rack.h"

#include <QByteArrayView>

#include <array>
#include <vector>

namespace wordhall {

using WordId = quint32;

/// How many words a rack makes, and the best score among them.
struct RackSummary {
    int wordCount = 0;
    int bestScore = 0;

    bool operator==(const RackSummary&) const = default;
};

/// A trie of each word's letters, sorted rarest first, that is searched where its bytes lie.
///
/// Sorting makes all anagrams share one node, so a rack visits each of its subsets at most once.
/// Rare letters come first because they rule out the most subsets. Nodes are stored breadth
/// first: a node's children are adjacent, and the levels that every rack visits stay in cache.
///
///     header   u32 letter count, u32 node count, u32 word count, u32 twin count, u16 letters[64]
///     node     u64 bit per child letter, u32 first child, u32 first word   (and one end node)
///     word     u32 id
///     twin     u32 position of a word above, u32 id                        (sorted)
///
/// A twin has the same keys as another word, as "côté" has "côte". Twins stand apart so that a
/// node's word count is its number of different plays.
///
/// Numbers are little-endian and need no alignment, which Qt resources do not promise.
class RackIndex {
public:
    static constexpr int maxLetters = 63;
    static constexpr qsizetype headerBytes = 16 + 2 * (maxLetters + 1);
    static constexpr qsizetype nodeBytes = 16;

    /// A tile value for each of letters().
    using Values = std::array<int, maxLetters + 1>;

    /// Nothing if `bytes` is not a whole index. The bytes must outlive the index.
    static std::optional<RackIndex> over(QByteArrayView bytes);

    const QString& letters() const { return m_letters; }

    /// Appends every word that the rack can spell, twins included.
    void collect(const Rack& rack, std::vector<WordId>& found) const;
    /// Twins count once.
    RackSummary summarise(const Rack& rack, const Values& values) const;

private:
    struct Tiles;

    RackIndex() = default;
    int codeOf(QChar letter) const;
    Tiles encode(const Rack& rack) const;
    template <typename Visitor>
    void search(const Rack& rack, const Values& values, Visitor visit) const;
    template <typename Visitor>
    void searchWithoutBlanks(const Tiles& tiles, const Values& values, Visitor& visit) const;
    template <typename Visitor>
    void searchByDepth(const Tiles& tiles, const Values& values, Visitor& visit) const;

    quint64 childLetters(quint32 node) const;
    quint32 child(quint32 node, quint64 children, quint64 letterBit) const;
    quint32 firstWord(quint32 node) const;
    void collectTwins(quint32 firstWord, quint32 endWord, std::vector<WordId>& found) const;

    const char* m_nodes = nullptr;
    const char* m_words = nullptr;
    const char* m_twins = nullptr;
    quint32 m_twinCount = 0;
    QString m_letters;
    /// Codes of the Latin, Greek and Cyrillic letters, or -1.
    std::array<qint8, 0x500> m_codes{};
};

} // namespace wordhall
