#pragma once

#include "core/result.h"
#include "core/wall_clock.h"
#include "formats/packs/pack_file.h"
#include "formats/table_reader.h"

#include <QDate>

namespace wordhall {

struct PlannedWeek {
    WordPack list;
    /// Empty for the whole class.
    QString group;
    QDate from;

    bool isOver() const { return from.addDays(7) <= wall_clock::today(); }
};

/// Reads a spreadsheet with weeks as rows or as columns. Weeks with no date follow each other from
/// `start`. A sheet that bears a group's name is that group's. A problem names its cell.
Result<QList<PlannedWeek>> planIn(const QList<NamedTable>& sheets, const QStringList& groups,
                                  QDate start, const QString& language);

} // namespace wordhall
