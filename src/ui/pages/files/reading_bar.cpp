#include "ui/pages/files/reading_bar.h"

#include "formats/text/text_scan.h"
#include "ui/pages/files/entry_table_model.h"
#include "ui/widgets/questions.h"
#include "ui_reading_bar.h"
#include "words/language_guess.h"

#include <algorithm>

namespace wordhall {

ReadingBar::ReadingBar(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::ReadingBar>())
{
    m_form->setupUi(this);
    m_form->layoutBox->addItem(tr("Automatic"));
    for (const Layout layout : {Layout::Lines, Layout::Words, Layout::Clues})
        m_form->layoutBox->addItem(layoutTitle(layout), enumName(layout));
    const QStringList separators{
        tr("No separator"), tr("Tab"),         tr("Comma"), tr("Semicolon"), tr("Bar") + " |",
        tr("Colon"),        tr("Equals sign"), tr("Dash"),  tr("Brackets"),  tr("Spaces")};
    m_form->separatorBox->addItems(separators + QStringList{tr("Other…")});
    m_form->encodingBox->addItems(encodingNames());
    m_form->encodingBox->model()->sort(0);

    // A choice drops those that were made for the table as it was before.
    ReadChoices& choices = m_options.choices;
    const auto onChoice = [this](QComboBox* box, auto apply) {
        connect(box, &QComboBox::activated, this, [this, box, apply] {
            apply(*box);
            emit changed();
        });
    };
    onChoice(m_form->layoutBox, [this, &choices](const QComboBox& box) {
        m_options.layout = enumFromName<Layout>(box.currentData().toString());
        choices.columns.clear();
        choices.separator.reset();
    });
    onChoice(m_form->separatorBox, [this, &choices](const QComboBox& box) {
        m_options.layout.reset();
        choices.columns.clear();
        if (box.currentIndex() == int(separatorCount))
            return askForSeparator();
        choices.ownSeparator.clear();
        choices.separator = Separator(box.currentIndex());
    });
    onChoice(m_form->encodingBox,
             [&choices](const QComboBox& box) { choices.encoding = box.currentText(); });
    onChoice(m_form->sheetBox, [&choices](const QComboBox& box) {
        choices = {.encoding = choices.encoding, .sheet = box.currentText()};
    });
    onChoice(m_form->languageBox,
             [this](const QComboBox& box) { m_options.language = box.currentData().toString(); });
}

ReadingBar::~ReadingBar() = default;

QString ReadingBar::layoutTitle(Layout layout)
{
    return QStringList{tr("One entry a line"), tr("Every word"), tr("Words with clues"),
                       QStringLiteral("KVTML"), tr("Word pack")}
        .at(int(layout));
}

void ReadingBar::setUp(const ReadOptions& options, bool isFile)
{
    m_options = options;
    m_isFile = isFile;
    showReading({.language = options.language});
}

void ReadingBar::showReading(const WordList& list)
{
    const ListReading& reading = list.reading;
    const bool isText = reading.separator || reading.format.isEmpty();
    m_form->layoutColumn->setVisible(isText || !reading.roles.isEmpty());
    const int layout =
        m_options.layout ? m_form->layoutBox->findData(enumName(*m_options.layout)) : 0;
    m_form->layoutBox->setCurrentIndex(std::max(0, layout));
    m_form->separatorColumn->setVisible(isText);
    m_form->separatorBox->setCurrentIndex(m_options.choices.ownSeparator.isEmpty()
                                              ? int(reading.separator.value_or(Separator::None))
                                              : int(separatorCount));
    m_form->encodingColumn->setVisible(m_isFile && !list.encoding.isEmpty());
    m_form->encodingBox->setCurrentText(list.encoding);
    m_form->sheetColumn->setVisible(!reading.sheets.isEmpty());
    m_form->sheetBox->clear();
    m_form->sheetBox->addItems(reading.sheets);
    m_form->sheetBox->setCurrentText(reading.sheet);
    fillLanguageBox(m_form->languageBox, languageOfList(list));
}

void ReadingBar::showFailure()
{
    m_form->encodingColumn->setVisible(m_isFile && !m_options.choices.encoding.isEmpty());
}

void ReadingBar::chooseColumns(const QList<ColumnRole>& roles)
{
    m_options.layout.reset();
    m_options.choices.columns = roles;
    emit changed();
}

void ReadingBar::chooseLayout(Layout layout)
{
    m_options.layout = layout;
    emit changed();
}

void ReadingBar::mendRow(const QString& row, const RowMend& mend)
{
    m_options.choices.hasHeader.reset();
    m_options.choices.mends.insert(row, mend);
    emit changed();
}

void ReadingBar::settleRows(const QStringList& rows, bool areEntries)
{
    m_options.choices.hasHeader.reset();
    for (const QString& row : rows) {
        const bool isTitle = rows.size() == 1 || (startsWithCapital(row) && !row.endsWith(u'.'));
        m_options.choices.mends[row].use = areEntries ? RowUse::Entry
                                           : isTitle  ? RowUse::Heading
                                                      : RowUse::LeftOut;
    }
    emit changed();
}

void ReadingBar::askForSeparator()
{
    askForText(this, tr("What stands between a word and its clue?"), m_options.choices.ownSeparator,
               [this](const QString& text) {
                   m_options.choices.ownSeparator = text;
                   m_options.choices.separator = Separator::Tab;
                   emit changed();
               });
}

} // namespace wordhall
