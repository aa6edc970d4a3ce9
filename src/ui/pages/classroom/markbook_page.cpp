#include "ui/pages/classroom/markbook_page.h"

#include "learning/classroom/report_text.h"
#include "session/pupil_work.h"
#include "ui/pages/classroom/classroom_screens.h"
#include "ui/print/parent_pages.h"
#include "ui/print/printing.h"
#include "ui/print/report_printout.h"
#include "ui/theme/theme.h"
#include "ui_markbook_page.h"

#include <QHeaderView>
#include <QMenu>

namespace wordhall {
namespace {

class MarkbookModel : public QAbstractTableModel {
public:
    MarkbookModel(Markbook book, QObject* parent)
        : QAbstractTableModel(parent), m_book(std::move(book))
    {
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_book.pupils().size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_book.columnCount());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const qsizetype own = m_book.weekOf(index.row(), index.column());
        const qsizetype row = m_book.rowOf(index.row(), own);
        const ClassReport& week = m_book.report(own);
        if (row < 0)
            return {};
        if (role == Qt::DisplayRole)
            return m_book.marks(index.row(), index.column()).join("; ");
        if (role == Qt::AccessibleTextRole) {
            return (QStringList{m_book.pupils().at(index.row()).name,
                                m_book.weeks().at(own).title()} +
                    ReportText(week).results(row))
                .join(" · ");
        }
        const TestSitting mark = week.sittings(row).value(0);
        const bool isLow = mark.asked > 0 && 3 * mark.right <= 2 * mark.asked;
        if (role == Qt::ForegroundRole && isLow)
            return theme().danger;
        if (role == Qt::FontRole && isLow)
            return Theme::font(theme().px(Theme::bodyText), true);
        return {};
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        if (orientation == Qt::Vertical)
            return m_book.pupils().at(section).name;
        const QStringList lines = m_book.heading(section);
        return QString((lines.first().size() > 24 ? lines.first().left(23) + u'…' : lines.first()) +
                       u'\n' + lines.last());
    }

private:
    Markbook m_book;
};

} // namespace

PageInfo markbookPageInfo()
{
    return {.id = screen::markbook, .make = makePage<MarkbookPage>};
}

MarkbookPage::MarkbookPage(Storage& storage)
    : MarksPage(storage), m_form(std::make_unique<Ui::MarkbookPage>())
{
    m_form->setupUi(this);
    wireButtons();
    QMenu* const parents = m_form->exportButton->menu()->addMenu(tr("A page for each parent"));
    parents->addAction(MarksPage::tr("Print…"), this,
                       [this] { emit notice(printWithDialog(this, parentPages(book()))); });
    parents->addAction(MarksPage::tr("Save PDF…"), this,
                       [this] { emit notice(savePdfWithDialog(this, parentPages(book()))); });
    connect(m_form->table, &QTableView::activated, this, &MarkbookPage::openReport);
    connect(m_form->reportButton, &QPushButton::clicked, this, &MarkbookPage::openReport);
}

MarkbookPage::~MarkbookPage() = default;

void MarkbookPage::present()
{
    m_form->table->setFocus();
    read();
}

void MarkbookPage::showMarks()
{
    QTableView* table = m_form->table;
    table->setModel(new MarkbookModel(book(), this));
    table->horizontalHeader()->setMinimumSectionSize(theme().px(120));
    table->horizontalHeader()->setResizeContentsPrecision(rowsMeasured);
    table->resizeColumnsToContents();
    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                m_form->details->setText(index.data(Qt::AccessibleTextRole).toString());
            });
    table->setCurrentIndex(table->model()->index(0, int(book().columnCount()) - 1));
}

Printout MarkbookPage::printout() const
{
    return markbookPrintout(book(), classroom().title() + " – " + accessibleName());
}

void MarkbookPage::openReport()
{
    const QModelIndex cell = m_form->table->currentIndex();
    emit navigate({screen::report,
                   {.source = sourceOf(
                        cell.isValid() ? book().weeks().at(book().weekOf(cell.row(), cell.column()))
                                       : Assignment())}});
}

} // namespace wordhall
