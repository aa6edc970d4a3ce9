#pragma once

#include "storage/storage.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace wordhall::testing {

inline QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A temporary data folder.
class Home {
public:
    QString path() const { return m_folder.path(); }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QByteArray read(const QString& name) const { return contentsOf(path(name)); }

    QString write(const QString& name, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write %s", qPrintable(path(name)));
        return path(name);
    }

    void copyFrom(const QString& folder) const
    {
        for (const auto files = filesIn(folder); const QString& name : files.keys())
            write(name, files[name]);
    }

    QMap<QString, QByteArray> files() const { return filesIn(path()); }

private:
    static QMap<QString, QByteArray> filesIn(const QString& folder)
    {
        QMap<QString, QByteArray> files;
        for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString file = each.next();
            files[QDir(folder).relativeFilePath(file)] = contentsOf(file);
        }
        return files;
    }

    QTemporaryDir m_folder;
};

/// Storage that remembers its notices.
class WatchedStorage : public Storage {
public:
    explicit WatchedStorage(const QString& folder, WhenBusy whenBusy = WhenBusy::Wait)
        : Storage(folder, whenBusy)
    {
        connect(this, &Storage::notice, this, [this](const QString& text) { notices << text; });
        notices = takeEarlyNotices();
    }

    QStringList notices;
};

/// The name is the game's id too.
inline void addScore(Storage& storage, const QString& name, int score,
                     const QString& source = "everyday")
{
    storage.scores().add({"hangman", source, {}, {{name, name, score}}});
}

/// "Al 360, Bo 20"
inline QString listed(const ScoreTable& table)
{
    QStringList entries;
    for (const ScoreEntry& entry : table.entries)
        entries.append(entry.name + u' ' + QString::number(entry.score));
    return entries.join(", ");
}

inline QString topFive(Storage& storage, const QString& source = "everyday")
{
    return listed(storage.scores().table("hangman", source));
}

/// The table that a newly started program would find.
inline QString storedTopFive(const QString& folder)
{
    Storage storage(folder);
    return topFive(storage);
}

} // namespace wordhall::testing
