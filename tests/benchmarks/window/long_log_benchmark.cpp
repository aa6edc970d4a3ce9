// The real window on a log of 200,000 rounds by 30 players, beside the same window on an empty one.
// Usage: long-log-benchmark. Each measurement is a process of its own, so its memory is its own.

#include "session/start_up.h"
#include "ui/games/hangman/hangman_page.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/background_task.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <algorithm>
#include <cstdio>

using namespace wordhall;

namespace {

constexpr int loggedPlayers = 30;

void fillFolder(const QString& folder, int rounds)
{
    Storage storage(folder);
    const WordRepository words = *WordRepository::builtIn();
    const QList<WordId> secrets = words.secrets(Tier::Everyday);
    Random random(1);
    for (int number = 0; number < loggedPlayers; ++number) {
        const Profile player = storage.players().introduce("Pupil " + QString::number(number));
        QList<ProgressEvent> events;
        QString id;
        for (int round = 0; round < (rounds + loggedPlayers - 1) / loggedPlayers; ++round) {
            const QDate date = QDate::currentDate().addDays(round / 20 - 365);
            const bool isDaily = round % 20 == 0;
            if (round % 5 == 0) {
                id = newId();
                events.append({.id = id,
                               .kind = ProgressEvent::Kind::Game,
                               .player = player.id,
                               .game = game::hangman,
                               .score = int(random.below(2000)),
                               .date = date});
            }
            events.append({.id = id + u'/' + QString::number(round),
                           .player = player.id,
                           .game = isDaily ? game::daily : game::hangman,
                           .language = "en",
                           .secret = words.entry(secrets.at(random.below(secrets.size()))),
                           .won = random.below(5) > 0,
                           .score = 300,
                           .date = date,
                           .source = "everyday",
                           .day = isDaily ? date : QDate()});
        }
        storage.progress().add(events);
    }
    storage.preferences().set(preference::helpSeen, {game::hangman});
    storage.preferences().set(preference::animations, false);
}

/// Milliseconds from the start of `step` until the window has been painted.
template <typename Step>
double timeOf(Step step)
{
    QElapsedTimer clock;
    clock.start();
    step();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    return double(clock.nsecsElapsed()) / 1e6;
}

/// Lets background work finish, and returns the longest that the window was held meanwhile.
double longestHold()
{
    double longest = 0;
    for (int quiet = 0; quiet < 5; quiet = hasBackgroundWork() ? 0 : quiet + 1) {
        longest = std::max(longest, timeOf([] { QCoreApplication::processEvents(); }));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QThread::msleep(1);
    }
    return longest;
}

double peakMiB()
{
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmHWM:") + 6, 12)
               .replace("kB", "")
               .simplified()
               .split(' ')
               .first()
               .toDouble() /
           1024;
}

void measure(const QString& folder)
{
    std::optional<Storage> storage;
    std::optional<MainWindow> window;
    const double starting = timeOf([&] {
        storage.emplace(folder, WhenBusy::RetryLater);
        window.emplace(*storage);
        window->go({});
        window->show();
        window->repaint();
    });
    longestHold();
    window->go({game::hangman, {.resume = GameRequest::Resume::Never}});
    longestHold();
    HangmanModel& model = dynamic_cast<HangmanPage&>(*window->page()).model();
    QString keys;
    for (const QChar key : model.alphabet().keysOf(model.round().secret().word))
        keys += keys.contains(key) ? QString() : key;
    for (const QChar key : keys.chopped(1))
        model.guess(key);
    longestHold();
    const double finishing = timeOf([&] { model.guess(keys.back()); });
    model.stop();
    longestHold();
    const double returning = timeOf([&] { window->go({}); });
    longestHold();
    const double opening = timeOf([&] { window->go({screen::progress}); });
    std::printf("%f %f %f %f %f", starting, finishing, returning, std::max(opening, longestHold()),
                peakMiB());
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    startUp();
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.size() == 2) {
        measure(arguments.last());
        return 0;
    }
    const QTemporaryDir folders;
    const QStringList cases{folders.filePath("empty"), folders.filePath("long")};
    fillFolder(cases.first(), 0);
    fillFolder(cases.last(), 200'000);
    const QList<std::pair<const char*, const char*>> figures{
        {"Starting", "ms"},
        {"Finishing a word", "ms"},
        {"Returning Home", "ms"},
        {"Longest hold while Progress opens", "ms"},
        {"Peak memory", "MiB"}};
    QMap<std::pair<QString, qsizetype>, QList<double>> samples;
    for (int run = 0; run < 15; ++run) {
        for (const QString& folder : cases) {
            QProcess child;
            child.start(QCoreApplication::applicationFilePath(), {folder});
            child.waitForFinished(-1);
            const QList<QByteArray> numbers = child.readAllStandardOutput().split(' ');
            if (numbers.size() != figures.size())
                qFatal("A measurement failed: %s", child.readAllStandardError().constData());
            for (qsizetype at = 0; at < figures.size(); ++at)
                samples[{folder, at}].append(numbers.at(at).toDouble());
        }
    }
    const auto median = [](QList<double> values) {
        std::sort(values.begin(), values.end());
        return values.at(values.size() / 2);
    };
    for (qsizetype at = 0; at < figures.size(); ++at) {
        const double empty = median(samples[{cases.first(), at}]);
        const double full = median(samples[{cases.last(), at}]);
        std::printf("%s: %.1f %s, and %.1f with an empty log: %.2fx\n", figures.at(at).first, full,
                    figures.at(at).second, empty, full / empty);
    }
    return 0;
}
