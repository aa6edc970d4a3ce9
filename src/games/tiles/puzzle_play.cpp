#include "games/tiles/puzzle_play.h"

#include "games/tiles/deal.h"

#include <QJsonArray>

namespace wordhall {

Result<PuzzlePlay::Supply> PuzzlePlay::Supply::make(const PlaySetup& setup)
{
    const PuzzleDealer dealer(setup.words, setup.tier);
    Random random = setup.random;
    const Result<Puzzle> first =
        setup.day.isValid() ? dealer.dealFor(setup.day) : PuzzleDealer(dealer).deal(random);
    if (first)
        return Supply{dealer, *first};
    // A saved rack holds its own words, so it is playable whatever the list has become.
    if (const std::optional<Puzzle> saved = Puzzle::fromJson(setup.earlier["puzzle"]))
        return Supply{dealer, *saved};
    return first.problem();
}

PuzzlePlay::PuzzlePlay(PlaySetup setup, Supply supply)
    : m_setup(std::move(setup)), m_supply(std::move(supply))
{
}

QList<std::pair<QString, Deck*>> PuzzlePlay::decks()
{
    if (m_setup.day.isValid())
        return {};
    return {{QStringLiteral("racks"), &m_supply.dealer.deck()}};
}

Puzzle PuzzlePlay::deal()
{
    if (m_setup.day.isValid())
        return m_supply.first;
    const Result<Puzzle> puzzle = m_supply.dealer.deal(m_setup.random);
    return puzzle ? *puzzle : m_supply.first;
}

SoloPlay::SoloPlay(const PlaySetup& setup, const Supply& supply)
    : PuzzlePlay(setup, supply), m_solo(supply.dealer.alphabet())
{
    connect(&m_solo, &TilesSolo::changed, this, &Play::changed);
}

Standing SoloPlay::standing() const
{
    if (m_solo.isOver())
        return Standing::Over;
    return m_solo.hasMoves() ? Standing::Underway : Standing::Unplayed;
}

QList<Outcome> SoloPlay::outcomes() const
{
    const Outcome round{.round = 1,
                        .won = m_solo.isWon(),
                        .score = score(),
                        .misses = PuzzleSheet::topRank - m_solo.sheet().rank(),
                        .marks = m_solo.shareText(),
                        .isSoFar = !m_solo.isOver()};
    if (m_solo.isOver())
        return {round, {.won = m_solo.isWon(), .score = score()}};
    return setup().day.isValid() && score() > 0 ? QList{round} : QList<Outcome>();
}

RacePlay::RacePlay(const PlaySetup& setup, const Supply& supply)
    : PuzzlePlay(setup, supply), m_race(setup.words)
{
    connect(&m_race, &TilesRace::changed, this, &Play::changed);
}

QJsonObject RacePlay::rematchOptions() const
{
    QJsonArray rivals;
    for (const RaceSeat& seat : m_race.seats().mid(1))
        rivals.append(seat.toJson());
    return {{"rivals", rivals}, {"seconds", m_race.seconds()}};
}

void RacePlay::start()
{
    const QJsonObject options = setup().options;
    QList<RaceSeat> seats{{setup().playerName}};
    for (const QJsonValue rival : options["rivals"].toArray())
        seats.append(RaceSeat::fromJson(rival));
    if (seats.size() < fewestPlayers)
        seats.append({{}, PlayerKind::EasyComputer});
    const Puzzle puzzle = deal();
    m_race.start(puzzle, seats.mid(0, mostPlayers),
                 options["seconds"].toInt(TilesRace::usualSeconds), setup().random.fork());
}

Standing RacePlay::standing() const
{
    if (m_race.state() == TilesRace::State::Over)
        return Standing::Over;
    return m_race.hasBegun() ? Standing::Underway : Standing::Unplayed;
}

QList<Outcome> RacePlay::outcomes() const
{
    QList<Outcome> outcomes;
    const QList<int> winners = m_race.winners();
    for (int seat = 0; !winners.isEmpty() && seat < m_race.racers().size(); ++seat) {
        const Racer& racer = m_race.racers().at(seat);
        // A guest has no name to keep a result under.
        if (racer.seat.kind != PlayerKind::Person || (seat > 0 && racer.seat.name.isEmpty()))
            continue;
        Outcome outcome{.round = 1,
                        .won = winners.contains(seat),
                        .score = racer.sheet.score(),
                        .seat = seat > 0 ? std::optional(seat) : std::nullopt,
                        .seatName = racer.seat.name};
        outcomes.append(outcome);
        // Scores made against different clocks cannot share a table.
        outcome.round = 0;
        if (m_race.seconds() == TilesRace::usualSeconds)
            outcomes.append(outcome);
    }
    return outcomes;
}

} // namespace wordhall
