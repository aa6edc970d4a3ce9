#pragma once

#include "cli/console.h"
#include "session/tiles_session.h"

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

    /// The terminal's games have saves of their own, apart from the window's.
    SessionOptions sessionOptions(const QString& game) const;
    /// The interrupted game that --continue asks for; empty without that option.
    Result<QJsonObject> saveToContinue(const QString& game) const;

    /// Resumes that game, if there is one, and says so if it cannot be played.
    static bool resume(GameSession& session, const QJsonObject& save);

    WordLoader loader(Tier usualTier, WordLoader::Purpose purpose) const;
    /// These print the notices about what they read.
    static Result<OpenWords> reported(Result<OpenWords> words);
    Result<TilesSetup> tilesSetup(RackSolver::Indexing indexing) const;

private:
    const QCommandLineParser& m_parser;
    Storage& m_storage;
};

} // namespace wordhall::cli
