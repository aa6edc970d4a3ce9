#pragma once

#include "cli/console.h"
#include "session/game_launcher.h"

#include <QCommandLineParser>

namespace wordhall::cli {

/// A parsed command line, and the words that its options ask for.
class Request {
    Q_DECLARE_TR_FUNCTIONS(Request)

public:
    static void addOptions(QCommandLineParser& parser);
    Request(const QCommandLineParser& parser, Storage& storage);
    /// The first option whose value is not valid, if any. Call it before the rest.
    std::optional<Problem> checkValues() const;

    Storage& storage() const { return m_storage; }
    QString command() const { return m_parser.positionalArguments().first(); }
    /// The arguments after the command's name.
    QStringList operands() const { return m_parser.positionalArguments().mid(1); }
    bool has(const char* option) const { return m_parser.isSet(QLatin1String(option)); }
    QString value(const char* option) const { return m_parser.value(QLatin1String(option)); }
    /// Empty unless --language was given.
    QString language() const;

    /// Seeded by --seed, if that was given.
    Random random() const;
    int threads() const;
    /// The one that --player names, who is new if nobody has that name, else the current one.
    Profile player() const;
    /// A refusal of a name that several players bear.
    std::optional<Problem> ambiguityOf(const QString& name) const;

    /// Of the game that the command is named after, the mode that --mode names, else the classic.
    Result<QString> modeOfCommand() const;
    /// A new game as the options describe it, or with --continue the interrupted one.
    GameRequest gameRequest(const QString& mode) const;

    /// For words to look up; a game gets its own from the launcher.
    WordLoader loader(Tier usualTier) const;
    /// These print the notices about what they read.
    static Result<OpenWords> reported(Result<OpenWords> words);
    Result<OpenWords> lookUp(Tier usualTier) const;

private:
    std::optional<quint64> seed() const;
    WordSource source(Tier usualTier) const;

    const QCommandLineParser& m_parser;
    Storage& m_storage;
};

} // namespace wordhall::cli
