#include "formats/read_choices.h"

#include "formats/messages.h"

namespace wordhall {

QString columnRoleNames(const QList<ColumnRole>& roles)
{
    QStringList names;
    for (const ColumnRole role : roles)
        names += enumName(role);
    return names.join(u',');
}

std::optional<QList<ColumnRole>> columnRolesFromNames(QStringView names)
{
    QList<ColumnRole> roles;
    for (const QStringView each : names.split(u',')) {
        const QStringView name = each.trimmed();
        const bool isUnused = name.isEmpty() || name.compare(u"none", Qt::CaseInsensitive) == 0;
        const auto role = isUnused ? ColumnRole::None : enumFromName<ColumnRole>(name);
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

} // namespace wordhall
