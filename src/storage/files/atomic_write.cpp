#include "storage/files/atomic_write.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

namespace wordhall {

std::optional<Problem>
writeAtomically(const QString& path, const std::function<bool(QIODevice&)>& write, Readers readers)
{
    // The final rename would put a file in the place of a pipe or device.
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        return Problem{path, 0, QCoreApplication::translate("Storage", "This is not a file.")};
    QSaveFile file(path);
    const bool isOpen = file.open(QIODevice::WriteOnly);
    if (isOpen && readers == Readers::Owner)
        file.setPermissions(ownerOnly);
    // Older Qt commits an empty file when only the final flush finds the disk full.
    if (isOpen && write(file) && file.flush() && file.commit())
        return std::nullopt;
    return Problem{path, 0, file.errorString()};
}

std::optional<Problem> writeUserFile(const QString& path,
                                     const std::function<bool(QIODevice&)>& write, Readers readers)
{
    std::optional<Problem> problem = writeAtomically(path, write, readers);
    for (int pauseMs = 25; problem && pauseMs <= 400; pauseMs *= 2) {
        QThread::msleep(pauseMs);
        problem = writeAtomically(path, write, readers);
    }
    return problem;
}

std::optional<Problem> writeAtomically(const QString& path, const QByteArray& bytes,
                                       Readers readers)
{
    return writeAtomically(
        path, [&bytes](QIODevice& file) { return file.write(bytes) == bytes.size(); }, readers);
}

std::optional<Problem> writeUserFile(const QString& path, const QByteArray& bytes, Readers readers)
{
    return writeUserFile(
        path, [&bytes](QIODevice& file) { return file.write(bytes) == bytes.size(); }, readers);
}

bool makePrivateFolder(const QString& path)
{
    return QFileInfo(path).isDir() ||
           (QDir().mkpath(path) && QFile::setPermissions(path, ownerOnly | QFile::ExeOwner));
}

void closeToOthers([[maybe_unused]] const QString& folder,
                   [[maybe_unused]] const QStringList& ownNames)
{
    // On Windows the user's profile is closed already.
#ifdef Q_OS_UNIX
    constexpr QFile::Permissions kept = ownerOnly | QFile::ExeOwner;
    if (!QFile::permissions(folder).testAnyFlags(QFile::ReadGroup | QFile::ReadOther))
        return;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(
             ownNames, QDir::AllEntries | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (entry.isDir())
            closeToOthers(entry.filePath(), {});
        else
            QFile::setPermissions(entry.filePath(), entry.permissions() & kept);
    }
    // Last, so that a run that is cut short is taken up again.
    QFile::setPermissions(folder, QFile::permissions(folder) & kept);
#endif
}

bool holdsSomethingElse(const QString& path, QByteArrayView mark)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() == 0)
        return false;
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    return !bytes || !QByteArrayView(bytes, file.size()).contains(mark);
}

QString unusedPath(const QString& wanted)
{
    QString path = wanted;
    for (int number = 2; QFile::exists(path); ++number)
        path = wanted + u'-' + QString::number(number);
    return path;
}

} // namespace wordhall
