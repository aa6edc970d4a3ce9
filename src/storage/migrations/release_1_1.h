#pragma once

#include "learning/classroom/school_class.h"

/// How the classes of release 1.1, which had no assignments, read today.
namespace wordhall::release11 {

/// The id that release 1.1 gave a pack when it was sent home.
QString homeworkIdOf(const QString& classId, const WordPack& pack);
/// A pack as that release would have set it.
Assignment assignmentOf(const SchoolClass& group, const WordPack& pack);

/// The class's assignments, with those that its pupils' attempts of release 1.1 belong to, which
/// knew only their pack. Each game goes to a list of its pack or title that has all its words. If
/// the pack has since been changed or deleted, the list is made again from the games' words.
QList<Assignment> assignmentsOf(const SchoolClass& group, const QList<WordPack>& packs,
                                const QList<ProgressEvent>& events);

} // namespace wordhall::release11
