#include "ui/pages/classroom/marks_page.h"

#include "core/csv_writer.h"
#include "ui/pages/files/file_dialogs.h"
#include "ui/print/printing.h"
#include "ui/widgets/background_task.h"

#include <QMenu>
#include <QPushButton>

namespace wordhall {

MarksPage::~MarksPage()
{
    releaseInBackground(std::move(m_book));
}

void MarksPage::wireButtons()
{
    addHeader();
    auto* exports = new QMenu(this);
    auto* button = findChild<QPushButton*>("exportButton");
    button->setMenu(exports);
    button->setEnabled(false);
    exports->addAction(tr("Print…"), this,
                       [this] { emit notice(printWithDialog(this, printout())); });
    exports->addAction(tr("Save PDF…"), this,
                       [this] { emit notice(savePdfWithDialog(this, printout())); });
    exports->addAction(tr("Save CSV…"), this, [this] {
        emit notice(exportFile(this, printout().title() + ".csv", QStringLiteral("CSV (*.csv)"),
                               csv(systemCsvSeparator())));
    });
}

void MarksPage::read()
{
    computeInBackground(
        this, Waiting::Unnoticed, markbookJob(storage(), m_classroom.details()),
        [this](const ReadMarks& marks) {
            releaseInBackground(std::exchange(m_book, marks.book));
            if (!marks.notices.isEmpty())
                emit notice(marks.notices.join(u'\n'));
            findChild<QPushButton*>("exportButton")->setEnabled(!m_book.weeks().isEmpty());
            if (!m_book.weeks().isEmpty())
                showMarks();
        });
}

} // namespace wordhall
