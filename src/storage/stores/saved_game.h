#pragma once

#include "games/shared/play.h"
#include "storage/stores/word_source.h"

#include <QDate>
#include <QMap>

namespace wordhall {

/// The words that a game was begun on, and how they were read.
struct SavedWords {
    WordSource source;
    /// The name of a pack or file.
    QString title;
    /// The id of the list's copy in ListCopies, if one was kept.
    QString copyId;
    bool familyFilter = true;
    bool strictSpelling = false;

    bool playsLike(const SavedWords& other) const
    {
        return copyId == other.copyId && familyFilter == other.familyFilter &&
               strictSpelling == other.strictSpelling;
    }
};

/// How many times each sitting has saved a game. Of two copies of a save, this tells whether one
/// continues the other or both have moves of their own.
using SaveLineage = QMap<QString, qint64>;

struct SavedGame {
    /// Names its file. It is unique among one player's games.
    QString id;
    /// Names its score and its events. A table takes a new one for each deal.
    QString resultId;
    QString mode;
    /// The id under which it is filed.
    QString player;
    SavedWords words;
    Standing standing = Standing::Unplayed;
    int score = 0;
    /// When it was last saved, in milliseconds since 1970.
    qint64 time = 0;
    /// A daily puzzle's day, and the day on which it was begun.
    QDate day;
    QDate begun;
    bool inTerminal = false;
    bool seeded = false;
    /// A seeded game's decks, which are no part of its player's.
    QList<QStringList> decks;
    SaveLineage lineage;
    QJsonObject options;
    /// What the game's Play wrote.
    QJsonObject state;
    /// How a daily puzzle stands, for its picture on Home.
    QString marks;

    /// Whether this copy has every move of the other.
    bool continues(const SavedGame& other) const;
    /// A player has one save for each day's puzzle, so its id says which.
    static QString dailyId(const QString& mode, const WordSource& source, QDate day);
    static bool isDailyId(const QString& id) { return id.startsWith("daily-"); }

    QJsonObject toJson() const;
    static std::optional<SavedGame> fromJson(const QJsonValue& json);
};

} // namespace wordhall
