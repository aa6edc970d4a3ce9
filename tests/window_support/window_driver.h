#pragma once

#include "games/guess/guess_play.h"
#include "games/hangman/hangman_play.h"
#include "games/tiles/tiles_play.h"
#include "ui/shell/main_window.h"

#include <QTemporaryDir>

class QDialog;

namespace wordhall::testing {

/// The real main window on a data folder of its own, worked by mouse and keyboard events.
/// A widget that is asked for but is not on screen ends the program, naming it.
class WindowDriver {
public:
    explicit WindowDriver(QSize size = {1040, 700});
    ~WindowDriver();
    Q_DISABLE_COPY_MOVE(WindowDriver)

    Storage& storage() { return *m_storage; }
    MainWindow& window() { return *m_window; }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString writeFile(const QString& name, const QByteArray& bytes) const;
    /// Drops the window and its storage without closing them, as a kill would, and starts anew.
    void restart();

    void go(const Launch& launch);
    /// Plays on `words`, one entry a line.
    void play(const QString& screen, const QString& words, const QString& mode = {},
              const QString& language = {});
    template <typename PageType>
    PageType& page()
    {
        return dynamic_cast<PageType&>(*m_window->page());
    }
    QDialog* dialog() const;
    void closeDialog();
    /// The highest score in any of a mode's tables.
    int bestScore(const QString& mode);

    bool shows(const QString& name) const { return visible(name) != nullptr; }
    template <typename Widget = QWidget>
    Widget& find(const QString& name) const
    {
        return dynamic_cast<Widget&>(require(name));
    }
    QString text(const QString& name) const { return require(name).property("text").toString(); }
    /// A tile row's letters, with "_" for an empty slot.
    QString tiles(const QString& name) const;

    void click(const QString& name);
    void click(QWidget* widget);
    void clickLetters(const QString& letters);
    /// Opens a button's menu and triggers the action with this data or text.
    void choose(const QString& button, const QString& action);
    void type(const QString& text);
    void press(int key, Qt::KeyboardModifiers modifiers = {}, const QString& text = {},
               bool autoRepeat = false);
    /// Presses Tab until the widget, or one inside it, has the focus. False if it never does.
    bool tabTo(const QString& name);
    void drop(const QString& path) { drop(QStringList{path}); }
    void drop(const QStringList& paths);
    /// Picks `path` in the file dialog that the next step opens.
    void answerFileDialog(const QString& path);
    /// Runs `step` on the modal dialog that the next step opens.
    void answerDialog(const std::function<void()>& step);
    /// Types the teacher's PIN, twice if it is new, in the dialog that the next step opens.
    void answerPin(const QString& pin = QStringLiteral("2468"));
    /// Clicks a button of the modal dialog that the next step opens.
    void answerWith(const QString& button);
    void clickRow(const QString& list, int row);
    /// Lets queued calls and background work finish.
    static void settle();

private:
    QWidget* visible(const QString& name) const;
    QWidget& require(const QString& name) const;
    QWidget* focused() const;
    void start();

    QTemporaryDir m_folder;
    QSize m_size;
    std::unique_ptr<Storage> m_storage;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace wordhall::testing
