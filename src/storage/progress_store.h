#pragma once

#include "formats/word_list.h"
#include "storage/stored_file.h"

#include <QDate>

namespace wordhall {

/// One thing that a player did: a round, which is won or lost, or a whole game, which has a score.
struct ProgressEvent {
    enum class Kind { Round, Game };

    /// The game's id; a round adds "/" and its number.
    QString id;
    Kind kind = Kind::Round;
    QString player;
    QString game;
    /// The name of the words that were played.
    QString words;
    QString language;
    /// A round's secret, if it had one.
    WordEntry secret;
    bool won = false;
    int score = 0;
    QDate date;
    qint64 time = 0;
    /// The game was replaced before its end. Another window may still be playing it.
    bool abandoned = false;
};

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
