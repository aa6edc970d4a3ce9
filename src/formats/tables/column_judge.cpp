#include "formats/tables/column_judge.h"

#include "formats/tables/column_names.h"
#include "formats/text/text_scan.h"

#include <algorithm>
#include <vector>

namespace wordhall {
namespace {

bool holdsEntries(const ColumnProfile& cells)
{
    return cells.mostly(cells.entries);
}

bool holdsLabels(const ColumnProfile& cells)
{
    return cells.wordsPerCell() <= 4 && !cells.mostly(cells.definitions + cells.questions);
}

/// In a long table, a value that comes only two or three times is a word with several senses.
bool repeatsInGroups(const ColumnProfile& cells)
{
    constexpr int longTable = 24;
    return cells.filled >= 3 &&
           (cells.filled < longTable || cells.distinct * 7 <= cells.filled * 2);
}

bool repeatsOften(const ColumnProfile& cells)
{
    return repeatsInGroups(cells) && cells.distinct * 2 <= cells.filled;
}

bool repeatsAtTimes(const ColumnProfile& cells)
{
    return repeatsInGroups(cells) && cells.distinct * 3 <= cells.filled * 2;
}

bool holdsAsides(const ColumnProfile& cells)
{
    return (cells.filled > 1 && cells.nearlyAll(cells.asides)) ||
           (cells.filled > 5 && cells.singleLetters == cells.filled);
}

/// Whether `first` explains `second`, as "A small pet" does "cat".
bool explains(const ColumnProfile& first, const ColumnProfile& second)
{
    if (!holdsEntries(second) || repeatsOften(second))
        return false;
    const bool isProse = first.wordsPerCell() >= 4 || first.mostly(first.definitions);
    return first.mostly(first.questions) || (isProse && second.wordsPerCell() <= 1.5);
}

class ColumnJudge {
public:
    ColumnJudge(const JudgedTable& judged, const QMap<int, ColumnRole>& known) : m_judged(judged)
    {
        const Table::Cells header =
            judged.headerRow < 0 ? Table::Cells() : judged.table.cells(judged.headerRow);
        QMap<int, QStringView> headings;
        for (const Table::Cell& cell : header)
            headings.insert(cell.column, cell.text);
        for (const ColumnProfile& cells : judged.columns) {
            Column column{cells, columnNamed(headings.value(cells.column)), {}};
            if (known.contains(cells.column))
                column.role = known.value(cells.column);
            else if (cells.isText())
                m_fullest = std::max(m_fullest, cells.filled);
            m_columns.push_back(column);
        }
    }

    ColumnVerdict judge(QStringView language)
    {
        if (!takeGrid()) {
            // The steps below compare columns with each other, and no real list has more.
            constexpr size_t mostColumns = 100;
            m_columns.resize(std::min(m_columns.size(), mostColumns));
            takeSureNames();
            takeWords(language);
            takeNumberedWords();
            takeOtherNames();
            takePairsSideBySide();
            takeByCells();
        }
        ColumnVerdict verdict{QList<ColumnRole>(m_judged.table.columnCount(), ColumnRole::None),
                              false};
        for (const Column& column : m_columns)
            verdict.roles[column.cells.column] = column.role.value_or(ColumnRole::None);
        const Column* const clues = holderOf(ColumnRole::Clue);
        verdict.isDoubtful = m_judged.headerRow < 0 && m_columns.size() == 2 && clues &&
                             clues->cells.nearlyAll(clues->cells.entries) &&
                             clues->cells.wordsPerCell() < 1.2;
        return verdict;
    }

private:
    struct Column {
        ColumnProfile cells;
        std::optional<ColumnName> name;
        std::optional<ColumnRole> role;

        bool isOpen() const { return !role && cells.isText(); }
        bool isNamed(ColumnRole wanted) const { return name && name->role == wanted; }
    };

    const Column* holderOf(ColumnRole role) const
    {
        const auto found = std::find_if(m_columns.begin(), m_columns.end(),
                                        [role](const Column& each) { return each.role == role; });
        return found == m_columns.end() ? nullptr : &*found;
    }

    template <typename Fits>
    Column* firstOpen(Fits fits)
    {
        const auto found = std::find_if(m_columns.begin(), m_columns.end(),
                                        [&](Column& each) { return each.isOpen() && fits(each); });
        return found == m_columns.end() ? nullptr : &*found;
    }

    /// Gives a role that no column has yet to the first open one that fits.
    template <typename Fits>
    void give(ColumnRole role, Fits fits)
    {
        if (Column* const column = holderOf(role) ? nullptr : firstOpen(fits))
            column->role = role;
    }

    std::vector<Column*> openColumns()
    {
        std::vector<Column*> open;
        for (Column& column : m_columns) {
            if (column.isOpen())
                open.push_back(&column);
        }
        return open;
    }

