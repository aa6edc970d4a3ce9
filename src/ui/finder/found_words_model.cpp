#include "ui/finder/found_words_model.h"

#include "storage/progress_report.h"
#include "ui/tiles/word_list_model.h"
#include "ui/widgets/meaning_text.h"

namespace wordhall {

QList<ScoredWord> FoundWordsModel::sorted(QList<ScoredWord> words, int column, Qt::SortOrder order,
                                          const Alphabet& alphabet)
{
    struct Keyed {
        std::pair<qsizetype, QString> key;
        ScoredWord word;
    };
    std::vector<Keyed> rows;
    for (ScoredWord& word : words) {
        const QString keys = alphabet.keysOf(word.word);
        const qsizetype numbers[ColumnCount] = {0, word.score, keys.size(), int(word.familiarity)};
        rows.push_back({{numbers[column], column == Word ? alphabet.sortKey(keys) : QString()},
                        std::move(word)});
    }
    std::stable_sort(rows.begin(), rows.end(), [order](const Keyed& left, const Keyed& right) {
        return order == Qt::AscendingOrder ? left.key < right.key : right.key < left.key;
    });
    std::transform(rows.begin(), rows.end(), words.begin(),
                   [](Keyed& row) { return std::move(row.word); });
    return words;
}

void FoundWordsModel::setWords(const QList<ScoredWord>& words, const Alphabet& alphabet)
{
    beginResetModel();
    m_words = words;
    m_alphabet = alphabet;
    endResetModel();
}

QByteArray FoundWordsModel::toCsv() const
{
    QString csv = QChar(QChar::ByteOrderMark) + csvRow({"word", "score"});
    for (const ScoredWord& word : m_words)
        csv += csvRow({word.word, QString::number(word.score)});
    return csv.toUtf8();
}

int FoundWordsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_words.size());
}

int FoundWordsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FoundWordsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != WordRoleInView))
        return {};
    const ScoredWord& word = m_words.at(index.row());
    if (role == WordRoleInView)
        return word.word;
    switch (index.column()) {
    case Word:
        return withBlanksMarked(word, m_alphabet);
    case Score:
        return word.score;
    case Length:
        return m_alphabet.keysOf(word.word).size();
    default:
        return QStringList{tr("everyday"), tr("common"), tr("rare"), tr("very rare")}.at(
            int(word.familiarity));
    }
}

QVariant FoundWordsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Word"), tr("Points"), tr("Length"), tr("How common")}.value(section);
}

} // namespace wordhall
