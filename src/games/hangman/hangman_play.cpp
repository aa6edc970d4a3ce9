#include "games/hangman/hangman_play.h"

#include "games/hangman/daily_word.h"
#include "games/hangman/hangman_narrator.h"

namespace wordhall {
namespace {

Deck hangmanDeck(const PlaySetup& setup)
{
    if (setup.day.isValid() && setup.words.lexicon())
        return {setup.words,
                {setup.words.respelt(dailyWord(*setup.words.lexicon(), setup.day, setup.tier))}};
    return {setup.words, setup.words.secrets(setup.tier)};
}

} // namespace

GameInfo hangmanGame()
{
    return {
        game::hangman,
        GameText::tr("Hangman"),
        GameText::tr("Find the word, letter by letter, before your seven guesses run out."),
        {{game::hangman, GameText::tr("Hangman"), GameText::tr("Classic"),
          GameText::tr("Word after word, until you lose one."),
          playOf<HangmanPlay>(HangmanMode::Classic)},
         {.id = game::practice,
          .title = GameText::tr("Hangman Practice"),
          .shortTitle = GameText::tr("Practice"),
          .explanation = GameText::tr("Ten words with hints. A lost word does not end the game."),
          .prepare = playOf<HangmanPlay>(HangmanMode::Practice),
          .use = ModeInfo::Use::Drill},
         {game::twoPlayers, GameText::tr("Hangman for Two"), GameText::tr("Two players"),
          GameText::tr("Set words for each other, turn about."),
          playOf<HangmanPlay>(HangmanMode::TwoPlayers)},
         {game::computer, GameText::tr("Hangman against the Computer"),
          GameText::tr("Against the computer"),
          GameText::tr("Guess its words, and try to stump it with yours."),
          playOf<HangmanPlay>(HangmanMode::Computer)},
         {game::daily,
          GameText::tr("Daily Word"),
          GameText::tr("Daily Word"),
          GameText::tr("One word, the same for everyone today."),
          playOf<HangmanPlay>(HangmanMode::Daily),
          ModeInfo::Kind::Daily,
          Tier::Everyday,
          {GameText::tr("Wrong guesses"),
           {"0", "1", "2", "3", "4", "5", "6"},
           GameText::tr("Wrong guesses: %1")}}},
        {{"coach", "give a lesson after each word"},
         {"strength", "how well the computer plays", "gentle|clever|expert"}}};
}

HangmanPlay::HangmanPlay(const PlaySetup& setup, HangmanMode mode)
    : m_setup(setup), m_model(hangmanDeck(setup), setup.random, HangmanRules::of(mode))
{
    connect(&m_model, &HangmanModel::changed, this, &Play::changed);
}

QList<std::pair<QString, Deck*>> HangmanPlay::decks()
{
    if (m_setup.day.isValid())
        return {};
    return {{game::hangman, &m_model.deck()}};
}

Standing HangmanPlay::standing() const
{
    if (m_model.state() == HangmanModel::State::Over)
        return Standing::Over;
    return m_model.hasBegun() ? Standing::Underway : Standing::Unplayed;
}

int HangmanPlay::score() const
{
    return m_model.finalScore();
}

QList<Outcome> HangmanPlay::outcomes() const
{
    const HangmanRound& round = m_model.round();
    // Two people share one profile here, so their words say nothing about either's progress.
    const bool playedByPlayer =
        m_model.rules().opponent != Opponent::Person && !m_model.isComputersTurn();
    QList<Outcome> outcomes;
    if (round.isOver() && playedByPlayer) {
        outcomes.append({m_model.wordNumber(), round.secret(), round.isSolved(), round.score(),
                         round.misses()});
    }
    if (standing() == Standing::Over && m_model.hasBegun())
        outcomes.append(Outcome{.score = score(), .isRanked = !m_model.isUnfinishedDuel()});
    return outcomes;
}

std::unique_ptr<Narrator> HangmanPlay::makeNarrator()
{
    return std::make_unique<HangmanNarrator>(m_model, m_setup);
}

} // namespace wordhall
