#include "storage/name_eraser.h"

#include <QDirIterator>
#include <QJsonArray>

#include <algorithm>

namespace wordhall {
namespace {

QJsonValue replacingName(const QJsonValue& json, const Profile& player, bool holdsNames)
{
    if (json.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : json.toArray())
            items.append(replacingName(item, player, holdsNames));
        return items;
    }
    if (json.isObject()) {
        QJsonObject object = json.toObject();
        for (const QString& key : object.keys()) {
            const bool isForNames = key == u"name" || key == u"player" || key == u"winners";
            object[key] = replacingName(object.value(key), player, isForNames);
        }
        return object;
    }
    // The seats at a table must stay distinct.
    return holdsNames && json == player.name ? QJsonValue(u'#' + player.id.left(4)) : json;
}

} // namespace

QJsonValue withoutName(const QJsonValue& json, const Profile& player)
{
    return player.name.isEmpty() ? json : replacingName(json, player, false);
}

void eraseFromDamagedFiles(const QString& folder, const Profile& player)
{
    QStringList traces = player.allIds();
    if (!player.name.isEmpty())
        traces.append(u'"' + player.name + u'"');
    for (QDirIterator each(folder, {"*.damaged-*"}, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();) {
        QFile file(each.next());
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (std::any_of(traces.begin(), traces.end(),
                        [&bytes](const QString& trace) { return bytes.contains(trace.toUtf8()); }))
            file.remove();
    }
}

} // namespace wordhall
