#include "ui/games/board/board_page.h"

#include "games/board/gcg.h"
#include "storage/stores/game_settings.h"
#include "ui/games/shared/ending_bar.h"
#include "ui/games/shared/letter_input.h"
#include "ui/pages/files/file_dialogs.h"
#include "ui/sound/sounds.h"
#include "ui/theme/theme.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/celebration.h"
#include "ui/widgets/questions.h"
#include "ui_board_page.h"

#include <QDeadlineTimer>
#include <QMenu>
#include <QPushButton>

namespace wordhall {

using namespace board;

namespace {

/// The last choice of rivals, divided by line breaks.
const PlayerSetting<QString> boardRivals{"boardRivals", {}};

QString recordFilter()
{
    return BoardPage::tr("Game records") + " (*.gcg)";
}

} // namespace

BoardPage::BoardPage(Storage& storage)
    : GamePage(storage), m_form(std::make_unique<Ui::BoardPage>())
{
    m_form->setupUi(this);
    addHeader(WordsButton::Tiers::DictionaryOnly);
    m_form->gameButton->setMenu(new QMenu(this));
    connect(m_form->gameButton->menu(), &QMenu::aboutToShow, this, &BoardPage::fillGameMenu);
    connect(m_form->coachButton, &QPushButton::clicked, this, [this] {
        review(play().isOver() ? std::nullopt : std::optional(play().record().turns.size()));
    });
    connect(m_form->boardTable, &BoardTable::reviewRequested, this, &BoardPage::review);
    connect(m_form->boardTable, &BoardTable::reviewOffered, m_form->coachButton,
            &QWidget::setEnabled);
    connect(m_form->review, &BoardReview::closed, this, &BoardPage::present);
    const EndingBar* const ending = &m_form->boardTable->ending();
    connect(ending, &EndingBar::playOnRequested, this, &BoardPage::playOn);
    connect(ending, &EndingBar::scoresRequested, this, &BoardPage::showScores);
}

BoardPage::~BoardPage() = default;

void BoardPage::bind()
{
    const Profile player = session().player();
    const QString usual = player.get(boardRivals).isEmpty()
                              ? player.get(player_setting::computerStrength)
                              : player.get(boardRivals);
    if (match() && play().standing() == Standing::Unplayed &&
        !request().options.contains("against"))
        match()->seat(usual.split(u'\n'));
    BoardTable* const table = m_form->boardTable;
    table->bind(play());
    const auto* input = new LetterInput(table);
    connect(input, &LetterInput::typed, table, &BoardTable::type);
    connect(input, &LetterInput::erased, table, &BoardTable::erase);
    connect(input, &LetterInput::cleared, table, &BoardTable::recall);
    connect(input, &LetterInput::entered, table, &BoardTable::enter);
    m_form->coachButton->setFocusPolicy(Qt::TabFocus);
    m_form->gameButton->setFocusPolicy(Qt::TabFocus);
    connect(&play(), &Play::changed, this, [this] {
        follow();
        if (match() && match()->winners().size() == 1 &&
            play().people().contains(match()->winners().first())) {
            playSound(Sound::Win);
            Celebration::play(m_form->boardTable, Celebration::Size::Grand);
        }
    });
}

void BoardPage::present()
{
    m_form->pages->setCurrentWidget(m_form->boardTable);
    m_form->boardTable->setFocus();
    follow();
}

void BoardPage::follow()
{
    m_thinking = std::make_unique<QObject>();
    if (play().isOver())
        return m_form->boardTable->ending().present(session(), playOnText());
    const std::function<Move()> think = match() ? match()->thinking() : nullptr;
    if (!think)
        return;
    // The player's own move is seen to land before the answer comes.
    const QDeadlineTimer pause(theme().animated ? 3 * Theme::animationMs : 0);
    computeInBackground(
        m_thinking.get(), Waiting::Unnoticed, [think](const ProgressReport&) { return think(); },
        [this, pause](const Move& move) {
            QTimer::singleShot(int(pause.remainingTime()), m_thinking.get(), [this, move] {
                m_thinking.release()->deleteLater();
                match()->playForComputer(move);
            });
        });
}

void BoardPage::review(std::optional<qsizetype> turn)
{
    if (!m_form->review->review(play().engine(), play().record(), m_form->boardTable->openSeats(),
                                turn))
        return;
    m_form->pages->setCurrentWidget(m_form->review);
    m_form->review->setFocus();
}

bool BoardPage::takeFile(const QString& path)
{
    const bool isRecord = path.endsWith(u".gcg", Qt::CaseInsensitive);
    if (isRecord)
        openRecord(path, play().engine());
    return isRecord;
}

void BoardPage::openRecord(const QString& path, const std::shared_ptr<const Engine>& engine)
{
    if (path.isEmpty())
        return;
    const Result<GcgGame> game = readGcg(path, engine);
    emit notice(game ? game->notices.join(u'\n') : game.problem().message());
    if (game && m_form->review->review(game->engine, game->record, {0, 1, 2, 3})) {
        m_form->pages->setCurrentWidget(m_form->review);
        m_form->review->setFocus();
    }
}

std::optional<Squares> BoardPage::askForSquares()
{
    const QString path = askForFile(this, tr("Boards") + " (*.txt)");
    if (path.isEmpty())
        return std::nullopt;
    const Result<Squares> squares = Squares::read(path);
    if (!squares)
        emit notice(squares.problem().message());
    return squares ? std::optional(*squares) : std::nullopt;
}

void BoardPage::showScores()
{
    Move best;
    int moves = 0;
    for (const Turn& turn : play().record().turns) {
        moves += turn.seat == 0 && turn.kind == Turn::Kind::Move;
        best =
            turn.seat == 0 && turn.move.lays() && turn.move.score > best.score ? turn.move : best;
    }
    m_form->pages->setCurrentWidget(m_form->resultPanel);
    m_form->resultPanel->present(
        session(),
        {.heading = play().verdict(),
         .score = std::max(0, play().score()),
         .playOnText = playOnText(),
         .figures = {{QString::number(best.score), tr("Best move")},
                     {QString::number(play().score() / std::max(1, moves)), tr("Points a turn")}}});
}

void BoardPage::playOn()
{
    finishEditing();
    return match() ? restart("against", QJsonArray::fromStringList(match()->rivals()))
                   : GamePage::playOn();
}

void BoardPage::restart(const QString& option, const QJsonValue& value)
{
    QJsonObject options = session().saved().options;
    options.insert(u"against", QJsonArray::fromStringList(match()->rivals()));
    options.insert(option, value);
    restartWith(options);
}

void BoardPage::seat(const QStringList& rivals)
{
    // People's names are not kept, since only a game's own save forgets a removed player.
    QStringList computers = rivals;
    computers.removeIf([](const QString& rival) { return !enumFromName<Strength>(rival); });
    Profile player = session().player();
    if (computers == rivals)
        storage().players().set(player, boardRivals, rivals.join(u'\n'));
    if (play().standing() != Standing::Unplayed)
        return restart("against", QJsonArray::fromStringList(rivals));
    match()->seat(rivals);
    present();
}

void BoardPage::fillGameMenu()
{
    QMenu* const menu = m_form->gameButton->menu();
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
    if (match()) {
        const QStringList rivals = match()->rivals();
        const auto offerSeats = [this](QMenu* into, const QStringList& kept) {
            const QStringList lines{tr("short, common words"), tr("familiar words"),
                                    tr("every word"), tr("every word, and looks ahead")};
            for (const Strength each :
                 {Strength::Gentle, Strength::Clever, Strength::Expert, Strength::Master})
                into->addAction(strengthTitle(each) + ": " + lines.at(int(each)), this,
                                [this, kept, each] { seat(kept + QStringList{enumName(each)}); })
                    ->setData(enumName(each));
            into->addAction(tr("A person…"), this, [this, kept] {
                askForText(this, tr("Who else is playing?"), {},
                           [this, kept](const QString& name) { seat(kept + QStringList{name}); });
            });
        };
        menu->addAction(play().standing() == Standing::Unplayed ? tr("Play against")
                                                                : tr("A new game against"))
            ->setEnabled(false);
        offerSeats(menu, {});
        for (QAction* action : menu->actions()) {
            action->setCheckable(rivals == QStringList{action->data().toString()});
            action->setChecked(true);
        }
        QMenu* const more = menu->addMenu(tr("Add a player"));
        more->setEnabled(rivals.size() + 1 < mostSeats);
        offerSeats(more, rivals);
        menu->addSeparator();
        menu->addAction(tr("A new game on another board…"), this, [this] {
            if (const std::optional<Squares> squares = askForSquares())
                restart("squares", squares->text());
        });
        if (play().engine()->squares.text() != Squares::standard().text())
            menu->addAction(tr("Use Wordhall's board"), this, [this] { restart("squares", {}); });
        if (const auto set =
                namedTileSet(play().engine()->letters.alphabet().language(), "international")) {
            const bool isInUse = session().saved().options["tiles"].isObject();
            menu->addAction(
                isInUse ? tr("Use the standard tiles") : tr("Use the international tiles"), this,
                [this, set, isInUse] { restart("tiles", isInUse ? QJsonValue() : set->toJson()); });
        }
    }
    menu->addAction(tr("Open a game record…"), this,
                    [this] { openRecord(askForFile(this, recordFilter()), play().engine()); });
    menu->addAction(tr("Open a board, then its record…"), this, [this] {
        const Engine& own = *play().engine();
        if (const std::optional<Squares> squares = askForSquares())
            openRecord(askForFile(this, recordFilter()),
                       *Engine::make(own.source, own.letters.set(), *squares));
    });
    menu->addAction(
            tr("Save this game…"), this,
            [this] { emit notice(exportFile(this, "game.gcg", recordFilter(), play().gcg())); })
        ->setEnabled(!play().record().turns.isEmpty());
    menu->addAction(tr("End game"), this,
                    [this] {
                        confirmLoss(this, tr("End this game, as it stands?"), tr("End game"),
                                    [this] { play().stop(); });
                    })
        ->setEnabled(play().standing() == Standing::Underway);
}

} // namespace wordhall
