#pragma once

#include <QStringView>

#include <array>
#include <optional>

namespace wordhall {

/// `names` is in the order of the enumeration. Case does not matter.
template <typename Enum, size_t count>
std::optional<Enum> enumFromName(const std::array<QStringView, count>& names, QStringView name)
{
    for (size_t index = 0; index < count; ++index) {
        if (names[index].compare(name, Qt::CaseInsensitive) == 0)
            return Enum(index);
    }
    return std::nullopt;
}

} // namespace wordhall
