#include "storage/atomic_write.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

namespace wordhall {

std::optional<Problem> writeAtomically(const QString& path, const QByteArray& bytes)
{
    // The final rename would put a file in the place of a pipe or device.
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        return Problem{path, 0, QCoreApplication::translate("Storage", "This is not a file.")};
    QSaveFile file(path);
    // Older Qt commits an empty file when only the final flush finds the disk full.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
        file.commit())
        return std::nullopt;
    return Problem{path, 0, file.errorString()};
}

std::optional<Problem> writeUserFile(const QString& path, const QByteArray& bytes)
{
    std::optional<Problem> problem = writeAtomically(path, bytes);
    for (int pauseMs = 25; problem && pauseMs <= 400; pauseMs *= 2) {
        QThread::msleep(pauseMs);
        problem = writeAtomically(path, bytes);
    }
    return problem;
}

QString unusedPath(const QString& wanted)
{
    QString path = wanted;
    for (int number = 2; QFile::exists(path); ++number)
        path = wanted + u'-' + QString::number(number);
    return path;
}

} // namespace wordhall
