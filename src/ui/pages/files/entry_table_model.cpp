#include "ui/pages/files/entry_table_model.h"

#include "ui/theme/theme.h"
#include "ui/widgets/meaning_text.h"
#include "words/languages.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTableView>

#include <algorithm>
#include <array>

namespace wordhall {

void EntryTableModel::setEntries(const QList<WordEntry>& entries)
{
    beginResetModel();
    m_entries = entries;
    endResetModel();
}

void EntryTableModel::showIn(QTableView* view)
{
    view->setModel(this);
    QHeaderView* header = view->horizontalHeader();
    header->setSectionResizeMode(Clue, QHeaderView::Stretch);
    header->setSectionResizeMode(Sentence, QHeaderView::Stretch);
    header->resizeSection(Word, theme().px(128));
    for (const int column : {Category, Level})
        header->resizeSection(column, std::max(theme().px(88), header->sectionSizeHint(column)));
}

bool EntryTableModel::isFilled(int column) const
{
    return std::any_of(m_entries.begin(), m_entries.end(), [column](const WordEntry& entry) {
        return column == Level ? entry.difficulty != Difficulty::Unset
                               : !(entry.*fieldOf(column)).isEmpty();
    });
}

void EntryTableModel::hideEmptyColumns(QTableView* view, bool hides) const
{
    for (const int column : {Clue, Sentence, Category, Level})
        view->setColumnHidden(column, hides && !isFilled(column));
    const bool hasNoText = view->isColumnHidden(Clue) && view->isColumnHidden(Sentence);
    view->horizontalHeader()->setSectionResizeMode(Word, hasNoText ? QHeaderView::Stretch
                                                                   : QHeaderView::Interactive);
    if (!hasNoText)
        view->horizontalHeader()->resizeSection(Word, theme().px(128));
}

QString WordEntry::*EntryTableModel::fieldOf(int column)
{
    return std::array{&WordEntry::word, &WordEntry::clue, &WordEntry::sentence,
                      &WordEntry::category}
        .at(column);
}

QString EntryTableModel::difficultyTitle(Difficulty difficulty)
{
    return QStringList{tr("Automatic"), tr("Easy"), tr("Medium"), tr("Hard")}.at(int(difficulty));
}

int EntryTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_entries.size());
}

int EntryTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant EntryTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const WordEntry entry = m_entries.value(index.row());
    if (role == WordRoleInView)
        return entry.word;
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (index.column() == Level)
        return entry.difficulty == Difficulty::Unset ? QString()
                                                     : difficultyTitle(entry.difficulty);
    return index.column() == Word ? entry.asWritten() : entry.*fieldOf(index.column());
}

QVariant EntryTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Word"), tr("Clue"), tr("Sentence"), tr("Category"), tr("Difficulty")}
        .value(section);
}

void fillLanguageBox(QComboBox* box, const QString& current)
{
    const QSignalBlocker quiet(box);
    box->clear();
    for (const QString& code : knownLanguages()) {
        // Norwegian has two codes with one name.
        if (const QString name = nativeLanguageName(code); box->findText(name) < 0)
            box->addItem(name, code);
    }
    if (box->findData(current) < 0)
        box->addItem(nativeLanguageName(current), current);
    box->setCurrentIndex(box->findData(current));
}

} // namespace wordhall
