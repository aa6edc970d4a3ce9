#include "games/catalogue.h"

#include "games/hangman/hangman_play.h"
#include "games/levels/level_play.h"
#include "games/spelling/spelling_play.h"
#include "games/tiles/tiles_play.h"

namespace wordhall {

QList<GameInfo> gameCatalogue()
{
    return {hangmanGame(), guessGame(), tilesGame(), spellingGame()};
}

QStringList GameInfo::modeIds() const
{
    QStringList ids;
    for (const ModeInfo& mode : modes)
        ids.append(mode.id);
    return ids;
}

QList<ModeInfo> allModes()
{
    QList<ModeInfo> modes;
    for (const GameInfo& game : gameCatalogue())
        modes += game.modes;
    return modes;
}

std::optional<ModeInfo> findMode(const QString& id)
{
    for (const ModeInfo& mode : allModes()) {
        if (mode.id == id)
            return mode;
    }
    return std::nullopt;
}

std::optional<GameInfo> gameOfMode(const QString& id)
{
    for (const GameInfo& game : gameCatalogue()) {
        if (game.modeIds().contains(id))
            return game;
    }
    return std::nullopt;
}

QString modeTitle(const QString& id)
{
    const std::optional<ModeInfo> mode = findMode(id);
    return mode ? mode->title : id;
}

} // namespace wordhall
