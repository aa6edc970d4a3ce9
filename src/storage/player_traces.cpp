#include "storage/player_traces.h"

#include "storage/files/atomic_write.h"

#include <QDirIterator>
#include <QJsonArray>

#include <algorithm>

namespace wordhall {
namespace {

QJsonValue replacingName(const QJsonValue& json, const QString& name, const QString& other,
                         bool holdsNames)
{
    if (json.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : json.toArray())
            items.append(replacingName(item, name, other, holdsNames));
        return items;
    }
    if (json.isObject()) {
        QJsonObject object = json.toObject();
        for (const QString& key : object.keys()) {
            const bool isForNames = key == u"name" || key == u"player" || key == u"winners";
            object[key] = replacingName(object.value(key), name, other, isForNames);
        }
        return object;
    }
    return holdsNames && json == name ? other : json;
}

} // namespace

QJsonValue withNameReplaced(const QJsonValue& json, const QString& name, const QString& other)
{
    return name.isEmpty() ? json : replacingName(json, name, other, false);
}

QString standInFor(const Profile& player)
{
    return u'#' + player.id.left(4);
}

QJsonValue withoutIds(const QJsonValue& json, const QStringList& ids)
{
    const auto bearsId = [&ids](const QJsonValue& text) {
        return std::ranges::any_of(
            ids, [&text](const QString& id) { return text.toString().contains(id); });
    };
    if (json.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : json.toArray()) {
            if (!bearsId(item) && !bearsId(item["id"]) && !bearsId(item["player"]) &&
                !bearsId(item["source"]))
                items.append(withoutIds(item, ids));
        }
        return items;
    }
    if (!json.isObject())
        return json;
    QJsonObject kept;
    for (const QString& key : json.toObject().keys()) {
        if (!bearsId(key) && !bearsId(json[key]))
            kept[key] = withoutIds(json[key], ids);
    }
    return kept;
}

void eraseFromDamagedFiles(const QString& folder, const Profile& player)
{
    for (QDirIterator each(folder, {"*.damaged-*"}, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();) {
        QFile file(each.next());
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        file.close();
        QByteArray blanked = bytes;
        for (const QString& id : player.allIds())
            blanked.replace(id.toUtf8(), "");
        for (const QByteArray key : {R"("name":")", R"("player":")", "missed:"})
            blanked.replace(QByteArray(key + player.name.toUtf8() + '"'), QByteArray(key + '"'));
        if (blanked != bytes)
            writeAtomically(file.fileName(), blanked);
    }
}

} // namespace wordhall
