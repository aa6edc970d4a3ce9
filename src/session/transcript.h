#pragma once

#include "session/word_loader.h"

#include <QFile>

namespace wordhall {

/// The file that a game is written to as it is played.
class Transcript : public QObject {
    Q_OBJECT

public:
    explicit Transcript(Storage& storage) : m_storage(storage) {}

    /// The file chosen in the preferences, else one in the data folder.
    QString usualPath() const;
    /// Everything from now on is appended to `path`. On failure the old file stays in use.
    std::optional<Problem> open(const QString& path, const WordSource& source);

    /// Whose game is being written. In the data folder's file that is noted, so that it can be
    /// removed with them.
    void setPlayer(const QString& id) { m_player = id; }

public slots:
    void write(const QString& text);

private:
    Storage& m_storage;
    std::unique_ptr<QFile> m_file;
    QString m_player;
    /// The size of the file after this program's last write.
    qint64 m_end = -1;
    bool m_hasFailed = false;
};

} // namespace wordhall
