#pragma once

#include "games/board/letters.h"
#include "words/word_repository.h"

#include <cstring>
#include <span>
#include <vector>

namespace wordhall::board {

/// How widely a word is known. Each level takes in those before it.
enum class WordLevel : quint8 { Common, Familiar, Offered, Withheld };

/// Finds words by their letters, in whatever order.
///
/// A set of letters is known by its key, the sum of a random number for each, so that the key of a
/// rack with the board's tiles is one addition. Most keys spell nothing. Two Bloom filters, which
/// stay in the cache, say so without touching the words.
///
///     group   u64 key, u8 length, u16 count, and for each anagram its letters and its WordLevel
class WordMap {
public:
    using Key = quint64;

    struct Anagrams {
        const Tile* first = nullptr;
        int length = 0;
        int count = 0;

        const Tile* word(int index) const { return first + qsizetype(index) * (length + 1); }
        WordLevel level(int index) const { return WordLevel(word(index)[length]); }
    };

    /// A word that two-letter tiles can spell in several ways is there in each.
    WordMap(const WordRepository& words, const Letters& letters, int longest);

    static Key keyOf(Tile letter) { return keys[letter]; }
    static Key keyOf(std::span<const Tile> word);
    bool maySpell(Key key) const { return m_words.mayHold(key); }
    /// With one letter more.
    bool mayAlmostSpell(Key key) const { return m_lessOne.mayHold(key); }
    /// A bit for each letter that may make a word of the key's.
    quint64 completions(Key key) const
    {
        quint64 letters = 0;
        for (int letter = 1; letter <= m_lastLetter; ++letter)
            letters |= quint64(maySpell(key + keys[letter])) << letter;
        return letters;
    }
    Anagrams anagrams(Key key) const;
    /// Nothing if the tiles are no word.
    std::optional<WordLevel> levelOf(std::span<const Tile> tiles) const;

private:
    class Filter {
    public:
        void reserve(size_t bits);
        void add(Key key) { m_bits[key >> m_shift] |= maskOf(key); }
        bool mayHold(Key key) const { return (~m_bits[key >> m_shift] & maskOf(key)) == 0; }

    private:
        static quint64 maskOf(Key key)
        {
            return quint64(1) << (key & 63) | quint64(1) << (key >> 6 & 63);
        }

        std::vector<quint64> m_bits;
        int m_shift = 0;
    };

    static const std::array<Key, mostLetters + 1> keys;
    static constexpr size_t groupHeader = 11;

    size_t firstSlot(Key key) const { return size_t((key >> 32) * m_slots.size() >> 32); }

    int m_lastLetter;
    Filter m_words;
    Filter m_lessOne;
    /// Where each group starts, by linear probing. 0 is a free slot.
    std::vector<quint32> m_slots;
    std::vector<Tile> m_groups;
};

} // namespace wordhall::board
