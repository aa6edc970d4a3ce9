#include "games/tiles/puzzle_sheet.h"

#include "games/shared/save_fields.h"

#include <QJsonArray>

#include <algorithm>
#include <numeric>

namespace wordhall {

QString PuzzleSheet::rankName(int rank)
{
    return QStringList{tr("Beginner"), tr("Scout"),  tr("Builder"), tr("Wordsmith"),
                       tr("Expert"),   tr("Master"), tr("Genius")}
        .value(rank);
}

QList<int> PuzzleSheet::foundBonus() const
{
    QList<int> bonus = m_found;
    bonus.removeIf([this](int word) { return m_puzzle.words.at(word).isGoal; });
    return bonus;
}

QList<int> PuzzleSheet::missedGoal() const
{
    QList<int> missed = m_puzzle.goal();
    missed.removeIf([this](int word) { return hasFound(word); });
    return missed;
}

bool PuzzleSheet::hasLongestWord() const
{
    return std::any_of(m_found.begin(), m_found.end(), [this](int word) {
        return m_puzzle.words.at(word).keys.size() == Puzzle::rackSize;
    });
}

int PuzzleSheet::scoreFor(int word) const
{
    return m_puzzle.pointsFor(word) * std::max(1, 4 - (m_hintsAreFree ? 0 : hintsOn(word))) / 4;
}

int PuzzleSheet::score() const
{
    return std::accumulate(m_found.begin(), m_found.end(), 0,
                           [this](int sum, int word) { return sum + scoreFor(word); });
}

int PuzzleSheet::pointsForRank(int rank) const
{
    constexpr int step = 5;
    int total = 0;
    for (const int word : m_puzzle.goal())
        total += m_puzzle.pointsFor(word);
    return (total * rankPercents.at(size_t(rank)) + 100 * step - 1) / (100 * step) * step;
}

int PuzzleSheet::rank() const
{
    const int points = score();
    if (points > 0 && missedGoal().isEmpty())
        return topRank;
    int rank = 0;
    while (points > 0 && rank + 1 < topRank && points >= pointsForRank(rank + 1))
        ++rank;
    return rank;
}

int PuzzleSheet::pointsToNextRank() const
{
    return std::max(0, pointsForRank(std::min(rank() + 1, topRank)) - score());
}

double PuzzleSheet::rankProgress() const
{
    const int reached = rank();
    if (reached + 1 >= topRank)
        return topRank - double(missedGoal().size()) / double(m_puzzle.goal().size());
    const int beyond = score() - pointsForRank(reached);
    return reached + double(beyond) / std::max(1, beyond + pointsToNextRank());
}

SubmitOutcome PuzzleSheet::submit(const QString& keys)
{
    if (!Rack(m_puzzle.rack).blanksFor(keys))
        return SubmitOutcome::NotInHand;
    if (keys.size() < shortestWord)
        return SubmitOutcome::TooShort;
    const int word = m_puzzle.indexOf(keys);
    if (word < 0)
        return SubmitOutcome::NotAWord;
    if (hasFound(word))
        return SubmitOutcome::Repeated;
    m_found.append(word);
    return SubmitOutcome::Found;
}

QJsonObject PuzzleSheet::toJson() const
{
    QJsonArray found;
    for (const int word : m_found)
        found.append(m_puzzle.words.at(word).keys);
    QJsonObject hints;
    for (const auto& [word, count] : m_hints.asKeyValueRange())
        hints[m_puzzle.words.at(word).keys] = count;
    return {{"found", found}, {"hints", hints}};
}

PuzzleSheet PuzzleSheet::fromJson(const Puzzle& puzzle, const QJsonValue& json)
{
    PuzzleSheet sheet(puzzle);
    for (const QString& keys : savedStrings(json["found"]))
        sheet.submit(keys);
    for (const int word : puzzle.goal()) {
        if (const int count =
                savedNumber(json["hints"][puzzle.words.at(word).keys], 0, Puzzle::rackSize))
            sheet.m_hints[word] = count;
    }
    return sheet;
}

} // namespace wordhall
