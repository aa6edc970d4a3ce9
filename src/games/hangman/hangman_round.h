#pragma once

#include "formats/word_list.h"
#include "words/alphabet.h"

#include <QJsonObject>
#include <QStringList>

namespace wordhall {

enum class GuessOutcome { Hit, Miss, Repeated, NotALetter, NotPlaying, WrongLength };

/// All that a player can see of a word. It never holds a hidden letter.
struct HangmanView {
    static constexpr QChar hidden = u'_';

    /// For each place: its key, `hidden`, or the separator itself.
    QString pattern;
    QString triedKeys;
    /// The keys of whole words that were tried in vain.
    QStringList wrongWords;

    bool fits(const QString& shape) const;
};

struct HangmanMove {
    enum class Kind { Letter, Hint, Word };

    Kind kind = Kind::Letter;
    QString keys;
    bool wasHit = false;
};

/// One secret word and the moves made on it. Everything else is worked out from those.
class HangmanRound {
public:
    static constexpr int allowedMisses = 7;
    static constexpr int pointsPerPlace = 10;
    static constexpr int solvedBonus = 100;
    static constexpr int bonusPerGuessLeft = 30;
    /// Hints are paid for out of the bonus, so they cost the same even at a score of zero.
    static constexpr int clueCost = 30;
    static constexpr int letterCost = 20;
    static constexpr int mostLetterHints = 3;

    HangmanRound() = default;
    HangmanRound(WordEntry secret, const Alphabet& alphabet);

    GuessOutcome guess(QChar key);
    /// A right word scores the places it fills, as their letters would. A wrong one costs a guess.
    GuessOutcome tryWord(const QString& keys);
    bool canRevealLetter() const;
    /// Reveals the first hidden letter, which scores nothing.
    QChar revealLetter();
    void takeClue() { m_clueTaken = true; }

    const WordEntry& secret() const { return m_secret; }
    const QList<Place>& places() const { return m_places; }
    bool isShown(const Place& place) const;
    int placesFilledBy(QChar key) const;

    int letterCount() const { return int(m_keys.size()); }

    const QList<HangmanMove>& moves() const { return m_moves; }
    /// Guessed and hinted keys, oldest first.
    const QString& triedKeys() const { return m_tried; }
    bool wasHinted(QChar key) const { return m_hinted.contains(key); }
    bool clueTaken() const { return m_clueTaken; }
    QString missedKeys() const;
    /// Wrong letters and wrong words.
    int misses() const;
    int guessesLeft() const { return allowedMisses - misses(); }

    bool isSolved() const;
    bool isLost() const { return guessesLeft() == 0; }
    bool isOver() const { return isSolved() || isLost(); }
    int bonus() const;
    int score() const;

    /// What was on screen after the first `moves` moves; after all of them by default.
    HangmanView view(qsizetype moves = -1) const;

    /// As it stood after the first `moves` moves.
    HangmanRound after(qsizetype moves, const Alphabet& alphabet) const;
    /// A mark for each move, which gives no letter away.
    QString shareMarks() const;

    QJsonObject toJson() const;
    static std::optional<HangmanRound> fromJson(const QJsonValue& json, const Alphabet& alphabet);

private:
    bool wasSolvedWhole() const;

    WordEntry m_secret;
    QList<Place> m_places;
    QString m_keys;
    QList<HangmanMove> m_moves;
    QString m_tried;
    QString m_hinted;
    bool m_clueTaken = false;
};

} // namespace wordhall
