#include "storage/atomic_write.h"

#include <QSaveFile>

namespace wordhall {

std::optional<Problem> writeAtomically(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // Older Qt commits an empty file when only the final flush finds the disk full.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
        file.commit())
        return std::nullopt;
    return Problem{path, 0, file.errorString()};
}

} // namespace wordhall
