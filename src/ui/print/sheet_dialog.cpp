#include "ui/print/sheet_dialog.h"

#include "ui/pages/files/entry_table_model.h"
#include "ui/print/printing.h"
#include "ui/theme/theme.h"
#include "ui_sheet_dialog.h"

#include <algorithm>

namespace wordhall {

SheetDialog::SheetDialog(const WordRepository& words, const QString& title, QStringList pupils,
                         QWidget* parent)
    : QDialog(parent), m_form(std::make_unique<Ui::SheetDialog>()), m_maker(words),
      m_pupils(std::move(pupils))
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
    m_form->titleEdit->setText(title);

    // A week's list is printed whole. A long pack starts with a handful, and the box says so.
    constexpr int wholeUpTo = 40;
    constexpr int handful = 15;
    const int count = int(m_maker.wordCount());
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
    m_form->eachPupilBox->setVisible(!m_pupils.isEmpty());

    for (const QComboBox* box :
         {m_form->kindBox, m_form->levelBox, m_form->countBox, m_form->copiesBox, m_form->paperBox})
        connect(box, &QComboBox::currentIndexChanged, this, &SheetDialog::refresh);
    for (const QCheckBox* box : {m_form->keyBox, m_form->eachPupilBox})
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

SheetOrder SheetDialog::order() const
{
    return {.recipe = {SheetKind(m_form->kindBox->currentIndex()),
                       Difficulty(m_form->levelBox->currentData().toInt()),
                       m_form->countBox->currentData().toInt()},
            .title = m_form->titleEdit->text().simplified(),
            .seed = m_seed,
            .names = m_form->eachPupilBox->isChecked()
                         ? m_pupils
                         : QStringList(m_form->copiesBox->currentData().toInt(), QString()),
            .paper = QPageSize::PageSizeId(m_form->paperBox->currentData().toInt()),
            .hasKey = m_form->keyBox->isChecked()};
}

void SheetDialog::refresh()
{
    // Two copies show that they differ, and keep the preview quick.
    SheetOrder shown = order();
    shown.names = shown.names.mid(0, 2);
    m_preview = SheetPrintout(m_maker, shown);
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
    const SheetPrintout whole(m_maker, order());
    const QString outcome = send(this, whole.printout);
    m_form->message->say((outcome + u'\n' + unplacedMessage(whole.unplaced)).trimmed());
}

} // namespace wordhall
