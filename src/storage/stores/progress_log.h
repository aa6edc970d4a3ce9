#pragma once

#include "storage/store.h"
#include "storage/stores/progress_reader.h"

#include <QMap>

namespace wordhall {

/// What was played, as a JSON Lines file for each player that is only ever appended to.
/// Statistics, streaks and review are worked out from it, so two logs merge by their ids alone.
class ProgressLog : public Store {
public:
    explicit ProgressLog(Storage& storage);

    ProgressReader reader(const QString& playerId);
    ProgressReader reader(const Profile& player);
    QList<ProgressEvent> events(const QString& playerId) { return reader(playerId).events(); }

    /// Appends without reading the log; an event that is there twice is read once. Those with no
    /// date or time get the present ones.
    void add(const QList<ProgressEvent>& events);
    /// Appends those that are not, or no longer, in their player's log, and returns how many.
    int addNew(const QList<ProgressEvent>& events);
    /// Takes logged events from their player.
    void withdraw(const QList<ProgressEvent>& events);
    /// Moves logged events to another player.
    void give(const QList<ProgressEvent>& events, const Profile& player);
    /// The ids that there are logs for.
    QStringList loggedPlayers();

    Contents contents() override;
    void merge(const QJsonObject& other) override;
    bool flush() override;
    void erasePlayer(const Profile& player) override;

private:
    QString pathOf(const QString& playerId) const;
    void append(const QList<QJsonObject>& records);
    /// A player's records by their ids.
    QHash<QString, QJsonObject> recordsOf(const QString& playerId);
    void forgetWithdrawn(const QString& playerId);
    void queueWaitingLines();
    std::optional<Problem> readProblem(const QString& path) const;

    /// The lines that are still to be written, by player.
    QMap<QString, QByteArray> m_waiting;
    /// Those that are in the queue of writes, oldest first.
    QMap<QString, QByteArrayList> m_queued;
};

} // namespace wordhall
