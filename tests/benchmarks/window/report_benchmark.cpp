// Opens the class report on a year of play, and on ten times as much, in the real window. Times
// are CPU times, so a busy machine matters little. The exit status is 1 if a target is missed.

#include "session/classroom.h"
#include "session/start_up.h"
#include "ui/pages/classroom/classroom_screens.h"
#include "ui/pages/classroom/report_page.h"
#include "ui/widgets/background_task.h"
#include "window_support/window_driver.h"

#include <QApplication>
#include <QThread>

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace wordhall;

namespace {

constexpr int pupilCount = 35;
constexpr int weeks = 40;
constexpr int wordsAWeek = 15;
constexpr int roundsAWeek = 3;

struct Timing {
    qsizetype attempts = 0;
    double totalMs = 1e9;
    /// The longest that the window's thread went without looking at its events.
    double longestPauseMs = 1e9;
};

double cpuMs(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return double(now.tv_sec) * 1e3 + double(now.tv_nsec) / 1e6;
}

QString wordOf(int week, int place)
{
    return "word" + QString(QChar('a' + week / 26)) + QChar('a' + week % 26) + QChar('a' + place);
}

qsizetype playAYear(Storage& storage, int rounds)
{
    const Classroom classroom = Classroom::current(storage);
    storage.pin().set("2468");
    const QStringList pupils = classroom.admit({QStringList(pupilCount, "Pupil")});
    QList<Assignment> year;
    for (int week = 0; week < weeks; ++week) {
        WordPack list{{}, "Week " + QString::number(week + 1), "en"};
        for (int place = 0; place < wordsAWeek; ++place)
            list.rows.append({wordOf(week, place)});
        classroom.setList(list);
        year.append(classroom.thisWeeksLists().first());
        storage.classes().changeAssignment(year.last().id(),
                                           [](Assignment& set) { set.isSent = true; });
    }
    Random random(1);
    qsizetype count = 0;
    for (const QString& pupil : pupils) {
        QList<ProgressEvent> events;
        for (int at = 0; at < weeks * rounds * wordsAWeek; ++at) {
            const QString word = wordOf(at / wordsAWeek / rounds, at % wordsAWeek);
            const bool isRight = random.below(4) > 0;
            events.append({.id = newId(),
                           .player = pupil,
                           .game = "spelling",
                           .words = year.at(at / wordsAWeek / rounds).list.title,
                           .language = "en",
                           .secret = {word, "a clue of the usual length"},
                           .won = isRight,
                           .time = at + 1,
                           .source = year.at(at / wordsAWeek / rounds).sourceKey(),
                           .attempt = isRight ? word : word.mid(1)});
        }
        storage.progress().add(events);
        count += events.size();
    }
    return count;
}

Timing measure(int rounds)
{
    testing::WindowDriver driver;
    Timing best{playAYear(driver.storage(), rounds)};
    for (int run = 0; run < 3; ++run) {
        driver.go({screen::classroom});
        const double start = cpuMs(CLOCK_PROCESS_CPUTIME_ID);
        double longest = 0;
        const auto timed = [&longest](const auto& step) {
            const double before = cpuMs(CLOCK_THREAD_CPUTIME_ID);
            step();
            longest = std::max(longest, cpuMs(CLOCK_THREAD_CPUTIME_ID) - before);
        };
        timed([&driver] { driver.window().go({screen::report}); });
        // A few more passes lay the table out and paint it.
        for (int spare = 3; spare > 0; spare -= int(!hasBackgroundWork())) {
            timed([] { QCoreApplication::processEvents(); });
            QThread::msleep(2);
        }
        if (driver.page<ReportPage>().report().cell(pupilCount - 1, 0).attempts.size() != rounds)
            qFatal("The report is incomplete");
        best.totalMs = std::min(best.totalMs, cpuMs(CLOCK_PROCESS_CPUTIME_ID) - start);
        best.longestPauseMs = std::min(best.longestPauseMs, longest);
    }
    std::printf("%lld attempts: %.0f ms, in which the window pauses for at most %.0f ms\n",
                static_cast<long long>(best.attempts), best.totalMs, best.longestPauseMs);
    return best;
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    startUp();
    const Timing year = measure(roundsAWeek);
    const Timing tenfold = measure(10 * roundsAWeek);
    const double ratio = tenfold.totalMs / year.totalMs;
    const bool isMet = ratio <= 12 && year.longestPauseMs <= 100;
    std::printf("%.1fx as long (targets: at most 12x, and no pause over 100 ms): %s\n", ratio,
                isMet ? "met" : "MISSED");
    return isMet ? 0 : 1;
}
