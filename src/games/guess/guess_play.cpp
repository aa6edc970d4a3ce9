#include "games/guess/guess_play.h"

#include "games/guess/daily_guess.h"

#include <QFile>

namespace wordhall {
namespace {

/// Dividing the built-in words into levels takes a moment, so it is done ahead.
auto guessPlayOf(GuessRules rules)
{
    return [rules](const PlaySetup& setup) -> Result<PlayMaker> {
        const bool isDaily = setup.day.isValid() && setup.words.isBuiltIn();
        const auto reader = std::dynamic_pointer_cast<LevelGame>(setup.reader);
        const GuessWords words = reader    ? GuessWords()
                                 : isDaily ? dailyGuessWords(setup.words, setup.day, setup.tier)
                                           : GuessWords(setup.words);
        return PlayMaker([=] {
            const auto model = reader ? reader : std::make_shared<LevelGame>(words);
            GuessRules own = rules;
            own.isBlind = isDaily && setup.tier == Tier::Tricky;
            model->setRules(own, isDaily ? dailyGuessRandom(setup.day) : setup.random);
            return std::make_unique<GuessPlay>(model, setup);
        });
    };
}

Result<OwnWordFile::Read> readIntoGame(const QString& path, const ReadOptions& readOptions,
                                       const WordOptions& wordOptions)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Problem{path, 0, file.errorString()};
    const auto game = std::make_shared<LevelGame>();
    game->setReading(readOptions, wordOptions);
    QTextStream stream(&file);
    stream >> *game;
    if (!game->lastRead())
        return game->lastRead().problem();
    return OwnWordFile::Read{*game->lastRead(), game};
}

} // namespace

GameInfo guessGame()
{
    GameInfo info{
        game::guess,
        GameText::tr("Guess the Word"),
        GameText::tr("A few letters show. Can you climb all five levels?"),
        {{.id = game::guess,
          .title = GameText::tr("Guess the Word"),
          .shortTitle = GameText::tr("Classic"),
          .explanation = GameText::tr("Five levels of four words, with five tries at each."),
          .prepare = guessPlayOf({}),
          .use = ModeInfo::Use::Drill},
         {game::survival, GameText::tr("Guess the Word Survival"), GameText::tr("Survival"),
          GameText::tr("Three lives, and only real words count."),
          guessPlayOf(GuessRules::survival())},
         {game::dailyGuess,
          GameText::tr("Daily Guess"),
          GameText::tr("Daily Guess"),
          GameText::tr("One word, the same for everyone today."),
          guessPlayOf(GuessRules::daily()),
          ModeInfo::Kind::Daily,
          Tier::Everyday,
          {GameText::tr("Tries"), {"1", "2", "3", "4", "5", "6"}, GameText::tr("Tries: %1")}}},
        {{"coach", "give a lesson after each word"},
         {"hard", "each try must use the earlier marks"},
         {"out", "append the game to this file", "FILE"}},
        OwnWordFile{readIntoGame},
        true,
        {},
        false};
    for (ModeInfo& mode : info.modes)
        mode.isSlowToPrepare = true;
    return info;
}

GuessPlay::GuessPlay(std::shared_ptr<LevelGame> model, const PlaySetup& setup)
    : m_model(std::move(model)), m_flags(setup.flags)
{
    m_model->setPlayer(setup.player.name);
    connect(m_model.get(), &LevelGame::changed, this, &Play::changed);
}

std::unique_ptr<Narrator> GuessPlay::makeNarrator()
{
    return std::make_unique<GuessNarrator>(*m_model, m_flags);
}

QList<std::pair<QString, Deck*>> GuessPlay::decks()
{
    if (m_model->rules().oneWord)
        return {};
    QList<std::pair<QString, Deck*>> decks;
    for (const Difficulty difficulty : levelDifficulties)
        decks.append(
            {game::guess + u'-' + enumName(difficulty), &m_model->words().deck(difficulty)});
    return decks;
}

Standing GuessPlay::standing() const
{
    if (m_model->state() == LevelGame::State::Over)
        return Standing::Over;
    return m_model->hasBegun() ? Standing::Underway : Standing::Unplayed;
}

QList<Outcome> GuessPlay::outcomes() const
{
    const GuessRound& round = m_model->round();
    QList<Outcome> outcomes;
    if (wordsPlayed() > 0 && round.isOver()) {
        outcomes.append({wordsPlayed(), round.secret(), round.isSolved(),
                         round.isSolved() ? m_model->wordPoints() : 0, round.wrongTries()});
    }
    if (standing() == Standing::Over && wordsPlayed() > 0)
        outcomes.append(Outcome{.score = score()});
    return outcomes;
}

} // namespace wordhall
