#pragma once

#include "ui/page.h"
#include "ui/theme/theme_controller.h"

#include <QMainWindow>
#include <QPointer>

namespace wordhall {

namespace Ui {
class MainWindow;
}

/// The one window: menus, notices and help round whichever page is open.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Storage& storage);
    ~MainWindow() override;

    Page* page() const { return m_page; }

public slots:
    /// False if the page could not open; the previous one then stays.
    bool go(const wordhall::Launch& launch);
    /// Shows a word file's preview. An empty path asks for a file first.
    void previewFile(const QString& path);
    /// Opens a word file as a pack, with no preview if it reads cleanly.
    void openPack(const QString& path);
    /// Plays a word file in the game that `launch` names, with no preview unless it needs one.
    void playFile(wordhall::Launch launch, const QString& path);
    void showNotice(const QString& message);

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    std::unique_ptr<Page> makePage(Screen screen);
    void connectActions();
    void fillRecentMenu();
    void applyInterfaceLanguage();
    void toggleHelp();
    void placeHelp();
    void usePreview(const QString& path, Screen screen);
    void importPack(const QString& path, const WordList& list);
    void backUp();
    void restore();

    Storage& m_storage;
    ThemeController m_themeController;
    std::unique_ptr<Ui::MainWindow> m_form;
    Page* m_page = nullptr;
    Launch m_launch;
    QPointer<QWidget> m_focusBehindHelp;
};

} // namespace wordhall
