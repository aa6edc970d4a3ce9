#pragma once

#include "words/rack_index.h"

namespace wordhall {

enum class Familiarity : quint8 { Common, Uncommon, Rare, Obscure };
enum class WordRole : quint8 { Ordinary, EverydaySecret, TrickySecret, Sensitive, Blocked, Adult };

/// Adult words are the sexual or insulting ones among the sensitive, and those not yet read.
constexpr bool mayBeDrawn(WordRole role)
{
    return role < WordRole::Sensitive;
}

struct LexiconWord {
    QString word;
    Familiarity familiarity = Familiarity::Obscure;
    WordRole role = WordRole::Ordinary;
    bool mayBeGoal = false;
    /// Whole dictionary does not draw it.
    bool isInflected = false;
};

/// A built-in dictionary, indexed at build time and read where its bytes lie.
///
/// Most of a full index would be the branches of long words, which few racks reach. So a large
/// dictionary indexes its long words apart, by their rarest letters alone, and checks the rest.
///
///     header   "WHL2", u32 word count, u32 text size, u32 index size, u32 long index size,
///              u32 most letters of a short word
///     index    a RackIndex of the short words, without the blocked ones
///     long     the same for the long words
///     offsets  u32 into the text for each word, and one for the end
///     flags    u8 for each word: familiarity + 4 × role + 32 × goal + 64 × inflected
///     text     the words in UTF-8, sorted
class Lexicon {
public:
    static QByteArray build(QList<LexiconWord> words, const Alphabet& alphabet);
    /// Nothing if `bytes` is not a whole lexicon. The bytes must outlive the lexicon.
    static std::optional<Lexicon> over(QByteArrayView bytes, Alphabet alphabet = Alphabet());

    WordId size() const { return m_size; }
    QString word(WordId id) const { return QString::fromUtf8(utf8(id)); }
    Familiarity familiarity(WordId id) const { return Familiarity(m_flags[id] & 3); }
    WordRole role(WordId id) const { return WordRole(m_flags[id] >> 2 & 7); }
    bool mayBeGoal(WordId id) const { return (m_flags[id] & 32) != 0; }
    bool isInflected(WordId id) const { return (m_flags[id] & 64) != 0; }
    std::optional<WordId> find(const QString& word) const;

    /// Appends every word that the rack can spell, but no blocked one.
    void collect(const Rack& rack, std::vector<WordId>& found) const;
    /// The short words.
    const RackIndex& index() const { return m_index; }
    /// Whether index() holds all that the rack can spell.
    bool indexCovers(const Rack& rack) const { return rack.tiles().size() <= m_longestShort; }

private:
    Lexicon(RackIndex index, RackIndex longIndex, Alphabet alphabet);
    QByteArrayView utf8(WordId id) const;

    RackIndex m_index;
    RackIndex m_longIndex;
    Alphabet m_alphabet;
    qsizetype m_longestShort = 0;
    WordId m_size = 0;
    const char* m_offsets = nullptr;
    const char* m_flags = nullptr;
    const char* m_text = nullptr;
};

} // namespace wordhall
