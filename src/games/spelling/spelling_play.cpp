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
             {.id = spellingModeId(Test),
              .title = GameText::tr("Spelling Test"),
              .shortTitle = GameText::tr("Test"),
              .explanation = GameText::tr("Each word once, then a marked sheet."),
              .prepare = playOf<SpellingPlay>(Test),
              .isTest = true},
             {spellingModeId(Review), GameText::tr("Spelling Review"), GameText::tr("Review"),
              GameText::tr("The words that are due today."), playOf<SpellingPlay>(Review),
              ModeInfo::Kind::Unlisted}}};
}

SpellingPlay::SpellingPlay(const PlaySetup& setup, SpellingMode mode)
    : m_model({setup.words, setup.words.secrets(setup.tier)}, setup.random, mode),
      m_isClassTest(mode == SpellingMode::Test && setup.isAssigned)
{
    connect(&m_model, &SpellingModel::changed, this, &Play::changed);
}

bool SpellingPlay::restore(const QJsonObject& state)
{
    if (!m_model.restore(state))
        return false;
    m_wasLeft = m_model.mode() == SpellingMode::Test && hasBegun();
    return true;
}

bool SpellingPlay::hasBegun() const
{
    return !m_model.attempts().isEmpty() ||
           (m_isClassTest && m_model.state() != SpellingModel::State::NeedsVoice);
}

Standing SpellingPlay::standing() const
{
    if (m_model.state() == SpellingModel::State::Over)
        return Standing::Over;
    return hasBegun() ? Standing::Underway : Standing::Unplayed;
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
             .isFirstAttempt = attempt.isFirst,
             .outOf = m_model.outOf(),
             .wasShown = attempt.wasShown,
             .wasLeft = m_wasLeft});
    }
    if (standing() == Standing::Over && hasBegun())
        outcomes.append(Outcome{.won = m_model.isFinished(),
                                .score = score(),
                                .outOf = m_model.outOf(),
                                .wasLeft = m_wasLeft});
    return outcomes;
}

QList<std::pair<QString, Deck*>> SpellingPlay::decks()
{
    return {{spellingModeId(SpellingMode::Practice), &m_model.deck()}};
}

} // namespace wordhall
