#include "games/board/engine/word_map.h"

#include "core/tile_letters.h"
#include "words/random.h"

#include <algorithm>
#include <bit>
#include <limits>

#include <QtEndian>

namespace wordhall::board {
namespace {

/// Every word in tiles, one after another, each with its length before it and its level behind.
class Spellings {
public:
    struct Entry {
        /// Half of the key sorts nearly all words, in half of the memory.
        quint32 halfKey;
        quint32 start;
    };

    Spellings(const WordRepository& words, const Letters& letters, int longest)
        : m_letters(letters), m_longest(longest)
    {
        const QList<WordId> ids = words.allWords();
        entries.reserve(size_t(ids.size()));
        text.reserve(size_t(ids.size()) * 16);
        m_hasPairs = std::popcount(letters.singles()) < letters.last();
        QString keys;
        for (const WordId id : ids) {
            if (!letters.alphabet().spell(words.word(id), keys) || keys.size() < 2)
                continue;
            m_level = words.withholds(id)
                          ? WordLevel::Withheld
                          : WordLevel(std::min(words.familiarity(id), Familiarity::Rare));
            spell(keys, 0);
        }
        std::ranges::sort(entries, [this](Entry left, Entry right) {
            return left.halfKey != right.halfKey
                       ? left.halfKey < right.halfKey
                       : std::pair(keyOf(left), left.start) < std::pair(keyOf(right), right.start);
        });
    }

    std::span<const Tile> tilesOf(Entry entry) const
    {
        return std::span(text).subspan(entry.start + 1, text[entry.start]);
    }

    WordMap::Key keyOf(Entry entry) const { return WordMap::keyOf(tilesOf(entry)); }

    std::vector<Entry> entries;
    std::vector<Tile> text;

private:
    void spell(QStringView rest, WordMap::Key key)
    {
        if (rest.isEmpty() && m_tiles.size() > 1) {
            entries.push_back({quint32(key >> 32), quint32(text.size())});
            text.push_back(Tile(m_tiles.size()));
            text.insert(text.end(), m_tiles.begin(), m_tiles.end());
            text.push_back(Tile(m_level));
        }
        for (qsizetype width = 1; width <= std::min<qsizetype>(rest.size(), m_hasPairs ? 2 : 1) &&
                                  m_tiles.size() < m_longest;
             ++width) {
            if (const int tile = m_letters.tileOf(
                    width == 1 ? rest[0] : pairTile(rest[0], rest[1]).value_or(QChar()));
                tile > 0) {
                m_tiles.append(Tile(tile));
                spell(rest.sliced(width), key + WordMap::keyOf(Tile(tile)));
                m_tiles.removeLast();
            }
        }
    }

    const Letters& m_letters;
    int m_longest;
    bool m_hasPairs = false;
    WordLevel m_level = WordLevel::Common;
    QVarLengthArray<Tile, 32> m_tiles;
};

} // namespace

const std::array<WordMap::Key, mostLetters + 1> WordMap::keys = [] {
    std::array<Key, mostLetters + 1> made{};
    std::generate(made.begin() + 1, made.end(),
                  [random = Random(1)]() mutable { return random.next(); });
    return made;
}();

void WordMap::Filter::reserve(size_t bits)
{
    m_bits.resize(std::bit_ceil(bits / 64 + 2));
    m_shift = 64 - std::countr_zero(m_bits.size());
}

WordMap::WordMap(const WordRepository& words, const Letters& letters, int longest)
    : m_lastLetter(letters.last())
{
    const Spellings spelt(words, letters, longest);
    m_words.reserve(spelt.entries.size() * 16);
    m_lessOne.reserve(spelt.text.size() * 4);
    m_slots.resize(spelt.entries.size() * 3 / 2 + 1);
    m_groups.reserve(spelt.text.size() + spelt.entries.size() * (groupHeader - 1) + 1);
    m_groups.push_back(0);
    for (auto entry = spelt.entries.begin(); entry != spelt.entries.end();) {
        const Key key = spelt.keyOf(*entry);
        const size_t group = m_groups.size();
        const Tile length = spelt.text[entry->start];
        m_words.add(key);
        for (const Tile letter : spelt.tilesOf(*entry))
            m_lessOne.add(key - keyOf(letter));
        size_t slot = firstSlot(key);
        while (m_slots[slot] != 0)
            slot = (slot + 1) % m_slots.size();
        m_slots[slot] = quint32(group);
        m_groups.resize(group + groupHeader);
        quint16 count = 0;
        for (; entry != spelt.entries.end() && entry->halfKey == key >> 32 &&
               spelt.keyOf(*entry) == key;
             ++entry) {
            const Tile* const word = &spelt.text[entry->start + 1];
            // "côte" and "côté" are one word in tiles, as well known as the better known.
            auto twin = m_groups.begin() + qsizetype(group + groupHeader);
            while (twin != m_groups.end() && !std::equal(word, word + length, twin))
                twin += length + 1;
            if (twin != m_groups.end()) {
                twin[length] = std::min(twin[length], word[length]);
            } else if (count < std::numeric_limits<quint16>::max()) {
                m_groups.insert(m_groups.end(), word, word + length + 1);
                ++count;
            }
        }
        std::memcpy(&m_groups[group], &key, sizeof key);
        m_groups[group + sizeof key] = length;
        std::memcpy(&m_groups[group + sizeof key + 1], &count, sizeof count);
    }
}

WordMap::Anagrams WordMap::anagrams(Key key) const
{
    for (size_t slot = firstSlot(key); m_slots[slot] != 0;
         slot = slot + 1 == m_slots.size() ? 0 : slot + 1) {
        const Tile* const group = &m_groups[m_slots[slot]];
        if (std::memcmp(group, &key, sizeof key) == 0)
            return {group + groupHeader, group[sizeof key],
                    qFromUnaligned<quint16>(group + sizeof key + 1)};
    }
    return {};
}

WordMap::Key WordMap::keyOf(std::span<const Tile> word)
{
    Key key = 0;
    for (const Tile tile : word)
        key += keyOf(letterOf(tile));
    return key;
}

std::optional<WordLevel> WordMap::levelOf(std::span<const Tile> tiles) const
{
    const Anagrams found = anagrams(keyOf(tiles));
    for (int index = 0; index < found.count; ++index) {
        if (std::ranges::equal(tiles, std::span(found.word(index), size_t(found.length)), {},
                               letterOf))
            return found.level(index);
    }
    return std::nullopt;
}

} // namespace wordhall::board
