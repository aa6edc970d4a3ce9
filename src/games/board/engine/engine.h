#pragma once

#include "games/board/engine/leave_values.h"
#include "games/board/engine/word_map.h"
#include "games/board/grid.h"

#include <memory>

namespace wordhall::board {

/// All that stays the same through a game. It may be read from any thread.
struct Engine {
    Letters letters;
    Squares squares;
    WordMap words;
    LeaveValues leaves;

    static Result<std::shared_ptr<const Engine>> make(const WordRepository& words,
                                                      const TileSet& set, const Squares& squares)
    {
        const Result<Letters> letters = Letters::of(set, words.alphabet());
        if (!letters)
            return letters.problem();
        return std::make_shared<const Engine>(Engine{*letters, squares,
                                                     WordMap(words, *letters, squares.size()),
                                                     LeaveValues::learnedFor(*letters)});
    }
};

} // namespace wordhall::board
