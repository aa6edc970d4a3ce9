#pragma once

#include "learning/progress_event.h"

#include <QCoreApplication>
#include <QSet>

namespace wordhall {

/// Reads one player's progress. It is a plain value, and safe to use on any thread.
class ProgressReader {
    Q_DECLARE_TR_FUNCTIONS(ProgressReader)

public:
    struct Log {
        QString path;
        /// Lines that could not be written yet.
        QByteArray waiting;
    };

    ProgressReader(QString player, QList<Log> logs);

    /// Each of these gives every event once, oldest first.
    QList<ProgressEvent> events() const { return eventsWith({}); }
    /// These pass over the other lines without parsing them, so they are quick on a long log.
    QList<ProgressEvent> games() const;
    QList<ProgressEvent> dailyEvents() const;
    /// The events whose line holds `text`, in the order they were logged, which no clock upsets.
    QList<ProgressEvent> asLogged(QByteArrayView text = {}) const;
    /// Says what has been lost from the log, if any of it is damaged.
    std::optional<QString> damage(const QString& playerName) const;

    /// The events as stored, with those that were given to another player marked "withdrawn".
    QList<QJsonObject> records() const { return recordsWith({}); }
    /// The ids of the games that were played to their end.
    QSet<QString> endedGames() const;

    /// Whether a second record of one event takes the place of the first.
    static bool supersedes(const QJsonObject& record, const QJsonObject& known);

private:
    QList<QJsonObject> recordsWith(QByteArrayView text) const;
    QList<ProgressEvent> eventsWith(QByteArrayView text) const;

    QString m_player;
    QList<Log> m_logs;
};

} // namespace wordhall
