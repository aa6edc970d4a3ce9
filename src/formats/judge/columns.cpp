#include "formats/judge/columns.h"

#include "formats/judge/column_names.h"
#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

bool usesWord(QStringView sentence, QStringView word)
{
    word = word.first(firstOf(word, u"(/")).trimmed();
    if (word.isEmpty() || spacedWordCount(sentence) < spacedWordCount(word) + 2 ||
        !isOneOf(sentence.back(), u".!?\"”»"))
        return false;
    for (qsizetype at = -1; (at = sentence.indexOf(word, at + 1, Qt::CaseInsensitive)) >= 0;) {
        // A longer word may take an ending, as "jump" does in "He jumped".
        const qsizetype end = at + word.size();
        if ((at == 0 || !sentence[at - 1].isLetter()) &&
            (word.size() > 3 || end >= sentence.size() || !sentence[end].isLetter()))
            return true;
    }
    return false;
}

struct Column : ColumnProfile {
    QStringView heading;
    std::optional<ColumnName> name;
    std::optional<ColumnRole> role;

    bool isOpen() const { return !role && isText(); }
    bool isNamed(ColumnRole wanted) const { return name && name->role == wanted; }
    /// In a long table, a value that comes only two or three times is a word with several senses.
    bool repeats(double share = 2.0 / 3) const
    {
        return filled >= 3 && distinct <= filled * (filled < 24 ? share : 2.0 / 7);
    }
    bool holdsAsides() const
    {
        return (filled > 1 && asides * 5 >= filled * 4) ||
               (filled > 5 && distinct < 5 && words == filled && entries == 0);
    }
    bool holdsProse() const { return wordsPerCell() >= 4 || mostly(definitions + questions); }
};

class ColumnJudge {
public:
    explicit ColumnJudge(const ColumnEvidence& evidence) : m_evidence(evidence)
    {
        for (const ColumnProfile& cells : evidence.columns) {
            const QStringView heading = evidence.header.cell(cells.column);
            Column& column = m_columns.emplace_back(Column{cells, heading, columnNamed(heading)});
            if (evidence.known.contains(cells.column))
                column.role = evidence.known.value(cells.column);
            m_fullest = std::max(m_fullest, cells.texts);
        }
    }

    QList<ColumnRole> judge()
    {
        if (!takeGrid()) {
            takeWords();
            takeByNames();
            takeRepeatedColumns();
            takeByCells();
            takeSecondHalf();
        }
        QList<ColumnRole> roles(m_columns.isEmpty() ? 0 : m_columns.last().column + 1,
                                ColumnRole::None);
        for (const Column& each : std::as_const(m_columns))
            roles[each.column] = each.role.value_or(ColumnRole::None);
        return roles;
    }

private:
    const Column* holderOf(ColumnRole role) const
    {
        const auto found = std::ranges::find(m_columns, role, &Column::role);
        return found == m_columns.end() ? nullptr : &*found;
    }

    /// Gives a role that no column has yet to the first open one that fits.
    template <typename Fits>
    void give(ColumnRole role, Fits fits)
    {
        for (Column& each : m_columns) {
            if (each.isOpen() && !holderOf(role) && fits(each))
                each.role = role;
        }
    }

    /// Words laid out in several columns, perhaps under headings such as "Week 1".
    bool takeGrid()
    {
        QList<Column> open = m_columns;
        open.removeIf([](const Column& each) { return !each.isOpen(); });
        if (open.size() < 2 || holderOf(ColumnRole::Word))
            return false;
        const Column& first = open.first();
        const auto isLikeFirst = [&](const Column& each) {
            if (m_evidence.holdsItems)
                return each.filled < 4 || each.filled < m_fullest || !each.repeats(0.5) ||
                       open.size() > 3;
            const bool isGroup =
                each.name ? each.name->language.isEmpty() && first.isNamed(each.name->role)
                          : !first.name;
            return isGroup && each.entries * 3 >= each.filled * 2 && each.definitions == 0 &&
                   !each.repeats() && !each.holdsAsides() &&
                   (each.filled < 3 || each.wordsPerCell() < first.wordsPerCell() + 0.7);
        };
        // Two columns are a word and its clue, unless each has a name, numbers or a list of its
        // own.
        const bool areSeveral =
            open.size() > 2 || first.name || open[1].mostly(open[1].lists) ||
            (m_columns.size() == 4 && !m_columns[2].isText() && !m_columns[0].isText());
        if (!std::ranges::all_of(open, isLikeFirst) ||
            !(m_evidence.holdsItems ||
              (areSeveral && (first.name || first.filled * 2 > m_fullest))))
            return false;
        for (Column& each : m_columns)
            each.role = each.isOpen() || m_evidence.holdsItems ? ColumnRole::Word : each.role;
        return true;
    }

    /// The words are in the column that most evidence speaks for, and else in the first.
    void takeWords()
    {
        const auto weight = [this](const Column& each) {
            if (!each.isOpen())
                return -100;
            const ColumnName name = each.name.value_or(ColumnName{ColumnRole::Word});
            const bool isOwnLanguage =
                !name.language.isEmpty() && name.language == m_evidence.language;
            const int byName = name.role != ColumnRole::Word ? (name.isSure ? -20 : -3)
                               : name.isSure                 ? 9
                               : isOwnLanguage               ? 2
                                               : int(each.name && name.language.isEmpty());
            const bool explains =
                each.mostly(each.questions) ||
                (each.holdsProse() && std::ranges::any_of(m_columns, [&](const Column& other) {
                     return other.isOpen() && other.mostly(other.entries) &&
                            other.wordsPerCell() <= 1.5 && other.filled * 2 > m_fullest &&
                            !other.repeats() && !other.holdsAsides();
                 }));
            return byName + 4 * int(each.entries * 3 > each.filled) +
                   6 * int(each.filled * 2 > m_fullest) - 4 * int(each.repeats()) -
                   6 * int(each.holdsAsides()) - 9 * int(explains);
        };
        if (const auto best = std::ranges::max_element(m_columns, {}, weight);
            best != m_columns.end() && best->isOpen() && !holderOf(ColumnRole::Word))
            best->role = ColumnRole::Word;
    }

