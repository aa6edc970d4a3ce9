#include "games/board/record.h"

#include "games/board/laying.h"
#include "games/shared/save_fields.h"

#include <QJsonObject>

namespace wordhall::board {

Grid Record::gridBefore(qsizetype turn, int size) const
{
    Grid grid(size);
    for (const Turn& earlier : turns.first(turn)) {
        grid.lay(earlier.laid());
        for (const QPoint square :
             earlier.kind == Turn::Kind::Withdrawal ? earlier.move.squares() : QList<QPoint>())
            grid.put(square, 0);
    }
    return grid;
}

qsizetype Record::roundOf(qsizetype turn) const
{
    return std::ranges::count_if(turns.first(turn + 1), [&](const Turn& each) {
        return each.kind == Turn::Kind::Move && each.seat == turns.at(turn).seat;
    });
}

int Record::scoreOf(int seat) const
{
    int score = 0;
    for (const Turn& turn : turns)
        score += turn.seat == seat ? turn.move.score : 0;
    return score;
}

QJsonArray turnsToJson(const QList<Turn>& turns, const Letters& letters)
{
    QJsonArray json;
    for (const Turn& turn : turns) {
        QJsonObject each{{"seat", turn.seat}, {"rack", letters.text(turn.rack)}};
        each.insert(turn.kind == Turn::Kind::Move ? u"move" : u"points",
                    turn.kind == Turn::Kind::Move ? QJsonValue(moveText(turn.move, letters))
                                                  : turn.move.score);
        if (turn.laidInstead)
            each.insert(u"laid", moveText(*turn.laidInstead, letters));
        json.append(each);
    }
    return json;
}

std::optional<QList<Turn>> turnsFromJson(const QJsonValue& json, int seats, const Squares& squares,
                                         const Letters& letters)
{
    QList<Turn> turns;
    Grid grid(squares.size());
    for (const QJsonValue each : json.toArray()) {
        Turn& turn = turns.emplace_back(Turn{savedNumber(each["seat"], 0, seats - 1)});
        const QString rack = each["rack"].toString();
        for (QStringView rest = rack; !rest.isEmpty();) {
            const Result<Tile> tile = letters.take(rest);
            if (!tile || (turn.rack.size() == rackSize && each["move"].isString()))
                return std::nullopt;
            turn.rack.append(letterOf(*tile));
        }
        const Result<Laying> own = parseMove(each["move"].toString("-"), grid, squares, letters);
        const Result<Laying> instead =
            parseMove(each["laid"].toString("-"), grid, squares, letters);
        if (!own || !instead)
            return std::nullopt;
        turn.move = own->move;
        if (each["laid"].isString())
            turn.laidInstead = instead->move;
        if (!each["move"].isString()) {
            turn.kind = Turn::Kind::Points;
            turn.move.score = savedNumber(each["points"], -largestSavedNumber);
        }
        grid.lay(turn.laid());
    }
    return turns;
}

} // namespace wordhall::board
