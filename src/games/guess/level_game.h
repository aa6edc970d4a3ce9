#pragma once

#include "formats/word_list_reader.h"
#include "games/guess/guess_round.h"
#include "games/guess/guess_rules.h"
#include "games/guess/guess_words.h"
#include "games/shared/played_word.h"

#include <QObject>
#include <QTextStream>

#include <algorithm>

namespace wordhall {

/// Guess the Word: five levels of four words.
class LevelGame : public QObject {
    Q_OBJECT

public:
    enum class State { NotStarted, Guessing, WordEnded, Over };
    static constexpr int levelCount = 5;
    static constexpr int wordsPerLevel = 4;

    /// Without words, they are to be read with `>>`.
    explicit LevelGame(GuessWords words = {}, Random random = Random(),
                       const GuessRules& rules = {});

    /// These take effect at the next `>>`, and at the next start().
    void setReading(const ReadOptions& readOptions, const WordOptions& wordOptions);
    void setRules(const GuessRules& rules, Random random);

    /// Reads a three-part word file. If that fails, the stream's status is ReadCorruptData,
    /// lastRead() holds the problem and the game keeps the words it had.
    friend QTextStream& operator>>(QTextStream& stream, LevelGame& game);
    /// Writes the summary.
    friend QTextStream& operator<<(QTextStream& stream, const LevelGame& game);
    const Result<WordList>& lastRead() const { return m_lastRead; }

    const GuessRules& rules() const { return m_rules; }
    State state() const { return m_state; }
    const QString& player() const { return m_player; }
    void setPlayer(const QString& name);
    const GuessRound& round() const { return m_round; }
    GuessWords& words() { return m_words; }
    const Vocabulary& vocabulary() const { return m_words.vocabulary(); }
    const Alphabet& alphabet() const { return m_words.words().alphabet(); }
    QString keyboard() const;
    /// Empty unless clues are free.
    QString clue() const;

    /// Counted from 1. It rises when the first word of the next level is drawn.
    int level() const { return int(m_levelScores.size()); }
    static Difficulty difficultyOf(int level);
    /// The solved words, and those of any levels that were skipped.
    int wordsClimbed() const { return m_wordsSolved + wordsPerLevel * m_levelsSkipped; }
    int solvedInLevel() const { return wordsClimbed() - wordsPerLevel * std::max(0, level() - 1); }
    bool isLevelFinished() const { return solvedInLevel() == wordsPerLevel; }
    int wordsSolved() const { return m_wordsSolved; }
    int wordsMissed() const { return m_wordsMissed; }
    const QList<PlayedWord>& playedWords() const { return m_played; }
    /// Meaningless unless the rules count lives.
    int livesLeft() const { return std::max(0, m_rules.lives - m_wordsMissed); }
    /// Whether the game has got anywhere, so that losing it would matter.
    bool hasBegun() const
    {
        return m_wordsSolved + m_wordsMissed > 0 || !m_round.tries().isEmpty();
    }
    bool isWon() const;

    const QList<int>& levelScores() const { return m_levelScores; }
    int levelScore() const { return m_levelScores.value(level() - 1); }
    /// The levels that have ended.
    int cumulativeScore() const;
    /// What the cumulative score would be if the game ended now.
    int totalScore() const;
    /// What this word is worth if the next try is right, or what it earned once solved.
    int wordPoints() const { return level() * m_round.points(); }
    int missPenalty() const { return 10 * level(); }
    /// What missing this word would take from the level's score, or what it took.
    int missCost() const;

    QJsonObject toJson() const;
    /// False, with nothing changed, if `json` is not a playable game.
    bool restore(const QJsonObject& json);

public slots:
    /// Does nothing while the game has no words.
    void start(const QString& player);
    /// Only in Survival, before the first try.
    void startAtLevel(int level);
    wordhall::TryOutcome tryWord(const QString& typed);
    /// Holds from the next try on.
    void setHard(bool isHard);
    void setFreeClues(bool areFree) { m_rules.freeClues = areFree; }
    void skipWord();
    void nextWord();
    void stop();

signals:
    void levelStarted();
    void wordStarted();
    void tried(const QString& typed, wordhall::TryOutcome outcome);
    void wordEnded();
    void gameEnded();
    /// Follows gameEnded() if the game was ended early.
    void stopped();
    /// Follows every move that changed something, before gameEnded().
    void changed();

private:
    void beginWord(bool newLevel);
    void finishMove();
    TryOutcome judge(const QString& keys) const;
    bool isDecided() const;

    GuessWords m_words;
    Random m_random;
    GuessRules m_rules;
    WordOptions m_wordOptions;
    ReadOptions m_readOptions;
    Result<WordList> m_lastRead = WordList();
    State m_state = State::NotStarted;
    QString m_player;
    GuessRound m_round;
    QList<int> m_levelScores;
    int m_levelsSkipped = 0;
    int m_wordsSolved = 0;
    int m_wordsMissed = 0;
    int m_lastCost = 0;
    QList<PlayedWord> m_played;
};

} // namespace wordhall
