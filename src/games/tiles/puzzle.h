#pragma once

#include "words/lexicon.h"

#include <QJsonObject>

#include <optional>

namespace wordhall {

struct PuzzleWord {
    QString word;
    QString keys;
    Familiarity familiarity = Familiarity::Obscure;
    /// Else it is a bonus.
    bool isGoal = false;

    bool operator==(const PuzzleWord&) const = default;
};

/// A rack for Solo or Race with every word that it spells, so that it outlasts its dictionary.
struct Puzzle {
    static constexpr int rackSize = 8;
    static constexpr int shortestGoal = 4;
    static constexpr int fewestGoals = 15;
    static constexpr int mostGoals = 60;

    QString rack;
    /// Longest first, then in alphabetical order. Everything else refers to a word by its index.
    QList<PuzzleWord> words;

    bool operator==(const Puzzle&) const = default;

    /// -1 if the rack does not spell such a word.
    int indexOf(const QString& keys) const;
    QList<int> goal() const;
    /// The most familiar goal word that takes every tile.
    int longestWord() const;
    int pointsFor(int word) const;

    QJsonObject toJson() const;
    /// Nothing unless it can be played.
    static std::optional<Puzzle> fromJson(const QJsonValue& json);
};

} // namespace wordhall
