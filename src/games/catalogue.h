#pragma once

#include "formats/word_list_reader.h"
#include "games/play.h"

#include <QCoreApplication>

#include <functional>
#include <memory>

namespace wordhall {

/// Makes a Play, on the thread that will use it.
using PlayMaker = std::function<std::unique_ptr<Play>()>;

struct ModeInfo {
    enum class Kind {
        Ordinary,
        /// One puzzle for each day, language and tier. It reports one round, and then the game.
        Daily,
        /// Its players and tally stay together through any number of games.
        Table,
        /// It is offered by something other than its game's list of modes.
        Unlisted,
    };

    /// Scores, progress and saves are stored under it, so it never changes.
    QString id;
    /// In full, as "Hangman Practice", and among its game's modes, as "Practice".
    QString title;
    QString shortTitle;
    /// One line that helps a player to choose.
    QString explanation;
    /// Does the slow part of setting up, on any thread.
    std::function<Result<PlayMaker>(const PlaySetup&)> prepare;
    Kind kind = Kind::Ordinary;
    /// The built-in words that it starts on.
    Tier usualTier = Tier::Everyday;
    /// For a daily puzzle whose outcome counts something else as its misses: what that is.
    QString missesTitle;
    /// Its result is a mark: it enters no top five, and a class sits it once.
    bool isTest = false;
};

struct GameInfo {
    /// The value of --game, and the id of the classic mode.
    QString id;
    QString title;
    QString blurb;
    /// One click on the game's card starts the first.
    QList<ModeInfo> modes;
    /// Set if the game's word files have a form of their own.
    std::function<Result<WordList>(const QString& path, const ReadOptions&)> readWordFile;

    QStringList modeIds() const;
};

/// Every game, in the interface language.
QList<GameInfo> gameCatalogue();
QList<ModeInfo> allModes();
std::optional<ModeInfo> findMode(const QString& id);
std::optional<GameInfo> gameOfMode(const QString& id);
/// The id itself, for a mode of some other version.
QString modeTitle(const QString& id);

/// The `prepare` of a mode that has nothing slow to do. `rules` follow the setup into the Play.
template <typename PlayType, typename... Rules>
auto playOf(Rules... rules)
{
    return [=](const PlaySetup& setup) -> Result<PlayMaker> {
        return PlayMaker([=] { return std::make_unique<PlayType>(setup, rules...); });
    };
}

/// The translation context of the catalogue's rows.
struct GameText {
    Q_DECLARE_TR_FUNCTIONS(GameText)
};

} // namespace wordhall
