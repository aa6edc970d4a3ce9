#include "ui/pages/progress/learning_card.h"

#include "core/wall_clock.h"
#include "learning/review_schedule.h"
#include "ui_learning_card.h"

namespace wordhall {

LearningCard::LearningCard(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::LearningCard>())
{
    m_form->setupUi(this);
}

LearningCard::~LearningCard() = default;

void LearningCard::setWords(const ReviewSchedule& schedule, const QList<SlipCount>& slips)
{
    const int unspelt = schedule.count(WordStage::New);
    const int learning = schedule.count(WordStage::Learning);
    const int learned = schedule.count(WordStage::Learned);
    setHidden(unspelt + learning + learned == 0);
    m_form->stageBar->setCounts({unspelt, learning, learned});
    m_form->stages->setText(
        tr("New: %L1 · Learning: %L2 · Learned: %L3").arg(unspelt).arg(learning).arg(learned));

    m_form->upcoming->setWords(schedule.words(), wall_clock::today());

    constexpr qsizetype mostSlips = 3;
    constexpr qsizetype longestExample = 16;
    QStringList lines;
    for (const SlipCount& slip : slips.mid(0, mostSlips)) {
        lines.append(slipName(slip.slip) + " × " + locale().toString(slip.count));
        if (slip.word.size() <= longestExample)
            lines.last() += ": " + slip.attempt.simplified() + " → " + slip.word;
    }
    m_form->slips->setText(lines.join(u'\n'));
    m_form->slips->setHidden(lines.isEmpty());
    m_form->slipsCaption->setHidden(lines.isEmpty());
}

} // namespace wordhall
