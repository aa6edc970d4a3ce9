#include "ui/home/home_page.h"

#include "core/limits.h"
#include "games/save_fields.h"
#include "session/game_names.h"
#include "session/game_session.h"
#include "storage/progress_report.h"
#include "ui_game_card.h"
#include "ui_home_page.h"

#include <QLineEdit>

namespace wordhall {
namespace {

QJsonObject latestUnderway(const QJsonObject& saves, const QStringList& games,
                           const QString& player)
{
    QJsonObject latest;
    for (auto slot = saves.begin(); slot != saves.end(); ++slot) {
        const QJsonObject save = slot->toObject();
        const QString game = save["game"].toString();
        if (!games.contains(game) || !GameSession::isUnderway(save))
            continue;
        // Other players' games and the terminal's lie in other slots.
        const WordSource source = WordSource::fromJson(save["words"]["source"]);
        const bool ownSlot = slot.key() == GameSession::slotFor(game, source, player) ||
                             slot.key() == GameSession::slotFor(game, source);
        if (ownSlot && save["time"].toInteger() >= latest.value("time").toInteger())
            latest = save;
    }
    return latest;
}

} // namespace

HomePage::HomePage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::HomePage>()), m_saves(storage.saves().all()),
      m_events(storage.progress().events())
{
    m_form->setupUi(this);
    m_form->wordmark->setFaces(woodTiles(QStringLiteral("WORDHALL")));

    addCard(Screen::Hangman, {game::hangman, game::practice, game::twoPlayers, game::computer},
            tr("Find the word, letter by letter, before your seven guesses run out."));
    addCard(Screen::Guess, {game::guess}, tr("A few letters show. Can you climb all five levels?"));
    addCard(Screen::Tiles, {game::tiles, game::challenge},
            tr("Eight tiles each, for 2 to 4 players. The most words wins."));
    QWidget* previous = m_form->playerBox;
    for (const Card& card : std::as_const(m_cards))
        setTabOrder(std::exchange(previous, card.button), card.button);

    m_form->playerBox->addItems(playersIn(m_events));
    m_form->playerBox->setCompleter(nullptr);
    m_form->playerBox->lineEdit()->setMaxLength(limits::playerNameLength);
    m_form->playerBox->setCurrentText(GameSession::currentPlayer(storage));
    connect(m_form->playerBox, &QComboBox::currentTextChanged, this, &HomePage::showPlayer);
    showPlayer();

    const QList<std::pair<QPushButton*, Launch>> links{
        {m_form->dailyButton, {Screen::Hangman, game::daily}},
        {m_form->finderButton, {Screen::Finder}},
        {m_form->packsButton, {Screen::Packs}},
        {m_form->scoresButton, {Screen::Scores}},
        {m_form->progressButton, {Screen::Progress}},
        {m_form->settingsButton, {Screen::Settings}}};
    for (const auto& link : links)
        connect(link.first, &QPushButton::clicked, this,
                [this, link] { emit navigate(link.second); });
}

HomePage::~HomePage() = default;

void HomePage::addCard(Screen screen, const QStringList& games, const QString& blurb)
{
    auto* frame = new QFrame(this);
    Ui::GameCard card;
    card.setupUi(frame);
    m_form->cardRow->addWidget(frame);
    const QString title = gameTitle(games.first());
    frame->setAccessibleName(title);
    card.art->setGame(screen, title);
    card.title->setText(title);
    card.blurb->setText(blurb);
    if (const int best = storage().scores().best(games.first()); best > 0)
        card.best->setText(tr("Best: %L1").arg(best));

    card.playButton->setObjectName(games.first() + "Button");
    connect(card.playButton, &QPushButton::clicked, this,
            [this, at = m_cards.size()] { emit navigate(m_cards.at(at).launch); });
    m_cards.append({games, card.playButton, {screen}});
}

void HomePage::showPlayer()
{
    const QString player = playerName(m_form->playerBox->currentText());
    for (Card& card : m_cards) {
        const QJsonObject save = latestUnderway(m_saves, card.games, player);
        card.launch = {card.launch.screen};
        if (!save.isEmpty()) {
            card.launch.game = save["game"].toString();
            card.launch.source = WordSource::fromJson(save["words"]["source"]);
            card.launch.resume = true;
        }
        card.button->setText(card.launch.resume ? tr("Continue") : tr("Play"));
        card.button->setAccessibleName(card.button->text() + ": " + gameTitle(card.games.first()));
    }
    const int streak = dailyStreak(m_events, game::daily, QDate::currentDate(), player);
    m_form->dailyButton->setText(tr("Daily Word") +
                                 (streak > 0 ? QStringLiteral(" ★%1").arg(streak) : QString()));
    m_form->dailyButton->setAccessibleDescription(tr("Streak: %n day(s)", nullptr, streak));
}

void HomePage::present()
{
    m_cards.first().button->setFocus();
}

void HomePage::finishEditing()
{
    const QString name = playerName(m_form->playerBox->currentText());
    if (name != GameSession::currentPlayer(storage()))
        storage().preferences().set(preference::player, name);
}

} // namespace wordhall
