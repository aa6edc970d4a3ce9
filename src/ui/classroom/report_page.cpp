#include "ui/classroom/report_page.h"

#include "formats/text/csv_writer.h"
#include "learning/classroom/report_text.h"
#include "ui/classroom/classroom_screens.h"
#include "ui/classroom/pack_menu.h"
#include "ui/files/file_dialogs.h"
#include "ui/print/printing.h"
#include "ui/print/report_printout.h"
#include "ui/theme/theme.h"
#include "ui/widgets/background_task.h"
#include "ui_report_page.h"

#include <QHeaderView>
#include <QMenu>

namespace wordhall {

PageInfo reportPageInfo()
{
    return {screen::report, {}, PageInfo::Place::Elsewhere, {}, makePage<ReportPage>};
}

ReportPage::ReportPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::ReportPage>()),
      m_classroom(Classroom::current(storage))
{
    m_form->setupUi(this);
    m_form->table->setModel(&m_model);
    connect(m_form->backButton, &QPushButton::clicked, this,
            [this] { emit navigate({screen::classroom}); });
    connect(m_form->table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                m_form->details->setText(index.isValid() ? m_model.details(index) : QString());
            });
    connect(m_form->packButton, &QPushButton::clicked, this, &ReportPage::makeHardestPack);

    auto* lists = new QMenu(this);
    m_form->listButton->setMenu(lists);
    connect(lists, &QMenu::aboutToShow, this, [this, lists] {
        addPacksTo(lists, this->storage(), [this](const WordPack& pack) { load(pack); });
    });
    auto* exports = new QMenu(this);
    m_form->exportButton->setMenu(exports);
    exports->addAction(tr("Print…"), this, [this] {
        emit notice(printWithDialog(this, reportPrintout(report(), title())));
    });
    exports->addAction(tr("Save PDF…"), this, [this] {
        emit notice(savePdfWithDialog(this, reportPrintout(report(), title())));
    });
    exports->addAction(tr("Save CSV…"), this, [this] {
        emit notice(exportFile(this, title() + ".csv", QStringLiteral("CSV (*.csv)"),
                               ReportText(report()).csv(systemCsvSeparator())));
    });
}

ReportPage::~ReportPage() = default;

void ReportPage::present()
{
    load(m_classroom.list().value_or(WordPack()));
    m_form->table->setFocus();
}

QString ReportPage::title() const
{
    return m_classroom.title() + " – " + WordSource::describePack(m_list.title);
}

void ReportPage::load(const WordPack& list)
{
    m_list = list;
    m_form->titleLabel->setText(title());
    showReport({});
    m_form->details->setText(tr("Reading the attempts…"));
    const auto job =
        reportJob(storage(), m_classroom.pupils(), cleanEntries(list.rows, list.language).entries);
    computeInBackground(
        this, Waiting::Unnoticed, [job](const ProgressReport&) { return job(); },
        [this, list](const ClassReport& report) {
            if (list == m_list)
                showReport(report);
        });
}

void ReportPage::showReport(const ClassReport& report)
{
    constexpr int mostPupilsNamed = 6;
    // Measuring every column of a very long list would hold the window up.
    constexpr int mostFittedColumns = 100;
    QHeaderView* columns = m_form->table->horizontalHeader();
    columns->setSectionResizeMode(QHeaderView::Interactive);
    columns->setMinimumSectionSize(theme().px(56));
    columns->setDefaultSectionSize(theme().px(160));
    m_model.setReport(report);
    if (report.words().size() <= mostFittedColumns)
        columns->setSectionResizeMode(QHeaderView::ResizeToContents);

    const auto summary = ReportText(report).summary(mostPupilsNamed);
    m_form->wordsCaption->setText(summary.at(0).first);
    m_form->hardest->setText(summary.at(0).second);
    m_form->pupilsCaption->setText(summary.at(1).first);
    m_form->struggling->setText(summary.at(1).second);
    m_form->details->setText(ReportText::legend());
    m_form->packButton->setEnabled(!report.hardestWords(1).isEmpty());
    m_form->exportButton->setEnabled(!report.pupils().isEmpty());
}

void ReportPage::makeHardestPack()
{
    WordPack pack{{}, tr("Hardest words: %1").arg(m_list.title), m_list.language};
    for (const qsizetype word : report().hardestWords(ReportText::hardestCount))
        pack.rows.append(report().words().at(word));
    pack.rows = asPackRows(pack.rows);
    const WordSource source{WordSource::Kind::Pack, storage().packs().import(pack), pack.language};
    emit navigate({screen::packs, {.source = source}});
}

} // namespace wordhall
