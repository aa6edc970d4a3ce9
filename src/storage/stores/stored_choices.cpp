#include "storage/stores/stored_choices.h"

#include "formats/text_decoder.h"

#include <QJsonArray>

namespace wordhall {

QJsonObject choicesToJson(const ReadChoices& choices)
{
    const auto& [encoding, columns, separator, hasHeader, sheet, ownSeparator, mends] = choices;
    QJsonObject json;
    if (!encoding.isEmpty())
        json.insert(u"encoding", encoding);
    if (!columns.isEmpty())
        json.insert(u"columns", columnRoleNames(columns));
    if (separator)
        json.insert(u"separator", enumName(*separator));
    if (!ownSeparator.isEmpty())
        json.insert(u"ownSeparator", ownSeparator);
    if (hasHeader)
        json.insert(u"header", *hasHeader);
    if (!sheet.isEmpty())
        json.insert(u"sheet", sheet);
    QJsonObject rows;
    for (const auto& [row, mend] : mends.asKeyValueRange())
        rows.insert(row, QJsonObject{{"use", mend.use ? enumName(*mend.use) : QString()},
                                     {"cells", QJsonArray::fromStringList(mend.cells)}});
    if (!rows.isEmpty())
        json.insert(u"rows", rows);
    return json;
}

ReadChoices choicesFromJson(const QJsonValue& json)
{
    ReadChoices choices;
    choices.encoding = encodingFromName(json[u"encoding"].toString());
    if (const QString names = json[u"columns"].toString(); !names.isEmpty())
        choices.columns = columnRolesFromNames(names).value_or(QList<ColumnRole>());
    choices.separator = enumFromName<Separator>(json[u"separator"].toString());
    if (json[u"header"].isBool())
        choices.hasHeader = json[u"header"].toBool();
    choices.sheet = json[u"sheet"].toString();
    choices.ownSeparator = json[u"ownSeparator"].toString();
    const QJsonObject rows = json[u"rows"].toObject();
    for (const QString& row : rows.keys())
        choices.mends.insert(row, {enumFromName<RowUse>(rows[row][u"use"].toString()),
                                   rows[row][u"cells"].toVariant().toStringList()});
    return choices;
}

} // namespace wordhall
