#include "learning/classroom/homework.h"

namespace wordhall {

QString homeworkId(const QString& classId, const QString& unique)
{
    return "homework_" + classId + u'_' + unique;
}

bool isHomework(const QString& packId)
{
    return packId.startsWith(u"homework_");
}

HomeworkResults HomeworkResults::gather(const WordPack& pack, const QString& sourceKey,
                                        const Pupil& sender, const QList<ProgressEvent>& events)
{
    HomeworkResults results{pack.id, pack.title, pack.language, sender};
    for (const ProgressEvent& event : events) {
        if (event.player != sender.id || event.source != sourceKey || !isSpellingAttempt(event))
            continue;
        results.attempts.append({.id = event.id,
                                 .game = event.game,
                                 .secret = {event.secret.word},
                                 .won = event.won,
                                 .date = event.date,
                                 .time = event.time,
                                 .attempt = event.attempt,
                                 .isFirstAttempt = event.isFirstAttempt,
                                 .wasShown = event.wasShown});
    }
    return results;
}

QList<ProgressEvent> HomeworkResults::eventsFor(const QString& player,
                                                const QString& sourceKey) const
{
    QList<ProgressEvent> events = attempts;
    for (ProgressEvent& event : events) {
        event.player = player;
        event.words = title;
        event.language = language;
        event.source = sourceKey;
        event.senderId = sender.id;
        event.senderName = sender.name;
    }
    return events;
}

} // namespace wordhall
