#include "cli/commands.h"
#include "core/json_text.h"
#include "games/board/board_narrator.h"
#include "games/board/board_setup.h"
#include "games/board/computer.h"
#include "games/board/gcg.h"

#include <QJsonArray>

#include <cmath>

namespace wordhall::cli {

using namespace board;

namespace {

Result<std::shared_ptr<const Engine>> engineFor(const Request& request,
                                                const Squares& usual = Squares::standard())
{
    const Result<OpenWords> open = request.lookUp(Tier::All);
    return open ? makeEngine(open->words, request.gameRequest(game::board).flags, usual)
                : open.problem();
}

QJsonObject moveToJson(const Move& move, const Letters& letters)
{
    return {{"at", move.lays() ? move.place() : "-"},
            {"word", letters.text(move.tiles())},
            {"score", move.score}};
}

} // namespace

ExitStatus runMoves(const Request& request)
{
    // A whole CGP line goes on with the racks and scores.
    const QString rows = request.value("position").trimmed().section(u' ', 0, 0);
    const auto engine =
        engineFor(request, rows.count(u'/') + 1 == Squares::small().size() ? Squares::small()
                                                                           : Squares::standard());
    if (!engine)
        return fail(engine.problem());
    const Letters& letters = (*engine)->letters;
    const int size = (*engine)->squares.size();
    const Result<Tiles> rack = letters.rack(request.operands().first());
    const Result<Grid> grid = request.has("position") ? Grid::parse(rows, letters) : Grid(size);
    if (!rack || !grid)
        return fail(rack ? grid.problem() : rack.problem());
    if (grid->size() != size || rack->isEmpty())
        return fail({.cause = rack->isEmpty()
                                  ? Text::tr("The rack has no tiles.")
                                  : Text::tr("The position has %1 rows, and the board %2.")
                                        .arg(grid->size())
                                        .arg(size)});
    MoveFinder finder;
    Position all(**engine, WordLevel::Withheld, *grid);
    Position offered(**engine, WordLevel::Offered, *grid);
    const qsizetype legal = finder.find(all, *rack, {}, MoveFinder::all).size();
    const QList<Move>& moves = finder.find(offered, *rack, {}, MoveFinder::all);
    JsonText json;
    json << R"({"hidden":)"_L1 << legal - moves.size() << R"(,"moves":[)"_L1;
    const bool isJson = request.has("json");
    for (const Move& move : moves) {
        if (isJson)
            json.item() << R"({"at":)"_L1 << move.place() << R"(,"word":)"_L1
                        << letters.text(move.tiles()) << R"(,"score":)"_L1 << move.score << "}"_L1;
        else
            print(move.place() + u' ' + letters.text(move.tiles()) + u' ' +
                  QString::number(move.score));
        if (json.isFull())
            printPart(json.take());
    }
    if (isJson)
        print((json << "]}"_L1).take());
    else if (legal > moves.size())
        printNotice(Text::tr("Moves that the family filter hides: %1.").arg(legal - moves.size()));
    return Success;
}

ExitStatus runCoach(const Request& request)
{
    const auto engine = engineFor(request);
    const Result<GcgGame> game =
        engine ? readGcg(request.operands().first(), *engine) : engine.problem();
    if (!game)
        return fail(game.problem());
    printNotices(game->notices);
    const Record& record = game->record;
    const Letters& letters = game->engine->letters;
    const QList<Lesson> lessons = lessonsOf(*game->engine, record, {0, 1, 2, 3});
    QJsonArray players;
    for (int seat = 0; seat < record.names.size(); ++seat) {
        players.append(
            QJsonObject{{"name", record.names.at(seat)}, {"score", record.scoreOf(seat)}});
        if (!request.has("json"))
            print(record.names.at(seat) + ": " + QString::number(record.scoreOf(seat)));
    }
    QJsonArray turns;
    for (const Lesson& lesson : lessons) {
        turns.append(QJsonObject{{"turn", lesson.turn + 1},
                                 {"player", record.turns.at(lesson.turn).seat + 1},
                                 {"played", moveToJson(lesson.played, letters)},
                                 {"best", moveToJson(lesson.best, letters)},
                                 {"familiar", moveToJson(lesson.familiar, letters)},
                                 {"cost", lesson.cost},
                                 {"why", lesson.whyBest},
                                 {"unknown", QJsonArray::fromStringList(lesson.strangeWords)}});
    }
    if (request.has("json")) {
        printJson({{"players", players}, {"turns", turns}});
        return Success;
    }
    for (const auto& [heading, part] :
         {std::pair(Text::tr("The turns that cost most"), costliest(lessons)),
          std::pair(Text::tr("Every turn"), lessons)}) {
        print(u'\n' + heading);
        for (const Lesson& lesson : part)
            print(lessonText(lesson, record, letters));
    }
    return Success;
}

ExitStatus runSelfPlay(const Request& request)
{
    const QStringList names = request.operands().first().split(u',');
    const std::optional<Strength> first = enumFromName<Strength>(names.first());
    const std::optional<Strength> second = enumFromName<Strength>(names.last());
    if (names.size() != 2 || !first || !second)
        return fail(
            {.cause = Text::tr(
                 "selfplay needs two of gentle, clever, expert, master and greedy, as A,B.")});
    const auto engine = engineFor(request);
    if (!engine)
        return fail(engine.problem());
    const int games = request.has("games") ? request.value("games").toInt() : 2;
    const Effort effort{request.has("think") ? std::min(request.value("think").toInt(), 60'000)
                                             : Effort().milliseconds,
                        request.threads()};
    const SelfPlay result = selfPlay(**engine, {*first, *second}, games, request.random(), effort);
    QJsonArray players;
    for (size_t at = 0; at < result.sides.size(); ++at) {
        const QString name = enumName(at == 0 ? *first : *second);
        const SelfPlay::Side& side = result.sides.at(at);
        const double mean = std::round(10.0 * double(side.points) / games) / 10;
        players.append(QJsonObject{{"name", name}, {"wins", side.wins}, {"mean", mean}});
        if (!request.has("json"))
            print(Text::tr("%1: %2 wins (%3%), %4 points a game")
                      .arg(name)
                      .arg(side.wins, 0, 'g', 12)
                      .arg(100 * side.wins / games, 0, 'f', 1)
                      .arg(mean));
    }
    if (request.has("json"))
        printJson({{"turns", result.turns}, {"players", players}});
    return Success;
}

} // namespace wordhall::cli
