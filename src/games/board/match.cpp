#include "games/board/match.h"

#include <algorithm>

namespace wordhall::board {

View View::of(const Grid& grid, const Tiles& rack, int seats, const Letters& letters)
{
    View view{grid, rack, letters.fullBag()};
    takeFrom(view.unseen, grid.tiles());
    takeFrom(view.unseen, rack);
    view.seats = seats;
    view.inBag = std::max(0, int(view.unseen.size()) - rackSize * (seats - 1));
    return view;
}

Match::Match(const Letters& letters, int size, int seats, Random random)
    : m_letters(&letters), m_grid(size), m_bag(letters.set().counts), m_random(random),
      m_racks(seats), m_offBoard(letters.fullBag())
{
    for (Tiles& rack : m_racks)
        refill(rack);
}

std::optional<Match> Match::resume(const Letters& letters, int size, const QList<Turn>& turns,
                                   const QList<Tiles>& racks, const QString& bag, Random random)
{
    Match match(letters, size, 0, random);
    match.m_record.turns = turns;
    match.m_grid = match.m_record.gridBefore(turns.size(), size);
    match.m_racks = racks;
    match.m_bag = TileBag::holding(bag);
    Tiles all = match.m_grid.tiles();
    takeFrom(match.m_offBoard, all);
    for (const Tiles& rack : racks)
        all.append(rack.data(), rack.size());
    for (const QChar face : bag)
        all.append(Tile(letters.tileOf(face)));
    std::ranges::sort(all);
    for (const Turn& turn : turns) {
        match.m_isOver |= turn.kind != Turn::Kind::Move;
        match.m_scorelessTurns = turn.move.score == 0 ? match.m_scorelessTurns + 1 : 0;
    }
    match.m_seat = int(turns.size() % racks.size());
    return all == letters.fullBag() ? std::optional(match) : std::nullopt;
}

View Match::view(int seat) const
{
    View view{m_grid,
              m_racks.at(seat),
              m_offBoard,
              m_bag.size(),
              std::numeric_limits<int>::max(),
              int(m_racks.size())};
    takeFrom(view.unseen, view.rack);
    for (int other = 0; other < m_racks.size(); ++other)
        view.lead = other == seat
                        ? view.lead
                        : std::min(view.lead, m_record.scoreOf(seat) - m_record.scoreOf(other));
    return view;
}

bool Match::play(const Move& move)
{
    Tiles rack = m_racks.at(m_seat);
    if (m_isOver || !takeFrom(rack, move.used()) ||
        (move.isExchange && (m_bag.size() < rackSize || move.word.isEmpty())))
        return false;
    m_record.turns.append({m_seat, m_racks.at(m_seat), move});
    m_grid.lay(move);
    if (move.lays())
        takeFrom(m_offBoard, move.used());
    refill(rack);
    for (const Tile tile : move.isExchange ? move.tiles() : Tiles())
        m_bag.putBack(m_letters->face(tile));
    m_racks[m_seat] = rack;
    m_scorelessTurns = move.score == 0 ? m_scorelessTurns + 1 : 0;
    if (rack.isEmpty() || m_scorelessTurns == scorelessTurnsToEnd)
        settle();
    m_seat = (m_seat + 1) % int(m_racks.size());
    return true;
}

void Match::refill(Tiles& rack)
{
    while (rack.size() < rackSize && m_bag.size() > 0)
        rack.append(Tile(m_letters->tileOf(m_bag.draw(m_random))));
}

void Match::settle()
{
    m_isOver = true;
    Tiles left;
    for (int seat = 0; seat < m_racks.size(); ++seat) {
        const Tiles& rack = m_racks.at(seat);
        left.append(rack.data(), rack.size());
        if (!rack.isEmpty())
            m_record.turns.append(
                {seat, rack, {.score = -m_letters->valueOf(rack)}, Turn::Kind::Points});
    }
    if (m_racks.at(m_seat).isEmpty())
        m_record.turns.append(
            {m_seat, left, {.score = m_letters->valueOf(left)}, Turn::Kind::Points});
}

} // namespace wordhall::board
