#include "formats/read_guard.h"

#include "core/limits.h"

#include <QFileInfo>

namespace wordhall {

ReadRefused tooLarge(qint64 limit)
{
    return {Formats::tr("The file is larger than the limit of %1 MiB.")
                .arg(double(limit) / double(limits::mebibyte))};
}

QByteArray within(qint64 limit, QByteArray bytes)
{
    if (bytes.size() > limit)
        throw tooLarge(limit);
    return bytes;
}

ReadRefused damagedAt(int line, QString fault)
{
    return {Formats::tr("The file is damaged or cut short (%1).").arg(fault.remove(u'.')), line};
}

QByteArray bytesUpTo(QIODevice& device, qint64 limit)
{
    QByteArray bytes;
    // Pipes and devices report no size, so the limit is also checked while reading.
    for (qint64 size = device.isSequential() ? 0 : device.size(); size <= limit;) {
        const QByteArray piece = device.read(bytes.isEmpty() && size > 0 ? size : 1 << 16);
        if (piece.isEmpty())
            return bytes;
        size = bytes.append(piece).size();
    }
    throw tooLarge(limit);
}

Result<QByteArray> readFileBytes(const QString& path, qint64 limit)
{
    return guardedRead(path, [&] {
        if (const QFileInfo info(path); !info.exists() || info.isDir())
            throw ReadRefused{info.isDir() ? Formats::tr("This is a folder, not a file.")
                                           : Formats::tr("The file does not exist.")};
        QFile file(path);
        QByteArray bytes = file.open(QIODevice::ReadOnly) ? bytesUpTo(file, limit) : QByteArray();
        if (file.error() != QFile::NoError)
            throw ReadRefused{Formats::tr("The file cannot be read (%1).").arg(file.errorString())};
        return bytes;
    });
}

} // namespace wordhall
