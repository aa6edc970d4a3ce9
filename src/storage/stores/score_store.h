#pragma once

#include "storage/store.h"

#include <QDate>

namespace wordhall {

struct ScoreEntry {
    /// The game's own id, so that recording or restoring it twice keeps one entry.
    QString id;
    /// The player's present name, or a guest's.
    QString name;
    int score = 0;
    QDate date;
    /// Milliseconds since 1970; the earlier of two equal scores stays ahead.
    qint64 time = 0;
    /// The id of a profile; empty for a guest at a Tiles table.
    QString player;
};

struct ScoreTable {
    /// The id of a mode.
    QString game;
    QString source;
    /// The name of a pack or file, which its `source` key may not give.
    QString title;
    QList<ScoreEntry> entries;
};

/// The top five of each mode and word source.
class ScoreStore : public FileStore {
public:
    static constexpr int tableSize = 5;

    explicit ScoreStore(Storage& storage);

    QList<ScoreTable> tables();
    ScoreTable table(const QString& game, const QString& source);

    /// Stores the entries that qualify. Where an entry's date is null, it is dated now.
    /// A game that is in the table already keeps the higher of its two scores.
    void add(ScoreTable scores);
    void giveEntry(const QString& id, const Profile& player);

    Contents contents() override;
    void merge(const QJsonObject& other) override;
    void erasePlayer(const Profile& player) override;

private:
    void change(const std::function<void(QList<ScoreTable>&)>& edit);
};

} // namespace wordhall
