#include "ui/shell/main_window.h"

#include "session/pupil_work.h"
#include "session/spelling_variety.h"
#include "session/start_up.h"
#include "ui/pages/files/backup_dialogs.h"
#include "ui/pages/settings/reading_settings.h"
#include "ui/shell/about_dialog.h"
#include "ui/shell/page_info.h"
#include "ui/shell/teacher_gate.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/illustrations.h"
#include "ui_main_window.h"

#include <QAbstractButton>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>

namespace wordhall {
namespace {

QStringList droppedFiles(const QDropEvent& event)
{
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls())
        paths.append(url.toLocalFile());
    paths.removeAll(QString());
    return paths;
}

} // namespace

MainWindow::MainWindow(Storage& storage)
    : m_storage(storage), m_themeController(storage.preferences()),
      m_form(std::make_unique<Ui::MainWindow>()),
      m_files(storage, this, [this] { return !m_page || m_page->mayLeave(); })
{
    installAccessibleRoles();
    qApp->installEventFilter(this);
    new TeacherGate(storage, this);
    followReadingSettings(storage, m_themeController);
    followSpellingVariety(storage.preferences());
    m_form->setupUi(this);
    setWindowIcon(appIcon());
    m_form->noticeBar->hide();
    m_form->helpStrip->hide();
    // A click on these must not take the typing away from a game.
    m_form->noticeClose->setFocusPolicy(Qt::TabFocus);
    for (QPushButton* button : m_form->helpStrip->findChildren<QPushButton*>())
        button->setFocusPolicy(Qt::TabFocus);
    applyInterfaceLanguage();
    connectActions();

    Preferences& preferences = storage.preferences();
    if (!restoreGeometry(preferences.get(preference::windowGeometry)))
        resize(QSize(1040, 700).boundedTo(screen()->availableSize() * 0.9));
    connect(&storage, &Storage::notice, this, &MainWindow::showNotice);
    connect(&storage, &Storage::caughtUp, this, [this] { showNotice({}); });
    showNotice(storage.takeEarlyNotices().join(u'\n'));
    connect(&m_files, &FileOpener::navigate, this, &MainWindow::go);
    connect(&m_files, &FileOpener::notice, this, &MainWindow::showNotice);
    connect(&m_files, &FileOpener::aboutToStore, this, [this] {
        if (m_page)
            m_page->finishEditing();
    });
    connect(&preferences, &Preferences::changed, this, [this](const QString& key) {
        if (key == QLatin1String(preference::interfaceLanguage.key))
            applyInterfaceLanguage();
    });
}

MainWindow::~MainWindow()
{
    // A page may still report to the window as it goes.
    delete m_openingPage;
    delete m_page;
}

void MainWindow::applyInterfaceLanguage()
{
    const QString language = interfaceLanguage(m_storage.preferences());
    installTranslations(language);
    QLocale::setDefault(language == systemLanguage() ? QLocale::system() : QLocale(language));
    setLocale(QLocale());
    m_form->retranslateUi(this);
    fillScreensMenu();
    if (m_page)
        QTimer::singleShot(0, this, [this] { go(m_launch); });
}

