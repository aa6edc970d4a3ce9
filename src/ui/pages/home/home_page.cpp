#include "ui/pages/home/home_page.h"

#include "session/daily_puzzles.h"
#include "ui/pages/home/game_card.h"
#include "ui/theme/theme.h"
#include "ui/theme/widget_look.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/labels.h"
#include "ui_home_page.h"

#include <QEvent>
#include <QPushButton>

namespace wordhall {

PageInfo homePageInfo()
{
    const auto help = [](const QString&) -> QList<HelpLine> {
        return {{"123", "www", PageText::tr("Pick a game. It is saved after every move.")},
                {"A,B,C", "w w w", PageText::tr("Paste your own list under Word packs.")},
                {"TXT", "rrr", PageText::tr("Or drop a word file on this window.")}};
    };
    return {.id = screen::home, .make = makePage<HomePage>, .help = help};
}

HomePage::HomePage(Storage& storage) : Page(storage), m_form(std::make_unique<Ui::HomePage>())
{
    m_form->setupUi(this);
    m_form->wordmark->setFaces(woodTiles(QStringLiteral("WORDHALL")));
    m_form->playerBar->setUp(storage);
    for (const PageInfo& page : pageCatalogue())
        addPage(page);
    connect(m_form->playerBar, &PlayerBar::playerChanged, this, &HomePage::showPlayer);
    connect(m_form->playerBar, &PlayerBar::morePlayersRequested, this,
            [this] { emit navigate({screen::players}); });
    connect(m_form->today, &TodayStrip::chosen, this, &Page::navigate);
    showPlayer();
}

HomePage::~HomePage() = default;

void HomePage::addPage(const PageInfo& page)
{
    if (page.place == PageInfo::Place::Game) {
        m_cards.append(new GameCard(*gameOfMode(page.id), m_form->cardBox));
        m_form->cardRow->addWidget(m_cards.last());
        connect(m_cards.last(), &GameCard::chosen, this, &Page::navigate);
    } else if (page.place == PageInfo::Place::Link) {
        auto* link = new QPushButton(page.title, this);
        link->setObjectName(page.id + "Button");
        setRole(link, "quiet");
        m_form->linkRow->addWidget(link);
        connect(link, &QPushButton::clicked, this, [this, id = page.id] { emit navigate({id}); });
    }
}

void HomePage::showPlayer()
{
    const Profile player = storage().players().current();
    const WordSource daily = dailySource(storage(), player);
    const QList<SavedGame> unfinished =
        GameLauncher(storage(), GameLauncher::FrontEnd::Window).unfinished(player);
    for (GameCard* card : std::as_const(m_cards))
        card->setUnfinished(unfinished, storage());
    m_form->today->showDay({}, daily);
    showOffers({});

    // However long the log is, Home does not wait for it.
    m_reading = std::make_unique<QObject>();
    computeInBackground(
        m_reading.get(), Waiting::Unnoticed,
        [reader = storage().progress().reader(player.id)](const ProgressReport&) {
            return std::pair(DailyRecord(reader.dailyEvents()), reader.games());
        },
        [this, daily, player](const std::pair<DailyRecord, QList<ProgressEvent>>& found) {
            m_form->today->showDay(found.first, daily);
            for (GameCard* card : std::as_const(m_cards))
                card->setFinished(found.second);
            findOffers(player);
        });
}

void HomePage::findOffers(const Profile& player)
{
    QList<OfferFinder> finders;
    for (const PageInfo& page : pageCatalogue()) {
        if (const OfferFinder finder = page.offers ? page.offers(storage(), player) : nullptr)
            finders.append(finder);
    }
    if (finders.isEmpty())
        return;
    computeInBackground(
        m_reading.get(), Waiting::Unnoticed,
        [finders, reader = storage().progress().reader(player.id)](const ProgressReport&) {
            const QList<ProgressEvent> events = reader.events();
            QList<HomeOffer> offers;
            for (const OfferFinder& finder : finders)
                offers += finder(events);
            return offers;
        },
        [this](const QList<HomeOffer>& offers) { showOffers(offers); });
}

void HomePage::showOffers(const QList<HomeOffer>& offers)
{
    qDeleteAll(m_form->offerBox->findChildren<QPushButton*>());
    m_form->offerBox->setHidden(offers.isEmpty());
    QWidget* previous = m_form->today->findChild<QWidget*>("todayButton");
    for (const HomeOffer& offer : offers) {
        const QString text = fontMetrics().elidedText(offer.text, Qt::ElideRight, theme().px(320));
        auto* button = new QPushButton(withoutMnemonics(text), m_form->offerBox);
        button->setObjectName(offer.name);
        m_form->offerRow->addWidget(button);
        setTabOrder(std::exchange(previous, button), button);
        connect(button, &QPushButton::clicked, this,
                [this, launch = offer.launch] { emit navigate(launch); });
    }
}

void HomePage::present()
{
    parentWidget()->installEventFilter(this);
    fitWindow();
    m_cards.first()->setFocus();
}

bool HomePage::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize && parentWidget())
        fitWindow();
    return false;
}

void HomePage::fitWindow()
{
    const QSize room = parentWidget()->size();
    const bool isNarrow = room.width() < theme().px(250) * m_cards.size();
    for (GameCard* card : std::as_const(m_cards))
        card->setCompact(isNarrow || room.height() < theme().px(560));
    m_form->playerBar->setCompact(room.width() < theme().px(1000));
}

} // namespace wordhall
