#include "learning/sheets/crossword.h"

#include <QRect>

#include <algorithm>
#include <vector>

namespace wordhall {
namespace {

/// One attempt. It grows from the middle of a board that it can never leave.
class CrissCross {
public:
    explicit CrissCross(qsizetype wordCount) : m_runs(wordCount) {}

    bool add(int index, const QString& word, Random& random);
    int placedCount() const { return m_placed; }
    /// More words first, then a tighter grid.
    int merit() const { return m_placed * 10'000 + m_crossings * 10 - bulk(m_bounds); }
    LetterGrid grid() const;

private:
    static constexpr int side = 2 * largestCrossword + 3;
    struct Cell {
        char16_t letter = 0;
        bool isAcross = false;
        bool isDown = false;
    };

    static int offsetOf(QPoint point) { return point.y() * side + point.x(); }
    /// A square grid prints largest.
    static int bulk(const QRect& bounds)
    {
        return 8 * std::max(bounds.width(), bounds.height()) +
               2 * (bounds.width() + bounds.height());
    }
    QRect boundsWith(const GridRun& run) const { return m_bounds | QRect(run.start, run.end()); }
    /// 0 if the word may not lie there.
    int crossingsOf(const QString& word, const GridRun& run) const;
    void write(int index, const QString& word, const GridRun& run);

    std::vector<Cell> m_cells = std::vector<Cell>(size_t(side) * side);
    std::vector<QPoint> m_filled;
    QList<std::optional<GridRun>> m_runs;
    QRect m_bounds;
    int m_placed = 0;
    int m_crossings = 0;
};

int CrissCross::crossingsOf(const QString& word, const GridRun& run) const
{
    const QRect bounds = boundsWith(run);
    if (bounds.width() > largestCrossword || bounds.height() > largestCrossword)
        return 0;
    const bool isAcross = run.step.x() != 0;
    const std::ptrdiff_t along = isAcross ? 1 : side;
    const std::ptrdiff_t aside = isAcross ? side : 1;
    const Cell* cell = m_cells.data() + offsetOf(run.start);
    if (cell[-along].letter != 0 || cell[along * run.length].letter != 0)
        return 0;
    int crossings = 0;
    for (const QChar letter : word) {
        if (cell->letter == 0
                ? cell[-aside].letter != 0 || cell[aside].letter != 0
                : cell->letter != letter || (isAcross ? cell->isAcross : cell->isDown))
            return 0;
        crossings += int(cell->letter != 0);
        cell += along;
    }
    return crossings;
}

void CrissCross::write(int index, const QString& word, const GridRun& run)
{
    for (int at = 0; at < run.length; ++at) {
        Cell& cell = m_cells[size_t(offsetOf(run.cell(at)))];
        if (cell.letter == 0)
            m_filled.push_back(run.cell(at));
        else
            ++m_crossings;
        cell.letter = word.at(at).unicode();
        (run.step.x() != 0 ? cell.isAcross : cell.isDown) = true;
    }
    m_bounds = boundsWith(run);
    m_runs[index] = run;
    ++m_placed;
}

bool CrissCross::add(int index, const QString& word, Random& random)
{
    const int length = int(word.size());
    if (m_placed == 0) {
        write(index, word, {{side / 2, side / 2}, {1, 0}, length});
        return true;
    }
    std::optional<GridRun> best;
    int bestWorth = 0;
    const char16_t* letters = QStringView(word).utf16();
    for (const QPoint point : m_filled) {
        const Cell cell = m_cells[size_t(offsetOf(point))];
        for (int at = 0; at < length && cell.isAcross != cell.isDown; ++at) {
            if (letters[at] != cell.letter)
                continue;
            const QPoint step = cell.isAcross ? QPoint(0, 1) : QPoint(1, 0);
            const GridRun run{point - step * at, step, length};
            const int crossings = crossingsOf(word, run);
            if (crossings == 0)
                continue;
            const int worth = 30 * crossings - bulk(boundsWith(run)) + int(random.below(16));
            if (!best || worth > bestWorth) {
                best = run;
                bestWorth = worth;
            }
        }
    }
    if (best)
        write(index, word, *best);
    return best.has_value();
}

LetterGrid CrissCross::grid() const
{
    LetterGrid grid{QStringList(m_bounds.height(), QString(m_bounds.width(), LetterGrid::empty)),
                    m_runs};
    for (const QPoint point : m_filled) {
        const QPoint cell = point - m_bounds.topLeft();
        grid.rows[cell.y()][cell.x()] = m_cells[size_t(offsetOf(point))].letter;
    }
    for (std::optional<GridRun>& run : grid.runs) {
        if (run)
            run->start -= m_bounds.topLeft();
    }
    return grid;
}

CrissCross crossOnce(const QStringList& words, Random& random)
{
    // Long words first, roughly, since they offer the most places to cross.
    std::vector<std::pair<qsizetype, int>> waiting;
    for (int index = 0; index < words.size(); ++index) {
        const qsizetype length = words.at(index).size();
        if (length >= 2 && length <= largestCrossword)
            waiting.emplace_back(-length - random.below(6), index);
    }
    std::sort(waiting.begin(), waiting.end());
    CrissCross attempt(words.size());
    while (!waiting.empty()) {
        decltype(waiting) later;
        for (const auto& word : waiting) {
            if (!attempt.add(word.second, words.at(word.second), random))
                later.push_back(word);
        }
        if (later.size() == waiting.size())
            break;
        waiting = std::move(later);
    }
    return attempt;
}

} // namespace

LetterGrid layOutCrossword(const QStringList& words, Random& random)
{
    constexpr int fewestTries = 6;
    constexpr int mostTries = 60;
    CrissCross best = crossOnce(words, random);
    for (int tries = 1; tries < (best.placedCount() == words.size() ? fewestTries : mostTries);
         ++tries) {
        CrissCross attempt = crossOnce(words, random);
        if (attempt.merit() > best.merit())
            best = std::move(attempt);
    }
    return best.grid();
}

} // namespace wordhall
