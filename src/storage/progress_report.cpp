#include "storage/progress_report.h"

#include <QCollator>
#include <QMap>
#include <QSet>

namespace wordhall {

QStringList playersIn(const QList<ProgressEvent>& events)
{
    QStringList players;
    for (const ProgressEvent& event : events)
        players.append(event.player);
    players.removeDuplicates();
    std::sort(players.begin(), players.end(), QCollator());
    return players;
}

PlayerProgress progressOf(const QList<ProgressEvent>& events, const QString& player,
                          const QString& game)
{
    PlayerProgress progress;
    for (const ProgressEvent& event : events) {
        if (event.player != player || (!game.isEmpty() && event.game != game))
            continue;
        if (event.kind == ProgressEvent::Kind::Game) {
            ++progress.games;
            progress.scores.append(event.score);
            continue;
        }
        ++progress.rounds;
        progress.roundsWon += int(event.won);
        progress.streak = event.won ? progress.streak + 1 : 0;
        progress.bestStreak = std::max(progress.bestStreak, progress.streak);
    }
    return progress;
}

QStringList missedLanguages(const QList<ProgressEvent>& events, const QString& player)
{
    QStringList languages;
    for (auto event = events.rbegin(); event != events.rend(); ++event) {
        if (event->player == player && !languages.contains(event->language))
            languages.append(event->language);
    }
    languages.removeIf(
        [&](const QString& language) { return missedWords(events, player, language).isEmpty(); });
    return languages;
}

QList<WordEntry> missedWords(const QList<ProgressEvent>& events, const QString& player,
                             const QString& language)
{
    struct Missed {
        WordEntry entry;
        int solvesSince = 0;
    };
    QMap<QString, Missed> missed;
    for (const ProgressEvent& event : events) {
        const QString& word = event.secret.word;
        if (event.player != player || event.language != language || word.isEmpty())
            continue;
        if (!event.won)
            missed[word] = {event.secret};
        else if (missed.contains(word) && ++missed[word].solvesSince == solvesToLearn)
            missed.remove(word);
    }
    QList<WordEntry> entries;
    for (const Missed& word : std::as_const(missed))
        entries.append(word.entry);
    return entries;
}

int dailyStreak(const QList<ProgressEvent>& events, const QString& game, QDate today,
                const QString& player)
{
    QSet<QDate> played;
    QSet<QDate> won;
    for (const ProgressEvent& event : events) {
        if (event.game != game || event.kind != ProgressEvent::Kind::Round ||
            (!player.isEmpty() && event.player != player))
            continue;
        played.insert(event.date);
        if (event.won)
            won.insert(event.date);
    }
    int streak = 0;
    for (QDate day = played.contains(today) ? today : today.addDays(-1); won.contains(day);
         day = day.addDays(-1))
        ++streak;
    return streak;
}

QString csvRow(const QStringList& fields)
{
    QStringList cells;
    for (QString field : fields) {
        const QString start = field.trimmed().left(1);
        if (!start.isEmpty() && QStringView(u"=+-@").contains(start))
            field.prepend(u'\'');
        const bool needsQuotes = std::any_of(field.cbegin(), field.cend(), [](QChar unit) {
            return QStringView(u",;\"\t\r\n").contains(unit);
        });
        cells.append(needsQuotes ? u'"' + field.replace(u'"', "\"\"") + u'"' : field);
    }
    return cells.join(u',') + "\r\n";
}

QByteArray progressCsv(const QList<ProgressEvent>& events)
{
    QString csv = QChar(QChar::ByteOrderMark) +
                  csvRow({"player", "date", "game", "words", "kind", "word", "result", "score"});
    for (const ProgressEvent& event : events) {
        const bool isGame = event.kind == ProgressEvent::Kind::Game;
        const QString result = event.won ? "won" : "lost";
        csv += csvRow({event.player, event.date.toString(Qt::ISODate), event.game, event.words,
                       isGame ? "game" : "round", event.secret.word, isGame ? QString() : result,
                       QString::number(event.score)});
    }
    return csv.toUtf8();
}

} // namespace wordhall
