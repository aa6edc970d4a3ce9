#include "games/levels/level_play.h"

#include "formats/three_part_file.h"

namespace wordhall {

GameInfo guessGame()
{
    return {game::guess,
            GameText::tr("Guess the Word"),
            GameText::tr("A few letters show. Can you climb all five levels?"),
            {{game::guess, GameText::tr("Guess the Word"), GameText::tr("Classic"),
              GameText::tr("Five levels of four words, with five tries at each."),
              playOf<LevelPlay>()}},
            [](const QString& path, const ReadOptions& options) {
                return readThreePartFile(path, options);
            }};
}

LevelPlay::LevelPlay(const PlaySetup& setup)
    : m_model(LevelWords(setup.words), setup.random), m_narrator(m_model)
{
    connect(&m_model, &LevelGame::changed, this, &Play::changed);
}

QList<std::pair<QString, Deck*>> LevelPlay::decks()
{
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
        outcomes.append({.score = score()});
    return outcomes;
}

} // namespace wordhall
