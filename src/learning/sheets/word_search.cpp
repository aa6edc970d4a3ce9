#include "learning/sheets/word_search.h"

#include <QRect>

#include <algorithm>
#include <numeric>

namespace wordhall {
namespace {

// In order of difficulty.
constexpr QPoint searchSteps[] = {{1, 0},  {0, 1},  {1, 1},   {1, -1},
                                  {-1, 0}, {0, -1}, {-1, -1}, {-1, 1}};

class SearchSquare {
public:
    SearchSquare(int size, const WordTrie& unwelcome)
        : m_size(size), m_cells(size_t(size) * size_t(size)), m_unwelcome(unwelcome)
    {
    }

    std::optional<GridRun> hide(const QString& word, int stepCount, Random& random);
    /// False if some cell can take no letter at all.
    bool fill(const QString& favoured, const QString& alphabet, Random& random);
    QStringList rows() const;

private:
    char16_t at(int x, int y) const
    {
        return x < 0 || y < 0 || x >= m_size || y >= m_size ? 0 : m_cells[index({x, y})];
    }
    size_t index(QPoint cell) const { return size_t(cell.y()) * size_t(m_size) + size_t(cell.x()); }
    bool tryRun(const QString& word, const GridRun& run);
    bool tryLetter(QPoint cell, QChar letter);
    bool isInsideOneWord(QPoint first, QPoint last) const;
    bool spellsByAccident(QPoint cell) const;