void MainWindow::connectActions()
{
    const auto bind = [this](QAction* action, QList<QKeySequence> keys, auto slot) {
        keys.removeAll(QKeySequence());
        action->setShortcuts(keys.mid(0, keys.size() == 2 && keys[0] == keys[1] ? 1 : 2));
        connect(action, &QAction::triggered, this, slot);
    };
    bind(m_form->openAction, {QKeySequence::Open}, [this] { m_files.preview({}, m_launch); });
    bind(m_form->backupAction, {}, [this] {
        m_page->finishEditing();
        backUpWithDialog(this, m_storage, [this](const QString& outcome) { showNotice(outcome); });
    });
    bind(m_form->restoreAction, {}, [this] {
        m_page->finishEditing();
        restoreWithDialog(m_page, m_storage, [this](const QString& outcome) {
            go({});
            showNotice(outcome);
        });
    });
    bind(m_form->quitAction, {Qt::CTRL | Qt::Key_Q}, &MainWindow::close);
    bind(m_form->homeAction, {Qt::ALT | Qt::Key_Home}, [this] { go({}); });
    // Only the first of the standard keys, since another is Backspace.
    connect(new QShortcut(QKeySequence(QKeySequence::Back), this), &QShortcut::activated, this,
            &MainWindow::goBack);
    bind(m_form->fullScreenAction, {Qt::Key_F11, QKeySequence::FullScreen},
         [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    bind(m_form->helpAction, {Qt::Key_F1, QKeySequence::HelpContents}, &MainWindow::toggleHelp);
    bind(m_form->aboutAction, {}, [this] {
        auto* about = new AboutDialog(this);
        about->setAttribute(Qt::WA_DeleteOnClose);
        about->open();
    });
    connect(m_form->fileMenu, &QMenu::aboutToShow, this, &MainWindow::fillRecentMenu);
    connect(m_form->noticeClose, &QPushButton::clicked, this, [this] { showNotice({}); });
    connect(m_form->helpStrip, &HelpStrip::dismissed, this, &MainWindow::toggleHelp);
}

void MainWindow::fillScreensMenu()
{
    QMenu* menu = m_form->goMenu;
    for (const QAction* action : menu->actions()) {
        if (action->parent() == menu)
            delete action;
    }
    std::optional<PageInfo::Place> previous;
    for (const PageInfo& page : pageCatalogue()) {
        if (page.shortcut.isEmpty() && page.place == PageInfo::Place::Elsewhere)
            continue;
        if (std::exchange(previous, page.place) != page.place)
            menu->insertSeparator(m_form->fullScreenAction);
        auto* action = new QAction(page.title, menu);
        action->setObjectName(page.id + "Action");
        action->setShortcut(page.shortcut);
        if (page.id == screen::settings)
            action->setMenuRole(QAction::PreferencesRole);
        connect(action, &QAction::triggered, this, [this, id = page.id] {
            go({id, usualRequest(m_storage, id)});
        });
        menu->insertAction(m_form->fullScreenAction, action);
    }
    menu->insertSeparator(m_form->fullScreenAction);
}

void MainWindow::fillRecentMenu()
{
    m_form->recentMenu->clear();
    for (const QString& path : m_storage.preferences().get(preference::recentFiles)) {
        m_form->recentMenu->addAction(withoutMnemonics(QFileInfo(path).fileName()), this,
                                      [this, path] { m_files.preview(path, m_launch); });
    }
    m_form->recentMenu->setEnabled(!m_form->recentMenu->isEmpty());
}

std::optional<Launch> MainWindow::permitted(const Launch& launch)
{
    if (!m_storage.pin().isLocked())
        return launch;
    // Closing the window is no way out of a test, and to its answers.
    if (const std::optional<SavedGame> test =
            interruptedTest(m_storage, m_storage.players().current()))
        return Launch::play(GameRequest::toContinue(*test));
    const PageInfo info = pageInfo(launch.screen);
    if (!info.forPupils.isEmpty() && m_storage.pin().isSet())
        return Launch{info.forPupils};
    return !info.needsPin || TeacherGate::admits(this) ? std::optional(launch) : std::nullopt;
}

void MainWindow::go(const Launch& launch)
{
    if (m_page) {
        showNotice({});
        if (const QString refusal = m_page->refusalOf(launch.screen); !refusal.isEmpty())
            return showNotice(refusal);
        if (!m_page->mayLeave())
            return;
        m_page->finishEditing();
    }
    const std::optional<Launch> allowed = permitted(launch);
    if (!allowed)
        return;
    Launch wanted = *allowed;
    const PageInfo info = pageInfo(wanted.screen);
    if (findMode(info.id) && wanted.request.mode.isEmpty())
        wanted.request.mode = info.id;

    delete m_openingPage;
    Page* page = info.make(m_storage, wanted.request.mode).release();
    m_openingPage = page;
    connect(page, &Page::notice, this, &MainWindow::showNotice);
    connect(page, &Page::failed, this, &MainWindow::showNotice);
    connect(page, &Page::failed, page, [this, page] {
        if (page != m_page)
            page->deleteLater();
    });
    const Launch place{wanted.screen, {.mode = wanted.request.mode, .day = wanted.request.day}};
    connect(page, &Page::opened, this, [this, page, place] { showPage(page, place); });
    page->open(wanted);
}

void MainWindow::goBack()
{
    go(m_trail.value(m_trail.size() - 1));
}

void MainWindow::extendTrail(const Launch& next)
{
    // A game is left for good when another begins.
    const bool givesWay =
        findMode(m_launch.screen) && (findMode(next.screen) || next.screen == screen::today);
    const bool isPassedThrough =
        m_launch.screen == screen::home || m_launch.screen == screen::modes;
    if (const auto back =
            m_page && !givesWay && !isPassedThrough ? m_page->wayBack(m_launch) : std::nullopt)
        m_trail.append(*back);
    const auto visited = std::ranges::find_if(m_trail, [&next](const Launch& earlier) {
        return next.screen == screen::home || earlier.screen == next.screen ||
               pageInfo(earlier.screen).forPupils == next.screen;
    });
    m_trail.erase(visited, m_trail.end());
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    // The second half of a double click must not press what the first has brought up.
    auto* button = qobject_cast<QAbstractButton*>(watched);
    if (event->type() == QEvent::MouseButtonPress && watched->isWidgetType())
        m_pressed = button;
    return event->type() == QEvent::MouseButtonDblClick && button &&
           (button != m_pressed || button->property("role") == "primary");
}

void MainWindow::showHomeIfEmpty()
{
    if (m_page)
        return;
    const QPointer<Page> opening = std::exchange(m_openingPage, nullptr);
    go({});
    m_openingPage = opening;
}

void MainWindow::showPage(Page* page, const Launch& launch)
{
    // Queued, because these replace the page whose button or menu is still at work.
    connect(page, &Page::navigate, this, &MainWindow::go, Qt::QueuedConnection);
    connect(
        page, &Page::fileRequested, this,
        [this](const QString& path) { m_files.preview(path, m_launch); }, Qt::QueuedConnection);
    connect(page, &Page::helpRequested, this, &MainWindow::toggleHelp);
    connect(page, &Page::backRequested, this, &MainWindow::goBack, Qt::QueuedConnection);
    extendTrail(launch);
    page->setBackIsHome(m_trail.isEmpty());
    if (m_page) {
        m_page->hide();
        m_form->pageArea->takeWidget()->deleteLater();
    }
    m_launch = launch;
    m_openingPage.clear();
    m_page = page;
    m_form->pageArea->setWidget(m_page);
    setWindowTitle(launch.screen == screen::home ? QStringLiteral("Wordhall")
                                                 : m_page->accessibleName() + " – Wordhall");

    // A game explains itself the first time it is played.
    const QString topic = HelpStrip::topicOf(launch);
    const QStringList seen = m_storage.preferences().get(preference::helpSeen);
    m_form->helpStrip->hide();
    if (!topic.isEmpty() && !seen.contains(topic)) {
        m_form->helpStrip->explain(launch);
        m_storage.preferences().set(preference::helpSeen, seen + QStringList{topic});
    }
    m_form->pageArea->show();
    m_page->present();
    placeHelp();
}

void MainWindow::toggleHelp()
{
    if (!m_form->helpStrip->isHidden()) {
        m_form->helpStrip->hide();
        placeHelp();
        return;
    }
    m_form->helpStrip->explain(m_launch);
    placeHelp();
    QStringList lines;
    for (const auto* label : m_form->helpStrip->findChildren<QLabel*>())
        lines.append(label->text());
    announce(m_form->helpStrip, lines.join(u' '));
}

void MainWindow::placeHelp()
{
    // A short window has no room for help above the page, so there help stands in for it.
    const bool replacesPage = !m_form->helpStrip->isHidden() && height() < theme().px(560);
    const bool wasReplaced = m_form->pageArea->isHidden();
    if (replacesPage && !wasReplaced)
        m_focusBehindHelp = focusWidget();
    m_form->helpStrip->setFillsWindow(replacesPage);
    m_form->pageArea->setVisible(!replacesPage);
    if (wasReplaced && !replacesPage && m_focusBehindHelp)
        m_focusBehindHelp->setFocus();
}

void MainWindow::showNotice(const QString& message)
{
    constexpr qsizetype mostLines = 5;
    QStringList lines = QStringList{m_storage.unsavedReason()} + message.split(u'\n');
    if (!message.isEmpty() && !m_form->noticeBar->isHidden())
        lines += m_form->noticeText->text().split(u'\n');
    lines.removeAll(QString());
    lines.removeDuplicates();
    m_form->noticeBar->setVisible(!lines.isEmpty());
    m_form->noticeClose->setVisible(lines != QStringList{m_storage.unsavedReason()});
    if (!lines.isEmpty())
        m_form->noticeText->say(lines.mid(0, mostLines).join(u'\n'));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFiles(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    // The file manager waits until this returns.
    QTimer::singleShot(0, this, [this, paths = droppedFiles(*event)] {
        if (m_files.mayOpenFiles() && !m_files.takeHomework(paths) &&
            !m_page->takeFile(paths.value(0)))
            m_files.preview(paths.value(0), m_launch);
    });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_page && !m_page->mayClose())
        return event->ignore();
    if (m_page)
        m_page->finishEditing();
    if (!mayQuit(this, m_storage))
        return event->ignore();
    m_storage.preferences().set(preference::windowGeometry, saveGeometry());
    m_storage.saves().pruneListCopies();
    event->accept();
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    m_themeController.fitWindow(event->size());
    placeHelp();
}

} // namespace wordhall
