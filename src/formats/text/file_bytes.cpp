#include "formats/messages.h"
#include "formats/read_guard.h"
#include "formats/text_decoder.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace wordhall {
namespace {

Problem unreadableProblem(const QFile& file)
{
    return {file.fileName(), 0,
            Formats::tr("The file cannot be read (%1).").arg(file.errorString())};
}

// Pipes and devices report no size, so the limit is also checked while reading.
Result<QByteArray> readUpToLimit(QFile& file, qint64 limit)
{
    constexpr qint64 smallestStep = 1 << 16;
    QByteArray bytes(std::max(file.size() + 1, smallestStep), Qt::Uninitialized);
    qint64 filled = 0;
    while (filled <= limit) {
        if (filled == bytes.size()) {
            QByteArray larger(std::min(2 * filled, limit + 1), Qt::Uninitialized);
            std::copy_n(bytes.constData(), filled, larger.data());
            bytes = std::move(larger);
        }
        const qint64 count = file.read(bytes.data() + filled, bytes.size() - filled);
        if (count < 0)
            return unreadableProblem(file);
        if (count == 0) {
            bytes.truncate(filled);
            return bytes;
        }
        filled += count;
    }
    return tooLargeProblem(file.fileName(), limit);
}

} // namespace

Result<QByteArray> readFileBytes(const QString& path, qint64 limit)
{
    const QFileInfo info(path);
    if (info.isDir())
        return Problem{path, 0, Formats::tr("This is a folder, not a file.")};
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        if (!info.exists())
            return Problem{path, 0, Formats::tr("The file does not exist.")};
        return unreadableProblem(file);
    }
    if (file.size() > limit)
        return tooLargeProblem(path, limit);
    return guardedRead(path, [&] { return readUpToLimit(file, limit); });
}

} // namespace wordhall
