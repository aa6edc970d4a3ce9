#pragma once

#include <QStringList>

#include <optional>

namespace wordhall {

// An enumeration that files or options spell out has namesOf() beside it, with a name for each
// value in order.

template <typename Enum>
QString enumName(Enum value)
{
    return namesOf(value).split(u' ').at(int(value)).toString();
}

/// Case does not matter.
template <typename Enum>
std::optional<Enum> enumFromName(QStringView name)
{
    int value = 0;
    for (const QStringView each : namesOf(Enum()).tokenize(u' ')) {
        if (each.compare(name, Qt::CaseInsensitive) == 0)
            return Enum(value);
        ++value;
    }
    return std::nullopt;
}

} // namespace wordhall
