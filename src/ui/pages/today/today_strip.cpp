#include "ui/pages/today/today_strip.h"

#include "core/wall_clock.h"
#include "ui/widgets/choice_button.h"
#include "ui_today_strip.h"

namespace wordhall {

QString dailyStatus(const DailyPuzzle& puzzle)
{
    if (!puzzle.result)
        return TodayStrip::tr("Play") + " →";
    return puzzle.result->won ? "✓ " + TodayStrip::tr("%n point(s)", nullptr, puzzle.result->score)
                              : "✗ " + TodayStrip::tr("Not solved");
}

TodayStrip::TodayStrip(QWidget* parent) : QFrame(parent), m_form(std::make_unique<Ui::TodayStrip>())
{
    m_form->setupUi(this);
    for (const DailyPuzzle& puzzle : dailyPuzzles({}, {}, {})) {
        auto* button = new ChoiceButton(this);
        button->setObjectName(puzzle.mode.id + "Button");
        m_form->puzzleRow->addWidget(button, 1);
        connect(button, &ChoiceButton::clicked, this, [this, mode = puzzle.mode.id] {
            emit chosen(Launch::play({mode, m_source}));
        });
        m_buttons.append(button);
    }
    setTabOrder(m_buttons.last(), m_form->todayButton);
    connect(m_form->todayButton, &QPushButton::clicked, this,
            [this] { emit chosen({screen::today}); });
}

TodayStrip::~TodayStrip() = default;

void TodayStrip::showDay(const DailyRecord& record, const WordSource& source)
{
    m_source = source;
    const QDate today = wall_clock::today();
    const int streak = record.streak(today);
    m_form->streak->setText(streak > 0 ? "★ " + tr("%n day(s) in a row", nullptr, streak)
                                       : locale().toString(today, QStringLiteral("ddd d MMM")));
    qsizetype at = 0;
    for (const DailyPuzzle& puzzle : dailyPuzzles(record, source, today)) {
        ChoiceButton* button = m_buttons.at(at++);
        button->setLines(puzzle.mode.shortTitle, {}, dailyStatus(puzzle));
        button->setHighlighted(!puzzle.result);
    }
}

} // namespace wordhall