    void takeByNames()
    {
        for (const bool mustBeSure : {true, false}) {
            for (Column& each : m_columns) {
                if (each.role || !each.name || each.name->isSure != mustBeSure ||
                    each.isNamed(ColumnRole::Word))
                    continue;
                const bool isRated =
                    each.difficulties > 0 ||
                    (each.texts == 0 && std::ranges::all_of(m_evidence.rows, [&](const Block& row) {
                         return QStringView(u"123").contains(row.cell(each.column));
                     }));
                const ColumnRole role = each.isNamed(ColumnRole::Difficulty) && !isRated
                                            ? ColumnRole::Category
                                            : each.name->role;
                if (role == ColumnRole::None ? mustBeSure : !holderOf(role))
                    each.role = role;
            }
        }
    }

    void takeByCells()
    {
        const Column* const words = holderOf(ColumnRole::Word);
        if (!words)
            return;
        const auto isFree = [](const Column& each) {
            return (!each.name || each.isNamed(ColumnRole::Word) ||
                    each.isNamed(ColumnRole::Clue)) &&
                   !each.holdsAsides();
        };
        // Behind the words, a heading that names no category, such as "Remarks", is not one.
        const auto isLabel = [&](const Column& each) {
            return isFree(each) && !each.holdsProse() &&
                   (each.column < words->column || each.heading.isEmpty());
        };
        const auto holdsExamples = [&](const Column& each) {
            const auto examples = std::ranges::count_if(m_evidence.rows, [&](const Block& row) {
                return usesWord(row.cell(each.column).left(500), row.cell(words->column).left(64));
            });
            return !each.name && examples > 1 && examples * 3 >= qsizetype(each.filled) * 2;
        };
        give(ColumnRole::Difficulty, [](const Column& each) {
            return each.filled > 1 && each.difficulties == each.filled;
        });
        // A definition may use its word too, and comes before the example.
        give(ColumnRole::Sentence, [&](const Column& each) {
            return holdsExamples(each) &&
                   std::none_of(&each + 1, m_columns.constData() + m_columns.size(), holdsExamples);
        });
        give(ColumnRole::Category, [&](const Column& each) {
            // Merged cells name a category only in its first row.
            const bool isMerged = each.filled * 2 <= m_fullest &&
                                  !m_evidence.rows.first().cell(each.column).isEmpty();
            return !each.name && isLabel(each) &&
                   (each.repeats(0.5) ||
                    (each.column < words->column && (isMerged || each.repeats())));
        });
        give(ColumnRole::Clue, [&](const Column& each) {
            return isFree(each) &&
                   (each.mostly(each.questions) || (each.name && !each.name->language.isEmpty()));
        });
        // A code such as "A12" in front of the word is no clue.
        give(ColumnRole::Clue, [&](const Column& each) {
            return isFree(each) && (each.column > words->column || each.entries > 0 ||
                                    each.wordsPerCell() > 2 || each.name);
        });
        give(ColumnRole::Category,
             [&](const Column& each) { return isLabel(each) && each.repeats(); });
        // "Notes" are better than no clue at all.
        give(ColumnRole::Clue, [this](const Column& each) {
            return (each.wordsPerCell() >= 2 || m_columns.size() == 2) && !each.holdsAsides() &&
                   !each.repeats(0.5);
        });
    }

    /// "Word 1, Word 2", or "Word, Clue, Word, Clue".
    void takeRepeatedColumns()
    {
        const auto stem = [](const Column& each) {
            return withoutSurrounding(each.heading, u"0123456789 _");
        };
        for (qsizetype at = 1; at < m_columns.size(); ++at) {
            for (const Column& earlier : std::span(m_columns).first(at)) {
                if (m_columns[at].isOpen() && !stem(earlier).isEmpty() &&
                    stem(earlier) == stem(m_columns[at]))
                    m_columns[at].role = earlier.role;
            }
        }
    }

    /// A page that is printed in two halves.
    void takeSecondHalf()
    {
        if (m_columns.size() == 4 && m_evidence.header.cells.isEmpty() &&
            m_columns[0].role == ColumnRole::Word && m_columns[2].isOpen() &&
            !m_columns[2].holdsAsides() && m_columns[2].wordsPerCell() < 1.5 &&
            m_columns[1].wordsPerCell() >= 2.5 && m_columns[3].isOpen() &&
            m_columns[3].wordsPerCell() >= 2.5) {
            m_columns[2].role = ColumnRole::Word;
            m_columns[3].role = ColumnRole::Clue;
        }
    }

    const ColumnEvidence& m_evidence;
    QList<Column> m_columns;
    int m_fullest = 0;
};

} // namespace

QList<ColumnRole> judgeColumns(const ColumnEvidence& evidence)
{
    return ColumnJudge(evidence).judge();
}

} // namespace wordhall
