#pragma once

#include "games/hangman/hangman_round.h"
#include "words/deck.h"

#include <QObject>

#include <array>

namespace wordhall {

enum class HangmanMode {
    /// Words follow each other until one is lost.
    Classic,
    /// Ten words, or all of a short list, with hints. A lost word does not end the game.
    Practice,
    /// One word.
    Daily,
    /// Six words, which two people set for each other in turn.
    TwoPlayers,
    /// The same, with the computer in the second seat.
    Computer,
};

class HangmanModel : public QObject {
    Q_OBJECT

public:
    enum class State { AwaitingSecret, Guessing, WordEnded, Over };
    enum class SecretOutcome { Accepted, NotAWord, Blocked, NotAwaited };
    static constexpr int practiceWords = 10;
    /// A list no longer than this, such as a week's spellings, is practised whole.
    static constexpr int longestPracticeList = 40;
    static constexpr int duelWords = 6;

    /// The deck must hold a word. Play begins with start() or restore().
    HangmanModel(Deck deck, Random random, HangmanMode mode = HangmanMode::Classic,
                 QObject* parent = nullptr);

    HangmanMode mode() const { return m_mode; }
    State state() const { return m_state; }
    const HangmanRound& round() const { return m_round; }
    Deck& deck() { return m_deck; }
    const Alphabet& alphabet() const { return m_deck.words().alphabet(); }
    /// Every key that may be guessed.
    const QString& keyboard() const { return m_keyboard; }

    /// In alphabetical order.
    QString wrongGuesses() const { return alphabet().sorted(m_round.missedKeys()); }
    int guessesLeft() const { return m_round.guessesLeft(); }
    /// The score of the player who is guessing.
    int score() const { return scoreOf(guessingSeat()); }
    int scoreOf(int seat) const;
    /// Counted from 1.
    int wordNumber() const { return m_wordNumber; }
    /// 0 where the game goes on until a word is lost.
    int wordLimit() const;

    bool hasTwoSeats() const;
    int guessingSeat() const { return hasTwoSeats() ? m_wordNumber % 2 : 0; }
    bool isComputersTurn() const;

    bool canTakeClue() const;
    bool canRevealLetter() const;
    /// The hint that has been taken for this word, if any.
    QString clue() const;

    QJsonObject toJson() const;
    /// False, with nothing changed, if `json` is not a playable game.
    bool restore(const QJsonObject& json);

public slots:
    void start();
    wordhall::GuessOutcome guess(const QString& typed);
    void nextWord();
    /// Ends the game early; the score stands.
    void stop();
    void takeClue();
    void revealLetter();
    wordhall::HangmanModel::SecretOutcome setSecret(const QString& typed, bool familyFilter);

signals:
    /// `key` is null unless a letter was given.
    void guessed(QChar key, wordhall::GuessOutcome outcome);
    void wordStarted();
    void wordEnded();
    void gameEnded();
    /// Follows every move that changed something, before gameEnded().
    void changed();

private:
    void beginWord();
    void play(WordEntry secret);
    void setRound(HangmanRound round);
    bool isLastWord() const;

    Deck m_deck;
    Random m_random;
    HangmanMode m_mode;
    QString m_deckKeyboard;
    QString m_keyboard;
    State m_state = State::Over;
    HangmanRound m_round;
    QString m_hint;
    int m_wordNumber = 0;
    std::array<int, 2> m_bankedScores{};
};

} // namespace wordhall
