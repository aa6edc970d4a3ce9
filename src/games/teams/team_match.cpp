#include "games/teams/team_match.h"

#include "games/shared/save_fields.h"

#include <algorithm>

#include <QSignalBlocker>

namespace wordhall {

void TeamMatch::start(Game game, const QStringList& teams, Deck& deck, int wordCount,
                      Random& random)
{
    Q_ASSERT(teams.size() >= fewestTeams && teams.size() <= mostTeams);
    constexpr int lettersShown = 2;
    m_game = game;
    m_teams = teams;
    m_rounds.clear();
    while (m_rounds.size() < std::clamp<qsizetype>(wordCount, 1, deck.secrets().size())) {
        WordEntry secret = deck.draw(random);
        if (game == Game::Hangman)
            m_rounds.append(HangmanRound(std::move(secret), m_alphabet));
        else
            m_rounds.append(GuessRound(std::move(secret), m_alphabet, lettersShown, true, random));
    }
    m_history = {{m_rounds.first(), QList<int>(m_teams.size(), 0)}};
    emit changed();
}

QJsonObject TeamMatch::toJson() const
{
    QJsonArray rounds;
    for (const Round& round : m_rounds)
        rounds.append(std::visit([](const auto& drawn) { return drawn.toJson(); }, round));
    QJsonArray moves;
    for (const Position& position : m_history.mid(1))
        moves.append(position.move);
    return {{"hangman", m_game == Game::Hangman},
            {"teams", QJsonArray::fromStringList(m_teams)},
            {"rounds", rounds},
            {"moves", moves}};
}

bool TeamMatch::restore(const QJsonObject& json)
{
    m_game = json["hangman"].toBool() ? Game::Hangman : Game::Guess;
    m_teams = savedStrings(json["teams"]);
    const auto take = [this](const auto& round) {
        if (round)
            m_rounds.append(*round);
    };
    const QJsonArray rounds = json["rounds"].toArray();
    for (const QJsonValue round : rounds) {
        if (m_game == Game::Hangman)
            take(HangmanRound::fromJson(round, m_alphabet));
        else
            take(GuessRound::fromJson(round, m_alphabet));
    }
    if (rounds.isEmpty())
        return true;
    if (m_rounds.size() < rounds.size() || m_teams.size() < fewestTeams ||
        m_teams.size() > mostTeams)
        return false;
    m_history = {{m_rounds.first(), QList<int>(m_teams.size(), 0)}};
    const QSignalBlocker replaying(this);
    for (const QString& text : savedStrings(json["moves"]))
        move(text);
    return true;
}

void TeamMatch::move(const QString& text)
{
    const QHash<QString, void (TeamMatch::*)()> commands{{"/clue", &TeamMatch::showClue},
                                                         {"/pass", &TeamMatch::pass},
                                                         {"/next", &TeamMatch::nextWord},
                                                         {"/finish", &TeamMatch::finish},
                                                         {"/undo", &TeamMatch::undo}};
    if (commands.contains(text))
        (this->*commands.value(text))();
    else if (m_game == Game::Hangman)
        guessLetter(text);
    else
        tryWord(text);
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
        endTurn(std::move(next), points, typed);
    return outcome;
}

TryOutcome TeamMatch::tryWord(const QString& typed)
{
    if (!guessRound() || state() != State::Guessing)
        return TryOutcome::NotPlaying;
    Position next = now();
    auto& round = std::get<GuessRound>(next.round);
    const TryOutcome outcome = round.tryKeys(m_alphabet.keysOf(typed));
    const int points = round.isSolved() ? round.points() : 0;
    if (outcome == TryOutcome::Solved || outcome == TryOutcome::Wrong)
        endTurn(std::move(next), points, typed);
    return outcome;
}

void TeamMatch::showClue()
{
    if (state() != State::Guessing || isClueShown())
        return;
    Position next = now();
    next.isClueShown = true;
    advance(std::move(next), "/clue");
}

void TeamMatch::pass()
{
    if (state() == State::Guessing)
        endTurn(now(), 0, "/pass");
}

void TeamMatch::nextWord()
{
    if (state() != State::WordEnded)
        return;
    const int word = now().word + 1;
    if (word == wordCount())
        finish();
    else
        advance({m_rounds.at(word), scores(), word, word % int(m_teams.size())}, "/next");
}

void TeamMatch::finish()
{
    if (state() == State::Over)
        return;
    Position next = now();
    next.isOver = true;
    advance(std::move(next), "/finish");
}

void TeamMatch::undo()
{
    if (!canUndo())
        return;
    m_history.removeLast();
    emit changed();
}

void TeamMatch::endTurn(Position next, int points, const QString& move)
{
    next.scores[next.turn] += points;
    next.lastPoints = points;
    if (!std::visit([](const auto& round) { return round.isOver(); }, next.round))
        next.turn = (next.turn + 1) % int(m_teams.size());
    advance(std::move(next), move);
}

void TeamMatch::advance(Position next, const QString& move)
{
    next.move = move;
    m_history.append(std::move(next));
    emit changed();
}

} // namespace wordhall
