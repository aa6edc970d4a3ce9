#pragma once

#include "games/tiles/puzzle.h"
#include "games/tiles/submit_outcome.h"

#include <QMap>

#include <array>

namespace wordhall {

/// One player's progress on a puzzle: the words found, the hints taken, the score and the rank.
class PuzzleSheet {
    Q_DECLARE_TR_FUNCTIONS(PuzzleSheet)

public:
    /// The share of the goal's points, in percent, that each rank needs.
    static constexpr std::array rankPercents{0, 6, 18, 35, 55, 78, 100};
    static constexpr int topRank = int(rankPercents.size()) - 1;
    static QString rankName(int rank);

    PuzzleSheet() = default;
    explicit PuzzleSheet(Puzzle puzzle) : m_puzzle(std::move(puzzle)) {}

    const Puzzle& puzzle() const { return m_puzzle; }
    /// In the order they were found.
    const QList<int>& found() const { return m_found; }
    bool hasFound(int word) const { return m_found.contains(word); }
    QList<int> foundBonus() const;
    QList<int> missedGoal() const;
    /// How many goal words are found.
    int goalCount() const { return int(m_found.size() - foundBonus().size()); }
    bool hasLongestWord() const;

    int hintsOn(int word) const { return m_hints.value(word); }
    bool hasHints() const { return !m_hints.isEmpty(); }
    /// Each hint takes a quarter off the word, down to a quarter.
    int scoreFor(int word) const;
    int score() const;

    /// It goes by the score, bonus words and all, but the top rank takes every goal word.
    int rank() const;
    int pointsToNextRank() const;
    /// The rank, with the way to the next as a fraction.
    double rankProgress() const;

    SubmitOutcome submit(const QString& keys);
    /// For early readers. It is the player's setting, so it is not saved.
    void setFreeHints(bool areFree) { m_hintsAreFree = areFree; }
    void addHint(int word) { ++m_hints[word]; }

    /// Without the puzzle, which several sheets may share.
    QJsonObject toJson() const;
    static PuzzleSheet fromJson(const Puzzle& puzzle, const QJsonValue& json);

private:
    int pointsForRank(int rank) const;

    Puzzle m_puzzle;
    QList<int> m_found;
    QMap<int, int> m_hints;
    bool m_hintsAreFree = false;
};

} // namespace wordhall
