#include "ui/files/entry_table_model.h"

#include "ui/theme/theme.h"
#include "ui/widgets/meaning_text.h"
#include "words/languages.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTableView>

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
    header->resizeSection(Word, theme().px(144));
    header->resizeSection(Level, std::max(theme().px(104), header->sectionSizeHint(Level)));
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
    const WordEntry entry = m_entries.value(index.row());
    if (role == WordRoleInView)
        return entry.word;
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (index.column() == Level)
        return entry.difficulty == Difficulty::Unset ? QString()
                                                     : difficultyTitle(entry.difficulty);
    return index.column() == Word ? entry.word : entry.clue;
}

QVariant EntryTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Word"), tr("Clue"), tr("Difficulty")}.value(section);
}

void fillLanguageBox(QComboBox* box, const QString& current)
{
    QStringList codes =
        builtInLanguages() + QStringLiteral("bg ca cs da el et fi hr hu it nb nl pl "
                                            "pt ro ru sk sl sr sv tr uk")
                                 .split(u' ');
    if (!codes.contains(current))
        codes.append(current);
    const QSignalBlocker quiet(box);
    box->clear();
    for (const QString& code : std::as_const(codes))
        box->addItem(nativeLanguageName(code), code);
    box->setCurrentIndex(int(codes.indexOf(current)));
}

} // namespace wordhall
