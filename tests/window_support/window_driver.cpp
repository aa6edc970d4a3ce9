#include "window_support/window_driver.h"

#include "ui/widgets/background_task.h"
#include "ui/widgets/tile_button.h"
#include "ui/widgets/tile_row.h"

#include <QDialog>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTest>

namespace wordhall::testing {

namespace {

// The offscreen platform complains each time that a window has a minimum size.
void quietenOffscreenPlatform()
{
    static const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("This plugin does not support"))
                usual(type, context, message);
        });
}

} // namespace

WindowDriver::WindowDriver(QSize size) : m_size(size)
{
    quietenOffscreenPlatform();
    Storage storage(path("home"));
    Preferences& preferences = storage.preferences();
    QStringList modes;
    for (const ModeInfo& mode : allModes())
        modes.append(mode.id);
    preferences.set(preference::animations, false);
    preferences.set(preference::helpSeen, modes);
    start();
}

WindowDriver::~WindowDriver() = default;

void WindowDriver::start()
{
    m_storage = std::make_unique<Storage>(path("home"), WhenBusy::RetryLater);
    m_window = std::make_unique<MainWindow>(*m_storage);
    m_window->resize(m_size);
    m_window->go({});
    m_window->show();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        qFatal("The window did not open");
    settle();
}

void WindowDriver::restart()
{
    m_window.reset();
    m_storage.reset();
    start();
}

QString WindowDriver::writeFile(const QString& name, const QByteArray& bytes) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0)
        qFatal("Cannot write %s", qPrintable(name));
    return file.fileName();
}

void WindowDriver::settle()
{
    // A queued call may replace the page, whose layouts then queue work of their own.
    for (int pass = 0; pass < 5; ++pass) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (hasBackgroundWork() && !QTest::qWaitFor([] { return !hasBackgroundWork(); }, 120'000))
            qFatal("Background work did not finish");
    }
}

void WindowDriver::go(const Launch& launch)
{
    m_window->go(launch);
    settle();
}

void WindowDriver::play(const QString& screen, const QString& words, const QString& mode,
                        const QString& language)
{
    const WordSource source = WordSource::file(writeFile("words.txt", words.toUtf8()), language);
    go({screen, {mode, source, {}, 1}});
}

int WindowDriver::bestScore(const QString& mode)
{
    int best = 0;
    for (const ScoreTable& table : m_storage->scores().tables()) {
        if (table.game == mode)
            best = std::max(best, table.entries.value(0).score);
    }
    return best;
}

QDialog* WindowDriver::dialog() const
{
    // One that another has opened comes after it.
    QDialog* front = nullptr;
    for (QDialog* dialog : m_window->findChildren<QDialog*>())
        front = dialog->isVisible() ? dialog : front;
    return front;
}

void WindowDriver::closeDialog()
{
    dialog()->reject();
    settle();
}

QWidget* WindowDriver::visible(const QString& name) const
{
    const QWidget* top = dialog() ? static_cast<QWidget*>(dialog()) : m_window.get();
    for (QWidget* widget : top->findChildren<QWidget*>(name)) {
        if (widget->isVisible())
            return widget;
    }
    return nullptr;
}

QWidget& WindowDriver::require(const QString& name) const
{
    QWidget* widget = visible(name);
    if (!widget)
        qFatal("No widget named %s is on screen", qPrintable(name));
    return *widget;
}

QWidget* WindowDriver::focused() const
{
    QWidget* top = dialog() ? static_cast<QWidget*>(dialog()) : m_window.get();
    return top->focusWidget() ? top->focusWidget() : top;
}

QString WindowDriver::tiles(const QString& name) const
{
    QString letters;
    for (const TileFace& face : find<TileRow>(name).faces())
        letters += face.glyph.isEmpty() ? QStringLiteral("_") : face.glyph;
    return letters;
}

void WindowDriver::click(const QString& name)
{
    click(&require(name));
}

void WindowDriver::click(QWidget* widget)
{
    QTest::mouseClick(widget, Qt::LeftButton);
    settle();
}

void WindowDriver::clickLetters(const QString& letters)
{
    for (const QChar letter : letters) {
        const QList<TileButton*> buttons = m_window->page()->findChildren<TileButton*>();
        const auto key = std::find_if(buttons.begin(), buttons.end(), [letter](TileButton* button) {
            return button->isVisible() && button->face().glyph == letter &&
                   button->face().look != TileLook::Empty;
        });
        if (key == buttons.end())
            qFatal("No button for %s is on screen", qPrintable(QString(letter)));
        click(*key);
    }
}

void WindowDriver::choose(const QString& button, const QString& action)
{
    QMenu* menu = find<QPushButton>(button).menu();
    emit menu->aboutToShow();
    for (QAction* candidate : menu->findChildren<QAction*>()) {
        if (candidate->data() == action || candidate->text().startsWith(action)) {
            candidate->trigger();
            return settle();
        }
    }
    qFatal("The menu has no %s", qPrintable(action));
}

void WindowDriver::type(const QString& text)
{
    for (const QChar character : text)
        press(character.toUpper().unicode(), {}, character);
}

void WindowDriver::press(int key, Qt::KeyboardModifiers modifiers, const QString& text,
                         bool autoRepeat)
{
    if (!dialog() && !m_window->isActiveWindow()) {
        m_window->activateWindow();
        settle();
    }
    for (const bool down : {true, false})
        QTest::simulateEvent(focused(), down, key, modifiers, text, autoRepeat);
    settle();
}

bool WindowDriver::tabTo(const QString& name)
{
    const QWidget& target = require(name);
    for (int presses = 0; presses < 40 && !target.isAncestorOf(focused()); ++presses)
        press(Qt::Key_Tab);
    return target.isAncestorOf(focused());
}

void WindowDriver::answerDialog(const std::function<void()>& step)
{
    QTimer::singleShot(0, m_window.get(), [this, step] {
        // A queued call may open the dialog.
        if (dialog() && dialog()->isModal())
            step();
        else
            answerDialog(step);
    });
}

void WindowDriver::answerPin(const QString& pin)
{
    answerDialog([this, pin] {
        QDialog* asking = dialog();
        for (const char* field : {"pinEdit", "againEdit"})
            asking->findChild<QWidget*>(field)->setProperty("text", pin);
        QTest::mouseClick(&require("okButton"), Qt::LeftButton);
        if (asking->isVisible())
            asking->reject();
    });
}

void WindowDriver::answerWith(const QString& button)
{
    answerDialog([this, button] { QTest::mouseClick(&require(button), Qt::LeftButton); });
}

void WindowDriver::clickRow(const QString& list, int row)
{
    const auto& rows = find<QListWidget>(list);
    QTest::mouseClick(rows.viewport(), Qt::LeftButton, {},
                      rows.visualItemRect(rows.item(row)).center());
    settle();
}

void WindowDriver::answerFileDialog(const QString& path)
{
    answerDialog([this, path] {
        require("fileNameEdit").setProperty("text", path);
        dialog()->accept();
    });
}

void WindowDriver::drop(const QStringList& paths)
{
    QMimeData data;
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls.append(QUrl::fromLocalFile(path));
    data.setUrls(urls);
    // Qt 6.12 deprecates the drag event that takes a QPoint, and older ones have no other.
    using Point = std::conditional_t<(QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)), QPointF, QPoint>;
    const Point at = m_window->rect().center();
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window.get(), &enter);
    QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window.get(), &release);
    settle();
}

} // namespace wordhall::testing
