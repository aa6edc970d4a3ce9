#pragma once

#include "storage/stored_file.h"

#include <QDate>

namespace wordhall {

struct ScoreEntry {
    /// The game's own id, so that recording or restoring it twice keeps one entry.
    QString id;
    QString name;
    int score = 0;
    QDate date;
    /// Milliseconds since 1970; the earlier of two equal scores stays ahead.
    qint64 time = 0;
};

struct ScoreTable {
    QString game;
    QString source;
    /// The name of a pack or file, which its `source` key may not give.
    QString title;
    QList<ScoreEntry> entries;
};

/// The top five of each game and word source.
class ScoreStore {
public:
    static constexpr int tableSize = 5;

    ScoreStore(const QString& folder, NoticeSink notify);
    StoredFile& file() { return m_file; }

    QList<ScoreTable> tables();
    ScoreTable table(const QString& game, const QString& source);
    /// The best score of a game on any words, or 0.
    int best(const QString& game);

    /// Stores the entries that qualify. Where an entry's date is null, it is dated now.
    /// A game that is in the table already takes its new score.
    void add(ScoreTable scores);
    void rename(const QString& id, const QString& name);
    /// Takes in the contents of another scores file.
    void merge(const QJsonObject& other);

private:
    StoredFile m_file;
};

} // namespace wordhall
