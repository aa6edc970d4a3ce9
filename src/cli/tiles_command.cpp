#include "cli/commands.h"
#include "cli/listings.h"

#include "session/best_hands.h"

namespace wordhall::cli {
namespace {

std::optional<Problem> seatPlayers(TilesTable& table, const Request& request)
{
    for (const QString& name : request.list("players")) {
        if (std::optional<Problem> problem = table.addPlayer(name))
            return problem;
    }
    for (const QString& name : request.list("sit-out")) {
        const QList<Seat>& roster = table.roster();
        const auto seat = std::find_if(roster.begin(), roster.end(), [&name](const Seat& other) {
            return other.name.compare(name, Qt::CaseInsensitive) == 0;
        });
        if (seat == roster.end())
            return Problem{.cause = Text::tr("“%1” is not one of the players.").arg(name)};
        table.setActive(seat - roster.begin(), false);
    }
    return std::nullopt;
}

Result<QList<Rack>> givenHands(const Request& request, const RackSolver& solver)
{
    QList<Rack> racks;
    for (const QString& hand : request.list("hands")) {
        const Result<Rack> rack = solver.parseRack(hand);
        if (!rack)
            return Problem{.cause = Text::tr("Hand “%1”: %2").arg(hand, rack.problem().cause)};
        racks.append(*rack);
    }
    return racks;
}

void printGame(const TilesTable& table)
{
    print(Text::tr("Game %1").arg(table.gamesPlayed()));
    for (qsizetype seat = 0; seat < table.roster().size(); ++seat) {
        const QString& name = table.roster().at(seat).name;
        const QString number = QString::number(seat + 1);
        const auto hand = std::find_if(table.hands().begin(), table.hands().end(),
                                       [&name](const Hand& other) { return other.player == name; });
        print();
        if (hand == table.hands().end()) {
            print(Text::tr("Player %1, %2, sits out.").arg(number, name));
            continue;
        }
        print(Text::tr("Player %1's hand: %2").arg(number, Rack(hand->tiles).text()));
        printWords({hand->words, table.solver().words()}, table.solver().alphabet());
        print(Text::tr("Words for %1: %2").arg(name, QString::number(hand->words.size())));
    }
    print();
    const QStringList& winners = table.winners();
    print(winners.size() == 1
              ? Text::tr("Congratulations, %1! You win with the most words.").arg(winners.first())
              : Text::tr("It is a tie! Congratulations to %1.").arg(winners.join(", ")));
    print();
}

QJsonObject gameToJson(const TilesTable& table)
{
    QJsonArray players;
    for (const Hand& hand : table.hands()) {
        players.append(withWords({{"name", hand.player}, {"hand", Rack(hand.tiles).text()}},
                                 {hand.words, table.solver().words()}, table.solver().alphabet()));
    }
    return {{"players", players}, {"winners", QJsonArray::fromStringList(table.winners())}};
}

void printTally(const TilesTable& table, bool asJson, const QJsonArray& games)
{
    QJsonArray tally;
    QStringList lines{Text::tr("Tally")};
    for (const Seat& seat : table.roster()) {
        tally.append(QJsonObject{{"name", seat.name}, {"wins", seat.wins}, {"ties", seat.ties}});
        lines.append(Text::tr("%1: won %2, tied %3")
                         .arg(seat.name, QString::number(seat.wins), QString::number(seat.ties)));
    }
    if (asJson)
        printJson({{"games", games}, {"tally", tally}});
    else
        print(lines.join(u'\n'));
}

} // namespace

ExitStatus runTiles(const Request& request)
{
    if (!request.has("players"))
        return failUsage(Text::tr("tiles needs --players A,B."));
    const int games = request.has("games") ? request.value("games").toInt() : 1;
    Result<OpenWords> words = request.rackWords();
    if (!words)
        return fail(words.problem());
    const Result<TilesSetup> setup = request.tilesSetup(
        *words, games > 1 ? RackSolver::Indexing::ForManyRacks : RackSolver::Indexing::None);
    if (!setup)
        return fail(setup.problem());
    const Result<QList<Rack>> hands = givenHands(request, setup->solver);
    if (!hands)
        return fail(hands.problem());

    TilesTable table(setup->solver, setup->set.counts, request.random());
    if (const std::optional<Problem> problem = seatPlayers(table, request))
        return fail(*problem);

    words->identify(request.storage());
    BestHands best(*words);
    QJsonArray json;
    for (int game = 0; game < games; ++game) {
        if (const auto problem = hands->isEmpty() ? table.play() : table.play(*hands))
            return fail(*problem);
        // Hands that were chosen rather than dealt earn no place in the table.
        if (hands->isEmpty())
            best.note(table);
        if (request.has("json"))
            json.append(gameToJson(table));
        else
            printGame(table);
    }
    printTally(table, request.has("json"), json);
    best.store(request.storage());
    return Success;
}

} // namespace wordhall::cli
