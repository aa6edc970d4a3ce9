#include "games/tiles/tiles_play.h"

#include "games/tiles/table_narrator.h"

#include <algorithm>

namespace wordhall {
namespace {

auto tableOf(TableRules rules)
{
    return [rules](const PlaySetup& setup) -> Result<PlayMaker> {
        const QJsonObject& chooser =
            setup.options.contains("choice") ? setup.options : setup.earlier;
        TileChoice choice =
            rules.sharesRack ? TileChoice() : TileChoice::fromJson(chooser["choice"]);
        if (const std::optional<Problem> problem =
                choice.read(setup.flags, setup.words.alphabet().language()))
            return *problem;
        // One deal is over sooner than a long list is indexed.
        const bool dealsOnce =
            rules.sharesRack || (!rules.playersFind && setup.flags.value("games") == u"1");
        const Result<TilesSetup> tiles = TilesSetup::make(
            setup.words, choice,
            dealsOnce ? RackSolver::Indexing::None : RackSolver::Indexing::ForManyRacks);
        if (!tiles)
            return tiles.problem();
        if (!rules.sharesRack)
            return playOf<TilesPlay>(*tiles, rules, std::nullopt)(setup);
        const Result<RackSupply> racks = RackSupply::make(setup, setup.earlier["table"]["puzzle"]);
        return racks ? playOf<TilesPlay>(*tiles, rules, *racks)(setup) : racks.problem();
    };
}

Result<PlayMaker> prepareSolo(const PlaySetup& setup)
{
    const Result<RackSupply> supply = RackSupply::make(setup, setup.earlier["puzzle"]);
    return supply ? playOf<SoloPlay>(*supply)(setup) : supply.problem();
}

QString tilesOnTheClock(const QJsonObject& state)
{
    TilesTable table(RackSolver(WordRepository(), {}), {}, Random());
    TilesContest contest(table);
    table.restore(state["table"].toObject());
    contest.restore(state["contest"].toObject());
    return contest.clock().seconds > 0 ? contest.hand().tiles : QString();
}

QStringList ranksFromTheTop()
{
    QStringList ranks;
    for (int rank = 0; rank <= PuzzleSheet::topRank; ++rank)
        ranks.prepend(PuzzleSheet::rankName(rank));
    return ranks;
}

} // namespace

GameInfo tilesGame()
{
    return {game::tiles,
            GameText::tr("Tiles"),
            GameText::tr("Find the words in eight tiles, alone or in a race."),
            {{game::solo, GameText::tr("Tiles Solo"), GameText::tr("Solo"),
              GameText::tr("Fill the slots and climb the ranks."), prepareSolo},
             {game::race, GameText::tr("Tiles Race"), GameText::tr("Race"),
              GameText::tr("The same tiles for all, against the clock."),
              tableOf({.playersFind = true, .sharesRack = true}), ModeInfo::Kind::Table},
             {game::tiles, GameText::tr("Tiles"), GameText::tr("Classic"),
              GameText::tr("Wordhall finds every word in each hand."), tableOf({}),
              ModeInfo::Kind::Table, Tier::All},
             {game::challenge, GameText::tr("Tiles Challenge"), GameText::tr("Challenge"),
              GameText::tr("Take turns to make words by clicking or typing."),
              tableOf({.playersFind = true}), ModeInfo::Kind::Table, Tier::All},
             {game::dailyRack,
              GameText::tr("Daily Tiles"),
              GameText::tr("Daily Tiles"),
              GameText::tr("One Solo rack a day, the same for everyone."),
              prepareSolo,
              ModeInfo::Kind::Daily,
              Tier::Everyday,
              {GameText::tr("Rank"), ranksFromTheTop(), "%1 · %2"}}},
            {{"players", "the roster; easy, medium and hard are computers", "A,B,C"},
             {"sit-out", "who sits out", "B,C"},
             {"games", "how many games to play", "N"},
             {"hands", "the active players' hands", "H1,H2"},
             {"seconds", "the length of a turn", "N"},
             {"tiles", "use the tile counts in this file", "FILE"},
             {"scores", "use the letter values in this file", "FILE"}},
            std::nullopt,
            false,
            tilesOnTheClock};
}

TilesPlay::TilesPlay(const PlaySetup& setup, const TilesSetup& tiles, TableRules rules,
                     std::optional<RackSupply> racks)
    : m_setup(setup), m_tiles(tiles), m_rules(rules), m_racks(std::move(racks)),
      m_table(tiles.solver, tiles.set.counts, setup.random, setup.people),
      m_contest(m_table, {.secondsPerTurn = rules.sharesRack ? TableRules::usualRaceSeconds : 0})
{
    connect(&m_table, &TilesTable::dealt, this, &Play::dealtAgain);
    connect(&m_table, &TilesTable::changed, this, &Play::changed);
    connect(&m_contest, &TilesContest::changed, this, &Play::changed);
}

std::optional<Problem> TilesPlay::deal(const ContestOptions& options)
{
    if (!m_rules.playersFind)
        return m_table.play();
    return m_contest.start(options,
                           m_racks ? std::optional(m_racks->deal(m_table.random())) : std::nullopt);
}

void TilesPlay::start()
{
    TilesTable earlier(m_table.solver(), {}, Random(), m_setup.people);
    earlier.restore(m_setup.earlier.value("table").toObject());
    if (m_setup.continuesMode)
        return m_table.adoptRoster(earlier.roster(), earlier.gamesPlayed());
    // Names that were typed for another mode need not be typed again.
    QList<RosterRow> people;
    for (const RosterRow& row : earlier.roster()) {
        if (row.seat.kind == PlayerKind::Person && !m_rules.sharesRack)
            people.append({row.seat, row.active});
    }
    if (people.isEmpty())
        people.append({m_setup.people.seatFromJson(m_setup.player.toJson(), 0)});
    m_table.adoptRoster(people, 0);
    if (people.size() < fewestPlayers)
        m_table.addUnnamed(m_rules.playersFind ? m_setup.usualRival : PlayerKind::Person);
}

QJsonObject TilesPlay::state() const
{
    QJsonObject json{{"choice", m_tiles.choice.toJson()}, {"table", m_table.toJson()}};
    if (m_rules.playersFind)
        json["contest"] = m_contest.toJson();
    return json;
}

bool TilesPlay::restore(const QJsonObject& state)
{
    if (!m_table.restore(state["table"].toObject()))
        return false;
    if (m_rules.playersFind)
        m_contest.restore(state["contest"].toObject());
    return true;
}

Standing TilesPlay::standing() const
{
    if (m_contest.isUnderway())
        return Standing::Underway;
    return m_table.gamesPlayed() > 0 ? Standing::Resting : Standing::Unplayed;
}

int TilesPlay::totalOf(int place) const
{
    return m_rules.playersFind ? m_contest.haul(place).total
                               : int(m_table.hands().at(place).words.size());
}

int TilesPlay::score() const
{
    for (int place = 0; m_rules.playersFind && place < m_table.hands().size(); ++place) {
        if (m_table.hands().at(place).seat.player == m_setup.player.player)
            return totalOf(place);
    }
    return 0;
}

QList<Outcome> TilesPlay::outcomes() const
{
    const QList<Hand>& hands = m_table.hands();
    // Chosen hands earn nothing, and scores made against different clocks cannot share a table.
    const bool isFair =
        !m_rules.sharesRack || m_contest.options().secondsPerTurn == TableRules::usualRaceSeconds;
    if (std::ranges::none_of(hands, &Hand::won) || m_setup.flags.contains("hands"))
        return {};
    QList<Outcome> outcomes;
    for (int place = 0; place < hands.size(); ++place) {
        const Hand& hand = hands.at(place);
        for (int round = isFair ? 0 : 1; round <= 1 && hand.seat.kind == PlayerKind::Person;
             ++round)
            outcomes.append({.round = round,
                             .won = round > 0 && hand.won,
                             .score = totalOf(place),
                             .place = place,
                             .seat = hand.seat});
    }
    return outcomes;
}

QList<std::pair<QString, Deck*>> TilesPlay::decks()
{
    return m_racks ? m_racks->decks() : Play::decks();
}

std::unique_ptr<Narrator> TilesPlay::makeNarrator()
{
    return std::make_unique<TableNarrator>(*this, m_setup.flags);
}

} // namespace wordhall
