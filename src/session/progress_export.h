#pragma once

#include "storage/storage.h"

namespace wordhall {

/// Every player's results, gathered so that they can be written out on any thread.
class ProgressExport {
public:
    explicit ProgressExport(Storage& storage);

    /// A row for each event.
    QByteArray csv() const;

private:
    QList<std::pair<QString, ProgressReader>> m_players;
};

} // namespace wordhall
