#pragma once

#include "formats/word_list.h"
#include "games/guess/try_marks.h"
#include "words/alphabet.h"
#include "words/random.h"

#include <QJsonObject>

namespace wordhall {

enum class TryOutcome {
    Solved,
    Wrong,
    Repeated,
    WrongLength,
    NotLetters,
    NotPlaying,
    NotAWord,
    IgnoresMarks
};

/// One word of Guess the Word. Positions count letters only, never spaces or hyphens.
class GuessRound {
public:
    static constexpr int usualTries = 5;
    static constexpr int mostTries = 6;
    static constexpr QChar hidden = u'_';

    GuessRound() = default;
    GuessRound(WordEntry secret, const Alphabet& alphabet, QList<int> shownAtStart = {},
               int allowedTries = usualTries);
    /// Opens with letters picked by randomOpening().
    GuessRound(WordEntry secret, const Alphabet& alphabet, int lettersShown, bool firstShown,
               Random& random);

    /// What tryKeys() would say.
    TryOutcome judge(const QString& keys) const;
    TryOutcome tryKeys(const QString& keys);
    void skip() { m_skipped = true; }

    const WordEntry& secret() const { return m_secret; }
    const QList<Place>& places() const { return m_places; }
    int letterCount() const { return int(m_keys.size()); }
    bool isShown(qsizetype letter) const { return wasShown(letter, mostTries); }
    /// The key at a position that isShown(), else null.
    QChar shownKey(qsizetype letter) const { return isShown(letter) ? m_keys.at(letter) : QChar(); }

    /// `keys` with the known letters after them, if those are all that they lack.
    QString completed(const QString& keys) const;
    /// What was known after the first `tries` tries: for each place its key, `hidden`, or the
    /// separator itself.
    QString pattern(qsizetype tries) const;
    /// Whether `keys` agree with the opening and the marks of the first `tries` tries.
    bool couldBe(const QString& keys, qsizetype tries) const;

    const QStringList& tries() const { return m_tries; }
    QList<LetterMark> marks(const QString& tried) const { return marksOf(tried, m_keys); }
    /// How a try of the right length ignores the marks of the first `tries` tries.
    QList<Breach> breaches(const QString& keys, qsizetype tries = mostTries) const;
    int wrongTries() const { return int(m_tries.size()) - (isSolved() ? 1 : 0); }
    /// What the word is worth at level 1 if the next try is right, or what it earned once solved.
    int points() const { return 10 * (m_allowedTries - wrongTries()); }
    int allowedTries() const { return m_allowedTries; }
    /// As it stood after the first `tries` tries.
    GuessRound after(qsizetype tries) const;
    int triesLeft() const { return m_allowedTries - int(m_tries.size()); }

    bool isSolved() const { return !m_tries.isEmpty() && m_tries.last() == m_keys; }
    bool wasSkipped() const { return m_skipped && !isSolved() && triesLeft() > 0; }
    bool isOver() const { return isSolved() || m_skipped || triesLeft() == 0; }

    /// A line of marks for each try, which gives no letter away.
    QString shareMarks() const;

    QJsonObject toJson() const;
    static std::optional<GuessRound> fromJson(const QJsonValue& json, const Alphabet& alphabet);

private:
    bool wasShown(qsizetype letter, qsizetype tries) const;

    WordEntry m_secret;
    QList<Place> m_places;
    QString m_keys;
    QList<int> m_shownAtStart;
    int m_allowedTries = usualTries;
    QStringList m_tries;
    bool m_skipped = false;
};

} // namespace wordhall
