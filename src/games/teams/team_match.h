#pragma once

#include "games/guess/guess_round.h"
#include "games/hangman/hangman_round.h"
#include "words/deck.h"

#include <QObject>

#include <variant>

namespace wordhall {

/// Teams take turns at one word after another, a guess each, and score as the classic games do.
/// The teams also take turns to open a word. Any move can be taken back.
class TeamMatch : public QObject {
    Q_OBJECT

public:
    enum class Game { Hangman, Guess };
    enum class State { Guessing, WordEnded, Over };
    static constexpr int fewestTeams = 2;
    static constexpr int mostTeams = 6;

    explicit TeamMatch(const Deck& deck)
        : m_alphabet(deck.words().alphabet()), m_keyboard(deck.keyboard())
    {
    }

    /// It takes fewestTeams to mostTeams names, and a deck that is not empty.
    void start(Game game, const QStringList& teams, Deck& deck, int wordCount, Random& random);
    /// Nothing else may be asked of a match that has not been started or restored.
    bool isStarted() const { return !m_history.isEmpty(); }
    /// The words as they were drawn, and every move, so that all can still be taken back.
    QJsonObject toJson() const;
    bool restore(const QJsonObject& json);

    Game game() const { return m_game; }
    State state() const;
    const Alphabet& alphabet() const { return m_alphabet; }
    const QString& keyboard() const { return m_keyboard; }
    const QStringList& teams() const { return m_teams; }
    const QList<int>& scores() const { return now().scores; }
    /// The team to move; once a word has ended, the team that ended it.
    int turn() const { return now().turn; }
    /// What the latest guess scored.
    int lastPoints() const { return now().lastPoints; }
    /// The teams that share the highest score.
    QStringList leaders() const;

    /// Counted from 1.
    int wordNumber() const { return now().word + 1; }
    int wordCount() const { return int(m_rounds.size()); }
    const WordEntry& secret() const;
    bool isSolved() const;
    /// Null in the other game.
    const HangmanRound* hangmanRound() const { return std::get_if<HangmanRound>(&now().round); }
    const GuessRound* guessRound() const { return std::get_if<GuessRound>(&now().round); }
    bool isClueShown() const { return now().isClueShown; }
    bool canUndo() const { return m_history.size() > 1; }

public slots:
    /// A letter or a word, as the game takes; or /clue, /pass, /next, /finish or /undo.
    void move(const QString& text);
    wordhall::GuessOutcome guessLetter(const QString& typed);
    wordhall::TryOutcome tryWord(const QString& typed);
    void showClue();
    /// Gives the turn to the next team.
    void pass();
    /// Once a word has ended. After the last word, it ends the match.
    void nextWord();
    void finish();
    void undo();

signals:
    void changed();

private:
    using Round = std::variant<HangmanRound, GuessRound>;
    struct Position {
        Round round;
        QList<int> scores;
        int word = 0;
        int turn = 0;
        int lastPoints = 0;
        bool isClueShown = false;
        bool isOver = false;
        /// What led here.
        QString move;
    };

    const Position& now() const { return m_history.last(); }
    void advance(Position next, const QString& move);
    void endTurn(Position next, int points, const QString& move);

    Game m_game = Game::Hangman;
    QStringList m_teams;
    Alphabet m_alphabet;
    QString m_keyboard;
    /// Drawn at the start, so that undoing never changes a word.
    QList<Round> m_rounds;
    QList<Position> m_history;
};

} // namespace wordhall
