#pragma once

#include "games/tiles/puzzle_sheet.h"

namespace wordhall {

class TrayPanel;

/// Tells of a slot or a found word below the tray, in the same way in Solo and in Race.
struct PuzzleNews {
    Q_DECLARE_TR_FUNCTIONS(PuzzleNews)

public:
    TrayPanel& tray;
    const PuzzleSheet& sheet;
    const Alphabet& alphabet;

    /// The sound, the points and the meaning; for an eight-letter word, a celebration.
    void tellOutcome(const QString& keys, SubmitOutcome outcome) const;
    /// A found word's meaning, or what is known of an open slot.
    void tellWord(int word, const QString& firstKeys = {}, const QString& clue = {}) const;
};

} // namespace wordhall