    int m_size;
    std::vector<char16_t> m_cells;
    QList<GridRun> m_runs;
    const WordTrie& m_unwelcome;
};

bool SearchSquare::isInsideOneWord(QPoint first, QPoint last) const
{
    return std::any_of(m_runs.begin(), m_runs.end(),
                       [&](const GridRun& run) { return run.holds(first) && run.holds(last); });
}

bool SearchSquare::spellsByAccident(QPoint cell) const
{
    for (const QPoint step : searchSteps) {
        const int dx = step.x();
        const int dy = step.y();
        for (int back = 0, x = cell.x(), y = cell.y(); at(x, y) != 0; ++back, x -= dx, y -= dy) {
            int node = WordTrie::root;
            for (int length = 0; node != WordTrie::nowhere; ++length) {
                node = m_unwelcome.next(node, at(x + dx * length, y + dy * length));
                if (node != WordTrie::nowhere && length >= back && m_unwelcome.endsWord(node) &&
                    !isInsideOneWord({x, y}, {x + dx * length, y + dy * length}))
                    return true;
            }
        }
    }
    return false;
}

bool SearchSquare::tryRun(const QString& word, const GridRun& run)
{
    if (!QRect(0, 0, m_size, m_size).contains(run.end()))
        return false;
    QList<QPoint> fresh;
    for (int letter = 0; letter < run.length; ++letter) {
        const char16_t held = m_cells[index(run.cell(letter))];
        if (held == 0)
            fresh.append(run.cell(letter));
        else if (held != word.at(letter))
            return false;
    }
    // Words may cross, but two that shared a stretch would be ringed as one.
    const auto sharesAStretch = [&](const GridRun& other) {
        int shared = 0;
        for (int letter = 0; letter < run.length; ++letter)
            shared += int(other.holds(run.cell(letter)));
        return shared > 1;
    };
    if (fresh.isEmpty() || std::any_of(m_runs.cbegin(), m_runs.cend(), sharesAStretch))
        return false;

    for (int letter = 0; letter < run.length; ++letter)
        m_cells[index(run.cell(letter))] = word.at(letter).unicode();
    m_runs.append(run);
    if (std::none_of(fresh.cbegin(), fresh.cend(),
                     [this](QPoint cell) { return spellsByAccident(cell); }))
        return true;
    m_runs.removeLast();
    for (const QPoint cell : std::as_const(fresh))
        m_cells[index(cell)] = 0;
    return false;
}

std::optional<GridRun> SearchSquare::hide(const QString& word, int stepCount, Random& random)
{
    std::vector<QPoint> steps(searchSteps, searchSteps + stepCount);
    std::vector<int> starts(m_cells.size());
    std::iota(starts.begin(), starts.end(), 0);
    random.shuffle(steps);
    random.shuffle(starts);
    for (const QPoint step : steps) {
        for (const int start : starts) {
            const GridRun run{{start % m_size, start / m_size}, step, int(word.size())};
            if (tryRun(word, run))
                return run;
        }
    }
    return std::nullopt;
}

bool SearchSquare::tryLetter(QPoint cell, QChar letter)
{
    m_cells[index(cell)] = letter.unicode();
    return !spellsByAccident(cell);
}

bool SearchSquare::fill(const QString& favoured, const QString& alphabet, Random& random)
{
    for (int place = 0; place < m_size * m_size; ++place) {
        const QPoint cell(place % m_size, place / m_size);
        if (m_cells[index(cell)] != 0 ||
            tryLetter(cell, favoured.at(random.below(favoured.size()))))
            continue;
        QString others = alphabet;
        random.shuffle(others);
        if (std::none_of(others.cbegin(), others.cend(),
                         [&](QChar letter) { return tryLetter(cell, letter); }))
            return false;
    }
    return true;
}

QStringList SearchSquare::rows() const
{
    QStringList rows;
    for (int y = 0; y < m_size; ++y)
        rows.append(QString::fromUtf16(&m_cells[index({0, y})], m_size));
    return rows;
}

int smallestSearch(const QStringList& words, const QList<int>& order, Difficulty level)
{
    int size = level == Difficulty::Easy ? 8 : level == Difficulty::Hard ? 13 : 10;
    qsizetype letters = 0;
    for (const int word : order) {
        letters += words.at(word).size();
        size = std::max(size, int(words.at(word).size()));
    }
    // About six cells in ten belong to a word.
    while (size < largestWordSearch && qsizetype(size) * size * 6 < letters * 10)
        ++size;
    return size;
}

} // namespace

LetterGrid layOutWordSearch(const QStringList& words, const QString& alphabet, Difficulty level,
                            WordTrie unwelcome, Random& random)
{
    QList<int> order;
    // Filling with the words' own letters makes them harder to spot.
    QString favoured = alphabet;
    for (int word = 0; word < words.size(); ++word) {
        if (words.at(word).size() < 2 || words.at(word).size() > largestWordSearch)
            continue;
        order.append(word);
        unwelcome.add(words.at(word));
        if (level != Difficulty::Easy)
            favoured += words.at(word);
    }
    LetterGrid grid{{}, QList<std::optional<GridRun>>(words.size())};
    if (order.isEmpty())
        return grid;
    std::stable_sort(order.begin(), order.end(), [&](int left, int right) {
        return words.at(left).size() > words.at(right).size();
    });

    const int stepCount = level == Difficulty::Easy ? 2 : level == Difficulty::Hard ? 8 : 4;
    constexpr int triesPerSize = 3;
    const int smallest = smallestSearch(words, order, level);
    for (int tries = 0;; ++tries) {
        const int size = smallest + tries / triesPerSize;
        const bool isLastTry = size > largestWordSearch;
        SearchSquare square(std::min(size, largestWordSearch), unwelcome);
        bool holdsAll = true;
        for (qsizetype at = 0; at < order.size() && (holdsAll || isLastTry); ++at) {
            grid.runs[order.at(at)] = square.hide(words.at(order.at(at)), stepCount, random);
            holdsAll = holdsAll && grid.runs.at(order.at(at));
        }
        if (holdsAll && !isLastTry && !square.fill(favoured, alphabet, random))
            continue;
        // A script of very few letters may leave a cell that only a sign can fill.
        if (isLastTry)
            square.fill(favoured, alphabet + u'*', random);
        if (holdsAll || isLastTry) {
            grid.rows = square.rows();
            return grid;
        }
    }
}

} // namespace wordhall
