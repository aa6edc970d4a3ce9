#include "games/board/match_play.h"

#include "games/shared/save_fields.h"

#include <algorithm>

namespace wordhall {

using namespace board;

MatchPlay::MatchPlay(const PlaySetup& setup, const std::shared_ptr<const Engine>& engine)
    : BoardPlay(setup, engine), m_match(engine->letters, engine->squares.size(), 2, setup.random)
{
}

void MatchPlay::start()
{
    seat(setup().flags.contains("against")
             ? setup().flags.value("against").split(u',', Qt::SkipEmptyParts)
             : savedStrings(setup().options["against"]));
}

void MatchPlay::seat(const QStringList& rivals)
{
    m_sitters = {{setup().people.seatFromJson(setup().player.toJson(), 0)}};
    for (const QString& rival :
         rivals.isEmpty() ? QStringList{enumName(Strength::Clever)} : rivals.mid(0, mostSeats - 1))
        m_sitters.append(
            {setup().people.seatNamed(playerName(rival)), enumFromName<Strength>(rival.trimmed())});
    m_match =
        Match(engine()->letters, engine()->squares.size(), int(m_sitters.size()), setup().random);
    emit changed();
}

QStringList MatchPlay::rivals() const
{
    QStringList names;
    for (const Sitter& sitter : m_sitters.mid(1))
        names += sitter.strength ? enumName(*sitter.strength) : sitter.seat.name;
    return names;
}

std::function<Move()> MatchPlay::thinking() const
{
    const std::optional<Strength> strength = m_sitters.at(seatToMove()).strength;
    if (!strength || isOver())
        return {};
    // The turn's number stands in for the bag's generator, which would tell the next tiles.
    return [strength, engine = engine(), view = view(),
            seed = quint64(m_match.record().turns.size()) * 1000 + quint64(score())] {
        return computerMove(*strength, *engine, view, Random(seed));
    };
}

void MatchPlay::playForComputer(const Move& move)
{
    if (!isOver() && m_match.play(move))
        emit changed();
}

Move MatchPlay::hint()
{
    const View seen = view();
    Position position(*engine(), WordLevel::Familiar, seen.grid);
    m_wasHinted = true;
    emit changed();
    return MoveFinder().find(position, seen.rack, seen.outlook(engine()->letters), 1).value(0);
}

Record MatchPlay::record() const
{
    Record record = m_match.record();
    for (const Sitter& sitter : m_sitters)
        record.names += sitter.strength ? strengthTitle(*sitter.strength) : sitter.seat.name;
    return record;
}

QList<int> MatchPlay::people() const
{
    QList<int> seats;
    for (int seat = 0; seat < m_sitters.size(); ++seat) {
        if (!m_sitters.at(seat).strength)
            seats += seat;
    }
    return seats;
}

QList<int> MatchPlay::winners() const
{
    QList<int> seats;
    for (int seat = 0; seat < m_sitters.size() && m_match.isOver(); ++seat) {
        if (m_match.view(seat).lead >= 0)
            seats += seat;
    }
    return seats;
}

QString MatchPlay::verdict() const
{
    const QList<int> seats = winners();
    if (seats.size() != 1)
        return seats.isEmpty() ? BoardText::tr("The game was left unfinished.")
                               : BoardText::tr("It is a tie!");
    const int lead = m_match.view(seats.first()).lead;
    return people() == seats ? BoardText::tr("You win by %n point(s)!", nullptr, lead)
                             : BoardText::tr("%1 wins by %n point(s).", nullptr, lead)
                                   .arg(record().names.at(seats.first()));
}

void MatchPlay::stop()
{
    m_wasStopped = true;
    emit changed();
}

QJsonObject MatchPlay::state() const
{
    QJsonArray seats;
    for (int seat = 0; seat < m_sitters.size(); ++seat) {
        const Sitter& sitter = m_sitters.at(seat);
        QJsonObject json = sitter.strength ? QJsonObject{{"strength", enumName(*sitter.strength)}}
                                           : sitter.seat.toJson();
        json.insert(u"rack", engine()->letters.text(m_match.racks().at(seat)));
        seats.append(json);
    }
    QJsonObject json = engine()->equipment();
    json.insert(u"seats", seats);
    json.insert(u"turns", turnsToJson(m_match.record().turns, engine()->letters));
    json.insert(u"bag", m_match.bag().tiles());
    json.insert(u"random", m_match.random().toText());
    json.insert(u"hinted", m_wasHinted);
    json.insert(u"stopped", m_wasStopped);
    return json;
}

bool MatchPlay::restore(const QJsonObject& state)
{
    const Letters& letters = engine()->letters;
    QList<Sitter> sitters;
    QList<Tiles> racks;
    for (const QJsonValue json : state["seats"].toArray()) {
        const Result<Tiles> rack = letters.rack(json["rack"].toString());
        racks += rack ? *rack : Tiles();
        sitters.append({setup().people.seatFromJson(json, sitters.size()),
                        enumFromName<Strength>(json["strength"].toString())});
    }
    if (sitters.size() < 2 || sitters.size() > mostSeats || sitters.first().strength)
        return false;
    const auto turns =
        turnsFromJson(state["turns"], int(sitters.size()), engine()->squares, letters);
    const auto match =
        turns ? Match::resume(letters, engine()->squares.size(), *turns, racks,
                              state["bag"].toString(), Random::fromText(state["random"].toString()))
              : std::nullopt;
    if (!match)
        return false;
    m_sitters = sitters;
    m_match = *match;
    m_wasHinted = state["hinted"].toBool();
    m_wasStopped = state["stopped"].toBool();
    return true;
}

Standing MatchPlay::standing() const
{
    if (m_match.isOver() || m_wasStopped)
        return Standing::Over;
    return m_match.record().turns.isEmpty() && !m_wasHinted ? Standing::Unplayed
                                                            : Standing::Underway;
}

QList<Outcome> MatchPlay::outcomes() const
{
    QList<Outcome> outcomes;
    for (const int seat : isOver() && !m_match.record().turns.isEmpty() ? people() : QList<int>()) {
        for (const int round : {1, 0})
            outcomes.append({.round = round,
                             .won = winners().contains(seat),
                             .score = m_match.record().scoreOf(seat),
                             .place = seat,
                             .seat = m_sitters.at(seat).seat,
                             .isRanked = !m_wasHinted});
    }
    return outcomes;
}

} // namespace wordhall
