#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace wordhall {

/// Whether `value` is absent, or an array whose items all pass `isSound`.
template <typename Test>
bool isListOf(const QJsonValue& value, Test isSound)
{
    const QJsonArray items = value.toArray();
    return value.isUndefined() ||
           (value.isArray() && std::all_of(items.begin(), items.end(), isSound));
}

/// The position of the first object whose "id" is `id`, or -1.
inline qsizetype indexOfId(const QJsonArray& items, const QString& id)
{
    const auto found = std::find_if(items.begin(), items.end(),
                                    [&id](const QJsonValue& item) { return item["id"] == id; });
    return found == items.end() ? -1 : found - items.begin();
}

} // namespace wordhall
