#include "ui/tiles/player_names.h"

namespace wordhall {
namespace {

struct TilesPlayers {
    Q_DECLARE_TR_FUNCTIONS(TilesPlayers)
};

} // namespace

QString kindTitle(PlayerKind kind)
{
    //: The three computer players' names. Keep them short.
    return QStringList{TilesPlayers::tr("Person"), TilesPlayers::tr("Easy bot"),
                       TilesPlayers::tr("Medium bot"), TilesPlayers::tr("Hard bot")}
        .at(int(kind));
}

QStringList racerNames(const QList<RaceSeat>& seats)
{
    QStringList names;
    for (const RaceSeat& seat : seats) {
        const QString number = QString::number(names.size() + 1);
        QString name = seat.kind == PlayerKind::Person ? seat.name : kindTitle(seat.kind);
        if (name.isEmpty())
            name = TilesPlayers::tr("Player %1").arg(number);
        names.append(names.contains(name) ? name + u' ' + number : name);
    }
    return names;
}

QString tieVerdict(const QStringList& winners)
{
    // QLocale's list formatting would read a name such as "%1" as a placeholder.
    return TilesPlayers::tr("It is a tie! Congratulations to %1 and %2.")
        .arg(winners.first(winners.size() - 1).join(", "), winners.last());
}

} // namespace wordhall
