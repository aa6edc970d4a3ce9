#pragma once

#include "ui/shell/file_opener.h"
#include "ui/shell/page.h"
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
    FileOpener& files() { return m_files; }
    /// Gives the window something to show if its first page has failed, or is still opening.
    void showHomeIfEmpty();

public slots:
    /// The page that is showing stays until the new one has opened, and if it cannot.
    void go(const wordhall::Launch& launch);
    /// An empty message clears the notices, but for a warning that changes are not saved.
    void showNotice(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void goBack();
    void extendTrail(const Launch& next);
    void connectActions();
    void fillScreensMenu();
    void fillRecentMenu();
    void applyInterfaceLanguage();
    /// Where a launch really leads, given who is at the keyboard; nowhere without a needed PIN.
    std::optional<Launch> permitted(const Launch& launch);
    void showPage(Page* page, const Launch& launch);
    void toggleHelp();
    void placeHelp();

    Storage& m_storage;
    ThemeController m_themeController;
    std::unique_ptr<Ui::MainWindow> m_form;
    FileOpener m_files;
    Page* m_page = nullptr;
    QPointer<Page> m_openingPage;
    Launch m_launch;
    /// The screens that led here from Home.
    QList<Launch> m_trail;
    QPointer<QWidget> m_pressed;
    QPointer<QWidget> m_focusBehindHelp;
};

} // namespace wordhall
