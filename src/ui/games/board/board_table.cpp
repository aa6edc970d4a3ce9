#include "ui/games/board/board_table.h"

#include "games/board/coach.h"
#include "games/board/daily_board_play.h"
#include "games/board/match_play.h"
#include "ui/games/board/board_review.h"
#include "ui/games/board/letter_picker.h"
#include "ui/sound/sounds.h"
#include "ui/theme/theme.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/celebration.h"
#include "ui_board_table.h"

#include <QApplication>

namespace wordhall {

using namespace board;

BoardTable::BoardTable(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::BoardTable>())
{
    m_form->setupUi(this);
    setFocusProxy(m_form->board);
    const auto onClick = [this](QPushButton* button, auto slot) {
        connect(button, &QPushButton::clicked, this, slot);
    };
    onClick(m_form->recallButton, &BoardTable::recall);
    onClick(m_form->shuffleButton, [this] { m_draft.shuffle(m_random); });
    onClick(m_form->exchangeButton, [this] { m_draft.recall(); });
    onClick(m_form->passButton, [this] { submit(Laying()); });
    onClick(m_form->layButton, &BoardTable::enter);
    onClick(m_form->revealButton, &BoardTable::enter);
    onClick(m_form->bagButton, &BoardTable::showBag);
    onClick(m_form->reviewButton, [this] { emit reviewRequested({}); });
    onClick(m_form->hintButton, [this] {
        const Move hint = qobject_cast<MatchPlay*>(m_play)->hint();
        m_form->exchangeButton->setChecked(false);
        m_draft.show(hint);
        if (!hint.lays())
            m_form->message->say(tr("No familiar word fits. Exchange some tiles, or pass."));
        else
            m_form->message->say(m_form->message->text() + u'\n' + m_form->hintButton->toolTip());
    });
    connect(m_form->sheet, &ScoreSheet::turnChosen, this,
            [this](qsizetype turn) { emit reviewRequested(turn); });
    connect(&m_draft, &Draft::changed, this, &BoardTable::showDraft);
    m_form->hintButton->setToolTip(tr("A game with a hint enters no top five."));
    connectBoard();
}

BoardTable::~BoardTable() = default;

void BoardTable::connectBoard()
{
    BoardView* const view = m_form->board;
    connect(view, &BoardView::squareClicked, this, &BoardTable::clickSquare);
    connect(view, &TileSurface::dropped, this, &BoardTable::drop);
    connect(m_form->rack, &TileSurface::dropped, this, &BoardTable::drop);
    connect(m_form->rack, &RackView::tileClicked, this, &BoardTable::clickTile);
    connect(view, &BoardView::arrowPressed, this, [this, view](QPoint step) {
        const int last = view->grid().size() - 1;
        const QPoint wanted =
            m_draft.cursor() ? *m_draft.cursor() + step : m_play->engine()->squares.centre();
        const QPoint square(std::clamp(wanted.x(), 0, last), std::clamp(wanted.y(), 0, last));
        m_draft.setCursor(square, m_draft.goesDown());
        if (const QString meanings = meaningsAt(square, view->grid(), *m_play->engine());
            !meanings.isEmpty())
            m_form->message->say(meanings);
        announce(view, view->describe(square) + ". " + m_form->message->text());
    });
    connect(view, &BoardView::turnPressed, this, [this, view] {
        m_draft.setCursor(m_draft.cursor(), !m_draft.goesDown());
        announce(view, m_draft.goesDown() ? tr("Down") : tr("Across"));
    });
}

void BoardTable::bind(BoardPlay& play)
{
    m_play = &play;
    m_form->board->bind(play.engine()->letters, &m_draft);
    m_form->rack->bind(play.engine()->letters, &m_draft);
    const bool isMatch = qobject_cast<MatchPlay*>(&play) != nullptr;
    for (QWidget* widget : {m_form->hintButton, m_form->exchangeButton, m_form->bagButton})
        widget->setVisible(isMatch);
    connect(&play, &Play::changed, this, &BoardTable::showGame);
    showGame();
}

EndingBar& BoardTable::ending() const
{
    return *m_form->ending;
}

bool BoardTable::isOwnTurn() const
{
    return !m_play->isOver() && m_play->people().contains(m_play->seatToMove()) && m_isRevealed;
}

QList<int> BoardTable::openSeats() const
{
    return m_play->isOver() || m_play->people().size() == 1 ? m_play->people()
           : isOwnTurn()                                    ? QList{m_play->seatToMove()}
                                                            : QList<int>();
}

QString BoardTable::newsOf(const Record& record) const
{
    const Letters& letters = m_play->engine()->letters;
    if (record.turns.isEmpty())
        return tr("Lay a word across the centre: drag tiles, or choose a square and type.");
    const auto last = std::find_if(record.turns.rbegin(), record.turns.rend(),
                                   [](const Turn& turn) { return turn.kind == Turn::Kind::Move; });
    if (last->laidInstead) {
        const QString best = letters.word(last->laid().tiles());
        return last->move.score >= last->laid().score
                   ? tr("Nothing beats your %1! %2 goes on the board.")
                         .arg(QString::number(last->move.score), best)
                   : tr("You scored %1. The best was %2, for %3.")
                         .arg(QString::number(last->move.score), best,
                              QString::number(last->laid().score));
    }
    const QString name = record.names.at(last->seat);
    if (last->move.lays())
        return tr("%1 laid %2 at %3 for %n point(s).", nullptr, last->move.score)
            .arg(name, turnTitle(*last, letters), last->move.place());
    return last->move.isExchange
               ? tr("%1 exchanged %n tile(s).", nullptr, int(last->move.word.size())).arg(name)
               : tr("%1 passed.").arg(name);
}

void BoardTable::showGame()
{
    const Record record = m_play->record();
    const Engine& engine = *m_play->engine();
    const QList<int> people = m_play->people();
    const auto* const match = qobject_cast<MatchPlay*>(m_play);
    const bool isNewTurn = std::exchange(m_shownTurn, record.turns.size()) != record.turns.size();
    m_isRevealed = people.size() == 1 || (m_isRevealed && !isNewTurn);
    const View view = match && people.size() == 1 ? match->viewOf(people.first()) : m_play->view();
    const auto last = std::find_if(record.turns.rbegin(), record.turns.rend(),
                                   [](const Turn& turn) { return turn.laid().lays(); });
    m_form->board->showGrid(engine.squares, view.grid,
                            last == record.turns.rend() ? Move() : last->laid());
    m_form->sheet->showRecord(record, engine.letters);
    showScores(record);
    m_form->bagButton->setText(tr("Bag: %1").arg(view.inBag));
    QStringList unseen;
    for (int tile = 0; tile <= engine.letters.last(); ++tile) {
        if (const auto count = std::ranges::count(view.unseen, tile); count > 0)
            unseen += engine.letters.word({Tile(tile)}) + "\u2060×\u2060" + QString::number(count);
    }
    m_form->unseen->setText(
        m_isRevealed && !m_play->isOver() ? tr("Unseen: %1").arg(unseen.join("  ")) : QString());
    showBag();
    m_form->exchangeButton->setChecked(false);
    m_form->exchangeButton->setEnabled(isOwnTurn() && view.inBag >= rackSize);
    m_form->passButton->setEnabled(isOwnTurn());
    m_form->hintButton->setEnabled(isOwnTurn());
    m_form->controls->setCurrentWidget(m_play->isOver() ? m_form->endPage
                                       : m_isRevealed   ? m_form->turnPage
                                                        : m_form->coverPage);
    m_form->revealButton->setEnabled(people.contains(m_play->seatToMove()));
    m_form->verdict->setText(m_play->isOver() ? m_play->verdict() : QString());
    m_form->verdict->setVisible(match != nullptr);
    // A finished daily's panel takes the room of the rack and the news.
    if (!match && m_play->isOver()) {
        m_form->turnPage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_form->message->hide();
    }
    const bool hasLesson =
        std::ranges::any_of(record.turns, [seats = openSeats()](const Turn& turn) {
            return seats.contains(turn.seat);
        });
    m_form->reviewButton->setEnabled(hasLesson);
    emit reviewOffered(hasLesson);
    m_news = newsOf(record);
    if (!match && !record.turns.isEmpty())
        m_news += u'\n' + meaningsAt(record.turns.last().laid().start, view.grid, engine)
                              .section(u'\n', record.turns.last().laid().isDown ? -1 : 0,
                                       record.turns.last().laid().isDown ? -1 : 0);
    if (!m_isRevealed && !m_play->isOver())
        m_news = (record.turns.isEmpty() ? QString() : m_news + u'\n') +
                 tr("It is %1's turn.").arg(record.names.at(m_play->seatToMove()));
    m_draft.start(engine.letters, view.grid,
                  m_isRevealed && !m_play->isOver() ? view.rack : Tiles());
    if (m_play->isOver())
        m_draft.setCursor({}, false);
}

void BoardTable::showScores(const Record& record)
{
    if (const auto* daily = qobject_cast<DailyBoardPlay*>(m_play)) {
        const QString turn = tr("Turn %1 of %2")
                                 .arg(std::min(record.turns.size() + 1, DailyBoardPlay::turnCount))
                                 .arg(DailyBoardPlay::turnCount);
        return m_form->seats->showScores(
            {daily->isOver() ? record.names.first() : turn, tr("Best moves")},
            {daily->score(), daily->bestScore()}, {0});
    }
    QList<int> scores;
    for (int seat = 0; seat < record.names.size(); ++seat)
        scores += record.scoreOf(seat);
    m_form->seats->showScores(record.names, scores,
                              m_play->isOver() ? qobject_cast<MatchPlay*>(m_play)->winners()
                                               : QList{m_play->seatToMove()});
}

void BoardTable::showBag()
{
    // A short window has room for only one of the two.
    const bool isTall = height() >= theme().px(480);
    const bool hasBag = !m_form->bagButton->isHidden() && !m_form->unseen->text().isEmpty();
    m_form->unseen->setVisible(hasBag && (isTall || m_form->bagButton->isChecked()));
    m_form->bagButton->setCheckable(!isTall);
    m_form->sheetCard->setVisible(isTall || !m_play || !m_play->isOver() ||
                                  qobject_cast<MatchPlay*>(m_play));
    m_form->sheet->setVisible(isTall || m_form->unseen->isHidden());
}

void BoardTable::resizeEvent(QResizeEvent*)
{
    showBag();
}

Result<Laying> BoardTable::laying() const
{
    if (m_form->exchangeButton->isChecked())
        return Laying{Move::exchange(m_draft.chosen())};
    return layingOf(m_draft.placed(), m_form->board->grid(), m_play->engine()->squares,
                    m_play->engine()->letters);
}

void BoardTable::showDraft()
{
    const Letters& letters = m_play->engine()->letters;
    QStringList held;
    for (const Draft::Held& each : m_draft.tiles()) {
        if (!each.square)
            held += each.tile == blank ? tr("blank") : letters.word({each.tile});
    }
    m_form->rack->setAccessibleName(tr("Tiles: %1").arg(held.join(", ")));
    const Result<Laying> made = laying();
    const bool isExchange = m_form->exchangeButton->isChecked();
    const std::optional<Problem> refusal = isOwnTurn() ? m_play->refusalOf(made) : Problem();
    m_form->board->showScore(refusal ? std::nullopt : std::optional(made->move));
    m_form->layButton->setEnabled(
        isOwnTurn() && (isExchange ? !m_draft.chosen().isEmpty() : !m_draft.placed().isEmpty()));
    m_form->layButton->setText(isExchange ? tr("Swap %1").arg(m_draft.chosen().size())
                               : refusal  ? tr("Play")
                                          : tr("Play %1").arg(made->move.score));
    m_form->recallButton->setEnabled(!m_draft.placed().isEmpty());
    if (isExchange)
        return m_form->message->say(tr("Click or type the tiles to give back."));
    if (m_draft.placed().isEmpty() || !isOwnTurn())
        return m_form->message->say(m_news, MessageLabel::Tone::Plain,
                                    m_news + u' ' + m_form->rack->accessibleName());
    if (refusal)
        return m_form->message->say(refusal->cause);
    QStringList words;
    for (const Move& word : made->words)
        words += letters.word(word.tiles()) + QChar(0xA0) + QString::number(word.score);
    if (made->move.used().size() == rackSize)
        words += tr("all seven %1").arg(allTilesBonus);
    m_form->message->say(words.join(" + "), MessageLabel::Tone::Good);
}

void BoardTable::submit(const Result<Laying>& laying)
{
    const std::optional<Problem> refusal = m_play->submit(laying);
    playSound(refusal ? Sound::Miss : Sound::Hit);
    if (refusal)
        return m_form->message->say(refusal->cause, MessageLabel::Tone::Bad);
    m_coverStays.setRemainingTime(QApplication::doubleClickInterval());
    if (laying->move.lays() && laying->move.used().size() == rackSize)
        Celebration::play(m_form->board, Celebration::Size::Small, tr("All seven tiles!"));
    if (!m_play->isOver())
        setFocus();
}

void BoardTable::enter()
{
    if (m_form->controls->currentWidget() == m_form->coverPage &&
        m_form->revealButton->isEnabled()) {
        m_isRevealed = m_coverStays.hasExpired();
        showGame();
    } else if (m_form->layButton->isEnabled()) {
        submit(laying());
    }
}

void BoardTable::recall()
{
    m_form->exchangeButton->setChecked(false);
    m_draft.recall();
}

void BoardTable::type(const QString& letter)
{
    const Letters& letters = m_play->engine()->letters;
    const QString keys = letter == u"?" ? letter : letters.alphabet().keysOf(letter);
    for (const QChar key : isOwnTurn() ? keys : QString()) {
        const auto isIt = [&](const Draft::Held& held) {
            return !held.isChosen && letters.word({held.tile}).startsWith(key);
        };
        if (!m_form->exchangeButton->isChecked() && !m_draft.type(key))
            m_form->message->say(m_draft.nextSquare()
                                     ? tr("You have no %1.").arg(key)
                                     : tr("Choose a square first, by a click or the arrow keys."),
                                 MessageLabel::Tone::Bad);
        else if (const auto found = std::ranges::find_if(m_draft.tiles(), isIt);
                 m_form->exchangeButton->isChecked() && found != m_draft.tiles().end())
            m_draft.choose(int(found - m_draft.tiles().begin()), true);
    }
}

void BoardTable::withLetterFor(int tile, const std::function<void(Tile)>& lay)
{
    if (m_draft.tiles().at(tile).tile == blank)
        pickLetter(m_form->rack, m_play->engine()->letters, lay);
    else
        lay(0);
}

void BoardTable::clickTile(int tile)
{
    const bool wasChosen = m_draft.tiles().at(tile).isChosen;
    if (!isOwnTurn())
        return;
    if (m_form->exchangeButton->isChecked())
        return m_draft.choose(tile, !wasChosen);
    if (m_draft.nextSquare())
        return withLetterFor(tile, [this, tile](Tile letter) { m_draft.putNext(tile, letter); });
    for (int other = 0; other < m_draft.tiles().size(); ++other)
        m_draft.choose(other, other == tile && !wasChosen);
}

void BoardTable::clickSquare(QPoint square)
{
    const auto chosen = std::ranges::find(m_draft.tiles(), true, &Draft::Held::isChosen);
    if (const int laid = m_draft.tileOn(square); laid >= 0)
        return m_draft.takeBack(laid);
    if (chosen != m_draft.tiles().end() && m_draft.isFree(square))
        return drop(
            int(chosen - m_draft.tiles().begin()),
            m_form->board->mapToGlobal(m_form->board->squareRect(square).center().toPoint()));
    if (isOwnTurn())
        m_draft.setCursor(square, m_draft.cursor() == square && !m_draft.goesDown());
    if (const QString meanings = meaningsAt(square, m_form->board->grid(), *m_play->engine());
        !meanings.isEmpty())
        m_form->message->say(meanings);
}

void BoardTable::drop(int tile, QPoint global)
{
    const QPoint square = m_form->board->squareAt(m_form->board->mapFromGlobal(global));
    if (!m_form->board->grid().contains(square))
        return m_draft.takeBack(tile, m_form->rack->placeAt(m_form->rack->mapFromGlobal(global)));
    if (!isOwnTurn() || !m_draft.isFree(square) || m_form->exchangeButton->isChecked())
        return;
    m_draft.setCursor({}, false);
    withLetterFor(tile, [this, tile, square](Tile letter) { m_draft.put(tile, square, letter); });
}

} // namespace wordhall
