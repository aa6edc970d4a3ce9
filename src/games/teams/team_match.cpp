#include "games/teams/team_match.h"

#include <algorithm>

namespace wordhall {

TeamMatch::TeamMatch(Game game, QStringList teams, Deck deck, int wordCount, Random random,
                     QObject* parent)
    : QObject(parent), m_game(game), m_teams(std::move(teams)), m_alphabet(deck.words().alphabet()),
      m_keyboard(deck.keyboard())
{
    Q_ASSERT(m_teams.size() >= fewestTeams && m_teams.size() <= mostTeams);
    constexpr int lettersShown = 2;
    while (m_rounds.size() < std::clamp<qsizetype>(wordCount, 1, deck.secrets().size())) {
        WordEntry secret = deck.draw(random);
        if (game == Game::Hangman)
            m_rounds.append(HangmanRound(std::move(secret), m_alphabet));
        else
            m_rounds.append(LevelRound(std::move(secret), m_alphabet, lettersShown, true, random));
    }
    m_history.append({m_rounds.first(), QList<int>(m_teams.size(), 0)});
}

TeamMatch::State TeamMatch::state() const
{
    if (now().isOver)
        return State::Over;
    const bool hasEnded = std::visit([](const auto& round) { return round.isOver(); }, now().round);
    return hasEnded ? State::WordEnded : State::Guessing;
}

const WordEntry& TeamMatch::secret() const
{
    return std::visit([](const auto& round) -> const WordEntry& { return round.secret(); },
                      now().round);
}

bool TeamMatch::isSolved() const
{
    return std::visit([](const auto& round) { return round.isSolved(); }, now().round);
}

QStringList TeamMatch::leaders() const
{
    const int best = *std::max_element(scores().begin(), scores().end());
    QStringList names;
    for (qsizetype team = 0; team < m_teams.size(); ++team) {
        if (scores().at(team) == best)
            names.append(m_teams.at(team));
    }
    return names;
}

GuessOutcome TeamMatch::guessLetter(const QString& typed)
{
    if (!hangmanRound() || state() != State::Guessing)
        return GuessOutcome::NotPlaying;
    const std::optional<QChar> key = m_alphabet.singleKey(typed);
    if (!key || !m_keyboard.contains(*key))
        return GuessOutcome::NotALetter;
    Position next = now();
    auto& round = std::get<HangmanRound>(next.round);
    const GuessOutcome outcome = round.guess(*key);
    const int points = round.score() - hangmanRound()->score();
    if (outcome == GuessOutcome::Hit || outcome == GuessOutcome::Miss)
        endTurn(std::move(next), points);
    return outcome;
}

TryOutcome TeamMatch::tryWord(const QString& typed)
{
    if (!guessRound() || state() != State::Guessing)
        return TryOutcome::NotPlaying;
    Position next = now();
    auto& round = std::get<LevelRound>(next.round);
    const TryOutcome outcome = round.tryKeys(m_alphabet.keysOf(typed));
    const int points = round.isSolved() ? round.points() : 0;
    if (outcome == TryOutcome::Solved || outcome == TryOutcome::Wrong)
        endTurn(std::move(next), points);
    return outcome;
}

void TeamMatch::showClue()
{
    if (state() != State::Guessing || isClueShown())
        return;
    Position next = now();
    next.isClueShown = true;
    advance(std::move(next));
}

void TeamMatch::pass()
{
    if (state() == State::Guessing)
        endTurn(now(), 0);
}

void TeamMatch::nextWord()
{
    if (state() != State::WordEnded)
        return;
    const int word = now().word + 1;
    if (word == wordCount())
        finish();
    else
        advance({m_rounds.at(word), scores(), word, word % int(m_teams.size())});
}

void TeamMatch::finish()
{
    if (state() == State::Over)
        return;
    Position next = now();
    next.isOver = true;
    advance(std::move(next));
}

void TeamMatch::undo()
{
    if (!canUndo())
        return;
    m_history.removeLast();
    emit changed();
}

void TeamMatch::endTurn(Position next, int points)
{
    next.scores[next.turn] += points;
    next.lastPoints = points;
    if (!std::visit([](const auto& round) { return round.isOver(); }, next.round))
        next.turn = (next.turn + 1) % int(m_teams.size());
    advance(std::move(next));
}

void TeamMatch::advance(Position next)
{
    m_history.append(std::move(next));
    emit changed();
}

} // namespace wordhall
