#include "ui/pages/classroom/paper_marks_page.h"

#include "ui/pages/classroom/classroom_screens.h"
#include "ui/theme/theme.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/questions.h"
#include "ui_paper_marks_page.h"

namespace wordhall {

PaperMarksPage::PaperMarksPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::PaperMarksPage>()),
      m_classroom(Classroom::current(storage))
{
    m_form->setupUi(this);
    addHeader();
    connect(m_form->listBox, &QComboBox::activated, this, [this] {
        if (!mayLeave())
            return m_form->listBox->setCurrentIndex(m_form->listBox->findData(m_shown->id()));
        finishEditing();
    });
    connect(m_form->saveButton, &QPushButton::clicked, this, [this] {
        const int next = m_form->listBox->currentIndex() + 1;
        if (next == m_form->listBox->count())
            return emit navigate({screen::markbook});
        if (mayLeave()) {
            m_form->listBox->setCurrentIndex(next);
            finishEditing();
        }
    });
    m_form->saveButton->setShortcut(QKeySequence::Save);
}

PaperMarksPage::~PaperMarksPage()
{
    releaseInBackground(std::move(m_book));
}

void PaperMarksPage::present()
{
    m_form->grid->setEnabled(false);
    computeInBackground(this, Waiting::Unnoticed, markbookJob(storage(), m_classroom.details()),
                        [this](const ReadMarks& marks) {
                            releaseInBackground(std::exchange(m_book, marks.book));
                            showList();
                        });
}

void PaperMarksPage::showList()
{
    QComboBox& box = *m_form->listBox;
    if (box.count() == 0) {
        const QList<Assignment> current = m_classroom.thisWeeksLists();
        for (const Assignment& set : m_book.weeks())
            box.addItem(
                fontMetrics().elidedText(locale().toString(set.from, QStringLiteral("d MMM")) +
                                             " · " + WordSource::describePack(set.title()),
                                         Qt::ElideRight, theme().px(220)),
                set.id());
        box.setCurrentIndex(
            int(std::ranges::find_first_of(m_book.weeks(), current) - m_book.weeks().begin()));
    }
    if (box.currentIndex() < 0)
        return;
    m_shown = m_book.weeks().at(box.currentIndex());
    m_form->saveButton->setText(box.currentIndex() + 1 == box.count()
                                    ? tr("Save the marks")
                                    : tr("Save, and the next list"));
    m_form->grid->setEnabled(true);
    m_form->grid->showReport(m_book.report(box.currentIndex()), *m_shown);
    m_form->grid->setFocus();
}

bool PaperMarksPage::mayLeave()
{
    return !m_shown || !m_form->grid->hasHalfDoneRow() ||
           askAboutLoss(this, tr("A pupil's row is only half marked, and will not be kept."),
                        tr("Leave it"), {}) == LossAnswer::Confirmed;
}

void PaperMarksPage::finishEditing()
{
    if (!m_shown)
        return;
    enterPaperMarks(storage(), *std::exchange(m_shown, {}), m_form->grid->papers());
    present();
}

} // namespace wordhall
