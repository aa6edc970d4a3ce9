#include "ui/pages/finder/found_words_model.h"

#include "core/csv_writer.h"
#include "ui/theme/theme.h"
#include "ui/widgets/meaning_text.h"
#include "ui/widgets/word_list_model.h"

#include <algorithm>
#include <tuple>
#include <vector>

namespace wordhall {

QList<ScoredWord> FoundWordsModel::sorted(QList<ScoredWord> words, int column, Qt::SortOrder order,
                                          const Alphabet& alphabet)
{
    struct Keyed {
        qsizetype number;
        QString letters;
        ScoredWord word;
    };
    const bool isReversed = order == Qt::DescendingOrder;
    std::vector<Keyed> rows;
    rows.reserve(size_t(words.size()));
    for (ScoredWord& word : words) {
        const QString keys = alphabet.keysOf(word.word);
        const qsizetype numbers[ColumnCount] = {0, word.score, keys.size(), int(word.familiarity)};
        // Among words of one length, the familiar ones come first.
        rows.push_back({2 * (isReversed ? -numbers[column] : numbers[column]) +
                            int(column == Length && !word.isFamiliar()),
                        alphabet.sortKey(keys), std::move(word)});
    }
    std::sort(rows.begin(), rows.end(), [](const Keyed& left, const Keyed& right) {
        return std::tie(left.number, left.letters) < std::tie(right.number, right.letters);
    });
    if (column == Word && isReversed)
        std::reverse(rows.begin(), rows.end());
    std::transform(rows.begin(), rows.end(), words.begin(),
                   [](Keyed& row) { return std::move(row.word); });
    return words;
}

void FoundWordsModel::setWords(const QList<ScoredWord>& words, const Alphabet& alphabet)
{
    beginResetModel();
    m_words = words;
    m_hooks.clear();
    m_alphabet = alphabet;
    endResetModel();
}

void FoundWordsModel::setHooks(const QList<Hooks>& hooks)
{
    m_hooks = hooks;
    if (!m_words.isEmpty())
        emit dataChanged(index(0, Front), index(rowCount() - 1, Back));
}

QByteArray FoundWordsModel::toCsv() const
{
    CsvWriter csv;
    csv.addRow({"word", "score", "front", "back"});
    for (int row = 0; row < m_words.size(); ++row) {
        const ScoredWord& word = m_words.at(row);
        csv.addRow({word.word, QString::number(word.score), hooks(row).front, hooks(row).back});
    }
    return csv.bytes();
}

int FoundWordsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_words.size());
}

int FoundWordsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FoundWordsModel::text(int row, int column) const
{
    const ScoredWord& word = m_words.at(row);
    switch (column) {
    case Word:
        return withBlanksMarked(word, m_alphabet);
    case Score:
        return word.score;
    case Length:
        return m_alphabet.keysOf(word.word).size();
    case Front:
        return hooks(row).front;
    case Back:
        return hooks(row).back;
    default:
        return QStringList{tr("everyday"), tr("common"), tr("rare"), tr("very rare")}.at(
            int(word.familiarity));
    }
}

QVariant FoundWordsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ScoredWord& word = m_words.at(index.row());
    const bool isHook = index.column() >= Front;
    switch (role) {
    case Qt::DisplayRole:
        return text(index.row(), index.column());
    case WordRoleInView:
        return word.word;
    case Qt::FontRole:
        return Theme::font(theme().px(isHook ? 13 : Theme::bodyText),
                           index.column() == Word && word.isFamiliar());
    case Qt::ForegroundRole:
        return isHook ? theme().mutedInk : theme().ink;
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (index.column() == Front ? Qt::AlignRight : Qt::AlignLeft));
    default:
        return {};
    }
}

QVariant FoundWordsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole && section == Front)
        return int(Qt::AlignVCenter | Qt::AlignRight);
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical) {
        const QVariant length = text(section, Length);
        return section > 0 && text(section - 1, Length) == length
                   ? QString()
                   : tr("%n letter(s)", nullptr, length.toInt());
    }
    //: Before and After head the letters that can be added to a word.
    return QStringList{tr("Word"),       tr("Points"), tr("Length"),
                       tr("How common"), tr("Before"), tr("After")}
        .value(section);
}

} // namespace wordhall
