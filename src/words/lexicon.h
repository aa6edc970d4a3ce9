#pragma once

#include "words/rack_index.h"

namespace wordhall {

enum class Familiarity : quint8 { Common, Uncommon, Rare, Obscure };
enum class WordRole : quint8 { Ordinary, EverydaySecret, TrickySecret, Sensitive, Blocked, Adult };

/// Adult words are the sexual or insulting ones among the sensitive.
constexpr bool mayBeDrawn(WordRole role)
{
    return role < WordRole::Sensitive;
}

struct LexiconWord {
    QString word;
    Familiarity familiarity = Familiarity::Obscure;
    WordRole role = WordRole::Ordinary;
};

/// A built-in dictionary, indexed at build time and read where its bytes lie.
///
///     header   "WHL1", u32 word count, u32 text size, u32 index size
///     index    a RackIndex of all but the blocked words
///     offsets  u32 into the text for each word, and one for the end
///     flags    u8 for each word: familiarity + 4 × role
///     text     the words in UTF-8, sorted
class Lexicon {
public:
    static QByteArray build(QList<LexiconWord> words, const Alphabet& alphabet);
    /// Nothing if `bytes` is not a whole lexicon. The bytes must outlive the lexicon.
    static std::optional<Lexicon> over(QByteArrayView bytes);

    WordId size() const { return m_size; }
    QString word(WordId id) const { return QString::fromUtf8(utf8(id)); }
    Familiarity familiarity(WordId id) const { return Familiarity(m_flags[id] & 3); }
    WordRole role(WordId id) const { return WordRole(m_flags[id] >> 2); }
    std::optional<WordId> find(const QString& word) const;
    const RackIndex& index() const { return m_index; }

private:
    explicit Lexicon(RackIndex index) : m_index(std::move(index)) {}
    QByteArrayView utf8(WordId id) const;

    RackIndex m_index;
    WordId m_size = 0;
    const char* m_offsets = nullptr;
    const char* m_flags = nullptr;
    const char* m_text = nullptr;
};

} // namespace wordhall
