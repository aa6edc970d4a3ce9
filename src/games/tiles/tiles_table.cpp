#include "games/tiles/tiles_table.h"

#include "games/save_fields.h"

#include <algorithm>

namespace wordhall {
namespace {

QJsonObject handToJson(const Hand& hand)
{
    QJsonArray words;
    for (const ScoredWord& word : hand.words)
        words.append(
            QJsonArray{word.word, word.score, int(word.blankPlaces), int(word.familiarity)});
    return {{"player", hand.player}, {"tiles", hand.tiles}, {"words", words}};
}

Hand handFromJson(const QJsonValue& json)
{
    Hand hand{json["player"].toString(), json["tiles"].toString().left(limits::rackTiles)};
    for (const QJsonValue word : json["words"].toArray()) {
        hand.words.append({word[0].toString(), savedNumber(word[1]), quint32(savedNumber(word[2])),
                           Familiarity(savedNumber(word[3], 0, int(Familiarity::Obscure)))});
    }
    return hand;
}

} // namespace

TilesTable::TilesTable(RackSolver solver, LetterNumbers tileCounts, Random random, QObject* parent)
    : QObject(parent), m_solver(std::move(solver)), m_tileCounts(std::move(tileCounts)),
      m_random(random)
{
}

QStringList TilesTable::activePlayers() const
{
    QStringList names;
    for (const Seat& seat : m_roster) {
        if (seat.active)
            names.append(seat.name);
    }
    return names;
}

PlayerKind TilesTable::kindOf(const QString& player) const
{
    const auto seat = std::find_if(m_roster.begin(), m_roster.end(),
                                   [&player](const Seat& other) { return other.name == player; });
    return seat == m_roster.end() ? PlayerKind::Person : seat->kind;
}

std::optional<Problem> TilesTable::checkName(const QString& name, qsizetype ownSeat) const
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
    for (qsizetype seat = 0; seat < m_roster.size(); ++seat) {
        const QString& taken = m_roster.at(seat).name;
        if (seat != ownSeat && taken.compare(playerName(name), Qt::CaseInsensitive) == 0)
            return Problem{.cause = tr("%1 is already at the table.").arg(taken)};
    }
    return std::nullopt;
}

void TilesTable::announceRoster()
{
    emit rosterChanged();
    emit changed();
}

std::optional<Problem> TilesTable::addPlayer(const QString& name, PlayerKind kind)
{
    if (m_roster.size() >= largestRoster)
        return Problem{.cause = tr("A table has at most %1 players.").arg(largestRoster)};
    if (std::optional<Problem> problem = checkName(name, -1))
        return problem;
    m_roster.append({playerName(name), true, kind});
    announceRoster();
    return std::nullopt;
}

std::optional<Problem> TilesTable::renamePlayer(qsizetype seat, const QString& name)
{
    if (std::optional<Problem> problem = checkName(name, seat))
        return problem;
    const QString newName = playerName(name);
    const QString oldName = std::exchange(m_roster[seat].name, newName);
    std::replace(m_winners.begin(), m_winners.end(), oldName, newName);
    for (Hand& hand : m_hands) {
        if (hand.player == oldName)
            hand.player = newName;
    }
    announceRoster();
    return std::nullopt;
}

void TilesTable::removePlayer(qsizetype seat)
{
    m_roster.removeAt(seat);
    announceRoster();
}

void TilesTable::setActive(qsizetype seat, bool active)
{
    m_roster[seat].active = active;
    announceRoster();
}

void TilesTable::resetTally()
{
    for (Seat& seat : m_roster)
        seat.wins = seat.ties = 0;
    m_gamesPlayed = 0;
    announceRoster();
}

void TilesTable::adoptRoster(const QList<Seat>& roster, int gamesPlayed)
{
    m_roster = roster;
    m_gamesPlayed = gamesPlayed;
    announceRoster();
}

void TilesTable::setHands(QList<Hand> hands)
{
    m_hands = std::move(hands);
    m_winners.clear();
    emit dealt();
}

std::optional<Problem> TilesTable::deal(DealStyle style)
{
    Result<QList<Hand>> hands = deal_tiles(fullBag(), activePlayers(), m_solver, m_random, style);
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
    const QStringList players = activePlayers();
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

void TilesTable::decide(const QList<int>& wordCounts)
{
    const int most = *std::max_element(wordCounts.begin(), wordCounts.end());
    m_winners.clear();
    for (qsizetype hand = 0; hand < m_hands.size(); ++hand) {
        if (wordCounts.at(hand) == most)
            m_winners.append(m_hands.at(hand).player);
    }
    for (Seat& seat : m_roster) {
        if (m_winners.contains(seat.name))
            ++(m_winners.size() == 1 ? seat.wins : seat.ties);
    }
    ++m_gamesPlayed;
    announceRoster();
    emit decided();
}

QJsonObject TilesTable::toJson() const
{
    QJsonArray roster;
    for (const Seat& seat : m_roster) {
        roster.append(QJsonObject{{"name", seat.name},
                                  {"active", seat.active},
                                  {"computer", int(seat.kind)},
                                  {"wins", seat.wins},
                                  {"ties", seat.ties}});
    }
    QJsonArray hands;
    for (const Hand& hand : m_hands)
        hands.append(handToJson(hand));
    return {{"random", m_random.toText()},
            {"roster", roster},
            {"hands", hands},
            {"winners", QJsonArray::fromStringList(m_winners)},
            {"gamesPlayed", m_gamesPlayed}};
}

bool TilesTable::restore(const QJsonObject& json)
{
    const QJsonArray roster = json["roster"].toArray();
    const QJsonArray hands = json["hands"].toArray();
    if (!json["roster"].isArray() || roster.size() > largestRoster || hands.size() > mostPlayers)
        return false;
    m_random = Random::fromText(json["random"].toString());
    m_roster.clear();
    for (const QJsonValue seat : roster) {
        const int kind = savedNumber(seat["computer"], 0, int(PlayerKind::HardComputer));
        m_roster.append({playerName(seat["name"].toString()), seat["active"].toBool(),
                         PlayerKind(kind), savedNumber(seat["wins"]), savedNumber(seat["ties"])});
    }
    m_hands.clear();
    for (const QJsonValue hand : hands)
        m_hands.append(handFromJson(hand));
    m_winners = savedStrings(json["winners"]);
    m_gamesPlayed = savedNumber(json["gamesPlayed"]);
    return true;
}

} // namespace wordhall
