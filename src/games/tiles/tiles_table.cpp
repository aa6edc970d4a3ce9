#include "games/tiles/tiles_table.h"

#include "games/shared/save_fields.h"

#include <algorithm>

namespace wordhall {
namespace {

Hand handOfRack(const Seat& seat, const Puzzle& rack)
{
    Hand hand{seat, rack.rack};
    for (int word = 0; word < rack.words.size(); ++word)
        hand.words.append(
            {rack.words.at(word).word, rack.pointsFor(word), 0, rack.words.at(word).familiarity});
    return hand;
}

QJsonObject handToJson(const Hand& hand, bool withWords)
{
    QJsonArray words;
    for (const ScoredWord& word : withWords ? hand.words : QList<ScoredWord>())
        words.append(
            QJsonArray{word.word, word.score, int(word.blankPlaces), int(word.familiarity)});
    QJsonArray found;
    QJsonArray seconds;
    for (const Find& find : hand.found) {
        found.append(hand.words.at(find.word).word);
        seconds.append(find.second);
    }
    return {{"seat", hand.seat.toJson()}, {"tiles", hand.tiles}, {"words", words}, {"found", found},
            {"foundAt", seconds},         {"luck", hand.luck},   {"won", hand.won}};
}

} // namespace

TilesTable::TilesTable(RackSolver solver, LetterNumbers tileCounts, Random random, People people)
    : m_solver(std::move(solver)), m_tileCounts(std::move(tileCounts)), m_random(random),
      m_people(std::move(people))
{
}

QList<Seat> TilesTable::activeSeats() const
{
    QList<Seat> seats;
    for (const RosterRow& row : m_roster) {
        if (row.active)
            seats.append(row.seat);
    }
    return seats;
}

QStringList TilesTable::winners() const
{
    QStringList names;
    for (const Hand& hand : m_hands) {
        if (hand.won)
            names.append(hand.seat.name);
    }
    return names;
}

std::optional<Problem> TilesTable::checkName(const QString& name, qsizetype ownRow) const
{
    const auto isVisible = [](QChar unit) {
        return !unit.isSpace() && unit.category() != QChar::Other_Control;
    };
    if (std::none_of(name.begin(), name.end(), isVisible))
        return Problem{.cause = tr("A player needs a name.")};
    const QString composed = name.simplified().normalized(QString::NormalizationForm_C);
    if (composed.toUcs4().size() > limits::playerNameLength)
        return Problem{.cause =
                           tr("A name has at most %1 characters.").arg(limits::playerNameLength)};
    for (qsizetype row = 0; row < m_roster.size(); ++row) {
        const QString& taken = m_roster.at(row).seat.name;
        if (row != ownRow && taken.compare(playerName(name), Qt::CaseInsensitive) == 0)
            return Problem{.cause = tr("%1 is already at the table.").arg(taken)};
    }
    return std::nullopt;
}

void TilesTable::announceRoster()
{
    emit rosterChanged();
    emit changed();
}

std::optional<Problem> TilesTable::addSeat(const Seat& seat)
{
    if (m_roster.size() >= largestRoster)
        return Problem{.cause = tr("A table has at most %1 players.").arg(largestRoster)};
    m_roster.append({seat});
    announceRoster();
    return std::nullopt;
}

std::optional<Problem> TilesTable::addPlayer(const QString& name, PlayerKind kind)
{
    if (std::optional<Problem> problem = checkName(name, -1))
        return problem;
    return addSeat(kind == PlayerKind::Person ? m_people.seatNamed(playerName(name))
                                              : Seat{playerName(name), kind});
}

std::optional<Problem> TilesTable::addUnnamed(PlayerKind kind)
{
    const bool isPerson = kind == PlayerKind::Person;
    QString name;
    for (qsizetype number = isPerson ? m_roster.size() + 1 : 1; checkName(name, -1); ++number)
        name = isPerson
                   ? tr("Player %1").arg(number)
                   : kindTitle(kind) + (number == 1 ? QString() : u' ' + QString::number(number));
    std::optional<Problem> problem = addSeat({name, kind});
    if (!problem && activeSeats().size() > mostPlayers)
        setActive(m_roster.size() - 1, false);
    return problem;
}

std::optional<Problem> TilesTable::renamePlayer(qsizetype row, const QString& name)
{
    const Seat before = m_roster.at(row).seat;
    if (name == before.name)
        return std::nullopt;
    if (std::optional<Problem> problem = checkName(name, row))
        return problem;
    m_roster[row].seat = before.kind == PlayerKind::Person ? m_people.seatNamed(playerName(name))
                                                           : Seat{playerName(name), before.kind};
    for (Hand& hand : m_hands) {
        if (hand.seat == before)
            hand.seat = m_roster.at(row).seat;
    }
    announceRoster();
    return std::nullopt;
}

void TilesTable::removePlayer(qsizetype row)
{
    m_roster.removeAt(row);
    announceRoster();
}

void TilesTable::setActive(qsizetype row, bool active)
{
    m_roster[row].active = active;
    announceRoster();
}

void TilesTable::resetTally()
{
    for (RosterRow& row : m_roster)
        row.wins = row.ties = 0;
    m_gamesPlayed = 0;
    announceRoster();
}

void TilesTable::adoptRoster(const QList<RosterRow>& roster, int gamesPlayed)
{
    m_roster = roster;
    m_gamesPlayed = gamesPlayed;
    announceRoster();
}

void TilesTable::setHands(QList<Hand> hands, std::optional<Puzzle> sharedRack)
{
    m_hands = std::move(hands);
    m_sharedRack = std::move(sharedRack);
    emit dealt();
}

std::optional<Problem> TilesTable::deal(const Puzzle& sharedRack)
{
    if (std::optional<Problem> problem = checkPlayerCount(activeSeats().size()))
        return problem;
    QList<Hand> hands;
    for (const Seat& seat : activeSeats())
        hands.append(handOfRack(seat, sharedRack));
    setHands(hands, sharedRack);
    return std::nullopt;
}

std::optional<Problem> TilesTable::deal(DealStyle style)
{
    Result<QList<Hand>> hands = deal_tiles(fullBag(), activeSeats(), m_solver, m_random, style);
    if (!hands)
        return hands.problem();
    setHands(std::move(*hands));
    return std::nullopt;
}

std::optional<Problem> TilesTable::play()
{
    std::optional<Problem> problem = deal(DealStyle::Plain);
    if (!problem)
        decideByAllWords();
    return problem;
}

std::optional<Problem> TilesTable::play(const QList<Rack>& racks)
{
    const QList<Seat> players = activeSeats();
    if (std::optional<Problem> problem = checkPlayerCount(players.size()))
        return problem;
    if (racks.size() != players.size()) {
        return Problem{.cause = tr("%1 active players need %1 hands, not %2.")
                                    .arg(players.size())
                                    .arg(racks.size())};
    }
    QList<Hand> hands;
    for (qsizetype seat = 0; seat < players.size(); ++seat)
        hands.append({players.at(seat), racks.at(seat).tiles(), m_solver.solve(racks.at(seat))});
    setHands(hands);
    decideByAllWords();
    return std::nullopt;
}

void TilesTable::decideByAllWords()
{
    QList<int> wordCounts;
    for (const Hand& hand : std::as_const(m_hands))
        wordCounts.append(int(hand.words.size()));
    decide(wordCounts);
}

void TilesTable::decide(const QList<int>& totals)
{
    const int most = std::ranges::max(totals);
    for (qsizetype place = 0; place < m_hands.size(); ++place) {
        m_hands[place].won = totals.at(place) == most;
        const auto row = std::ranges::find(m_roster, m_hands.at(place).seat, &RosterRow::seat);
        if (m_hands.at(place).won && row != m_roster.end())
            ++(totals.count(most) == 1 ? row->wins : row->ties);
    }
    ++m_gamesPlayed;
    announceRoster();
    emit decided();
}

QJsonObject TilesTable::toJson() const
{
    QJsonArray roster;
    for (const RosterRow& row : m_roster)
        roster.append(QJsonObject{{"seat", row.seat.toJson()},
                                  {"active", row.active},
                                  {"wins", row.wins},
                                  {"ties", row.ties}});
    QJsonArray hands;
    for (const Hand& hand : m_hands)
        hands.append(handToJson(hand, !m_sharedRack));
    QJsonObject json{{"random", m_random.toText()},
                     {"roster", roster},
                     {"hands", hands},
                     {"gamesPlayed", m_gamesPlayed}};
    if (m_sharedRack)
        json["puzzle"] = m_sharedRack->toJson();
    return json;
}

Hand TilesTable::handFromJson(const QJsonValue& json, qsizetype row) const
{
    const Seat seat = m_people.seatFromJson(json["seat"], row);
    Hand hand = m_sharedRack ? handOfRack(seat, *m_sharedRack)
                             : Hand{seat, json["tiles"].toString().left(limits::rackTiles)};
    for (const QJsonValue word : m_sharedRack ? QJsonArray() : json["words"].toArray()) {
        hand.words.append({word[0].toString(), savedNumber(word[1]), quint32(savedNumber(word[2])),
                           Familiarity(savedNumber(word[3], 0, int(Familiarity::Obscure)))});
    }
    const QStringList found = savedStrings(json["found"]);
    for (qsizetype at = 0; at < found.size(); ++at) {
        const auto word = std::ranges::find(hand.words, found.at(at), &ScoredWord::word);
        if (word != hand.words.end())
            hand.found.append({int(word - hand.words.begin()), savedNumber(json["foundAt"][at])});
    }
    hand.luck = savedNumber(json["luck"], 0, 100);
    hand.won = json["won"].toBool();
    return hand;
}

bool TilesTable::restore(const QJsonObject& json)
{
    const QJsonArray roster = json["roster"].toArray();
    const QJsonArray hands = json["hands"].toArray();
    const std::optional<Puzzle> sharedRack = Puzzle::fromJson(json["puzzle"]);
    if (!json["roster"].isArray() || roster.size() > largestRoster || hands.size() > mostPlayers ||
        json.contains("puzzle") != sharedRack.has_value())
        return false;
    m_random = Random::fromText(json["random"].toString());
    m_sharedRack = sharedRack;
    m_roster.clear();
    QJsonArray seats;
    for (const QJsonValue row : roster) {
        m_roster.append({m_people.seatFromJson(row["seat"], m_roster.size()),
                         row["active"].toBool(), savedNumber(row["wins"]),
                         savedNumber(row["ties"])});
        seats.append(row["seat"]);
    }
    m_hands.clear();
    for (const QJsonValue hand : hands) {
        const qsizetype row =
            std::find(seats.cbegin(), seats.cend(), hand["seat"]) - seats.cbegin();
        m_hands.append(handFromJson(hand, row));
    }
    m_gamesPlayed = savedNumber(json["gamesPlayed"]);
    return true;
}

} // namespace wordhall
