#pragma once

#include <QDateTime>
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

/// A record's "date", or the day of its "time" if the date has been rewritten in another form.
inline QDate dateOfRecord(const QJsonValue& record)
{
    const QDate date = QDate::fromString(record["date"].toString(), Qt::ISODate);
    constexpr qint64 year9000 = 221'845'392'000'000;
    const qint64 time = std::clamp<qint64>(record["time"].toInteger(), 0, year9000);
    return date.isValid() ? date : QDateTime::fromMSecsSinceEpoch(time).date();
}

} // namespace wordhall
