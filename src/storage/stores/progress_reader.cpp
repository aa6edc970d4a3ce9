#include "storage/stores/progress_reader.h"

#include <QFile>
#include <QHash>
#include <QJsonDocument>
#include <QLocale>

#include <algorithm>

namespace wordhall {
namespace {

constexpr QByteArrayView gameMark(R"("kind":"game")");
constexpr QByteArrayView withdrawnMark(R"("withdrawn":true)");
constexpr QByteArrayView dayMark(R"("day":")");

/// Records by their ids, in the order they were first met.
class RecordsById {
public:
    template <typename Replaces>
    void add(const QJsonObject& record, Replaces replaces)
    {
        const QString id = record["id"].toString();
        if (id.isEmpty())
            return;
        const qsizetype at = m_places.value(id, m_records.size());
        if (at == m_records.size()) {
            m_places.insert(id, at);
            m_records.append(record);
        } else if (replaces(record, m_records.at(at))) {
            m_records[at] = record;
        }
    }

    const QList<QJsonObject>& records() const { return m_records; }

private:
    QHash<QString, qsizetype> m_places;
    QList<QJsonObject> m_records;
};

QList<QJsonObject> recordsOfLog(const ProgressReader::Log& log, QByteArrayView text)
{
    QFile file(log.path);
    const QByteArray bytes =
        (file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()) + '\n' + log.waiting;
    RecordsById records;
    for (qsizetype start = 0, end = 0; (end = bytes.indexOf('\n', start)) >= 0; start = end + 1) {
        const QByteArray line = QByteArray::fromRawData(bytes.constData() + start, end - start);
        // A torn or damaged line parses as nothing, and costs no other line.
        if (line.contains(text) || line.contains(withdrawnMark))
            records.add(QJsonDocument::fromJson(line).object(), ProgressReader::supersedes);
    }
    return records.records();
}

} // namespace

ProgressReader::ProgressReader(QString player, QList<Log> logs)
    : m_player(std::move(player)), m_logs(std::move(logs))
{
}

bool ProgressReader::supersedes(const QJsonObject& record, const QJsonObject& known)
{
    // Homework may be taken out, and given back, any number of times.
    if (record["turn"].toInt() != known["turn"].toInt())
        return record["turn"].toInt() > known["turn"].toInt();
    if (record["withdrawn"].toBool() || known["withdrawn"].toBool())
        return !known["withdrawn"].toBool();
    const bool isHigher = record["score"].toInt() > known["score"].toInt();
    if (known["soFar"].toBool())
        return isHigher || !record["soFar"].toBool();
    if (known["abandoned"].toBool())
        return isHigher || !record["abandoned"].toBool();
    // A kill can take a game back one move after its result was logged. A day's result is final.
    return isHigher && record["kind"] == "game" && !record["abandoned"].toBool() &&
           !known.contains("day");
}

QList<QJsonObject> ProgressReader::recordsWith(QByteArrayView text) const
{
    if (m_logs.size() == 1)
        return recordsOfLog(m_logs.first(), text);
    RecordsById records;
    for (const Log& log : m_logs) {
        for (const QJsonObject& found : recordsOfLog(log, text)) {
            // A game that passed between two players who have since been merged is still theirs.
            records.add(found, [](const QJsonObject& record, const QJsonObject& known) {
                return !record["withdrawn"].toBool() &&
                       (known["withdrawn"].toBool() || supersedes(record, known));
            });
        }
    }
    return records.records();
}

QList<ProgressEvent> ProgressReader::asLogged(QByteArrayView text) const
{
    QList<ProgressEvent> events;
    for (const QJsonObject& record : recordsWith(text)) {
        if (record["withdrawn"].toBool())
            continue;
        events.append(ProgressEvent::fromJson(record));
        events.last().player = m_player;
    }
    return events;
}

std::optional<QString> ProgressReader::damage(const QString& playerName) const
{
    constexpr qsizetype usualLineBytes = 330;
    int lost = 0;
    QByteArray lastSound;
    for (const Log& log : m_logs) {
        QFile file(log.path);
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        // What follows the last line end may still be being written.
        for (const QByteArray& line : bytes.left(bytes.lastIndexOf('\n')).split('\n')) {
            const bool isSound = line.trimmed().isEmpty() ||
                                 (!line.contains('\0') && QJsonDocument::fromJson(line).isObject());
            if (!isSound)
                lost += int((line.size() + usualLineBytes - 1) / usualLineBytes);
            else if (lost == 0)
                lastSound = line;
        }
    }
    if (lost == 0)
        return std::nullopt;
    const QDate day =
        QDate::fromString(QJsonDocument::fromJson(lastSound)["date"].toString(), Qt::ISODate);
    return tr("The record of %1 is damaged: about %n result(s) are lost, from %2 on. Restoring a "
              "backup brings back those that it holds.",
              nullptr, lost)
        .arg(playerName, day.isValid() ? QLocale().toString(day, QStringLiteral("d MMM yyyy"))
                                       : tr("its start"));
}

QList<ProgressEvent> ProgressReader::eventsWith(QByteArrayView text) const
{
    QList<ProgressEvent> events = asLogged(text);
    std::stable_sort(events.begin(), events.end(),
                     [](const auto& left, const auto& right) { return left.time < right.time; });
    return events;
}

QList<ProgressEvent> ProgressReader::games() const
{
    return eventsWith(gameMark);
}

QList<ProgressEvent> ProgressReader::dailyEvents() const
{
    return eventsWith(dayMark);
}

QSet<QString> ProgressReader::endedGames() const
{
    QSet<QString> ids;
    for (const QJsonObject& record : recordsWith(gameMark)) {
        if (record["kind"] == "game" && !record["abandoned"].toBool())
            ids.insert(record["id"].toString().section(u'-', 0, 0)); // Without its seat.
    }
    return ids;
}

} // namespace wordhall
