#pragma once

#include "words/word_repository.h"

#include <QStringList>

#include <memory>

namespace wordhall {

struct KnownWord {
    /// A key for each letter, and the separators as they are.
    QString shape;
    QString word;
    Familiarity familiarity = Familiarity::Obscure;
};
using KnownWords = QList<KnownWord>;

/// The words that may be named from among those that fit a position.
struct Shortlist {
    static constexpr int longest = 10;

    /// In capitals. Empty if more than `longest` fit.
    QStringList words;
    /// Adult words, which are left out.
    int hidden = 0;

    bool isEmpty() const { return words.isEmpty() && hidden == 0; }
};

/// A shape without its separators.
QString lettersOfShape(QString shape);

/// The keys of a whole word that was typed; nothing if it holds digits or symbols. Spaces,
/// hyphens and apostrophes are always on show, so typing them is optional.
std::optional<QString> keysOfTry(QString typed, const Alphabet& alphabet);

/// What a player could know: a game's own words, and the dictionary of their language.
/// It is cheap to copy, and copies share what has been looked up, on any thread.
class Vocabulary {
public:
    /// `secrets` count as familiar, however rare they are.
    explicit Vocabulary(WordRepository words = {}, QList<WordId> secrets = {});

    bool hasDictionary() const;
    const Alphabet& alphabet() const { return m_words.alphabet(); }
    bool withholds(const QString& word) const { return m_words.withholds(word); }
    /// Whether some word is spelled with these keys, whatever separators it has.
    bool knows(const QString& keys) const;
    /// The words with this many places that are no rarer than `rarest`, and such secrets.
    KnownWords ofLength(qsizetype places, Familiarity rarest) const;
    /// Gathers the familiar words of each secret's length now, so that no move has to.
    void lookUpSecretsLengths() const;
    /// Whether ofLength() gives this word.
    bool counts(const QString& word, Familiarity rarest) const;
    Shortlist shortlistOf(const KnownWords& fitting) const;

    static constexpr Familiarity familiar = Familiarity::Uncommon;
    static QString shapeOf(const QString& word, const Alphabet& alphabet);

private:
    struct Cache;
    const WordRepository& dictionary() const;
    QList<WordId> dictionaryWords(qsizetype places, Familiarity rarest) const;

    WordRepository m_words;
    QList<WordId> m_secrets;
    std::shared_ptr<Cache> m_cache;
};

} // namespace wordhall
