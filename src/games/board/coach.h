#pragma once

#include "games/board/engine/engine.h"
#include "games/board/record.h"

namespace wordhall::board {

/// What the coach says of one turn.
struct Lesson {
    qsizetype turn = 0;
    Grid before;
    Move played;
    Move best;
    Move familiar;
    /// In points, counting the tiles kept.
    int cost = 0;
    /// Why the best move, and why the familiar one, is better than what was played.
    QString whyBest;
    QString whyFamiliar;
    /// Those of the move's words that are not in the game's list.
    QStringList strangeWords;
};

Lesson lessonOf(const Engine& engine, const Record& record, qsizetype turn);
/// A lesson for each move of the seats that are `coached`.
QList<Lesson> lessonsOf(const Engine& engine, const Record& record, const QList<int>& coached);
/// The three that cost most, the dearest first.
QList<Lesson> costliest(QList<Lesson> lessons);

/// "HOUSE", "Pass", "Exchange 3" and so on.
QString turnTitle(const Turn& turn, const Letters& letters);
/// Every word that a move makes on the board that it was made on.
QList<Move> wordsMadeBy(const Move& move, const Grid& before, const Engine& engine);

} // namespace wordhall::board
