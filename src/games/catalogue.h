#pragma once

#include "formats/three_part_file.h"
#include "formats/word_list_reader.h"
#include "games/shared/play.h"

#include <QCoreApplication>

#include <functional>
#include <memory>

namespace wordhall {

/// Makes a Play, on the thread that will use it.
using PlayMaker = std::function<std::unique_ptr<Play>()>;

/// What a daily puzzle's outcome counts as its misses.
struct DailyScale {
    QString title;
    /// A name for each number of them, from 0.
    QStringList steps;
    /// A result in words. %1 stands for its step, and %2 for any text after its marks.
    QString result;
};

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

    /// What the rest of Wordhall may use a mode for, without knowing its game.
    enum class Use {
        None,
        /// It suits a short list with clues, such as a pack.
        Drill,
        /// From here on, a word is typed from memory, which is evidence of spelling.
        SpellingPractice,
        /// Its result is a mark: it enters no top five, and a class sits it once.
        SpellingTest,
        SpellingReview,
        /// The player's progress chooses its words.
        SpellingCourse,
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
    DailyScale scale;
    Use use = Use::None;

    /// `prepare` takes too long for the window's thread, even on built-in words.
    bool isSlowToPrepare = false;

    bool isTest() const { return use == Use::SpellingTest; }
};

/// Something that the command line may choose. It reaches the game in PlaySetup::flags.
struct OptionInfo {
    QString name;
    QString help;
    /// Empty for a switch. "N" takes a whole number from 1 up, and "a|b" one of those words.
    QString value;
};

/// A form of word file that is a game's own. It divides the words by difficulty.
struct OwnWordFile {
    struct Read {
        WordList list;
        /// For PlaySetup::reader.
        std::shared_ptr<QObject> reader;
    };

    std::function<Result<Read>(const QString& path, const ReadOptions&, const WordOptions&)>
        readIntoModel;
};

struct GameInfo {
    /// The value of --game, and the id of the classic mode.
    QString id;
    QString title;
    QString blurb;
    /// One click on the game's card starts the first.
    QList<ModeInfo> modes;
    QList<OptionInfo> options;
    std::optional<OwnWordFile> ownWordFile;
    /// All that is said is also appended to a file.
    bool keepsTranscript = false;
    /// The tiles of a timed turn that a saved game was left in, which nothing may solve.
    std::function<QString(const QJsonObject& state)> tilesOnTheClock;

    /// Otherwise it grades the built-in words itself.
    bool hasTiers = true;

    QStringList modeIds() const;
};

/// Every game, in the interface language.
QList<GameInfo> gameCatalogue();
QList<ModeInfo> allModes();
std::optional<ModeInfo> findMode(const QString& id);
std::optional<GameInfo> gameOfMode(const QString& id);
/// These three are quick enough to ask of every event in a log.
ModeInfo::Use useOf(const QString& mode);
inline bool isSpellingMode(const QString& mode)
{
    return useOf(mode) >= ModeInfo::Use::SpellingPractice;
}
const QString& modeFor(ModeInfo::Use use);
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
