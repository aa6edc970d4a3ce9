#include "ui/games/board/board_review.h"

#include "ui/widgets/meaning_text.h"
#include "ui_board_review.h"

#include <QShortcut>

namespace wordhall {

using namespace board;

QString meaningsAt(QPoint square, const Grid& grid, const Engine& engine)
{
    constexpr qsizetype longestLine = 90;
    QStringList lines;
    for (const bool isDown : {false, true}) {
        if (const Move run = grid.runThrough(square, isDown);
            grid.at(square) && run.word.size() > 1)
            lines += engine.letters.word(run.tiles());
    }
    for (QString& line : lines) {
        const QString meaning =
            shortMeaning(engine.entryOf(line), engine.letters.alphabet().language());
        const qsizetype room = longestLine / lines.size();
        line += ": " + (meaning.size() > room ? meaning.left(room).trimmed() + u'…' : meaning);
    }
    return lines.join(u'\n');
}

BoardReview::BoardReview(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::BoardReview>())
{
    m_form->setupUi(this);
    qsizetype place = 0;
    for (QPushButton* button : {m_form->costButton1, m_form->costButton2, m_form->costButton3})
        connect(button, &QPushButton::clicked, this,
                [this, at = place++] { showTurn(m_costliest.at(at).turn); });
    for (QPushButton* button : {m_form->playedButton, m_form->familiarButton, m_form->bestButton})
        connect(button, &QPushButton::clicked, this, &BoardReview::showMove);
    const auto step = [this](qsizetype by) {
        showTurn(m_lessons.at(std::clamp<qsizetype>(m_shown + by, 0, m_lessons.size() - 1)).turn);
    };
    connect(m_form->earlierButton, &QPushButton::clicked, this, [step] { step(-1); });
    connect(m_form->laterButton, &QPushButton::clicked, this, [step] { step(1); });
    connect(m_form->board, &BoardView::arrowPressed, this,
            [step](QPoint by) { step(by.x() + by.y()); });
    connect(m_form->board, &BoardView::squareClicked, this, [this](QPoint square) {
        if (const QString meanings = meaningsAt(square, m_form->board->grid(), *m_engine);
            !meanings.isEmpty())
            m_form->message->say(meanings);
    });
    connect(m_form->sheet, &ScoreSheet::turnChosen, this, &BoardReview::showTurn);
    connect(m_form->closeButton, &QPushButton::clicked, this, &BoardReview::closed);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &BoardReview::closed);
    setFocusProxy(m_form->board);
}

BoardReview::~BoardReview() = default;

bool BoardReview::review(const std::shared_ptr<const Engine>& engine, const Record& record,
                         const QList<int>& coached, std::optional<qsizetype> turn)
{
    const QList<Lesson> lessons = lessonsOf(*engine, record, coached);
    if (lessons.isEmpty())
        return false;
    m_engine = engine;
    m_record = record;
    m_lessons = lessons;
    m_costliest = costliest(lessons);
    m_form->board->bind(engine->letters, nullptr);
    m_form->sheet->showRecord(record, engine->letters);
    qsizetype place = 0;
    for (QPushButton* button : {m_form->costButton1, m_form->costButton2, m_form->costButton3}) {
        const Lesson lesson = m_costliest.value(place);
        button->setVisible(place++ < m_costliest.size());
        button->setText(tr("Turn %1: −%2").arg(record.roundOf(lesson.turn)).arg(lesson.cost));
        button->setToolTip(record.names.at(record.turns.at(lesson.turn).seat) + ": " +
                           tr("One of the turns that cost most"));
    }
    showTurn(turn.value_or(m_costliest.value(0).turn));
    return true;
}

void BoardReview::showTurn(qsizetype turn)
{
    // A rival's turn leads to the coached one before it.
    m_shown = std::max<qsizetype>(0, std::ranges::upper_bound(m_lessons, turn, {}, &Lesson::turn) -
                                         m_lessons.begin() - 1);
    const Lesson& lesson = m_lessons.at(m_shown);
    const Turn& played = m_record.turns.at(lesson.turn);
    m_form->sheet->markTurn(lesson.turn);
    m_form->heading->setText(m_record.names.at(played.seat) + " · " +
                             m_engine->letters.text(played.rack));
    m_form->playedButton->setText(tr("Played %1").arg(lesson.played.score));
    m_form->familiarButton->setText(tr("Familiar %1").arg(lesson.familiar.score));
    m_form->bestButton->setText(tr("Best %1").arg(lesson.best.score));
    m_form->earlierButton->setEnabled(m_shown > 0);
    m_form->laterButton->setEnabled(m_shown + 1 < m_lessons.size());
    // A word that one could have found teaches more than one that nobody knows.
    const bool leadsWithFamiliar =
        2 * lesson.familiar.worth >= lesson.played.worth + lesson.best.worth;
    (!lesson.strangeWords.isEmpty() || lesson.cost == 0 ? m_form->playedButton
     : leadsWithFamiliar                                ? m_form->familiarButton
                                                        : m_form->bestButton)
        ->setChecked(true);
    showMove();
}

void BoardReview::showMove()
{
    const Lesson& lesson = m_lessons.at(m_shown);
    const bool isPlayed = m_form->playedButton->isChecked();
    const bool isFamiliar = m_form->familiarButton->isChecked();
    const Move& move = isPlayed ? lesson.played : isFamiliar ? lesson.familiar : lesson.best;
    Grid grid = lesson.before;
    grid.lay(move);
    m_form->board->showGrid(m_engine->squares, grid, move);
    const Move& better = isFamiliar ? lesson.familiar : lesson.best;
    const int gain = (better.worth - lesson.played.worth) / worthOfPoint;
    const QString worth =
        gain > 0 && gain != better.score - lesson.played.score
            ? u' ' + tr("With the tiles kept, it is worth %n more.", nullptr, gain)
            : QString();
    if (isPlayed && !lesson.strangeWords.isEmpty())
        m_form->message->say(
            BoardText::tr("%1 is not in the word list.").arg(lesson.strangeWords.join(", ")),
            MessageLabel::Tone::Bad);
    else
        m_form->message->say((isFamiliar ? lesson.whyFamiliar : lesson.whyBest) + worth,
                             lesson.cost == 0 ? MessageLabel::Tone::Good
                                              : MessageLabel::Tone::Plain);
}

} // namespace wordhall
