#include "core/result.h"

#include <QDir>

namespace wordhall {

QString Problem::message() const
{
    const QString path = QDir::toNativeSeparators(file);
    if (line > 0 && !path.isEmpty())
        return tr("%1, line %2: %3").arg(path, QString::number(line), cause);
    if (line > 0)
        return tr("Line %1: %2").arg(QString::number(line), cause);
    return path.isEmpty() ? cause : tr("%1: %2").arg(path, cause);
}

} // namespace wordhall
