#pragma once

#include "cli/console.h"
#include "games/tiles/tiles_setup.h"
#include "session/game_launcher.h"

#include <QCommandLineParser>

namespace wordhall::cli {

/// A parsed command line, and the words and tiles that its options ask for.
class Request {
    Q_DECLARE_TR_FUNCTIONS(Request)

public:
    static void addOptions(QCommandLineParser& parser);
    Request(const QCommandLineParser& parser, Storage& storage);
    /// The first option whose value is not valid, if any. Call it before the rest.
    std::optional<Problem> checkValues() const;

    Storage& storage() const { return m_storage; }
    /// The arguments after the command's name.
    QStringList operands() const { return m_parser.positionalArguments().mid(1); }
    bool has(const char* option) const { return m_parser.isSet(QLatin1String(option)); }
    QString value(const char* option) const { return m_parser.value(QLatin1String(option)); }
    /// The comma-separated items of every use of an option.
    QStringList list(const char* option) const;
    /// Empty unless --language was given.
    QString language() const;

    /// Seeded by --seed, if that was given.
    Random random() const;
    /// The one that --player names, who is new if nobody has that name, else the current one.
    Profile player() const;
    /// A refusal of a name that several players bear.
    std::optional<Problem> ambiguityOf(const QString& name) const;

    /// The id of the game's mode that --mode names; the classic one without it.
    Result<QString> modeOf(const QString& game) const;
    /// A new game as the options describe it, or with --continue the interrupted one.
    GameRequest gameRequest(const QString& mode) const;
    /// Prints the notices about how the game was opened.
    GameLauncher::Launched launch(const GameRequest& game) const;

    /// For words to look up; a game gets its own from launch().
    WordLoader loader(Tier usualTier) const;
    /// These print the notices about what they read.
    static Result<OpenWords> reported(Result<OpenWords> words);
    Result<OpenWords> lookUp(Tier usualTier) const;
    Result<OpenWords> rackWords() const;
    Result<TilesSetup> tilesSetup(const OpenWords& words, RackSolver::Indexing indexing) const;

private:
    std::optional<quint64> seed() const;
    WordSource source(Tier usualTier) const;

    const QCommandLineParser& m_parser;
    Storage& m_storage;
};

} // namespace wordhall::cli
