#include "learning/classroom/homework.h"

#include <QCryptographicHash>

namespace wordhall {

WordPack homeworkPack(const QString& classId, const QString& title, const QString& language,
                      const QList<WordEntry>& words)
{
    WordPack pack{{}, title, language, words};
    const QByteArray digest =
        QCryptographicHash::hash(writePackFile(pack), QCryptographicHash::Sha1);
    pack.id = "homework_" + classId + u'_' + QString::fromLatin1(digest.left(6).toHex());
    return pack;
}

bool isHomework(const QString& packId)
{
    return packId.startsWith(u"homework_");
}

QString classOfHomework(const QString& packId)
{
    return isHomework(packId) ? packId.section(u'_', 1, -2) : QString();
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
                                 .isFirstAttempt = event.isFirstAttempt});
    }
    return results;
}

QList<ProgressEvent> HomeworkResults::eventsFor(const QString& player) const
{
    QList<ProgressEvent> events = attempts;
    for (ProgressEvent& event : events) {
        event.player = player;
        event.words = title;
        event.language = language;
    }
    return events;
}

} // namespace wordhall
