#include "cli/request.h"

#include "session/start_up.h"

#include <QThread>

namespace wordhall::cli {

namespace {

/// Each option that a game declares, once, with its help naming those games.
QList<OptionInfo> gameOptions()
{
    QList<OptionInfo> options;
    for (const GameInfo& game : gameCatalogue()) {
        for (const OptionInfo& option : game.options) {
            const auto known = std::ranges::find(options, option.name, &OptionInfo::name);
            if (known == options.end())
                options.append({option.name, game.id + ": " + option.help + u'.', option.value});
            else
                known->help.prepend(game.id + ", ");
        }
    }
    return options;
}

} // namespace

void Request::addOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {{"h", "help"}, tr("Show this help.")},
        {{"v", "version"}, tr("Show the version.")},
        {"words", tr("Use the words in this file."), "FILE"},
        {"player", tr("Play as this player, who is added if new."), "NAME"},
        {"layout", tr("Read it as lines, words, clues or kvtml."), "NAME"},
        {"columns", tr("Its columns, such as word,clue,- (- is unused)."), "ROLES"},
        {"encoding", tr("Its encoding, such as windows-1251."), "NAME"},
        {"sheet", tr("Read this sheet of it."), "NAME"},
        {"category", tr("Use only this category of it."), "NAME"},
        {"language", tr("en, de, fr or es; any code with --words."), "CODE"},
        {"tier", tr("Built-in words: everyday, tricky or all."), "TIER"},
        {"seed", tr("Play the same game every time."), "N"},
        {"no-filter", tr("Turn the family filter off.")},
        {"strict", tr("Make accents count when guessing.")},
        {"json", tr("Print JSON.")},
        {"continue", tr("Take up a game that was interrupted.")},
        {"mode", tr("Play this mode, such as practice or survival."), "NAME"},
        {"test", tr("spell: each word once, marked at the end.")},
        {"lesson", tr("Play on this lesson of the course."), "ID"},
        {"due", tr("spell: the player's words that are due.")},
        {"pattern", tr("solve: only words like c?t*."), "P"},
        {"board", tr("solve: the pattern's letters are on the board.")},
        {"hooks", tr("solve: add the letters that extend each word.")},
        {"batch", tr("solve: one rack a line; - for standard input."), "FILE"},
        {"difficulty", tr("sheet: easy, medium or hard."), "NAME"},
        {"csv", tr("report: print CSV.")},
        {"threads", tr("solve --batch, selfplay: how many cores to use."), "N"},
        {"position", tr("moves: the board, as rows such as 15/5HOUSE5/…"), "ROWS"},
        {"think", tr("selfplay: Master's milliseconds for a move."), "N"},
    });
    for (const OptionInfo& option : gameOptions())
        parser.addOption({option.name, option.help, option.value});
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
    if (has("layout") && !enumFromName<Layout>(value("layout")))
        return refuse("layout", tr("lines, words, clues or kvtml"));
    if (has("columns") && !columnRolesFromNames(value("columns"))
                               .value_or(QList<ColumnRole>())
                               .contains(ColumnRole::Word))
        return refuse("columns", tr("word and any of clue, sentence, category, difficulty or -"));
    if (has("encoding") && encodingFromName(value("encoding")).isEmpty())
        return refuse("encoding", tr("utf-8, utf-16, windows-1250 to windows-1257, mac-roman, "
                                     "iso-8859-2 or koi8-r"));
    if (has("tier") && !enumFromName<Tier>(value("tier")))
        return refuse("tier", tr("everyday, tricky or all"));
    if (has("language") && QLocale::codeToLanguage(language()) == QLocale::AnyLanguage)
        return refuse("language", tr("a language code such as en"));
    if (has("seed") && !parseSeed(value("seed")))
        return refuse("seed", tr("a whole number"));
    for (const OptionInfo& option :
         gameOptions() + QList<OptionInfo>{{"threads", {}, "N"}, {"think", {}, "N"}}) {
        const QByteArray name = option.name.toLatin1();
        const QStringList choices = option.value.split(u'|');
        if (has(name) && option.value == u"N" && value(name).toInt() < 1)
            return refuse(name, tr("a whole number from 1 up"));
        if (has(name) && choices.size() > 1 && !choices.contains(value(name)))
            return refuse(name,
                          choices.first(choices.size() - 1).join(", ") + " or " + choices.last());
    }
    return has("player") ? ambiguityOf(value("player")) : std::nullopt;
}

