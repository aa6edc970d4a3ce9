#include "cli/request.h"

#include "session/start_up.h"

namespace wordhall::cli {

void Request::addOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {{"h", "help"}, tr("Show this help.")},
        {{"v", "version"}, tr("Show the version.")},
        {"words", tr("Use the words in this file."), "FILE"},
        {"layout", tr("Read it as lines, words, clues or kvtml."), "NAME"},
        {"language", tr("en, de, fr or es; any code with --words."), "CODE"},
        {"tier", tr("Built-in words: everyday, tricky or all."), "TIER"},
        {"tiles", tr("Use the tile counts in this file."), "FILE"},
        {"scores", tr("Use the letter values in this file."), "FILE"},
        {"seed", tr("Play the same game every time."), "N"},
        {"no-filter", tr("Turn the family filter off.")},
        {"strict", tr("Make accents count when guessing.")},
        {"json", tr("Print JSON.")},
        {"continue", tr("Take up a game that was interrupted.")},
        {"out", tr("guess: append the game to this file."), "FILE"},
        {"players", tr("tiles: the roster."), "A,B,C"},
        {"sit-out", tr("tiles: who sits out."), "B"},
        {"games", tr("tiles: how many games to play."), "N"},
        {"hands", tr("tiles: the active players' hands."), "HANDS"},
        {"pattern", tr("solve: only words like c?t*."), "P"},
        {"batch", tr("solve: one rack a line; - for standard input."), "FILE"},
        {"threads", tr("solve --batch: how many cores to use."), "N"},
    });
}

Request::Request(const QCommandLineParser& parser, Storage& storage)
    : m_parser(parser), m_storage(storage)
{
}

std::optional<Problem> Request::checkValues() const
{
    const auto refuse = [this](const char* option, const QString& expected) {
        return Problem{.cause = tr("--%1 must be %2, not “%3”.")
                                    .arg(QLatin1String(option), expected, value(option))};
    };
    if (has("layout") && !layoutFromName(value("layout")))
        return refuse("layout", tr("lines, words, clues or kvtml"));
    if (has("tier") && !tierFromName(value("tier")))
        return refuse("tier", tr("everyday, tricky or all"));
    if (has("language") && QLocale::codeToLanguage(language()) == QLocale::AnyLanguage)
        return refuse("language", tr("a language code such as en"));
    if (has("seed") && !parseSeed(value("seed")))
        return refuse("seed", tr("a whole number"));
    for (const char* option : {"games", "threads"}) {
        if (has(option) && value(option).toInt() < 1)
            return refuse(option, tr("a whole number from 1 up"));
    }
    return std::nullopt;
}

QStringList Request::list(const char* option) const
{
    QStringList items;
    for (const QString& use : m_parser.values(QLatin1String(option))) {
        for (const QString& item : use.split(u','))
            items.append(item.trimmed());
    }
    return items;
}

QString Request::language() const
{
    return value("language").toLower().replace(u'_', u'-').section(u'-', 0, 0);
}

SessionOptions Request::sessionOptions(const QString& game) const
{
    return {has("seed") ? std::optional(*parseSeed(value("seed"))) : std::nullopt,
            "terminal-" + game};
}

Result<QJsonObject> Request::saveToContinue(const QString& game) const
{
    if (!has("continue"))
        return QJsonObject();
    const QJsonObject save = m_storage.saves().load(sessionOptions(game).slot);
    if (save.isEmpty())
        return Problem{.cause = tr("There is no game to continue.")};
    return save;
}

bool Request::resume(GameSession& session, const QJsonObject& save)
{
    const bool resumed = session.resume(save);
    if (!resumed && !save.isEmpty())
        printNotice(tr("The saved game is damaged, so a new one begins."));
    return resumed;
}

WordLoader Request::loader(Tier usualTier, WordLoader::Purpose purpose) const
{
    const WordSource source =
        has("words") ? WordSource::file(value("words"), language(), layoutFromName(value("layout")))
                     : WordSource::builtIn(has("language") ? language() : QStringLiteral("en"),
                                           tierFromName(value("tier")).value_or(usualTier));
    WordLoader loader(m_storage, source, purpose);
    if (has("no-filter"))
        loader.options().familyFilter = false;
    if (has("strict"))
        loader.options().spelling = Spelling::Strict;
    return loader;
}

Result<OpenWords> Request::reported(Result<OpenWords> words)
{
    if (words) {
        for (const QString& line : std::as_const(words->report))
            printNotice(Problem{words->source.name, 0, line}.message());
    }
    return words;
}

Result<TilesSetup> Request::tilesSetup(RackSolver::Indexing indexing) const
{
    Result<OpenWords> words = reported(loader(Tier::All, WordLoader::Purpose::Lookup).load());
    if (!words)
        return words.problem();
    // Racks are always solved on the whole dictionary.
    words->source.tier = Tier::All;
    const QString& wordLanguage = words->words.alphabet().language();
    TileChoice choice;
    std::optional<Problem> problem;
    if (has("tiles"))
        problem = choice.readTiles(value("tiles"), wordLanguage);
    if (has("scores") && !problem)
        problem = choice.readScores(value("scores"), wordLanguage);
    if (problem)
        return *problem;
    Result<TilesSetup> setup = TilesSetup::make(*words, choice, indexing);
    if (setup)
        printNotices(setup->notices);
    return setup;
}

} // namespace wordhall::cli
