// The commands that work on stored data: scores, backup and restore.

#include "cli/commands.h"

#include "games/catalogue.h"
#include "storage/backup/backup.h"

#include <QJsonArray>

namespace wordhall::cli {

ExitStatus runScores(const Request& request)
{
    const QList<ScoreTable> tables = request.storage().scores().tables();
    if (!request.has("json")) {
        for (const ScoreTable& table : tables) {
            printTable(table);
            print();
        }
        if (tables.isEmpty())
            print(Text::tr("No scores yet."));
        return Success;
    }
    QJsonArray json;
    for (const ScoreTable& table : tables) {
        QJsonArray entries;
        for (const ScoreEntry& entry : table.entries) {
            entries.append(QJsonObject{{"name", entry.name},
                                       {"score", entry.score},
                                       {"date", entry.date.toString(Qt::ISODate)}});
        }
        // Programs know a table of missed words by its player's name.
        const auto owner = request.storage().players().find(missedWordsOwner(table.source));
        const QString source =
            owner ? withMissedWordsOwner(table.source, owner->label()) : table.source;
        json.append(QJsonObject{{"game", table.game}, {"source", source}, {"entries", entries}});
    }
    printJson({{"tables", json}});
    return Success;
}

ExitStatus runBackup(const Request& request)
{
    const auto problem = writeBackup(request.storage(), request.operands().first());
    return problem ? fail(*problem) : Success;
}

ExitStatus runRestore(const Request& request)
{
    const QList<Profile> before = request.storage().players().all();
    const auto problem = restoreBackup(request.storage(), request.operands().first());
    for (const auto& [arrival, known] : newNamesakes(request.storage(), before)) {
        printNotice(
            Text::tr(
                "The backup has another %1. Both stay; Players, in the window, can merge them.")
                .arg(arrival.label()));
    }
    return problem ? fail(*problem) : Success;
}

void printTable(const ScoreTable& table)
{
    print(Text::tr("Top five: %1, %2")
              .arg(modeTitle(table.game), WordSource::describe(table.source, table.title)));
    qsizetype nameWidth = 0;
    for (const ScoreEntry& entry : table.entries)
        nameWidth = std::max(nameWidth, entry.name.size());
    int place = 0;
    for (const ScoreEntry& entry : table.entries) {
        print(QStringLiteral("%1. %2  %3  %4")
                  .arg(QString::number(++place), entry.name.leftJustified(nameWidth),
                       QString::number(entry.score).rightJustified(5),
                       entry.date.toString(Qt::ISODate)));
    }
    if (table.entries.isEmpty())
        print(Text::tr("No scores yet."));
}

} // namespace wordhall::cli
