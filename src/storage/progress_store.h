#pragma once

#include "learning/progress_event.h"
#include "storage/stored_file.h"

namespace wordhall {

/// A log of what was played. Statistics, streaks and missed words are worked out from it, so two
/// logs merge by their ids alone.
class ProgressStore {
public:
    ProgressStore(const QString& folder, NoticeSink notify);
    StoredFile& file() { return m_file; }

    /// Oldest first.
    QList<ProgressEvent> events();
    std::optional<ProgressEvent> find(const QString& id);
    /// Events that are already there are passed over, unless they take an abandoned game further.
    /// Those with no date are dated today.
    void add(const QList<ProgressEvent>& events);
    /// Gives a game and its rounds to another player.
    void rename(const QString& gameId, const QString& player);
    void merge(const QJsonObject& other);

private:
    StoredFile m_file;
};

} // namespace wordhall
