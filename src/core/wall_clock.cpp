#include "core/wall_clock.h"

#include <QDateTime>

#include <atomic>

namespace wordhall::wall_clock {
namespace {

std::atomic<int> shiftedDays = 0;

} // namespace

QDate today()
{
    return QDate::currentDate().addDays(shiftedDays);
}

qint64 now()
{
    constexpr qint64 dayMs = qint64(24) * 60 * 60 * 1000;
    return QDateTime::currentMSecsSinceEpoch() + shiftedDays * dayMs;
}

void shiftBy(int days)
{
    shiftedDays = days;
}

} // namespace wordhall::wall_clock
