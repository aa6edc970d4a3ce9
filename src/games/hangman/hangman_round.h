#pragma once

#include "formats/word_list.h"
#include "words/alphabet.h"

#include <QJsonObject>

namespace wordhall {

enum class GuessOutcome { Hit, Miss, Repeated, NotALetter, NotPlaying };

/// All that a player can see of a word. It never holds a hidden letter.
struct HangmanView {
    static constexpr QChar hidden = u'_';

    /// For each place: its key, `hidden`, or the separator itself.
    QString pattern;
    QString triedKeys;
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
    bool canRevealLetter() const;
    /// Reveals the first hidden letter, which scores nothing.
    QChar revealLetter();
    void takeClue() { m_clueTaken = true; }

    const WordEntry& secret() const { return m_secret; }
    const QList<Place>& places() const { return m_places; }
    bool isShown(const Place& place) const;
    int placesFilledBy(QChar key) const;

    /// Guessed and hinted keys, oldest first.
    const QString& triedKeys() const { return m_tried; }
    bool wasHinted(QChar key) const { return m_hinted.contains(key); }
    bool clueTaken() const { return m_clueTaken; }
    QString missedKeys() const;
    int guessesLeft() const { return allowedMisses - int(missedKeys().size()); }

    bool isSolved() const;
    bool isLost() const { return guessesLeft() == 0; }
    bool isOver() const { return isSolved() || isLost(); }
    int bonus() const;
    int score() const;

    /// What was on screen after the first `moves` moves; after all of them by default.
    HangmanView view(qsizetype moves = -1) const;

    QJsonObject toJson() const;
    static std::optional<HangmanRound> fromJson(const QJsonValue& json, const Alphabet& alphabet);

private:
    WordEntry m_secret;
    QList<Place> m_places;
    QString m_tried;
    QString m_hinted;
    bool m_clueTaken = false;
};

} // namespace wordhall
