#include "games/tiles/tiles_play.h"

#include "games/tiles/puzzle_play.h"

#include <algorithm>

namespace wordhall {
namespace {

auto tableOf(TilesMode mode)
{
    return [mode](const PlaySetup& setup) -> Result<PlayMaker> {
        const QJsonObject& chooser =
            setup.options.contains("choice") ? setup.options : setup.earlier;
        const Result<TilesSetup> tiles =
            TilesSetup::make(setup.words, TileChoice::fromJson(chooser["choice"]));
        if (!tiles)
            return tiles.problem();
        return playOf<TilesPlay>(*tiles, mode)(setup);
    };
}

template <typename PlayType>
Result<PlayMaker> preparePuzzle(const PlaySetup& setup)
{
    const Result<PuzzlePlay::Supply> supply = PuzzlePlay::Supply::make(setup);
    if (!supply)
        return supply.problem();
    return playOf<PlayType>(*supply)(setup);
}

} // namespace

GameInfo tilesGame()
{
    return {game::tiles,
            GameText::tr("Tiles"),
            GameText::tr("Find the words in eight tiles, alone or in a race."),
            {{game::solo, GameText::tr("Tiles Solo"), GameText::tr("Solo"),
              GameText::tr("Fill the slots and climb the ranks."), preparePuzzle<SoloPlay>},
             {game::race, GameText::tr("Tiles Race"), GameText::tr("Race"),
              GameText::tr("The same tiles for all, against the clock."), preparePuzzle<RacePlay>},
             {game::tiles, GameText::tr("Tiles"), GameText::tr("Classic"),
              GameText::tr("Wordhall finds every word in each hand."), tableOf(TilesMode::Classic),
              ModeInfo::Kind::Table, Tier::All},
             {game::challenge, GameText::tr("Tiles Challenge"), GameText::tr("Challenge"),
              GameText::tr("Take turns to make words by clicking or typing."),
              tableOf(TilesMode::Challenge), ModeInfo::Kind::Table, Tier::All},
             {game::dailyRack, GameText::tr("Daily Tiles"), GameText::tr("Tiles"),
              GameText::tr("One Solo rack a day, the same for everyone."), preparePuzzle<SoloPlay>,
              ModeInfo::Kind::Daily, Tier::Everyday, GameText::tr("Won, by ranks below Genius")}}};
}

QString tilesOnTheClock(const QString& mode, const QJsonObject& state)
{
    if (mode == game::race) {
        TilesRace race{WordRepository()};
        const bool isPaused = race.restore(state) && race.state() == TilesRace::State::Paused;
        return isPaused ? race.sheet().puzzle().rack : QString();
    }
    TilesTable table(RackSolver(WordRepository(), {}), {}, Random());
    TilesChallenge challenge(table);
    const bool isTimed = mode == game::challenge && table.restore(state["table"].toObject()) &&
                         challenge.restore(state["challenge"].toObject()) &&
                         challenge.isOnTheClock();
    return isTimed ? table.hands().at(challenge.turn()).tiles : QString();
}

TilesPlay::TilesPlay(const PlaySetup& setup, const TilesSetup& tiles, TilesMode mode)
    : m_setup(setup), m_tiles(tiles), m_mode(mode),
      m_table(tiles.solver, tiles.set.counts, setup.random), m_challenge(m_table)
{
    connect(&m_table, &TilesTable::dealt, this, &Play::dealtAgain);
    connect(&m_table, &TilesTable::changed, this, &Play::changed);
    connect(&m_challenge, &TilesChallenge::changed, this, &Play::changed);
}

void TilesPlay::start()
{
    TilesTable earlier(m_table.solver(), {}, Random());
    earlier.restore(m_setup.earlier.value("table").toObject());
    if (m_setup.earlierMode == (m_mode == TilesMode::Classic ? game::tiles : game::challenge))
        return m_table.adoptRoster(earlier.roster(), earlier.gamesPlayed());
    // Names that were typed for another mode need not be typed again.
    QList<Seat> people;
    for (const Seat& seat : earlier.roster()) {
        if (seat.kind == PlayerKind::Person)
            people.append({seat.name, seat.active});
    }
    if (people.isEmpty() && !m_setup.playerName.isEmpty())
        people.append({m_setup.playerName});
    m_table.adoptRoster(people, 0);
}

QJsonObject TilesPlay::state() const
{
    QJsonObject json{{"choice", m_tiles.choice.toJson()}, {"table", m_table.toJson()}};
    if (m_mode == TilesMode::Challenge)
        json["challenge"] = m_challenge.toJson();
    return json;
}

bool TilesPlay::restore(const QJsonObject& state)
{
    return m_table.restore(state["table"].toObject()) &&
           (m_mode == TilesMode::Classic || m_challenge.restore(state["challenge"].toObject()));
}

Standing TilesPlay::standing() const
{
    if (m_challenge.isUnderway())
        return Standing::Underway;
    return m_table.gamesPlayed() > 0 ? Standing::Resting : Standing::Unplayed;
}

QList<Outcome> TilesPlay::outcomes() const
{
    QList<Outcome> outcomes;
    for (int seat = 0; !m_table.winners().isEmpty() && seat < m_table.hands().size(); ++seat) {
        const Hand& hand = m_table.hands().at(seat);
        // The roster is asked, so that a computer that has left it is not taken for a person.
        const auto isTheirSeat = [&hand](const Seat& other) {
            return other.name == hand.player && other.kind == PlayerKind::Person;
        };
        if (std::none_of(m_table.roster().begin(), m_table.roster().end(), isTheirSeat))
            continue;
        const bool isClassic = m_mode == TilesMode::Classic;
        const int words = int(isClassic ? hand.words.size() : m_challenge.foundWords(seat).size());
        for (const int round : {0, 1}) {
            outcomes.append({.round = round,
                             .won = round > 0 && m_table.winners().contains(hand.player),
                             .score = words,
                             .seat = seat,
                             .seatName = hand.player});
        }
    }
    return outcomes;
}

} // namespace wordhall
