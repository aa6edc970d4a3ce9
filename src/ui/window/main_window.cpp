#include "ui/window/main_window.h"

#include "session/game_names.h"
#include "session/start_up.h"
#include "ui/finder/finder_page.h"
#include "ui/guess/guess_page.h"
#include "ui/hangman/hangman_page.h"
#include "ui/home/home_page.h"
#include "ui/packs/my_words_page.h"
#include "ui/packs/packs_page.h"
#include "ui/progress/progress_page.h"
#include "ui/scores/scores_page.h"
#include "ui/settings/settings_page.h"
#include "ui/tiles/tiles_page.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/illustrations.h"
#include "ui/widgets/words_button.h"
#include "ui/window/about_dialog.h"
#include "ui_main_window.h"

#include <QCloseEvent>
#include <QScreen>

namespace wordhall {
namespace {

QString classicGameOf(Screen screen)
{
    const QMap<Screen, QString> games{{Screen::Hangman, game::hangman},
                                      {Screen::Guess, game::guess},
                                      {Screen::Tiles, game::tiles}};
    return games.value(screen);
}

} // namespace

MainWindow::MainWindow(Storage& storage)
    : m_storage(storage), m_themeController(storage.preferences()),
      m_form(std::make_unique<Ui::MainWindow>())
{
    installAccessibleRoles();
    m_form->setupUi(this);
    setWindowIcon(appIcon());
    m_form->noticeBar->hide();
    m_form->helpStrip->hide();
    m_form->noticeClose->setFocusPolicy(Qt::TabFocus);
    applyInterfaceLanguage();
    connectActions();

    Preferences& preferences = storage.preferences();
    if (!restoreGeometry(preferences.get(preference::windowGeometry)))
        resize(QSize(1040, 700).boundedTo(screen()->availableSize() * 0.9));
    connect(&storage, &Storage::notice, this, &MainWindow::showNotice);
    connect(&preferences, &Preferences::changed, this, [this](const QString& key) {
        if (key == QLatin1String(preference::interfaceLanguage.key))
            applyInterfaceLanguage();
    });
}

MainWindow::~MainWindow()
{
    // A page may still report to the window as it goes.
    delete m_page;
}

void MainWindow::applyInterfaceLanguage()
{
    const QString language = interfaceLanguage(m_storage.preferences());
    installTranslations(language);
    QLocale::setDefault(language == systemLanguage() ? QLocale::system() : QLocale(language));
    setLocale(QLocale());
    m_form->retranslateUi(this);
    if (m_page)
        QTimer::singleShot(0, this, [this] { go({m_launch.screen, m_launch.game}); });
}

void MainWindow::connectActions()
{
    const auto bind = [this](QAction* action, QList<QKeySequence> keys, auto slot) {
        keys.removeAll(QKeySequence());
        action->setShortcuts(keys.mid(0, keys.size() == 2 && keys[0] == keys[1] ? 1 : 2));
        connect(action, &QAction::triggered, this, slot);
    };
    const auto goTo = [this](Screen screen) { return [this, screen] { go({screen}); }; };
    bind(m_form->openAction, {QKeySequence::Open}, [this] { previewFile({}); });
    bind(m_form->backupAction, {}, &MainWindow::backUp);
    bind(m_form->restoreAction, {}, &MainWindow::restore);
    bind(m_form->settingsAction, {Qt::CTRL | Qt::Key_Comma}, goTo(Screen::Settings));
    bind(m_form->quitAction, {Qt::CTRL | Qt::Key_Q}, &MainWindow::close);
    bind(m_form->homeAction, {QKeySequence::Back, Qt::ALT | Qt::Key_Home}, goTo(Screen::Home));
    bind(m_form->hangmanAction, {Qt::CTRL | Qt::Key_1}, goTo(Screen::Hangman));
    bind(m_form->guessAction, {Qt::CTRL | Qt::Key_2}, goTo(Screen::Guess));
    bind(m_form->tilesAction, {Qt::CTRL | Qt::Key_3}, goTo(Screen::Tiles));
    bind(m_form->finderAction, {QKeySequence::Find}, goTo(Screen::Finder));
    bind(m_form->packsAction, {Qt::CTRL | Qt::Key_4}, goTo(Screen::Packs));
    bind(m_form->scoresAction, {Qt::CTRL | Qt::Key_5}, goTo(Screen::Scores));
    bind(m_form->progressAction, {Qt::CTRL | Qt::Key_6}, goTo(Screen::Progress));
    bind(m_form->fullScreenAction, {Qt::Key_F11, QKeySequence::FullScreen},
         [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    bind(m_form->helpAction, {Qt::Key_F1, QKeySequence::HelpContents}, &MainWindow::toggleHelp);
    bind(m_form->aboutAction, {}, [this] {
        auto* about = new AboutDialog(this);
        about->setAttribute(Qt::WA_DeleteOnClose);
        about->open();
    });
    connect(m_form->fileMenu, &QMenu::aboutToShow, this, &MainWindow::fillRecentMenu);
    connect(m_form->noticeClose, &QPushButton::clicked, m_form->noticeBar, &QWidget::hide);
    connect(m_form->helpStrip, &HelpStrip::dismissed, this, &MainWindow::toggleHelp);
}

std::unique_ptr<Page> MainWindow::makePage(Screen screen)
{
    switch (screen) {
    case Screen::Hangman:
        return std::make_unique<HangmanPage>(m_storage);
    case Screen::Guess:
        return std::make_unique<GuessPage>(m_storage);
    case Screen::Tiles:
        return std::make_unique<TilesPage>(m_storage);
    case Screen::Finder:
        return std::make_unique<FinderPage>(m_storage);
    case Screen::Packs:
        return std::make_unique<PacksPage>(m_storage);
    case Screen::MyWords:
        return std::make_unique<MyWordsPage>(m_storage);
    case Screen::Scores:
        return std::make_unique<ScoresPage>(m_storage);
    case Screen::Progress:
        return std::make_unique<ProgressPage>(m_storage);
    case Screen::Settings:
        return std::make_unique<SettingsPage>(m_storage, m_form->backupAction,
                                              m_form->restoreAction);
    case Screen::Home:
        break;
    }
    return std::make_unique<HomePage>(m_storage);
}

bool MainWindow::go(const Launch& launch)
{
    Launch wanted = launch;
    if (wanted.game.isEmpty())
        wanted.game = classicGameOf(wanted.screen);
    if (m_page) {
        m_form->noticeBar->hide();
        m_page->finishEditing();
    }
    std::unique_ptr<Page> page = makePage(wanted.screen);
    connect(page.get(), &Page::notice, this, &MainWindow::showNotice);
    if (!page->open(wanted))
        return false;
    // Queued, because these replace the page whose button or menu is still at work.
    connect(page.get(), &Page::navigate, this, &MainWindow::go, Qt::QueuedConnection);
    connect(page.get(), &Page::fileRequested, this, &MainWindow::previewFile, Qt::QueuedConnection);
    connect(page.get(), &Page::helpRequested, this, &MainWindow::toggleHelp);

    if (m_page) {
        m_page->hide();
        m_form->pageArea->takeWidget()->deleteLater();
    }
    m_launch = {wanted.screen, wanted.game};
    m_page = page.release();
    m_form->pageArea->setWidget(m_page);
    setWindowTitle(wanted.screen == Screen::Home ? QStringLiteral("Wordhall")
                                                 : m_page->accessibleName() + " – Wordhall");

    // A game explains itself the first time it is played.
    const QString topic = HelpStrip::topicOf(wanted);
    const QStringList seen = m_storage.preferences().get(preference::helpSeen);
    m_form->helpStrip->hide();
    if (!topic.isEmpty() && !seen.contains(topic)) {
        m_form->helpStrip->explain(wanted);
        m_storage.preferences().set(preference::helpSeen, seen + QStringList{topic});
    }
    m_form->pageArea->show();
    m_page->present();
    placeHelp();
    return true;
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
    if (message.isEmpty())
        return m_form->noticeBar->hide();
    constexpr qsizetype mostLines = 5;
    QStringList lines = message.split(u'\n');
    if (!m_form->noticeBar->isHidden())
        lines += m_form->noticeText->text().split(u'\n');
    lines.removeDuplicates();
    m_form->noticeBar->show();
    m_form->noticeText->say(lines.mid(0, mostLines).join(u'\n'));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_page)
        m_page->finishEditing();
    m_storage.preferences().set(preference::windowGeometry, saveGeometry());
    m_storage.pruneListCopies();
    event->accept();
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    m_themeController.fitWindow(event->size());
    placeHelp();
}

} // namespace wordhall
