// From a key press to the finished paint in the real window at 1920×1080, autosave included,
// beside an empty window of that size that repaints itself.
// Usage: xvfb-run -a -s "-screen 0 1920x1080x24" key-benchmark

#include "games/tiles/solo_play.h"
#include "games/tiles/tiles_play.h"
#include "session/start_up.h"
#include "ui/games/guess/guess_page.h"
#include "ui/games/hangman/hangman_page.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <cstdio>

using namespace wordhall;

namespace {

constexpr QSize screenSize(1920, 1080);
constexpr int presses = 400;

class Timings {
public:
    explicit Timings(const char* name) : m_name(name) {}

    void time(const std::function<void()>& step)
    {
        QElapsedTimer clock;
        clock.start();
        step();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        m_ms.append(double(clock.nsecsElapsed()) / 1e6);
        // Nobody types faster, and animations and searches go on meanwhile.
        QTest::qWait(25);
    }

    void press(QWidget& window, int key, const QString& text = {})
    {
        QWidget* target = window.focusWidget() ? window.focusWidget() : &window;
        time([&] { QTest::simulateEvent(target, true, key, {}, text, false); });
    }
    void type(QWidget& window, const QString& letters)
    {
        for (const QChar letter : letters)
            press(window, letter.toUpper().unicode(), letter);
    }
    qsizetype count() const { return m_ms.size(); }

    double report(double limit = 0)
    {
        std::sort(m_ms.begin(), m_ms.end());
        const double slow = m_ms.at(m_ms.size() * 99 / 100);
        std::printf("%s: median %.1f ms, 99th percentile %.1f ms%s\n", m_name,
                    m_ms.at(m_ms.size() / 2), slow,
                    limit == 0 ? "" : (slow <= limit ? ": met" : ": MISSED"));
        return slow;
    }

private:
    const char* m_name;
    QList<double> m_ms;
};

void showAtFullSize(QWidget& window)
{
    window.resize(screenSize);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        qFatal("The window did not open");
    window.activateWindow();
    QTest::qWait(300);
}

double timeEmptyWindow()
{
    QWidget window;
    showAtFullSize(window);
    Timings timings("Empty window");
    while (timings.count() < presses)
        timings.time([&window] { window.update(); });
    return timings.report();
}

void timeHangman(MainWindow& window, double limit)
{
    window.go({game::hangman});
    const HangmanModel& model = dynamic_cast<HangmanPage&>(*window.page()).model();
    Timings timings("Hangman");
    while (timings.count() < presses) {
        timings.type(window, "q" + model.round().secret().word);
        timings.press(window, Qt::Key_Return);
    }
    timings.report(limit);
}

void timeGuess(MainWindow& window, double limit)
{
    Timings timings("Guess the Word");
    while (timings.count() < presses) {
        window.go({game::guess, {.resume = GameRequest::Resume::Never}});
        LevelGame& model = dynamic_cast<GuessPage&>(*window.page()).model();
        model.start({});
        QTest::qWait(100);
        for (int word = 0; word < 10; ++word) {
            for (const QString& typed :
                 {QString(model.round().letterCount(), u'e'), model.round().secret().word}) {
                timings.type(window, typed);
                timings.press(window, Qt::Key_Return);
            }
            timings.press(window, Qt::Key_Return);
        }
    }
    timings.report(limit);
}

void timeSolo(MainWindow& window, Storage& storage, double limit)
{
    const GameRequest request{.mode = game::solo, .resume = GameRequest::Resume::Never};
    Timings deals("Dealing and saving a Solo rack");
    while (deals.count() < 100) {
        deals.time([&] {
            if (!GameLauncher(storage, GameLauncher::FrontEnd::Window).launch(request))
                qFatal("No rack was dealt");
        });
    }
    deals.report(limit);
    Timings timings("Solo");
    while (timings.count() < presses) {
        window.go(Launch::play(request));
        QTest::qWait(100);
        const Puzzle puzzle = dynamic_cast<GamePage&>(*window.page())
                                  .session()
                                  .play<SoloPlay>()
                                  .solo()
                                  .sheet()
                                  .puzzle();
        for (const int word : puzzle.goal().mid(0, 12)) {
            timings.type(window, puzzle.words.at(word).word);
            timings.press(window, Qt::Key_Return);
        }
    }
    timings.report(limit);
}

void timeFinder(MainWindow& window, double limit)
{
    window.go({screen::finder});
    QTest::qWait(300);
    Timings timings("Word Finder");
    const QString rack = QStringLiteral("aeinrs??");
    while (timings.count() < presses) {
        timings.type(window, rack);
        for (qsizetype left = rack.size(); left > 0; --left)
            timings.press(window, Qt::Key_Backspace);
    }
    timings.report(limit);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    startUp();
    const double limit = std::max(16.0, 2 * timeEmptyWindow());
    const QTemporaryDir folder;
    Storage storage(folder.path(), WhenBusy::RetryLater);
    QStringList modes;
    for (const ModeInfo& mode : allModes())
        modes.append(mode.id);
    storage.preferences().set(preference::helpSeen, modes);
    MainWindow window(storage);
    window.go({});
    showAtFullSize(window);
    timeHangman(window, limit);
    timeGuess(window, limit);
    timeSolo(window, storage, limit);
    timeFinder(window, limit);
    return 0;
}
