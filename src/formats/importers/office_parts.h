#pragma once

#include "formats/importers/import_source.h"

#include <QList>

namespace wordhall {

/// A link from one part of a Word or Excel file to another.
struct PartLink {
    QString id;
    /// The end of its type, such as "worksheet".
    QString kind;
    /// A name in the archive.
    QString target;
};

QList<PartLink> linksOfPart(ImportSource& source, const QString& part);

/// The part that the others hang from, if the source is an archive that has it in `folder`.
QString mainOfficePart(ImportSource& source, const QString& folder, const QString& usualName);

} // namespace wordhall
