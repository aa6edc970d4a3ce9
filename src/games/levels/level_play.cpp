#include "games/levels/level_play.h"

#include "formats/three_part_file.h"
#include "games/levels/daily_level.h"

namespace wordhall {
namespace {

/// Dividing the built-in words into levels takes a moment, so it is done ahead.
auto levelPlayOf(LevelRules rules)
{
    return [rules](const PlaySetup& setup) -> Result<PlayMaker> {
        const bool isDaily = setup.day.isValid() && setup.words.isBuiltIn();
        const LevelWords words =
            isDaily ? dailyLevelWords(setup.words, setup.day, setup.tier) : LevelWords(setup.words);
        const Random random = isDaily ? dailyLevelRandom(setup.day) : setup.random;
        return PlayMaker([=] { return std::make_unique<LevelPlay>(words, random, rules); });
    };
}

} // namespace

GameInfo guessGame()
{
    return {game::guess,
            GameText::tr("Guess the Word"),
            GameText::tr("A few letters show. Can you climb all five levels?"),
            {{game::guess, GameText::tr("Guess the Word"), GameText::tr("Classic"),
              GameText::tr("Five levels of four words, with five tries at each."), levelPlayOf({})},
             {game::survival, GameText::tr("Guess the Word Survival"), GameText::tr("Survival"),
              GameText::tr("Three lives, and only real words count."),
              levelPlayOf(LevelRules::survival())},
             {game::dailyGuess, GameText::tr("Daily Guess"), GameText::tr("Guess the Word"),
              GameText::tr("One word in five tries, the same for everyone today."),
              levelPlayOf(LevelRules::daily()), ModeInfo::Kind::Daily, Tier::Everyday,
              GameText::tr("Wrong tries")}},
            [](const QString& path, const ReadOptions& options) {
                return readThreePartFile(path, options);
            }};
}

LevelPlay::LevelPlay(LevelWords words, Random random, const LevelRules& rules)
    : m_model(std::move(words), random, rules), m_narrator(m_model)
{
    connect(&m_model, &LevelGame::changed, this, &Play::changed);
}

QList<std::pair<QString, Deck*>> LevelPlay::decks()
{
    if (m_model.rules().oneWord)
        return {};
    QList<std::pair<QString, Deck*>> decks;
    for (const Difficulty difficulty : levelDifficulties)
        decks.append(
            {game::guess + u'-' + difficultyName(difficulty), &m_model.words().deck(difficulty)});
    return decks;
}

Standing LevelPlay::standing() const
{
    if (m_model.state() == LevelGame::State::Over)
        return Standing::Over;
    return m_model.hasBegun() ? Standing::Underway : Standing::Unplayed;
}

QList<Outcome> LevelPlay::outcomes() const
{
    const LevelRound& round = m_model.round();
    QList<Outcome> outcomes;
    if (wordsPlayed() > 0 && round.isOver()) {
        outcomes.append({wordsPlayed(), round.secret(), round.isSolved(),
                         round.isSolved() ? m_model.wordPoints() : 0, round.wrongTries(),
                         round.shareMarks()});
    }
    if (standing() == Standing::Over && wordsPlayed() > 0)
        outcomes.append(Outcome{.score = score()});
    return outcomes;
}

} // namespace wordhall
