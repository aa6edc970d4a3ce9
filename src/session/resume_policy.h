#pragma once

#include "games/catalogue.h"
#include "storage/stores/saved_game.h"

namespace wordhall {

/// What to do with a player's saves when they ask for a mode on some words.
struct ResumeChoice {
    /// The save to take up; a new game is started if there is none.
    std::optional<SavedGame> resumed;
    /// The table whose players a new table seats.
    std::optional<SavedGame> predecessor;
    /// The unplayed saves that a new game makes needless.
    QList<SavedGame> replaced;
};

/// `saves` are the player's, the latest first.
ResumeChoice chooseSave(const QList<SavedGame>& saves, const ModeInfo& mode,
                        const SavedWords& words, bool mayResume);

/// Among a mode's saves, the one that is furthest on, and of those the latest.
std::optional<SavedGame> foremostSave(const QList<SavedGame>& saves, const QString& mode);

} // namespace wordhall
