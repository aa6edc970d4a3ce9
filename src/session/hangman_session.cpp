#include "session/hangman_session.h"

#include "games/hangman/daily_word.h"
#include "session/game_names.h"

namespace wordhall {
namespace {

Deck hangmanDeck(const OpenWords& open, HangmanMode mode, QDate day)
{
    if (mode == HangmanMode::Daily && open.words.lexicon())
        return {open.words, {dailyWord(*open.words.lexicon(), day)}};
    return {open.words, open.words.secrets(open.source.tier)};
}

} // namespace

HangmanSession::HangmanSession(Storage& storage, const OpenWords& words, HangmanMode mode,
                               const SessionOptions& options, QDate day)
    : GameSession(storage, gameOf(mode), words, options), m_day(day),
      m_model(hangmanDeck(words, mode, day), initialRandom(), mode)
{
    connect(&m_model, &HangmanModel::changed, this, &HangmanSession::commit);
}

void HangmanSession::start()
{
    begin();
    m_model.start();
}

QJsonObject HangmanSession::state() const
{
    QJsonObject json = m_model.toJson();
    if (m_model.mode() == HangmanMode::Daily)
        json["day"] = m_day.toString(Qt::ISODate);
    return json;
}

bool HangmanSession::restoreState(const QJsonObject& state)
{
    if (m_model.mode() == HangmanMode::Daily && state["day"] != m_day.toString(Qt::ISODate))
        return false;
    return m_model.restore(state);
}

QList<std::pair<QString, Deck*>> HangmanSession::decks()
{
    if (m_model.mode() == HangmanMode::Daily)
        return {};
    return {{game::hangman, &m_model.deck()}};
}

bool HangmanSession::hasMoves() const
{
    return m_model.state() != HangmanModel::State::Over &&
           (m_model.wordNumber() > 1 || !m_model.round().triedKeys().isEmpty());
}

int HangmanSession::standingScore() const
{
    const bool bothArePeople = m_model.mode() == HangmanMode::TwoPlayers;
    return std::max(m_model.scoreOf(0), bothArePeople ? m_model.scoreOf(1) : 0);
}

void HangmanSession::recordResults()
{
    const HangmanRound& round = m_model.round();
    const bool isDaily = m_model.mode() == HangmanMode::Daily;
    const bool isOver = m_model.state() == HangmanModel::State::Over;
    // Two people share one name here, so their words say nothing about either's progress.
    const bool playedByPlayer =
        m_model.mode() != HangmanMode::TwoPlayers && !m_model.isComputersTurn();
    QList<ProgressEvent> events;
    if (round.isOver() && playedByPlayer) {
        events.append(
            roundEvent(m_model.wordNumber(), round.secret(), round.isSolved(), round.score()));
        if (isDaily)
            events.last().date = m_day;
    }
    if (isOver && (m_model.wordNumber() > 1 || !round.triedKeys().isEmpty()))
        events.append(gameEvent(standingScore()));
    record(events);
    // A finished daily word stays, so that it is shown again rather than played again.
    if (isOver && !isDaily)
        clearSave();
}

} // namespace wordhall
