#include "cli/commands.h"

#include "learning/classroom/name_list.h"

#include <QJsonArray>

namespace wordhall::cli {
namespace {

ExitStatus printPlayers(const Request& request)
{
    const QList<Profile> players = request.storage().players().all();
    QJsonArray json;
    for (const Profile& player : players) {
        json.append(QJsonObject{{"id", player.id}, {"name", player.label()}});
        if (!request.has("json"))
            print(player.label());
    }
    if (request.has("json"))
        printJson({{"players", json}});
    else if (players.isEmpty())
        printNotice(Text::tr("No players yet."));
    return Success;
}

std::optional<Problem> addPlayers(PlayerStore& players, const QString& path)
{
    const Result<NameList> list = readNames(path);
    if (!list)
        return list.problem();
    printNotices(list->notices);
    // Adding a list again adds nobody, while a name that is twice on it stands for two pupils.
    QStringList names;
    for (const QString& name : list->names)
        names.append(Profile::cleanName(name));
    for (const Profile& player : players.all())
        names.removeOne(player.name);
    players.add(names);
    return std::nullopt;
}

std::optional<Problem> renamePlayer(const Request& request, const QString& old, const QString& name)
{
    PlayerStore& players = request.storage().players();
    const std::optional<Profile> byId = players.find(old);
    const QList<Profile> found = byId ? QList{*byId} : players.named(old);
    if (found.isEmpty())
        return Problem{.cause = Text::tr("“%1” is not one of the players.").arg(old)};
    if (const std::optional<Problem> problem = request.ambiguityOf(old))
        return problem;
    if (name.trimmed().isEmpty())
        return Problem{.cause = Text::tr("The new name is empty.")};
    players.rename(found.first().id, name);
    return std::nullopt;
}

} // namespace

ExitStatus runPlayers(const Request& request)
{
    const QStringList words = request.operands();
    PlayerStore& players = request.storage().players();
    std::optional<Problem> problem;
    if (words.size() == 2 && words.first() == u"add")
        problem = addPlayers(players, words.at(1));
    else if (words.size() == 3 && words.first() == u"rename")
        problem = renamePlayer(request, words.at(1), words.at(2));
    else if (!words.isEmpty())
        return failUsage(Text::tr("players takes nothing, add FILE, or rename OLD NEW."));
    if (!problem && !request.storage().flush())
        problem = Problem{request.storage().folder(), 0, Text::tr("The change was not saved.")};
    return problem ? fail(*problem) : printPlayers(request);
}

} // namespace wordhall::cli
