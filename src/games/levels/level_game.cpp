#include "games/levels/level_game.h"

#include "games/save_fields.h"

#include <numeric>

namespace wordhall {
namespace {

struct LevelRule {
    Difficulty difficulty;
    int lettersShown;
    bool firstShown;
};

constexpr std::array<LevelRule, LevelGame::levelCount> levelRules{{
    {Difficulty::Easy, 3, true},
    {Difficulty::Easy, 2, false},
    {Difficulty::Medium, 3, true},
    {Difficulty::Medium, 2, false},
    {Difficulty::Hard, 2, false},
}};

} // namespace

LevelGame::LevelGame(LevelWords words, Random random, QObject* parent)
    : QObject(parent), m_words(std::move(words)), m_random(random)
{
}

LevelGame::LevelGame(Random random, WordOptions wordOptions, ReadOptions readOptions,
                     QObject* parent)
    : QObject(parent), m_random(random), m_wordOptions(std::move(wordOptions)),
      m_readOptions(std::move(readOptions))
{
}

Difficulty LevelGame::difficultyOf(int level)
{
    return levelRules.at(size_t(level) - 1).difficulty;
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

void LevelGame::start(const QString& player)
{
    if (m_words.isEmpty())
        return;
    m_player = playerName(player);
    m_levelScores.clear();
    m_wordsSolved = 0;
    m_wordsMissed = 0;
    beginWord(true);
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
    const LevelRule& rule = levelRules.at(size_t(level()) - 1);
    WordEntry secret = m_words.deck(rule.difficulty).draw(m_random);
    m_round =
        LevelRound(std::move(secret), alphabet(), rule.lettersShown, rule.firstShown, m_random);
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
    // Spaces, hyphens and apostrophes are already shown, so typing them is optional.
    QString letters = typed;
    letters.removeIf(
        [](QChar unit) { return unit.isSpace() || QStringView(u"-'’").contains(unit); });
    QString keys;
    const TryOutcome outcome =
        alphabet().spell(letters, keys) ? m_round.tryKeys(keys) : TryOutcome::NotLetters;
    emit tried(typed, outcome);
    if (outcome == TryOutcome::Solved || outcome == TryOutcome::Wrong)
        finishMove();
    return outcome;
}

void LevelGame::skipWord()
{
    if (m_state != State::Guessing)
        return;
    m_round.skip();
    finishMove();
}

void LevelGame::finishMove()
{
    if (m_round.isOver()) {
        int& score = m_levelScores.last();
        score = m_round.isSolved() ? score + wordPoints() : std::max(0, score - missPenalty());
        ++(m_round.isSolved() ? m_wordsSolved : m_wordsMissed);
        m_state = isWon() ? State::Over : State::WordEnded;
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
}

QJsonObject LevelGame::toJson() const
{
    QJsonArray scores;
    for (const int score : m_levelScores)
        scores.append(score);
    return {{"random", m_random.toText()},   {"player", m_player},      {"round", m_round.toJson()},
            {"levelScores", scores},         {"solved", m_wordsSolved}, {"missed", m_wordsMissed},
            {"over", m_state == State::Over}};
}

bool LevelGame::restore(const QJsonObject& json)
{
    const std::optional<LevelRound> round = LevelRound::fromJson(json["round"], alphabet());
    const QJsonArray scores = json["levelScores"].toArray();
    if (!round || m_words.isEmpty() || scores.isEmpty() || scores.size() > levelCount)
        return false;
    const int solved = savedNumber(json["solved"]);
    const int inLevel = solved - wordsPerLevel * (int(scores.size()) - 1);
    if (inLevel < 0 || inLevel > wordsPerLevel - (round->isSolved() ? 0 : 1))
        return false;

    m_random = Random::fromText(json["random"].toString());
    m_player = playerName(json["player"].toString());
    m_round = *round;
    m_levelScores.clear();
    for (const auto& score : scores)
        m_levelScores.append(savedNumber(score));
    m_wordsSolved = solved;
    m_wordsMissed = savedNumber(json["missed"]);
    if (json["over"].toBool() || isWon())
        m_state = State::Over;
    else
        m_state = m_round.isOver() ? State::WordEnded : State::Guessing;
    return true;
}

} // namespace wordhall
