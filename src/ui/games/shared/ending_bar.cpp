#include "ui/games/shared/ending_bar.h"

#include "ui/widgets/celebration.h"
#include "ui_ending_bar.h"

namespace wordhall {

EndingBar::EndingBar(QWidget* parent) : QWidget(parent), m_form(std::make_unique<Ui::EndingBar>())
{
    m_form->setupUi(this);
    connect(m_form->nextButton, &QPushButton::clicked, this, &EndingBar::playOnRequested);
    connect(m_form->topFiveButton, &QPushButton::clicked, this, &EndingBar::scoresRequested);
}

EndingBar::~EndingBar() = default;

void EndingBar::present(const GameSession& session, const QString& playOnText)
{
    if (session.day().isValid())
        return hide();
    const bool isBest = !session.wasOver() && session.isPersonalBest();
    const int place = session.rank();
    m_form->nextButton->setText(playOnText);
    m_form->nextButton->setFocus();
    m_form->topFiveButton->setText(place > 0 && session.player().name.isEmpty() ? tr("Add my name")
                                                                                : tr("Top five"));
    m_form->news->setText(isBest      ? tr("A personal best!")
                          : place > 0 ? tr("Number %1 in the top five!").arg(place)
                                      : QString());
    if (isBest)
        Celebration::play(this, Celebration::Size::Grand);
}

} // namespace wordhall
