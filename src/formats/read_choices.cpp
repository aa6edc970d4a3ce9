#include "formats/read_choices.h"

#include "formats/enum_names.h"
#include "formats/messages.h"

#include <QJsonArray>

namespace wordhall {
namespace {

constexpr std::array<QStringView, 6> roleNames{u"-",        u"word",     u"clue",
                                               u"sentence", u"category", u"difficulty"};
constexpr std::array<QStringView, separatorCount> separatorNames{
    u"none",  u"tab",    u"comma", u"semicolon", u"bar",
    u"colon", u"equals", u"dash",  u"bracket",   u"space"};

constexpr std::array<QStringView, 4> useNames{u"entry", u"heading", u"header", u"out"};

} // namespace

QString columnRoleNames(const QList<ColumnRole>& roles)
{
    QStringList names;
    for (const ColumnRole role : roles)
        names += roleNames.at(size_t(role)).toString();
    return names.join(u',');
}

std::optional<QList<ColumnRole>> columnRolesFromNames(QStringView names)
{
    QList<ColumnRole> roles;
    for (const QStringView each : names.split(u',')) {
        const QStringView name = each.trimmed();
        const bool isUnused = name.isEmpty() || name.compare(u"none", Qt::CaseInsensitive) == 0;
        const auto role = isUnused ? ColumnRole::None : enumFromName<ColumnRole>(roleNames, name);
        if (!role)
            return std::nullopt;
        roles += *role;
    }
    return roles;
}

QString columnRoleTitle(ColumnRole role)
{
    return QStringList{Formats::tr("Not used"), Formats::tr("Word"),     Formats::tr("Clue"),
                       Formats::tr("Sentence"), Formats::tr("Category"), Formats::tr("Difficulty")}
        .at(int(role));
}

QString separatorName(Separator separator)
{
    return separatorNames.at(size_t(separator)).toString();
}

std::optional<Separator> separatorFromName(QStringView name)
{
    return enumFromName<Separator>(separatorNames, name);
}

QJsonObject ReadChoices::toJson() const
{
    QJsonObject json;
    if (encoding)
        json.insert(u"encoding", encodingName(*encoding));
    if (!columns.isEmpty())
        json.insert(u"columns", columnRoleNames(columns));
    if (separator)
        json.insert(u"separator", separatorName(*separator));
    if (!ownSeparator.isEmpty())
        json.insert(u"ownSeparator", ownSeparator);
    if (hasHeader)
        json.insert(u"header", *hasHeader);
    if (!sheet.isEmpty())
        json.insert(u"sheet", sheet);
    QJsonObject rows;
    for (const auto& [row, mend] : mends.asKeyValueRange())
        rows.insert(row, QJsonObject{{"use", mend.use ? useNames.at(size_t(*mend.use)).toString()
                                                      : QString()},
                                     {"cells", QJsonArray::fromStringList(mend.cells)}});
    if (!rows.isEmpty())
        json.insert(u"rows", rows);
    return json;
}

ReadChoices ReadChoices::fromJson(const QJsonValue& json)
{
    ReadChoices choices;
    choices.encoding = encodingFromName(json[u"encoding"].toString());
    if (const QString names = json[u"columns"].toString(); !names.isEmpty())
        choices.columns = columnRolesFromNames(names).value_or(QList<ColumnRole>());
    choices.separator = separatorFromName(json[u"separator"].toString());
    if (json[u"header"].isBool())
        choices.hasHeader = json[u"header"].toBool();
    choices.sheet = json[u"sheet"].toString();
    choices.ownSeparator = json[u"ownSeparator"].toString();
    const QJsonObject rows = json[u"rows"].toObject();
    for (const QString& row : rows.keys())
        choices.mends.insert(row, {enumFromName<RowUse>(useNames, rows[row][u"use"].toString()),
                                   rows[row][u"cells"].toVariant().toStringList()});
    return choices;
}

} // namespace wordhall
