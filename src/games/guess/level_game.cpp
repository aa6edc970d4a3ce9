#include "games/guess/level_game.h"

#include "games/shared/save_fields.h"
#include "words/meanings.h"

#include <numeric>
#include <utility>

namespace wordhall {
namespace {

constexpr int oneWordLevel = 4;

} // namespace

LevelGame::LevelGame(GuessWords words, Random random, const GuessRules& rules)
    : m_words(std::move(words)), m_random(random), m_rules(rules)
{
}

void LevelGame::setReading(const ReadOptions& readOptions, const WordOptions& wordOptions)
{
    m_readOptions = readOptions;
    m_wordOptions = wordOptions;
}

void LevelGame::setRules(const GuessRules& rules, Random random)
{
    m_rules = rules;
    m_random = random;
}

void LevelGame::setPlayer(const QString& name)
{
    m_player = playerName(name);
}

Difficulty LevelGame::difficultyOf(int level)
{
    return levelTable.at(size_t(level) - 1).difficulty;
}

QString LevelGame::keyboard() const
{
    return alphabet().keyboardFor(m_words.keyboard() + alphabet().keysOf(m_round.secret().word));
}

int LevelGame::totalScore() const
{
    return std::accumulate(m_levelScores.begin(), m_levelScores.end(), 0);
}

int LevelGame::cumulativeScore() const
{
    return totalScore() - (m_state == State::Over || isLevelFinished() ? 0 : levelScore());
}

int LevelGame::missCost() const
{
    return m_round.isOver() ? m_lastCost : std::min(missPenalty(), levelScore());
}

QString LevelGame::clue() const
{
    return m_rules.freeClues && m_state == State::Guessing
               ? hintFor(m_round.secret(), alphabet().language())
               : QString();
}

bool LevelGame::isWon() const
{
    return wordsClimbed() == (m_rules.oneWord ? 1 : levelCount * wordsPerLevel);
}

bool LevelGame::isDecided() const
{
    return isWon() || (m_rules.oneWord && m_round.isOver()) ||
           (m_rules.lives > 0 && livesLeft() == 0);
}

void LevelGame::start(const QString& player)
{
    if (m_words.isEmpty())
        return;
    setPlayer(player);
    m_levelScores.fill(0, m_levelsSkipped);
    m_wordsSolved = 0;
    m_wordsMissed = 0;
    m_played.clear();
    beginWord(true);
}

void LevelGame::startAtLevel(int level)
{
    if (hasBegun() || m_rules.lives == 0)
        return;
    m_levelsSkipped = std::clamp(level, 1, levelCount) - 1;
    start(m_player);
}

void LevelGame::nextWord()
{
    if (m_state == State::WordEnded)
        beginWord(isLevelFinished());
}

void LevelGame::beginWord(bool newLevel)
{
    if (newLevel)
        m_levelScores.append(0);
    const Level& row = levelTable.at(size_t(m_rules.oneWord ? oneWordLevel : level()) - 1);
    WordEntry secret = m_words.deck(row.difficulty).draw(m_random);
    QList<int> shown =
        m_rules.isBlind ? QList<int>() : m_words.openingOf(secret.word, row.opening, m_random);
    m_round = GuessRound(std::move(secret), alphabet(), std::move(shown),
                         m_rules.isBlind ? GuessRound::mostTries : GuessRound::usualTries);
    m_state = State::Guessing;
    if (newLevel)
        emit levelStarted();
    emit wordStarted();
    emit changed();
}

TryOutcome LevelGame::tryWord(const QString& typed)
{
    if (m_state != State::Guessing)
        return TryOutcome::NotPlaying;
    const std::optional<QString> keys = keysOfTry(typed, alphabet());
    const TryOutcome outcome = keys ? judge(*keys) : TryOutcome::NotLetters;
    const bool counts = keys && outcome <= TryOutcome::Wrong;
    if (counts) {
        m_lastCost = missCost();
        m_round.tryKeys(*keys);
    }
    emit tried(typed, outcome);
    if (counts)
        finishMove();
    return outcome;
}

TryOutcome LevelGame::judge(const QString& keys) const
{
    const TryOutcome outcome = m_round.judge(keys);
    if (outcome != TryOutcome::Wrong)
        return outcome;
    if (m_rules.hard && !m_round.breaches(keys).isEmpty())
        return TryOutcome::IgnoresMarks;
    // Without a dictionary there is no telling what is a word.
    if (m_rules.wordsOnly && vocabulary().hasDictionary() && !vocabulary().knows(keys))
        return TryOutcome::NotAWord;
    return outcome;
}

void LevelGame::setHard(bool isHard)
{
    if (std::exchange(m_rules.hard, isHard) != isHard && m_state != State::NotStarted &&
        m_state != State::Over)
        emit changed();
}

void LevelGame::skipWord()
{
    if (m_state != State::Guessing)
        return;
    m_lastCost = missCost();
    m_round.skip();
    finishMove();
}

void LevelGame::finishMove()
{
    if (m_round.isOver()) {
        m_levelScores.last() += m_round.isSolved() ? wordPoints() : -m_lastCost;
        m_played.append({m_round.secret(), m_round.isSolved(), m_round.wrongTries()});
        ++(m_round.isSolved() ? m_wordsSolved : m_wordsMissed);
        m_state = isDecided() ? State::Over : State::WordEnded;
        emit wordEnded();
    }
    emit changed();
    if (m_state == State::Over)
        emit gameEnded();
}

void LevelGame::stop()
{
    if (m_state != State::Guessing && m_state != State::WordEnded)
        return;
    m_state = State::Over;
    emit changed();
    emit gameEnded();
    emit stopped();
}

QJsonObject LevelGame::toJson() const
{
    return {{"random", m_random.toText()},
            {"round", m_round.toJson()},
            {"levelScores", integersToJson(m_levelScores)},
            {"solved", m_wordsSolved},
            {"levelsSkipped", m_levelsSkipped},
            {"missed", m_wordsMissed},
            {"over", m_state == State::Over},
            {"hard", m_rules.hard},
            {"cost", m_lastCost},
            {"played", playedWordsToJson(m_played)}};
}

bool LevelGame::restore(const QJsonObject& json)
{
    const std::optional<GuessRound> round = GuessRound::fromJson(json["round"], alphabet());
    const QJsonArray scores = json["levelScores"].toArray();
    if (!round || m_words.isEmpty() || scores.isEmpty() || scores.size() > levelCount)
        return false;
    const int solved = savedNumber(json["solved"]);
    const int skipped = savedNumber(json["levelsSkipped"], 0, int(scores.size()) - 1);
    const int inLevel = solved - wordsPerLevel * (int(scores.size()) - 1 - skipped);
    if (inLevel < 0 || inLevel > wordsPerLevel - (round->isSolved() ? 0 : 1))
        return false;

    m_random = Random::fromText(json["random"].toString());
    m_round = *round;
    m_levelScores.clear();
    for (const auto& score : scores)
        m_levelScores.append(savedNumber(score));
    m_wordsSolved = solved;
    m_levelsSkipped = skipped;
    m_wordsMissed = savedNumber(json["missed"]);
    m_rules.hard = json["hard"].toBool(m_rules.hard);
    m_lastCost = json.contains("cost") ? savedNumber(json["cost"], 0, missPenalty())
                                       : std::min(missPenalty(), levelScore());
    m_played = playedWordsFromJson(json["played"], alphabet());
    if (json["over"].toBool() || isDecided())
        m_state = State::Over;
    else
        m_state = m_round.isOver() ? State::WordEnded : State::Guessing;
    return true;
}

} // namespace wordhall
