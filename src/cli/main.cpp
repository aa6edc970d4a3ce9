#include "cli/commands.h"

#include "session/spelling_variety.h"
#include "session/start_up.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <shellapi.h>
#endif

using namespace wordhall;
using namespace wordhall::cli;

namespace {

struct Command {
    const char* name;
    /// The one argument that it takes, or "". The command checks one in brackets itself.
    const char* operand;
    const char* summary;
    ExitStatus (*run)(const Request&);
};

constexpr Command commands[] = {
    {"modes", "", QT_TRANSLATE_NOOP("Terminal", "List every mode of every game."), runModes},
    {"play", "MODE", QT_TRANSLATE_NOOP("Terminal", "Play any mode, one move a line."), runPlay},
    {"hangman", "", QT_TRANSLATE_NOOP("Terminal", "Play Hangman, one guess a line."), runHangman},
    {"guess", "", QT_TRANSLATE_NOOP("Terminal", "Play Guess the Word."), runGuess},
    {"tiles", "", QT_TRANSLATE_NOOP("Terminal", "Deal Tiles to --players."), runTiles},
    {"spell", "", QT_TRANSLATE_NOOP("Terminal", "Play Spelling, one attempt a line."), runSpell},
    {"course", "", QT_TRANSLATE_NOOP("Terminal", "List the spelling course."), runCourse},
    {"review", "", QT_TRANSLATE_NOOP("Terminal", "List a player's words and when each is due."),
     runReview},
    {"solve", "[RACK]", QT_TRANSLATE_NOOP("Terminal", "List a rack's words; ? is a blank."),
     runSolve},
    {"moves", "RACK", QT_TRANSLATE_NOOP("Terminal", "List a rack's Board moves in --position."),
     runMoves},
    {"coach", "FILE", QT_TRANSLATE_NOOP("Terminal", "Review a Board game in a GCG file."),
     runCoach},
    {"selfplay", "A,B", QT_TRANSLATE_NOOP("Terminal", "Play Board between two computers."),
     runSelfPlay},
    {"puzzle", "", QT_TRANSLATE_NOOP("Terminal", "Print a Solo rack and its words."), runPuzzle},
    {"words", "", QT_TRANSLATE_NOOP("Terminal", "Print the word list as it was read."), runWords},
    {"scores", "", QT_TRANSLATE_NOOP("Terminal", "Print the top-five tables."), runScores},
    {"define", "WORD", QT_TRANSLATE_NOOP("Terminal", "Print a word's meaning."), runDefine},
    {"players", "[ACTION]",
     QT_TRANSLATE_NOOP("Terminal", "List the players; add FILE; rename OLD NEW."), runPlayers},
    {"report", "", QT_TRANSLATE_NOOP("Terminal", "Print each player's marks for --words."),
     runReport},
    {"sheet", "KIND", QT_TRANSLATE_NOOP("Terminal", "Print a wordsearch or crossword of --words."),
     runSheet},
    {"pin", "ACTION", QT_TRANSLATE_NOOP("Terminal", "reset: clear the teacher's PIN."), runPin},
    {"backup", "FILE", QT_TRANSLATE_NOOP("Terminal", "Save all stored data in one file."),
     runBackup},
    {"restore", "FILE", QT_TRANSLATE_NOOP("Terminal", "Merge a backup in."), runRestore},
};

QStringList programArguments()
{
#ifdef Q_OS_WIN
    // Qt falls back to the narrow arguments, losing Unicode, when a runtime has touched them.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList arguments;
    for (int at = 0; at < count; ++at)
        arguments.append(QString::fromWCharArray(wide[at]));
    LocalFree(wide);
    return arguments;
#else
    return QCoreApplication::arguments();
#endif
}

void printHelp(QCommandLineParser& parser)
{
    QStringList lines{
        Text::tr("Wordhall's games and rack solver in the terminal."), {}, Text::tr("Commands:")};
    for (const Command& command : commands) {
        const QString usage = QStringLiteral("  %1 %2").arg(command.name, command.operand);
        lines.append(usage.leftJustified(21) + Text::tr(command.summary));
    }
    parser.setApplicationDescription(lines.join(u'\n'));
    parser.addPositionalArgument("COMMAND", Text::tr("One of the commands above."));
    write(parser.helpText().toUtf8());
}

ExitStatus runCommand(const QCommandLineParser& parser)
{
    const QStringList words = parser.positionalArguments();
    if (words.isEmpty())
        return failUsage(Text::tr("No command was given."));
    const auto* command =
        std::find_if(std::begin(commands), std::end(commands), [&words](const Command& known) {
            return words.first() == QLatin1String(known.name);
        });
    if (command == std::end(commands))
        return failUsage(Text::tr("Unknown command “%1”.").arg(words.first()));
    const QLatin1String operand(command->operand);
    if (!operand.startsWith(u'[') && words.size() != (operand.isEmpty() ? 1 : 2)) {
        return failUsage(operand.isEmpty()
                             ? Text::tr("%1 takes no argument.").arg(words.first())
                             : Text::tr("%1 needs one %2.").arg(words.first(), operand));
    }

    Storage storage;
    QObject::connect(&storage, &Storage::notice, &storage, &printNotice);
    printNotices(storage.takeEarlyNotices());
    followSpellingVariety(storage.preferences());
    const Request request(parser, storage);
    if (const std::optional<Problem> problem = request.checkValues())
        return fail(*problem);
    return command->run(request);
}

ExitStatus run()
{
    QCommandLineParser parser;
    Request::addOptions(parser);
    if (!parser.parse(programArguments()))
        return failUsage(parser.errorText());
    if (parser.isSet("help"))
        printHelp(parser);
    else if (parser.isSet("version"))
        print("wordhall-cli " + QCoreApplication::applicationVersion());
    else
        return runCommand(parser);
    return Success;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    // Scripts read this program's output, so it stays in English.
    startUp();
    try {
        const ExitStatus status = run();
        return finishOutput() ? status
                              : fail({.cause = Text::tr("The output could not be written.")});
    } catch (const std::bad_alloc&) {
        return fail({.cause = Text::tr("There is not enough memory for this input.")});
    } catch (const std::exception& error) {
        return fail({.cause = QString::fromLocal8Bit(error.what())});
    }
}
