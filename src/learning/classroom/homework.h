#pragma once

#include "formats/packs/pack_file.h"
#include "learning/classroom/class_report.h"

namespace wordhall {

/// Homework is an ordinary pack with its assignment's id, so it opens wherever a word list does. It
/// holds no pupil's name.
QString homeworkId(const QString& classId, const QString& unique);
bool isHomework(const QString& packId);

/// What a pupil sends back.
struct HomeworkResults {
    /// The id and title of the homework's pack.
    QString homework;
    QString title;
    QString language;
    /// The pupil as their own computer knows them.
    Pupil sender;
    /// Each holds only its id, mode, word, what was typed, how that went, and when.
    QList<ProgressEvent> attempts;

    /// Picks the sender's Spelling attempts at the word source `sourceKey` out of a log.
    static HomeworkResults gather(const WordPack& pack, const QString& sourceKey,
                                  const Pupil& sender, const QList<ProgressEvent>& events);
    /// The attempts as events of a pupil on this computer.
    QList<ProgressEvent> eventsFor(const QString& player, const QString& sourceKey) const;

    bool operator==(const HomeworkResults&) const = default;
};

} // namespace wordhall
