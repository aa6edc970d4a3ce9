#include "ui/print/sheet_dialog.h"

#include "ui/pages/files/entry_table_model.h"
#include "ui/print/printing.h"
#include "ui/theme/theme.h"
#include "ui_sheet_dialog.h"

#include <algorithm>

namespace wordhall {

SheetDialog::SheetDialog(QList<List> lists, QWidget* parent)
    : QDialog(parent), m_form(std::make_unique<Ui::SheetDialog>()), m_lists(std::move(lists))
{
    m_form->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    if (parent)
        resize(parent->window()->size() * 0.94);
    for (int kind = 0; kind < sheetKindNames().size(); ++kind)
        m_form->kindBox->addItem(SheetPrintout::kindTitle(SheetKind(kind)));
    for (const Difficulty level : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
        m_form->levelBox->addItem(EntryTableModel::difficultyTitle(level), int(level));
    m_form->levelBox->setCurrentIndex(1);
    for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter})
        m_form->paperBox->addItem(QPageSize::key(paper), int(paper));
    m_form->paperBox->setCurrentIndex(m_form->paperBox->findData(int(usualPaper())));
    m_form->titleEdit->setText(m_lists.size() == 1 ? m_lists.first().title : QString());
    m_form->titleEdit->setEnabled(m_lists.size() == 1);

    // A week's list is printed whole. A long pack starts with a handful, and the box says so.
    constexpr int wholeUpTo = 40;
    constexpr int handful = 15;
    int count = 0;
    for (const List& list : std::as_const(m_lists))
        count = std::max(count, int(list.maker.wordCount()));
    for (const int some : {5, 10, handful, 20, 30, wholeUpTo, 60}) {
        if (some < count)
            m_form->countBox->addItem(QStringLiteral("%1 / %2").arg(some).arg(count), some);
    }
    if (count <= SheetMaker::capacityOf(SheetKind::Practice))
        m_form->countBox->addItem(QString::number(count), count);
    m_form->countBox->setCurrentIndex(
        m_form->countBox->findData(count <= wholeUpTo ? count : handful));
    for (const int copies : {1, 2, 3, 4, 5, 6, 10, 15, 20, 25, 30, 35})
        m_form->copiesBox->addItem(QString::number(copies), copies);
    m_form->eachPupilBox->setHidden(
        std::ranges::all_of(m_lists, &QStringList::isEmpty, &List::pupils));

    for (const QComboBox* box :
         {m_form->kindBox, m_form->levelBox, m_form->countBox, m_form->copiesBox, m_form->paperBox})
        connect(box, &QComboBox::currentIndexChanged, this, &SheetDialog::refresh);
    for (const QCheckBox* box :
         {m_form->keyBox, m_form->eachPupilBox, m_form->lowerCaseBox, m_form->largePrintBox})
        connect(box, &QCheckBox::toggled, this, &SheetDialog::refresh);
    connect(m_form->eachPupilBox, &QCheckBox::toggled, m_form->copiesBox, &QWidget::setDisabled);
    connect(m_form->titleEdit, &QLineEdit::textChanged, this, &SheetDialog::refresh);
    connect(m_form->shuffleButton, &QPushButton::clicked, this, [this] {
        m_seed = Random(m_seed).next();
        refresh();
    });
    connect(m_form->pageButton, &QPushButton::clicked, this,
            [this] { showPage((m_page + 1) % m_preview.printout.pageCount()); });
    connect(m_form->printButton, &QPushButton::clicked, this, [this] { output(printWithDialog); });
    connect(m_form->pdfButton, &QPushButton::clicked, this, [this] { output(savePdfWithDialog); });
    connect(m_form->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    refresh();
}

SheetDialog::~SheetDialog() = default;

SheetPrintout SheetDialog::sheets(qsizetype mostCopies) const
{
    const auto kind = SheetKind(m_form->kindBox->currentIndex());
    SheetOrder order{
        .recipe = {.kind = kind,
                   .level = Difficulty(m_form->levelBox->currentData().toInt()),
                   // A test's numbers must be those of the whole list.
                   .wordCount = kind == SheetKind::Test && m_form->eachPupilBox->isVisibleTo(this)
                                    ? 0
                                    : m_form->countBox->currentData().toInt(),
                   .isLowerCase = m_form->lowerCaseBox->isChecked()},
        .seed = m_seed,
        .paper = QPageSize::PageSizeId(m_form->paperBox->currentData().toInt()),
        .hasKey = m_form->keyBox->isChecked(),
        .isLargePrint = m_form->largePrintBox->isChecked()};
    std::optional<SheetPrintout> all;
    for (const List& list : m_lists) {
        order.title = m_lists.size() == 1 ? m_form->titleEdit->text().simplified() : list.title;
        order.names = (m_form->eachPupilBox->isChecked()
                           ? list.pupils
                           : QStringList(m_form->copiesBox->currentData().toInt(), QString()))
                          .mid(0, mostCopies);
        if (all)
            all->add(list.maker, order);
        else
            all.emplace(list.maker, order);
    }
    return *all;
}

void SheetDialog::refresh()
{
    const auto kind = SheetKind(m_form->kindBox->currentIndex());
    m_form->keyBox->setEnabled(needsKey(kind));
    m_form->lowerCaseBox->setEnabled(kind <= SheetKind::Crossword);
    m_form->levelBox->setEnabled(kind != SheetKind::Test);
    // Two copies show that they differ, and keep the preview quick.
    m_preview = sheets(2);
    m_form->message->say(unplacedMessage(m_preview.unplaced), MessageLabel::Tone::Bad);
    for (QPushButton* button : {m_form->printButton, m_form->pdfButton})
        button->setEnabled(!m_preview.isEmpty);
    showPage(std::min(m_page, m_preview.printout.pageCount() - 1));
}

void SheetDialog::showPage(int page)
{
    m_page = page;
    m_form->preview->showPage(m_preview.printout, page);
    m_form->pageButton->setEnabled(m_preview.printout.pageCount() > 1);
}

void SheetDialog::output(QString (*send)(QWidget*, const Printout&))
{
    const SheetPrintout whole = sheets(-1);
    const QString outcome = send(this, whole.printout);
    m_form->message->say((outcome + u'\n' + unplacedMessage(whole.unplaced)).trimmed());
}

} // namespace wordhall
