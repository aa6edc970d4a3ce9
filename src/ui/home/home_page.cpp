#include "ui/home/home_page.h"

#include "formats/input_limits.h"
#include "games/save_fields.h"
#include "session/game_names.h"
#include "session/game_session.h"
#include "storage/progress_report.h"
#include "ui_game_card.h"
#include "ui_home_page.h"

#include <QLineEdit>

namespace wordhall {
namespace {

QJsonObject latestUnderway(const QJsonObject& saves, const QStringList& games)
{
    QJsonObject latest;
    for (auto slot = saves.begin(); slot != saves.end(); ++slot) {
        const QJsonObject save = slot->toObject();
        const QString game = save["game"].toString();
        // The terminal's games lie in slots of their own, which the window leaves alone.
        const bool ownSlot =
            slot.key() == GameSession::slotFor(game, WordSource::fromJson(save["words"]["source"]));
        if (games.contains(game) && ownSlot && GameSession::isUnderway(save) &&
            save["time"].toInteger() >= latest.value("time").toInteger())
            latest = save;
    }
    return latest;
}

} // namespace

HomePage::HomePage(Storage& storage) : Page(storage), m_form(std::make_unique<Ui::HomePage>())
{
    m_form->setupUi(this);
    QList<TileFace> wordmark = woodTiles(QStringLiteral("WORDHALL"));
    m_form->wordmark->setFaces(wordmark);

    const QJsonObject saves = storage.saves().all();
    addCard(Screen::Hangman, {game::hangman, game::practice, game::twoPlayers, game::computer},
            tr("Find the word, letter by letter, before your seven guesses run out."), saves);
    addCard(Screen::Guess, {game::guess}, tr("A few letters show. Can you climb all five levels?"),
            saves);
    addCard(Screen::Tiles, {game::tiles, game::challenge},
            tr("Eight tiles each, for 2 to 4 players. The most words wins."), saves);
    QWidget* previous = m_form->playerBox;
    for (QPushButton* button : std::as_const(m_playButtons))
        setTabOrder(std::exchange(previous, button), button);

    const QList<ProgressEvent> events = storage.progress().events();
    const int streak = dailyStreak(events, game::daily, QDate::currentDate());
    m_form->dailyButton->setText(tr("Daily word") +
                                 (streak > 0 ? QStringLiteral(" ★%1").arg(streak) : QString()));
    m_form->dailyButton->setAccessibleDescription(tr("Streak: %n day(s)", nullptr, streak));
    m_form->playerBox->addItems(playersIn(events));
    m_form->playerBox->setCompleter(nullptr);
    m_form->playerBox->lineEdit()->setMaxLength(limits::playerNameLength);
    m_form->playerBox->setCurrentText(GameSession::currentPlayer(storage));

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

void HomePage::addCard(Screen screen, const QStringList& games, const QString& blurb,
                       const QJsonObject& saves)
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

    Launch launch{screen};
    const QJsonObject save = latestUnderway(saves, games);
    if (!save.isEmpty()) {
        launch = {screen, save["game"].toString(), WordSource::fromJson(save["words"]["source"])};
        launch.resume = true;
    }
    card.playButton->setObjectName(games.first() + "Button");
    card.playButton->setText(launch.resume ? tr("Continue") : tr("Play"));
    card.playButton->setAccessibleName(card.playButton->text() + ": " + title);
    connect(card.playButton, &QPushButton::clicked, this,
            [this, launch] { emit navigate(launch); });
    m_playButtons.append(card.playButton);
}

void HomePage::present()
{
    m_playButtons.first()->setFocus();
}

void HomePage::finishEditing()
{
    const QString name = playerName(m_form->playerBox->currentText());
    if (name != GameSession::currentPlayer(storage()))
        storage().preferences().set(preference::player, name);
}

} // namespace wordhall
