#include "games/shared/seat.h"

#include "games/shared/save_fields.h"

#include <QCoreApplication>

namespace wordhall {
namespace {

struct SeatText {
    Q_DECLARE_TR_FUNCTIONS(TilesPlayers)
};

} // namespace

QString kindTitle(PlayerKind kind)
{
    //: The three computer players' names. Keep them short.
    return QStringList{SeatText::tr("Person"), SeatText::tr("Easy bot"), SeatText::tr("Medium bot"),
                       SeatText::tr("Hard bot")}
        .at(int(kind));
}

QJsonObject Seat::toJson() const
{
    return player.isEmpty() ? QJsonObject{{"name", name}, {"computer", int(kind)}}
                            : QJsonObject{{"player", player}};
}

Seat People::seatNamed(const QString& name) const
{
    QList<Person> bearers = all;
    bearers.removeIf([&name](const Person& person) { return person.name != name; });
    return {name, PlayerKind::Person,
            bearers.size() == 1 ? bearers.first().ids.first() : QString()};
}

Seat People::seatFromJson(const QJsonValue& json, qsizetype place) const
{
    const QString name = json["name"].toString();
    Seat seat{name.isEmpty() ? name : playerName(name),
              PlayerKind(savedNumber(json["computer"], 0, int(PlayerKind::HardComputer)))};
    if (json["byName"].toBool())
        seat = seatNamed(seat.name);
    for (const Person& person : all) {
        if (person.ids.contains(json["player"].toString()))
            seat = {person.name, PlayerKind::Person, person.ids.first()};
    }
    if (seat.name.isEmpty())
        seat.name = seat.kind == PlayerKind::Person ? SeatText::tr("Player %1").arg(place + 1)
                                                    : kindTitle(seat.kind);
    return seat;
}

} // namespace wordhall
