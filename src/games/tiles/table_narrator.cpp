#include "games/tiles/table_narrator.h"

#include "games/tiles/tiles_lines.h"

#include <algorithm>

namespace wordhall {

TableNarrator::TableNarrator(TilesPlay& play, QHash<QString, QString> flags)
    : m_play(play), m_table(play.table()), m_contest(play.contest()), m_flags(std::move(flags))
{
    m_json << R"({"games":[)"_L1;
    connect(&m_table, &TilesTable::decided, this, &TableNarrator::tellGame);
    connect(&m_contest, &TilesContest::timeRanOut, this,
            [this] { emit noted(QStringLiteral("Time is up.")); });
}

QStringList TableNarrator::listed(const QString& flag) const
{
    QStringList items = m_flags.contains(flag) ? m_flags.value(flag).split(u',') : QStringList();
    for (QString& item : items)
        item = item.trimmed();
    return items;
}

std::optional<Problem> TableNarrator::seatPlayers()
{
    const QStringList computers{"easy", "medium", "hard"};
    if (m_flags.contains("players"))
        m_table.adoptRoster({}, 0);
    for (const QString& name : listed("players")) {
        const auto kind = PlayerKind(m_play.rules().playersFind ? computers.indexOf(name) + 1 : 0);
        if (std::optional<Problem> problem =
                kind == PlayerKind::Person ? m_table.addPlayer(name) : m_table.addUnnamed(kind))
            return problem;
    }
    for (const QString& name : listed("sit-out")) {
        const QList<RosterRow>& roster = m_table.roster();
        const auto row = std::ranges::find_if(roster, [&name](const RosterRow& other) {
            return other.seat.name.compare(name, Qt::CaseInsensitive) == 0;
        });
        if (row == roster.end())
            return Problem{.cause = QStringLiteral("“%1” is not one of the players.").arg(name)};
        m_table.setActive(row - roster.begin(), false);
    }
    return std::nullopt;
}

std::optional<Problem> TableNarrator::deal()
{
    ++m_dealt;
    QList<Rack> racks;
    for (const QString& hand : m_play.rules().playersFind ? QStringList() : listed("hands")) {
        const Result<Rack> rack = m_table.solver().parseRack(hand);
        if (!rack)
            return Problem{.cause =
                               QStringLiteral("Hand “%1”: %2").arg(hand, rack.problem().cause)};
        racks.append(*rack);
    }
    ContestOptions options = m_contest.options();
    if (m_flags.contains("seconds"))
        options.secondsPerTurn = m_flags.value("seconds").toInt();
    return racks.isEmpty() ? m_play.deal(options) : m_table.play(racks);
}

std::optional<Problem> TableNarrator::begin(Arrival arrival)
{
    for (const QString& notice : m_play.tiles().notices)
        emit noted(notice);
    if (m_play.rules().playersFind && !m_flags.contains("json"))
        emit said(QStringLiteral("Give one word a line, and /finish to end your turn."));
    if (arrival != Arrival::New)
        return std::nullopt;
    const std::optional<Problem> problem = seatPlayers();
    return problem ? problem : deal();
}

std::optional<Narrator::Prompt> TableNarrator::prompt()
{
    while (!m_isDone && !m_contest.isUnderway() && m_flags.contains("games"))
        m_isDone = m_dealt >= m_flags.value("games").toInt() || deal();
    if (m_isDone) {
        tellTally();
        return std::nullopt;
    }
    if (!m_contest.isUnderway())
        return Prompt{QStringLiteral("Deal again? (y/n): ")};
    m_contest.beginTurn();
    const Clock clock = m_contest.clock();
    const QString time =
        clock.isRunning ? QStringLiteral(", %1 s left").arg(clock.left()) : QString();
    return Prompt{m_contest.hand().seat.name + ", " + Rack(m_contest.hand().tiles).text() + time +
                  ": "};
}

void TableNarrator::move(const QString& line)
{
    const QString answer = line.toLower();
    if (!m_contest.isUnderway())
        m_isDone = answer == u"y" || answer == u"yes" ? deal().has_value()
                                                      : answer == u"n" || answer == u"no";
    else if (line == u"/finish")
        m_contest.endTurn();
    else
        emit said(submitLine(m_contest.submit(line)));
}

void TableNarrator::stop()
{
    while (m_contest.isUnderway())
        m_contest.endTurn();
    m_isDone = true;
}

void TableNarrator::tellHand(int place)
{
    const Hand& hand = m_table.hands().at(place);
    const QList<ScoredWord> words =
        m_play.rules().playersFind ? m_contest.foundWords(place) : hand.words;
    sayWords([this](const QString& text) { emit said(text); }, {words, m_table.solver().words()},
             m_table.solver().alphabet());
    emit said(
        QStringLiteral("Words for %1: %2").arg(hand.seat.name, QString::number(words.size())));
    if (m_play.rules().sharesRack)
        emit said(QStringLiteral("Points: %1").arg(m_contest.haul(place).total));
}

void TableNarrator::tellGame()
{
    const QList<Hand>& hands = m_table.hands();
    const QStringList winners = m_table.winners();
    if (m_flags.contains("json")) {
        m_json.item() << R"({"winners":)"_L1 << winners << R"(,"players":[)"_L1;
        for (const Hand& hand : hands) {
            m_json.item() << R"({"name":)"_L1 << hand.seat.name << R"(,"hand":)"_L1
                          << Rack(hand.tiles).text();
            endWithWords(
                m_json, [this](const QString& text) { emit wrote(text); },
                {hand.words, m_table.solver().words()}, m_table.solver().alphabet());
        }
        m_json << "]}"_L1;
        return;
    }
    emit said(QStringLiteral("Game %1").arg(m_table.gamesPlayed()));
    for (qsizetype row = 0; row < m_table.roster().size(); ++row) {
        const Seat& seat = m_table.roster().at(row).seat;
        const QString number = QString::number(row + 1);
        const auto hand = std::ranges::find(hands, seat, &Hand::seat);
        if (hand == hands.end()) {
            emit said(QStringLiteral("\nPlayer %1, %2, sits out.").arg(number, seat.name));
        } else {
            emit said(
                QStringLiteral("\nPlayer %1's hand: %2").arg(number, Rack(hand->tiles).text()));
            tellHand(int(hand - hands.begin()));
        }
    }
    emit said(
        winners.size() == 1
            ? QStringLiteral("\nCongratulations, %1! You win with the most %2.\n")
                  .arg(winners.first(), m_play.rules().sharesRack ? "points" : "words")
            : QStringLiteral("\nIt is a tie! Congratulations to %1.\n").arg(winners.join(", ")));
}

void TableNarrator::tellTally()
{
    QStringList lines{QStringLiteral("Tally")};
    m_json << R"(],"tally":[)"_L1;
    for (const RosterRow& row : m_table.roster()) {
        m_json.item() << R"({"name":)"_L1 << row.seat.name << R"(,"wins":)"_L1 << row.wins
                      << R"(,"ties":)"_L1 << row.ties << "}"_L1;
        lines.append(QStringLiteral("%1: won %2, tied %3")
                         .arg(row.seat.name, QString::number(row.wins), QString::number(row.ties)));
    }
    emit said(m_flags.contains("json") ? (m_json << "]}"_L1).take() : lines.join(u'\n'));
}

} // namespace wordhall