    /// Words laid out in several columns, perhaps under headings such as "Week 1".
    bool takeGrid()
    {
        const std::vector<Column*> open = openColumns();
        if (open.size() < 2 || holderOf(ColumnRole::Word))
            return false;
        const Column& first = *open.front();
        const auto isLikeFirst = [&first](const Column* each) {
            const ColumnProfile& cells = each->cells;
            const bool isGroup =
                !each->name || (each->name->language.isEmpty() && first.isNamed(each->name->role));
            return isGroup && cells.entries * 3 >= cells.filled * 2 && cells.definitions == 0 &&
                   !repeatsAtTimes(cells) && !holdsAsides(cells) &&
                   (cells.filled < 3 || cells.wordsPerCell() < first.cells.wordsPerCell() + 0.7);
        };
        if (!std::all_of(open.begin(), open.end(), isLikeFirst))
            return false;
        const Column& second = *open[1];
        const bool areApart = second.cells.column > first.cells.column + 1 &&
                              m_columns.size() == 4 && !m_columns.front().cells.isText();
        const bool areNamedAlike = first.name && second.name;
        if (first.name ? !second.name
                       : m_judged.headerRow < 0 && first.cells.filled * 2 <= m_fullest)
            return false;
        if (open.size() == 2 && !areApart && !areNamedAlike &&
            !second.cells.mostly(second.cells.numbered))
            return false;
        for (Column* const column : open)
            column->role = ColumnRole::Word;
        return true;
    }

    void takeSureNames()
    {
        for (Column& column : m_columns) {
            if (column.role || !column.name || !column.name->isSure ||
                column.name->role == ColumnRole::Word ||
                column.name->role == ColumnRole::Difficulty)
                continue;
            if (column.name->role == ColumnRole::None || !holderOf(column.name->role))
                column.role = column.name->role;
        }
    }

    void takeWords(QStringView language)
    {
        const auto isFull = [this](const Column& each) {
            return each.cells.filled * 2 > m_fullest;
        };
        const auto isExplanation = [&](const Column& each) {
            return firstOpen([&](const Column& other) {
                       return &other != &each && isFull(other) && !holdsAsides(other.cells) &&
                              explains(each.cells, other.cells);
                   }) != nullptr;
        };
        const auto isNamedWords = [&](const Column& each) {
            return each.isNamed(ColumnRole::Word) && !isExplanation(each);
        };
        const auto mayBeWords = [&](const Column& each) {
            return isFull(each) && holdsEntries(each.cells) && !holdsAsides(each.cells);
        };
        const auto isLikelyWords = [&](const Column& each) {
            return mayBeWords(each) && !repeatsAtTimes(each.cells) && !isExplanation(each);
        };
        const auto isFree = [](const Column& each) {
            return !each.name || each.isNamed(ColumnRole::Word);
        };
        constexpr ColumnRole role = ColumnRole::Word;
        give(role, [&](const Column& each) {
            return each.isNamed(role) && each.name->isSure &&
                   (holdsEntries(each.cells) || !isExplanation(each));
        });
        give(role, [&](const Column& each) {
            return isNamedWords(each) && !language.isEmpty() && each.name->language == language;
        });
        // In "Animal,English" the language names the translation.
        give(role, [&](const Column& each) {
            return isNamedWords(each) ||
                   (!each.name && isLikelyWords(each) && !firstOpen([&](const Column& other) {
                       return isNamedWords(other) && other.name->language.isEmpty();
                   }));
        });
        give(role, [&](const Column& each) { return isFree(each) && isLikelyWords(each); });
        give(role, isLikelyWords);
        give(role, [&](const Column& each) { return mayBeWords(each) && !isExplanation(each); });
        give(role, isFull);
        give(role, [](const Column&) { return true; });
    }

    QStringView headingOf(const Column& column) const
    {
        return m_judged.headerRow < 0
                   ? QStringView()
                   : m_judged.table.cell(m_judged.headerRow, column.cells.column);
    }

    /// "Word 1, Word 2, Word 3", as in a term's plan with a week on each row.
    void takeNumberedWords()
    {
        const auto stem = [this](const Column& column) {
            return withoutSurrounding(headingOf(column), u"0123456789 _");
        };
        const Column* const first = holderOf(ColumnRole::Word);
        for (Column& column : m_columns) {
            if (first && column.isOpen() && stem(*first) != headingOf(*first) &&
                stem(column) == stem(*first))
                column.role = ColumnRole::Word;
        }
    }

