#include "games/spelling/spelling_play.h"

namespace wordhall {

GameInfo spellingGame()
{
    using enum SpellingMode;
    return {spellingModeId(Practice),
            GameText::tr("Spelling"),
            GameText::tr("Hear a word, spell it, and see just where you slipped."),
            {{spellingModeId(Practice), GameText::tr("Spelling"), GameText::tr("Practice"),
              GameText::tr("Each slip is marked, and the word comes back."),
              playOf<SpellingPlay>(Practice)},
             {spellingModeId(Test), GameText::tr("Spelling Test"), GameText::tr("Test"),
              GameText::tr("Each word once, then a marked sheet."), playOf<SpellingPlay>(Test)},
             {spellingModeId(Review), GameText::tr("Spelling Review"), GameText::tr("Review"),
              GameText::tr("The words that are due today."), playOf<SpellingPlay>(Review),
              ModeInfo::Kind::Unlisted}}};
}

SpellingPlay::SpellingPlay(const PlaySetup& setup, SpellingMode mode)
    : m_model({setup.words, setup.words.secrets(setup.tier)}, setup.random, mode)
{
    connect(&m_model, &SpellingModel::changed, this, &Play::changed);
}

Standing SpellingPlay::standing() const
{
    if (m_model.state() == SpellingModel::State::Over)
        return Standing::Over;
    return m_model.attempts().isEmpty() ? Standing::Unplayed : Standing::Underway;
}

QList<Outcome> SpellingPlay::outcomes() const
{
    QList<Outcome> outcomes;
    for (const SpellingAttempt& attempt : m_model.attempts()) {
        outcomes.append(
            {.round = int(outcomes.size()) + 1,
             .secret = attempt.entry,
             .won = attempt.isRight,
             .score = attempt.isRight && attempt.isFirst ? SpellingModel::pointsPerWord : 0,
             .attempt = attempt.typed,
             .isFirstAttempt = attempt.isFirst});
    }
    if (standing() == Standing::Over && !outcomes.isEmpty())
        outcomes.append(Outcome{.score = score()});
    return outcomes;
}

QList<std::pair<QString, Deck*>> SpellingPlay::decks()
{
    return {{spellingModeId(SpellingMode::Practice), &m_model.deck()}};
}

} // namespace wordhall
