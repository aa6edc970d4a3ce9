#pragma once

#include <QCoreApplication>
#include <QString>

namespace wordhall {

/// The translation context that all readers share.
class Formats {
    Q_DECLARE_TR_FUNCTIONS(Formats)
};

/// The start of `text`, short and printable enough to quote in a message.
QString excerpt(QStringView text);

/// One line with single spaces, and no control characters.
QString plainLine(QStringView text);

/// A heading as the title of a list: one short line, without the signs that frame it.
QString titleFrom(QStringView heading);

/// A notice that names its line.
QString lineNotice(int line, const QString& sentence);

/// Says that a line was left out as a title, header or comment.
QString headingNotice(int line, QStringView text);

} // namespace wordhall