std::optional<Problem> Request::ambiguityOf(const QString& name) const
{
    std::optional<Problem> problem = m_storage.players().ambiguityOf(name);
    if (problem)
        problem->cause += u' ' + tr("Give the id that players --json shows.");
    return problem;
}

QString Request::language() const
{
    return value("language").toLower().replace(u'_', u'-').section(u'-', 0, 0);
}

std::optional<quint64> Request::seed() const
{
    return has("seed") ? std::optional(*parseSeed(value("seed"))) : std::nullopt;
}

Random Request::random() const
{
    const std::optional<quint64> given = seed();
    return given ? Random(*given) : Random::unseeded();
}

int Request::threads() const
{
    const int cores = QThread::idealThreadCount();
    return has("threads") ? std::min(value("threads").toInt(), 4 * cores) : cores;
}

Profile Request::player() const
{
    PlayerStore& players = m_storage.players();
    if (!has("player"))
        return players.current();
    Profile player = players.namedOrNew(value("player"));
    players.keep(player);
    return player;
}

Result<QString> Request::modeOfCommand() const
{
    const QString game = command();
    QStringList names;
    for (const QString& id : gameOfMode(game).value_or(GameInfo()).modeIds()) {
        names.append(id == game ? QStringLiteral("classic") : id.mid(game.size() + 1));
        if (has("mode") ? value("mode") == names.last() : id == game)
            return id;
    }
    return Problem{
        .cause = tr("--%1 must be %2, not “%3”.").arg("mode", names.join(" | "), value("mode"))};
}

GameRequest Request::gameRequest(const QString& mode) const
{
    GameRequest game{.mode = mode,
                     .source = source(findMode(mode).value_or(ModeInfo()).usualTier),
                     .seed = seed(),
                     .resume = GameRequest::Resume::Never};
    if (has("continue")) {
        game.resume = has("mode") || has("test") || has("due") || !operands().isEmpty()
                          ? GameRequest::Resume::Required
                          : GameRequest::Resume::RequiredOfAnyMode;
    }
    if (has("player"))
        game.player = player();
    if (has("no-filter"))
        game.familyFilter = false;
    if (has("strict"))
        game.strictSpelling = true;
    for (const OptionInfo& option :
         gameOfMode(mode).value_or(GameInfo()).options + QList<OptionInfo>{{"json"}}) {
        // A list may be given in parts.
        if (m_parser.isSet(option.name))
            game.flags[option.name] = option.value.isEmpty() ? QString()
                                      : option.value.contains(u',')
                                          ? m_parser.values(option.name).join(u',')
                                          : m_parser.value(option.name);
    }
    return game;
}

WordSource Request::source(Tier usualTier) const
{
    if (has("words")) {
        WordSource file =
            WordSource::file(value("words"), language(), enumFromName<Layout>(value("layout")));
        file.choices.encoding = encodingFromName(value("encoding"));
        if (has("columns"))
            file.choices.columns = *columnRolesFromNames(value("columns"));
        file.choices.sheet = value("sheet");
        file.category = value("category");
        return file;
    }
    const QString builtIn = has("language") ? language() : QStringLiteral("en");
    if (has("lesson"))
        return {WordSource::Kind::Lesson, value("lesson"), builtIn};
    return WordSource::builtIn(builtIn, enumFromName<Tier>(value("tier")).value_or(usualTier));
}

WordLoader Request::loader(Tier usualTier) const
{
    WordLoader loader(m_storage, source(usualTier), WordLoader::Purpose::Lookup);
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

Result<OpenWords> Request::lookUp(Tier usualTier) const
{
    return reported(loader(usualTier).load());
}

} // namespace wordhall::cli
