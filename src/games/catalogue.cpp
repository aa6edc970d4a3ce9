#include "games/catalogue.h"

#include "games/board/board_play.h"
#include "games/guess/guess_play.h"
#include "games/hangman/hangman_play.h"
#include "games/spelling/spelling_play.h"
#include "games/teams/teams_play.h"
#include "games/tiles/tiles_play.h"

namespace wordhall {

QList<GameInfo> gameCatalogue()
{
    return {hangmanGame(), guessGame(), tilesGame(), boardGame(), spellingGame(), teamsGame()};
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

namespace {

const QList<std::pair<QString, ModeInfo::Use>>& usesOfModes()
{
    static const auto uses = [] {
        QList<std::pair<QString, ModeInfo::Use>> found;
        for (const ModeInfo& mode : allModes()) {
            if (mode.use != ModeInfo::Use::None)
                found.append({mode.id, mode.use});
        }
        return found;
    }();
    return uses;
}

} // namespace

ModeInfo::Use useOf(const QString& mode)
{
    for (const auto& [id, use] : usesOfModes()) {
        if (id == mode)
            return use;
    }
    return ModeInfo::Use::None;
}

const QString& modeFor(ModeInfo::Use use)
{
    return std::ranges::find(usesOfModes(), use, &std::pair<QString, ModeInfo::Use>::second)->first;
}

QString modeTitle(const QString& id)
{
    const std::optional<ModeInfo> mode = findMode(id);
    return mode ? mode->title : id;
}

} // namespace wordhall
