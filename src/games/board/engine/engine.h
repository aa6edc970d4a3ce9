#pragma once

#include "games/board/engine/leave_values.h"
#include "games/board/engine/word_map.h"
#include "games/board/grid.h"

#include <memory>

#include <QJsonObject>

namespace wordhall::board {

/// All that stays the same through a game. It may be read from any thread.
struct Engine {
    Letters letters;
    Squares squares;
    WordMap words;
    LeaveValues leaves;
    WordRepository source;

    bool isWord(const Move& run) const { return words.levelOf(run.word).has_value(); }

    /// The word that these tiles spell, with its accents and any clue.
    WordEntry entryOf(const QString& keys) const;

    /// The tiles and squares, which every save holds.
    QJsonObject equipment() const
    {
        return {{"tiles", letters.set().toJson()}, {"squares", squares.text()}};
    }

    static Result<std::shared_ptr<const Engine>> make(const WordRepository& words,
                                                      const TileSet& set, const Squares& squares);
};

} // namespace wordhall::board
