#include "ui/pages/home/home_page.h"

#include "core/wall_clock.h"
#include "session/daily_puzzles.h"
#include "storage/stores/audience.h"
#include "ui/pages/home/game_card.h"
#include "ui/theme/theme.h"
#include "ui/theme/widget_look.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/choice_button.h"
#include "ui/widgets/labels.h"
#include "ui_home_page.h"

#include <QEvent>
#include <QGridLayout>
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
    connect(m_form->dailies, &DailyCards::chosen, this, &Page::navigate);
    connect(m_form->todayButton, &QPushButton::clicked, this,
            [this] { emit navigate({screen::today}); });
    m_form->dailies->arrange(1);
    (new QGridLayout(m_form->offerBox))->setContentsMargins({});
    askWhoPlays();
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
        m_form->linkRow->addWidget(link);
        connect(link, &QPushButton::clicked, this, [this, id = page.id] { emit navigate({id}); });
    }
}

void HomePage::askWhoPlays()
{
    for (const Audience audience : {Audience::Child, Audience::Casual, Audience::Keen}) {
        auto* const button = new QPushButton(audienceTitle(audience));
        button->setObjectName("audience" + QString::number(int(audience)));
        button->setToolTip(audienceExplanation(audience));
        m_form->audienceRow->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, audience] {
            setAudience(storage().players(), storage().players().current(), audience);
            m_form->dailies->suggested()->setFocus();
            showPlayer();
        });
    }
}

void HomePage::showDay(const DailyRecord& record, const WordSource& source)
{
    const QDate today = wall_clock::today();
    QStringList parts{locale().toString(today, QStringLiteral("ddd d MMM")),
                      WordSource::describe(enumName(source.tier), {})};
    if (const int streak = record.streak(today); streak > 0)
        parts.prepend("★ " + tr("%n day(s) in a row", nullptr, streak));
    m_form->streak->setText(parts.join(" · "));
    m_form->dailies->showDay(storage(), record, source, today);
}

void HomePage::showPlayer()
{
    const Profile player = storage().players().current();
    const WordSource daily = dailySource(storage(), player);
    const QList<SavedGame> unfinished =
        GameLauncher(storage(), GameLauncher::FrontEnd::Window).unfinished(player);
    for (GameCard* card : std::as_const(m_cards))
        card->setUnfinished(unfinished, storage());
    // At school, everyone is a child.
    m_form->audienceBox->setVisible(audienceOf(player) == Audience::Unasked &&
                                    !storage().pin().isSet());
    showDay({}, daily);
    showOffers({});

    // However long the log is, Home does not wait for it.
    m_reading = std::make_unique<QObject>();
    computeInBackground(
        m_reading.get(), Waiting::Unnoticed,
        [reader = storage().progress().reader(player.id)](const ProgressReport&) {
            return std::pair(DailyRecord(reader.dailyEvents()), reader.games());
        },
        [this, daily, player](const std::pair<DailyRecord, QList<ProgressEvent>>& found) {
            showDay(found.first, daily);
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
    constexpr int rows = 2;
    qDeleteAll(m_form->offerBox->findChildren<ChoiceButton*>());
    m_form->offerBox->setHidden(offers.isEmpty());
    m_form->dailyRow->setStretch(1, offers.size() > rows ? 2 : 1);
    auto* const grid = m_form->offerBox->findChild<QGridLayout*>();
    QWidget* previous = m_form->dailies->findChildren<QAbstractButton*>().last();
    for (const HomeOffer& offer : offers) {
        auto* button = new ChoiceButton(m_form->offerBox);
        button->setObjectName(offer.name);
        button->setLines(offer.text, {}, offer.note);
        button->setHighlighted(!offer.note.startsWith(u'✓'));
        button->setMinimumWidth(theme().px(120));
        grid->addWidget(button, grid->count() % rows, grid->count() / rows);
        setTabOrder(std::exchange(previous, button), button);
        connect(button, &QPushButton::clicked, this,
                [this, launch = offer.launch] { emit navigate(launch); });
    }
}

void HomePage::present()
{
    parentWidget()->installEventFilter(this);
    fitWindow();
    m_form->dailies->suggested()->setFocus();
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
    for (GameCard* card : std::as_const(m_cards))
        card->setCompact(room.height() < theme().px(520));
    m_form->homeColumn->setSpacing(theme().px(room.height() < theme().px(520) ? 3 : Theme::grid));
    m_form->playerBar->setCompact(room.width() < theme().px(1000));
}

} // namespace wordhall
