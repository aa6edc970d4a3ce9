#pragma once

#include "games/hangman/hangman_computer.h"
#include "games/hangman/hangman_round.h"
#include "games/hangman/hangman_rules.h"
#include "games/shared/played_word.h"
#include "games/shared/vocabulary.h"
#include "words/deck.h"

#include <QObject>

#include <array>

namespace wordhall {

class HangmanModel : public QObject {
    Q_OBJECT

public:
    enum class State { AwaitingSecret, Guessing, WordEnded, Over };
    enum class SecretOutcome { Accepted, NotAWord, Blocked, NotAwaited, Unknown, Repeated };
    static constexpr int practiceWords = 10;
    static constexpr int longestPracticeList = 40;
    static constexpr int duelWords = 6;
    /// For setting a word that the computer does not find.
    static constexpr int stumpingPoints = HangmanRound::solvedBonus;

    /// The deck must hold a word. Play begins with start() or restore().
    HangmanModel(Deck deck, Random random, const HangmanRules& rules = {});

    const HangmanRules& rules() const { return m_rules; }
    HangmanMode mode() const { return m_rules.mode; }
    State state() const { return m_state; }
    const HangmanRound& round() const { return m_round; }
    Deck& deck() { return m_deck; }
    const Alphabet& alphabet() const { return m_deck.words().alphabet(); }
    const Vocabulary& vocabulary() const { return m_vocabulary; }
    /// Every key that may be guessed.
    const QString& keyboard() const { return m_keyboard; }

    /// In alphabetical order.
    QString wrongGuesses() const { return alphabet().sorted(m_round.missedKeys()); }
    int guessesLeft() const { return m_round.guessesLeft(); }
    /// The score of the player who is guessing.
    int score() const { return scoreOf(guessingSeat()); }
    int scoreOf(int seat) const;
    /// What enters the score table: the better of two people's scores, and never the computer's.
    int finalScore() const;
    /// The seat that is ahead; nothing in a tie or a game for one.
    std::optional<int> leadingSeat() const;
    /// Nobody wins a duel that is ended before its last word is.
    bool isUnfinishedDuel() const { return hasTwoSeats() && !(m_round.isOver() && isLastWord()); }
    /// Whether the game has got anywhere, so that losing it would matter.
    bool hasBegun() const;
    const QList<PlayedWord>& playedWords() const { return m_played; }
    /// Counted from 1.
    int wordNumber() const { return m_wordNumber; }
    /// 0 where the game goes on until a word is lost.
    int wordLimit() const;

    bool hasTwoSeats() const;
    int guessingSeat() const { return hasTwoSeats() ? m_wordNumber % 2 : 0; }
    bool isComputersTurn() const;
    /// What playComputerMove() will do, and why. Nothing unless the computer is guessing.
    std::optional<ComputerThought> computerThought() const;

    /// What setSecret() would say, except that a word is Unknown for a person too, as a warning.
    SecretOutcome checkSecret(const QString& typed, bool familyFilter) const;
    bool canTryWord() const { return m_rules.wholeWordTries && m_state == State::Guessing; }
    bool canTakeClue() const;
    bool canRevealLetter() const;
    /// The hint that has been taken for this word, or that comes free.
    QString clue() const;

    QJsonObject toJson() const;
    /// False, with nothing changed, if `json` is not a playable game.
    bool restore(const QJsonObject& json);

public slots:
    void start();
    wordhall::GuessOutcome guess(const QString& typed);
    wordhall::GuessOutcome tryWord(const QString& typed);
    void playComputerMove();
    void nextWord();
    /// Ends the game early; the score stands.
    void stop();
    /// Free clues are on show from the start of each word.
    void setFreeClues(bool areFree);
    void setStrength(wordhall::ComputerStrength strength);
    void takeClue();
    void revealLetter();
    wordhall::HangmanModel::SecretOutcome setSecret(const QString& typed, bool familyFilter);

signals:
    /// `key` is null unless a letter was given.
    void guessed(QChar key, wordhall::GuessOutcome outcome);
    void wordTried(const QString& keys, wordhall::GuessOutcome outcome);
    void secretAwaited();
    void wordStarted();
    void wordEnded();
    void gameEnded();
    /// Follows gameEnded() if the game was ended early.
    void stopped();
    /// Follows every move that changed something, before gameEnded().
    void changed();

private:
    void beginWord();
    void play(WordEntry secret);
    void setRound(HangmanRound round);
    void findHint();
    bool isLastWord() const;
    void settle(GuessOutcome outcome);
    void announce(GuessOutcome outcome);

    Deck m_deck;
    Random m_random;
    HangmanRules m_rules;
    Vocabulary m_vocabulary;
    QString m_deckKeyboard;
    QString m_keyboard;
    State m_state = State::Over;
    HangmanRound m_round;
    QString m_hint;
    int m_wordNumber = 0;
    std::array<int, 2> m_bankedScores{};
    QList<PlayedWord> m_played;
};

} // namespace wordhall
