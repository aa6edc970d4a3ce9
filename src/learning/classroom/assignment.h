#pragma once

#include "core/wall_clock.h"
#include "formats/packs/pack_file.h"
#include "learning/progress_event.h"

#include <QMap>
#include <QSet>

namespace wordhall {

/// A copy of a list, set for some pupils from a date.
struct Assignment {
    /// Its id is the assignment's, and that of its homework file.
    WordPack list;
    QDate from;
    QStringList pupils;
    /// The id of the pack that it was copied from.
    QString origin;
    bool isTestOpen = false;
    /// It has gone home, so its words can no longer change.
    bool isSent = false;
    /// For a pupil who was allowed a resit, how many sittings that makes.
    QMap<QString, int> sittingsAllowed;
    /// The games that release 1.1 logged on this list, which do not name the assignment.
    QSet<QString> earlierSittings;
    /// Empty if it is for the whole class.
    QString group;
    /// It comes from a term plan, and waits for its day.
    bool isPlanned = false;

    const QString& id() const { return list.id; }
    bool isWaiting() const { return isPlanned && from > wall_clock::today(); }
    bool isFor(const QString& pupilsGroup) const { return group.isEmpty() || group == pupilsGroup; }
    QList<WordEntry> words() const;
    /// With its group, if it has one.
    QString title() const { return group.isEmpty() ? list.title : group + ": " + list.title; }
    /// The key of the word source that its attempts are logged under.
    QString sourceKey() const { return "assignment:" + id(); }
    bool holds(const ProgressEvent& event) const;
    int sittingsFor(const QString& pupil) const;
    /// Closing it also takes back the resits that have not been sat.
    void setTestOpen(bool isOpen);

    bool operator==(const Assignment&) const = default;
};

/// The same for two lists of the same words in the same language, whatever their names and order.
QString listPrint(const QList<WordEntry>& words, const QString& language);

inline QDate mondayOf(QDate day)
{
    return day.addDays(1 - day.dayOfWeek());
}

} // namespace wordhall
