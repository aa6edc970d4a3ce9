#include "formats/tables/dialect_judge.h"

#include "formats/lists/layout_judge.h"
#include "formats/tables/column_profile.h"
#include "formats/text/text_scan.h"

#include <QMap>

#include <algorithm>
#include <tuple>
#include <utility>

namespace wordhall {
namespace {

constexpr int sampledRows = 200;
constexpr qsizetype sampledLength = 1 << 16;

/// Counts how often each number occurs.
class Tally {
public:
    void add(qsizetype number)
    {
        ++m_total;
        if (const int count = ++m_counts[number]; count > m_counts.value(m_usual))
            m_usual = number;
    }
    int total() const { return m_total; }
    int usual() const { return int(m_usual); }
    double usualShare() const
    {
        return m_total == 0 ? 0 : double(m_counts.value(m_usual)) / m_total;
    }

private:
    QMap<qsizetype, int> m_counts;
    qsizetype m_usual = -1;
    int m_total = 0;
};

/// The start of a text, divided at one delimiter.
struct Trial {
    RowDialect dialect;
    Table table;
    /// Of the rows with several cells.
    Tally widths;
    /// Rows with several cells of text.
    int textRows = 0;
    bool isRuled = false;

    bool isPunctuation() const
    {
        return dialect.separator == Separator::Comma || dialect.separator == Separator::Semicolon;
    }
    bool isTyped() const { return isPunctuation() && !dialect.isTight; }
    double evenness() const { return widths.usualShare() * widths.total() / table.rowCount(); }
};

void examineLines(Trial& trial, const QList<ListSection>& sections)
{
    const QChar delimiter = cellDelimiter(trial.dialect.separator);
    Tally cellCounts;
    Tally filledCounts;
    Tally tightCounts;
    int tightLines = 0;
    for (const ListSection& section : sections) {
        LineReader reader(section);
        ListLine line;
        for (int count = 0; count < sampledRows && reader.nextContent(line); ++count) {
            int cells = 0;
            int filled = 0;
            bool isTight = false;
            bool isSpaced = false;
            for (CellReader row(line.text, delimiter); !row.atEnd(); ++cells) {
                const QStringView cell = row.next();
                const bool isFilled = !cell.trimmed().isEmpty();
                filled += isFilled;
                isTight |= cells > 0 && (isFilled || !row.atEnd()) && !cell.startsWith(u' ');
                isSpaced |= cells > 0 && isFilled && cell.startsWith(u' ');
            }
            if (filled > 1) {
                cellCounts.add(cells);
                filledCounts.add(filled);
                tightLines += isTight;
                if (!isSpaced)
                    tightCounts.add(cells);
            }
            // Markdown draws "|---|---|" below its header.
            const QStringView next = reader.rest().text.left(8);
            trial.isRuled |= delimiter == u'|' && filledCounts.total() == 1 && filled > 1 &&
                             withoutLeading(next, u"|: ").startsWith(u"--");
        }
    }
    trial.dialect.isTight = trial.isPunctuation() && tightLines * 5 >= cellCounts.total() * 4;
    trial.dialect.tightCells = tightCounts.usual();
    trial.dialect.joinsSeparators = delimiter == u'\t' && filledCounts.usualShare() >= 0.9 &&
                                    filledCounts.usualShare() > cellCounts.usualShare();
    trial.dialect.joinsWrappedLines = delimiter == u'\t' && filledCounts.usual() == 2;
}

Trial trialOf(Separator separator, const QList<ListSection>& sections)
{
    Trial trial;
    trial.dialect.separator = separator;
    examineLines(trial, sections);
    trial.table = topRows(sections, trial.dialect, sampledRows);
    for (int row = 0; row < trial.table.rowCount(); ++row) {
        const Table::Cells cells = trial.table.cells(row);
        if (cells.size() > 1)
            trial.widths.add(cells.back().column + 1);
        trial.textRows += std::count_if(cells.begin(), cells.end(), [](const Table::Cell& cell) {
                              return isTextCell(cell.text);
                          }) > 1;
    }
    return trial;
}

TableHints hintsFor(const Trial& trial)
{
    TableHints hints;
    hints.evidence = trial.isTyped() ? HeaderEvidence::Names : HeaderEvidence::NamesOrLooks;
    if (trial.isRuled)
        hints.hasHeader = true;
    return hints;
}

/// The width of the header that the text has at this delimiter, or 0.
int headerWidth(const Trial& trial)
{
    const Table& table = trial.table;
    int row = findHeaderRow(table, hintsFor(trial).evidence);
    if (row < 0 && trial.isTyped() && table.rowCount() > 1) {
        // "Animal, Description" has only one usual name.
        row = findHeaderRow(table, HeaderEvidence::NamesOrLooks);
        if (row >= 0 && (table.cells(row).size() > 2 || trial.widths.usual() > 2))
            return 0;
    }
    if (row < 0)
        return 0;
    const Table::Cells header = table.cells(row);
    const int rowsBelow = table.rowCount() - row - 1;
    const int width = header.back().column + 1;
    if (namesColumns(header))
        return rowsBelow == 0 || trial.widths.total() > 1 ? width : 0;
    // A list may well start "word, meaning, cat", and a title may hold a comma.
    if (rowsBelow == 0 || (trial.widths.total() - 1) * 3 < rowsBelow)
        return 0;
    const bool fits = trial.widths.usual() == width && table.cells(row + 1).size() <= width;
    return fits || !trial.isTyped() ? width : 0;
}

bool isTableWithoutHeader(const Trial& trial, const LayoutVerdict& verdict)
{
    constexpr int widestTable = 64;
    const int rows = trial.table.rowCount();
    if (trial.textRows == 0 || trial.table.columnCount() > widestTable)
        return false;
    const bool holdsClues =
        verdict.layout == Layout::Clues && verdict.separator == trial.dialect.separator;
    if (!trial.isPunctuation())
        return trial.textRows * 2 >= rows || holdsClues;
    const bool isEven = rows >= (trial.dialect.isTight ? 2 : 3) && trial.evenness() >= 0.7 &&
                        trial.textRows * 2 > rows;
    if (trial.dialect.isTight)
        return isEven || holdsClues;
    if (!isEven || trial.widths.usualShare() < 0.9 || cellDelimiter(verdict.separator).isNull())
        return false;
    if (trial.dialect.separator == Separator::Semicolon && trial.widths.usual() == 2)
        return verdict.separator == Separator::Semicolon;
    return rows > 3 &&
           planTable(trial.table, hintsFor(trial), {}).roles.contains(ColumnRole::Category);
}

LayoutVerdict verdictOnSample(const QList<ListSection>& sample)
{
    LayoutSurvey survey;
    ReadProgress unreported;
    for (const ListSection& section : sample)
        survey.addSection(section, unreported);
    return survey.verdict();
}

TextTable tableOfTrial(const Trial& trial, int width)
{
    TextTable table{trial.dialect, hintsFor(trial)};
    if (trial.isTyped() && width > 0) {
        table.dialect.width = width;
        table.hints.evidence = HeaderEvidence::NamesOrLooks;
    }
    return table;
}

TextTable tableSplitOnce(Separator separator, const LayoutVerdict& verdict)
{
    return {{separator, true, verdict.decorations}, {}};
}

} // namespace

Table topRows(const QList<ListSection>& sections, const RowDialect& dialect, int rowCount)
{
    Table table;
    for (const ListSection& section : sections) {
        if (table.rowCount() < 3 * rowCount)
            RowReader(section, dialect).read(table, rowCount);
    }
    return table;
}

std::optional<TextTable> judgeTextTable(const QList<ListSection>& sections,
                                        const ReadChoices& choices)
{
    constexpr qsizetype sampledSections = 8;
    QList<ListSection> sample = sections.mid(0, sampledSections);
    for (ListSection& section : sample)
        section.text = section.text.left(sampledLength);
    if (choices.separator && cellDelimiter(*choices.separator).isNull())
        return tableSplitOnce(*choices.separator, verdictOnSample(sample));

    QList<Trial> trials;
    for (const Separator separator :
         {Separator::Tab, Separator::Semicolon, Separator::Bar, Separator::Comma}) {
        const auto usesIt = [separator](const ListSection& section) {
            return section.text.contains(cellDelimiter(separator));
        };
        if (choices.separator ? choices.separator == separator
                              : std::any_of(sample.cbegin(), sample.cend(), usesIt))
            trials += trialOf(separator, sample);
    }
    for (const Trial& trial : std::as_const(trials)) {
        if (const int width = headerWidth(trial); width > 0 || trial.isRuled)
            return tableOfTrial(trial, width);
    }
    const bool isWanted = choices.separator || !choices.columns.isEmpty();
    if (trials.isEmpty() && !isWanted)
        return std::nullopt;

    // A tab is never punctuation. Of the others the most even divides, or else the first in a line.
    const LayoutVerdict verdict = verdictOnSample(sample);
    const auto rank = [&verdict](const Trial& trial) {
        return std::tuple(trial.dialect.separator == Separator::Tab, !trial.isTyped(),
                          trial.widths.total() == 0 ? 0 : trial.evenness(),
                          trial.dialect.separator == verdict.separator);
    };
    std::stable_sort(trials.begin(), trials.end(),
                     [&rank](const Trial& a, const Trial& b) { return rank(a) > rank(b); });
    for (const Trial& trial : std::as_const(trials)) {
        if (isTableWithoutHeader(trial, verdict))
            return tableOfTrial(trial, 0);
    }
    if (!isWanted)
        return std::nullopt;
    const bool isSplitOtherwise =
        verdict.layout == Layout::Clues && cellDelimiter(verdict.separator).isNull();
    for (const Trial& trial : std::as_const(trials)) {
        if (choices.separator ||
            (!isSplitOtherwise && trial.widths.total() * 3 >= trial.table.rowCount())) {
            TextTable table{trial.dialect, hintsFor(trial)};
            if (trial.isTyped() && verdict.layout == Layout::Clues)
                table.dialect.width = std::max(2, int(choices.columns.size()));
            return table;
        }
    }
    const bool needsTwo = choices.columns.size() > 1 && verdict.separator == Separator::None;
    return tableSplitOnce(needsTwo ? Separator::Space : verdict.separator, verdict);
}

} // namespace wordhall