    void takeOtherNames()
    {
        for (Column& column : m_columns) {
            const ColumnProfile& cells = column.cells;
            const bool isRated = cells.difficulties > 0 || cells.smallFigures == cells.filled;
            if (!column.role && column.isNamed(ColumnRole::Difficulty) && isRated &&
                !holderOf(ColumnRole::Difficulty))
                column.role = ColumnRole::Difficulty;
        }
        for (const ColumnRole role : {ColumnRole::Clue, ColumnRole::Sentence})
            give(role, [role](const Column& each) { return each.isNamed(role); });
        give(ColumnRole::Difficulty, [](const Column& each) {
            return each.cells.filled > 1 && each.cells.difficulties == each.cells.filled;
        });
        for (const ColumnRole named : {ColumnRole::Category, ColumnRole::Difficulty}) {
            for (Column& column : m_columns) {
                if (!column.role && column.isNamed(named) && !holderOf(ColumnRole::Category))
                    column.role = ColumnRole::Category;
            }
        }
    }

    /// "word, clue, word, clue", as on a page that is printed in two halves.
    void takePairsSideBySide()
    {
        std::vector<Column*> texts;
        for (Column& column : m_columns) {
            if (column.cells.isText())
                texts.push_back(&column);
        }
        if (texts.size() < 4 || texts.size() % 2 != 0 || texts[0]->role != ColumnRole::Word)
            return;
        for (size_t at = 0; at < texts.size(); ++at) {
            const ColumnProfile& cells = texts[at]->cells;
            const bool fitsByCells = at % 2 == 0
                                         ? holdsEntries(cells) && !repeatsAtTimes(cells) &&
                                               !holdsAsides(cells) && cells.wordsPerCell() < 1.5
                                         : cells.wordsPerCell() >= 2.5;
            if (m_judged.headerRow < 0 ? !fitsByCells
                                       : headingOf(*texts[at]) != headingOf(*texts[at % 2]))
                return;
        }
        if (m_judged.headerRow < 0 && usesWords(*texts[3]))
            return;
        for (size_t at = 0; at < texts.size(); ++at)
            texts[at]->role = at % 2 == 0 ? ColumnRole::Word : ColumnRole::Clue;
    }

    bool usesWords(const Column& column) const
    {
        const Column* const words = holderOf(ColumnRole::Word);
        return words && holdsExamples(m_judged.table, m_judged.firstRow, column.cells.column,
                                      words->cells.column);
    }

    void takeByCells()
    {
        const Column* const words = holderOf(ColumnRole::Word);
        const int wordColumn = words ? words->cells.column : 0;
        const auto isFree = [](const Column& each) {
            return (!each.name || each.isNamed(ColumnRole::Word) ||
                    each.isNamed(ColumnRole::Clue)) &&
                   !holdsAsides(each.cells);
        };
        const auto isLabel = [&](const Column& each) {
            // Behind the words, a heading that names no category, such as "Remarks", is not one.
            return isFree(each) && holdsLabels(each.cells) &&
                   (each.name || each.cells.column < wordColumn || headingOf(each).isEmpty());
        };
        // A definition may use its word too, and comes before the example.
        const auto mayBeExamples = [&](const Column& each) {
            return !each.name && usesWords(each);
        };
        give(ColumnRole::Sentence, [&](const Column& each) {
            return mayBeExamples(each) &&
                   (holderOf(ColumnRole::Clue) || !firstOpen([&](const Column& other) {
                        return other.cells.column > each.cells.column && mayBeExamples(other);
                    }));
        });
        give(ColumnRole::Category, [&](const Column& each) {
            // Merged cells name a category only in its first row.
            const bool isLeading = each.cells.column < wordColumn;
            const bool isMerged = each.cells.startsFilled && each.cells.filled * 2 <= m_fullest;
            return !each.name && isLabel(each) &&
                   (repeatsOften(each.cells) ||
                    (isLeading && (isMerged || repeatsAtTimes(each.cells))));
        });
        give(ColumnRole::Clue, [&](const Column& each) {
            return isFree(each) && each.cells.mostly(each.cells.questions);
        });
        give(ColumnRole::Clue, [&](const Column& each) {
            // A code such as "A12" in front of the word is no clue.
            const bool isCode = each.cells.column < wordColumn && each.cells.entries == 0 &&
                                each.cells.wordsPerCell() <= 2 && !each.name;
            return isFree(each) && !isCode;
        });
        give(ColumnRole::Category,
             [&](const Column& each) { return isLabel(each) && repeatsAtTimes(each.cells); });
        // "Notes" are better than no clue at all.
        give(ColumnRole::Clue, [this](const Column& each) {
            return (each.cells.wordsPerCell() >= 2 || m_columns.size() == 2) &&
                   !holdsAsides(each.cells) && !repeatsOften(each.cells);
        });
    }

    const JudgedTable& m_judged;
    std::vector<Column> m_columns;
    int m_fullest = 0;
};

} // namespace

ColumnVerdict judgeColumns(const JudgedTable& judged, const QMap<int, ColumnRole>& known,
                           QStringView language)
{
    return ColumnJudge(judged, known).judge(language);
}

} // namespace wordhall
