// Makes a data folder, or times every page, menu and move of the window on one, for sweep.py.
// Usage: window-sweep FOLDER [LANGUAGE SIZE]

#include "school_year.h"
#include "session/start_up.h"
#include "ui/shell/game_page.h"
#include "ui/shell/main_window.h"
#include "ui/shell/page_info.h"
#include "ui/widgets/background_task.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMenu>
#include <QPushButton>
#include <QTest>
#include <QThread>

#include <cstdio>

using namespace wordhall;

namespace {

/// Prints the longest that the window's thread is held, from a step until all that it began is
/// done.
void timeStep(const QString& name, const std::function<void()>& step)
{
    const auto millisecondsOf = [](const std::function<void()>& work) {
        QElapsedTimer clock;
        clock.start();
        work();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        return double(clock.nsecsElapsed()) / 1e6;
    };
    double longest = millisecondsOf(step);
    for (int quiet = 0; quiet < 3; quiet = hasBackgroundWork() ? 0 : quiet + 1) {
        QThread::msleep(1);
        longest = std::max(longest, millisecondsOf([] { QCoreApplication::processEvents(); }));
        longest = std::max(longest, millisecondsOf([] {
                               QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                           }));
    }
    std::printf("%s\t%.2f\n", qUtf8Printable(name), longest);
}

void timeMenus(const MainWindow& window, const QString& screen)
{
    for (const QPushButton* button : window.page()->findChildren<QPushButton*>()) {
        if (QMenu* const menu = button->menu();
            menu && button->isVisible() && button->isEnabled()) {
            timeStep("menu " + screen + u' ' + button->objectName(), [menu] { menu->popup({}); });
            menu->hide();
        }
    }
}

void timeMoves(MainWindow& window, const QString& mode)
{
    for (const QChar letter : QStringLiteral("seroa\rzqxjkwv\r\rtaines\r")) {
        QWidget* const target = window.focusWidget() ? window.focusWidget() : &window;
        timeStep("key " + mode, [&] {
            QTest::simulateEvent(target, true,
                                 letter == u'\r' ? int(Qt::Key_Return) : letter.toUpper().unicode(),
                                 {}, letter, false);
        });
    }
    if (auto* const page = qobject_cast<GamePage*>(window.page());
        page && page->session().play().standing() != Standing::Over)
        timeStep("end " + mode, [page] { page->session().play().narrator().stop(); });
}

void sweep(const QString& folder)
{
    Storage storage(folder, WhenBusy::RetryLater);
    QStringList modes;
    for (const ModeInfo& mode : allModes())
        modes.append(mode.id);
    storage.preferences().set(preference::helpSeen, modes);
    MainWindow window(storage);
    window.resize(1366, 768);
    window.go({});
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not open");
    const auto visit = [&](const QString& name, const Launch& launch) {
        storage.pin().unlock("2468");
        timeStep("open " + name, [&] { window.go(launch); });
        timeMenus(window, name);
    };
    for (const PageInfo& page : pageCatalogue()) {
        if (page.place != PageInfo::Place::Game)
            visit(page.id, {page.id, {page.id == screen::modes ? modes.first() : QString()}});
    }
    for (const ModeInfo& mode : allModes()) {
        // A different day each time, since a daily is played once.
        const QDate day =
            QDate::currentDate().addDays(-400 - QCoreApplication::applicationPid() % 3000);
        visit(mode.id, Launch::play({.mode = mode.id,
                                     .resume = GameRequest::Resume::Never,
                                     .day = mode.kind == ModeInfo::Kind::Daily ? day : QDate()}));
        timeMoves(window, mode.id);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    startUp();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() == 4)
        testing::fillWithSchoolYear(arguments.at(1), arguments.at(2), arguments.at(3).toInt());
    else
        sweep(arguments.value(1));
    return 0;
}
