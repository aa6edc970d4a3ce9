#pragma once

#include "storage/stored_file.h"

#include <map>

namespace wordhall {

/// Games in progress, one file for each named slot.
class SaveStore {
public:
    SaveStore(const QString& folder, NoticeSink notify);

    static bool isSlotName(const QString& slot);
    /// Every slot that holds a game, by name.
    QJsonObject all();
    /// Empty if the slot holds no game.
    QJsonObject load(const QString& slot);
    void store(const QString& slot, const QJsonObject& save);
    void clear(const QString& slot) { store(slot, {}); }
    bool flush();

private:
    StoredFile& fileOf(const QString& slot);

    QString m_folder;
    NoticeSink m_notify;
    std::map<QString, StoredFile> m_files;
};

} // namespace wordhall
