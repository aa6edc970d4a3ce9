#pragma once

#include "core/result.h"
#include "formats/messages.h"

#include <QIODevice>

#include <new>

namespace wordhall {

/// Thrown from anywhere inside a read that cannot go on, and caught by guardedRead().
struct ReadRefused {
    QString cause;
    int line = 0;
};

ReadRefused tooLarge(qint64 limit);
/// The bytes, unless they are too many.
QByteArray within(qint64 limit, QByteArray bytes);
/// With the words of the parser that gave up.
ReadRefused damagedAt(int line, QString fault);

/// Runs `read`, and turns a refusal or a lack of memory into its problem.
template <typename Read>
auto guardedRead(const QString& fileName, Read read) -> Result<decltype(read())>
{
    try {
        return read();
    } catch (const std::bad_alloc&) {
        return Problem{fileName, 0, Formats::tr("There is not enough memory to read this file.")};
    } catch (const ReadRefused& refusal) {
        return Problem{fileName, refusal.line, refusal.cause};
    }
}

/// All that is left, or a quick refusal if that is more than `limit` bytes.
QByteArray bytesUpTo(QIODevice& device, qint64 limit);
Result<QByteArray> readFileBytes(const QString& path, qint64 limit);

} // namespace wordhall
