#include "ui/games/shared/word_end_card.h"

#include "ui/games/shared/coach_dialog.h"
#include "ui/widgets/meaning_text.h"
#include "ui_word_end_card.h"

namespace wordhall {

WordEndCard::WordEndCard(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::WordEndCard>())
{
    m_form->setupUi(this);
    connect(m_form->nextButton, &QPushButton::clicked, this, &WordEndCard::nextRequested);
    connect(m_form->stopButton, &QPushButton::clicked, this, &WordEndCard::stopRequested);
    connect(m_form->reviewButton, &QPushButton::clicked, this,
            [this] { CoachDialog::present(m_coaching, this); });
}

WordEndCard::~WordEndCard() = default;

void WordEndCard::present(const WordEntry& entry, const QString& language, const Coaching& coaching,
                          const QString& nextText, bool offersStop)
{
    m_coaching = coaching;
    m_form->endWord->setText(entry.asWritten());
    m_form->hearButton->setWord(entry.asWritten(), language);
    m_form->meaning->setText(shortMeaning(entry, language));
    m_form->lessonLine->setText(coaching.lesson);
    m_form->nextButton->setText(nextText);
    m_form->stopButton->setVisible(offersStop);
    show();
    m_form->nextButton->setFocus();
}

QString WordEndCard::spoken() const
{
    return m_form->endWord->text() + ". " + m_form->meaning->text() + u' ' + m_coaching.lesson;
}

} // namespace wordhall
