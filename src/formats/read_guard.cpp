#include "formats/read_guard.h"

#include "core/limits.h"
#include "formats/messages.h"

#include <algorithm>

namespace wordhall {

void ReadProgress::beginPass(int fromPercent, int toPercent)
{
    m_fromPercent = fromPercent;
    m_toPercent = toPercent;
    report(fromPercent);
}

void ReadProgress::reachShare(qint64 done, qint64 total)
{
    const qint64 span = m_toPercent - m_fromPercent;
    report(m_fromPercent + int(span * done / std::max<qint64>(total, 1)));
}

void ReadProgress::report(int percent)
{
    m_percent = std::clamp(percent, m_percent, 100);
    if (m_callback && !m_callback(m_percent))
        throw ReadCancelled();
}

Problem tooLargeProblem(const QString& fileName, qint64 limit)
{
    return {fileName, 0,
            Formats::tr("The file is larger than the limit of %1 MiB.")
                .arg(double(limit) / double(limits::mebibyte))};
}

Problem outOfMemoryProblem(const QString& fileName)
{
    return {fileName, 0, Formats::tr("There is not enough memory to read this file.")};
}

Problem cancelledProblem(const QString& fileName)
{
    return {fileName, 0, Formats::tr("Reading was cancelled.")};
}

} // namespace wordhall
