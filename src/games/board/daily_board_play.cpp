#include "games/board/daily_board_play.h"

#include "games/shared/save_fields.h"

namespace wordhall {

using namespace board;

namespace {

/// Fewer turns than wanted if this bag gives a poor one.
QList<Turn> bestTurns(const Engine& engine, WordLevel level, Random random)
{
    constexpr int leastWorthFinding = 16;
    Match match(engine.letters, engine.squares.size(), 1, random);
    Position position(engine, level, match.grid());
    MoveFinder finder;
    QList<Turn> turns;
    while (turns.size() < DailyBoardPlay::turnCount && !match.isOver()) {
        const Tiles rack = match.racks().first();
        const Move best = finder.best(position, rack, {});
        // A turn that is worth far more than the others would decide the day alone.
        if (best.score < leastWorthFinding || best.score > allTilesBonus + 30)
            break;
        Turn& turn = turns.emplace_back();
        turn.rack = rack;
        turn.laidInstead = best;
        match.play(best);
        position.lay(best);
    }
    return turns;
}

} // namespace

void DailyBoardPlay::start()
{
    constexpr int mostBags = 1000;
    const bool isEveryday = setup().tier != Tier::Tricky;
    Random random(quint64(setup().day.toJulianDay()) * 2 + quint64(isEveryday));
    for (int bag = 0; bag < mostBags && m_turns.size() < turnCount; ++bag) {
        const QList<Turn> turns = bestTurns(
            *engine(), isEveryday ? WordLevel::Familiar : WordLevel::Offered, random.fork());
        m_turns = turns.size() > m_turns.size() ? turns : m_turns;
    }
    emit changed();
}

int DailyBoardPlay::bestScore() const
{
    int score = 0;
    for (const Turn& turn : m_turns.first(m_played))
        score += turn.laid().score;
    return score;
}

int DailyBoardPlay::percent() const
{
    // A rare word that beats the best familiar one makes up for no other turn.
    int reached = 0;
    for (const Turn& turn : m_turns.first(m_played))
        reached += std::min(turn.move.score, turn.laid().score);
    return bestScore() == 0 ? 0 : 100 * reached / bestScore();
}

Record DailyBoardPlay::record() const
{
    return {{setup().people.seatFromJson(setup().player.toJson(), 0).name},
            m_turns.first(m_played)};
}

View DailyBoardPlay::view() const
{
    return {record().gridBefore(m_played, engine()->squares.size()), m_turns.value(m_played).rack};
}

QString DailyBoardPlay::verdict() const
{
    return BoardText::tr("%1% of the best").arg(percent());
}

bool DailyBoardPlay::take(const Move& move)
{
    if (!move.isExchange)
        m_turns[m_played++].move = move;
    return !move.isExchange;
}

void DailyBoardPlay::stop()
{
    m_played = m_turns.size();
    emit changed();
}

QJsonObject DailyBoardPlay::state() const
{
    QJsonObject json = engine()->equipment();
    json.insert(u"turns", turnsToJson(m_turns, engine()->letters));
    json.insert(u"played", m_played);
    return json;
}

bool DailyBoardPlay::restore(const QJsonObject& state)
{
    m_turns = turnsFromJson(state["turns"], 1, engine()->squares, engine()->letters)
                  .value_or(QList<Turn>());
    m_played = savedNumber(state["played"], 0, int(m_turns.size()));
    return !m_turns.isEmpty() && std::ranges::all_of(m_turns, [](const Turn& turn) {
        return turn.laidInstead.has_value();
    });
}

Standing DailyBoardPlay::standing() const
{
    return m_played == m_turns.size() ? Standing::Over
           : m_played == 0            ? Standing::Unplayed
                                      : Standing::Underway;
}

QList<Outcome> DailyBoardPlay::outcomes() const
{
    if (!isOver())
        return {};
    return {{.round = 1, .won = score() > 0, .score = score(), .misses = (100 - percent()) / 15},
            {.won = score() > 0, .score = score()}};
}

QString DailyBoardPlay::marks() const
{
    QString marks;
    for (const Turn& turn : m_turns.first(m_played))
        marks += turn.move.score >= turn.laid().score       ? u'●'
                 : turn.move.score * 2 >= turn.laid().score ? u'◐'
                                                            : u'○';
    return marks + u' ' + verdict();
}

} // namespace wordhall
