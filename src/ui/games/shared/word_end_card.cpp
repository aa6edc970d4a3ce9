#include "ui/games/shared/word_end_card.h"

#include "ui/widgets/accessibility.h"
#include "ui/widgets/meaning_text.h"
#include "ui_word_end_card.h"

namespace wordhall {

WordEndCard::WordEndCard(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::WordEndCard>())
{
    m_form->setupUi(this);
    connect(m_form->nextButton, &QPushButton::clicked, this, &WordEndCard::nextRequested);
    connect(m_form->stopButton, &QPushButton::clicked, this, &WordEndCard::stopRequested);
    const auto stepTo = [this](qsizetype step) {
        showStep(step);
        emit movesShown(step < 0 ? -1 : m_coaching.steps.at(step).moves);
        announce(this, m_form->lessonLine->text());
    };
    connect(m_form->reviewButton, &QPushButton::clicked, this,
            [stepTo](bool isOn) { stepTo(isOn ? 0 : -1); });
    connect(m_form->earlierButton, &QPushButton::clicked, this,
            [this, stepTo] { stepTo(m_step - 1); });
    connect(m_form->laterButton, &QPushButton::clicked, this,
            [this, stepTo] { stepTo(m_step + 1 < m_coaching.steps.size() ? m_step + 1 : -1); });
}

WordEndCard::~WordEndCard() = default;

void WordEndCard::present(const WordEntry& entry, const QString& language, const Coaching& coaching,
                          const QString& nextText, bool offersStop)
{
    m_coaching = coaching;
    m_form->endWord->setText(entry.asWritten());
    m_form->hearButton->setWord(entry.asWritten(), language);
    m_meaning = shortMeaning(entry, language);
    showStep(-1);
    m_form->reviewButton->setEnabled(!coaching.steps.isEmpty());
    m_form->nextButton->setHidden(nextText.isEmpty());
    m_form->nextButton->setText(nextText);
    m_form->stopButton->setVisible(offersStop);
    show();
    m_form->nextButton->setFocus();
}

void WordEndCard::showStep(qsizetype step)
{
    m_step = step;
    const bool isStepping = step >= 0;
    m_form->meaning->setText(isStepping
                                 ? tr("Move %1 of %2.").arg(step + 1).arg(m_coaching.steps.size()) +
                                       (step == 0 ? u' ' + m_coaching.counted : QString())
                                 : m_meaning);
    m_form->lessonLine->setText(isStepping ? m_coaching.steps.at(step).text : m_coaching.lesson);
    m_form->reviewButton->setChecked(isStepping);
    m_form->earlierButton->setVisible(isStepping);
    m_form->laterButton->setVisible(isStepping);
    if (step == 0)
        m_form->laterButton->setFocus();
}

QString WordEndCard::spoken() const
{
    return m_form->endWord->text() + ". " + m_form->meaning->text() + u' ' + m_coaching.lesson;
}

} // namespace wordhall
