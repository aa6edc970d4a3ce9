#pragma once

#include "storage/files/stored_file.h"
#include "storage/stores/profile.h"
#include "storage/stores/progress_reader.h"

namespace wordhall {

class Storage;

/// One kind of data that Wordhall keeps. Backing up, restoring, retrying and erasing a player all
/// walk Storage's list of these.
class Store {
public:
    struct Contents {
        QJsonObject json;
        /// Set if some of the store could not be read.
        std::optional<Problem> problem;
        /// Logs whose records are the "events" of `json`. They are too long to hold all at once.
        QList<std::pair<Profile, ProgressReader>> logs;
    };

    virtual ~Store() = default;
    Q_DISABLE_COPY_MOVE(Store)

    /// The name of its part of a backup.
    const QString& key() const { return m_key; }
    const StoredFormat& format() const { return m_format; }

    /// Everything, for a backup. Players are given by their present ids.
    virtual Contents contents() = 0;
    /// Takes in sound contents from elsewhere. It removes nothing, and twice is the same as once.
    virtual void merge(const QJsonObject& other) = 0;
    /// Writes any waiting changes. True if none is left.
    virtual bool flush() = 0;
    virtual void erasePlayer(const Profile&) {}

protected:
    Store(Storage& storage, QString key, StoredFormat format);
    Storage& storage() const { return m_storage; }

private:
    Storage& m_storage;
    QString m_key;
    StoredFormat m_format;
};

/// A store that is one JSON file in the data folder.
class FileStore : public Store {
public:
    Contents contents() override { return {m_file.read(), m_file.readProblem()}; }
    bool flush() override { return m_file.flush(); }

protected:
    FileStore(Storage& storage, QString key, const QString& fileName, const StoredFormat& format);
    StoredFile& file() { return m_file; }

private:
    StoredFile m_file;
};

/// Whether a player's or a game's id may be used as a file name.
bool isStorableId(const QString& id);
QString newId();
/// An id that is the same for the same text everywhere, and does not give the text away.
QString idFromText(const QString& text);
/// `name`, or if that is taken "name (2)", and so on.
QString unusedName(const QString& name, const std::function<bool(const QString&)>& isTaken);

} // namespace wordhall
