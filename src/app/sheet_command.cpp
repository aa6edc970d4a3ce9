#include "app/sheet_command.h"

#include "core/printable_text.h"
#include "formats/word_list_reader.h"
#include "session/spelling_variety.h"
#include "session/start_up.h"
#include "session/word_loader.h"
#include "storage/files/atomic_write.h"
#include "ui/print/sheet_printout.h"
#include "ui/theme/theme.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QGuiApplication>

#include <algorithm>
#include <cstdio>

namespace wordhall {
namespace {

class SheetCommand {
    Q_DECLARE_TR_FUNCTIONS(SheetCommand)

public:
    static void tell(const QString& text)
    {
        if (!text.isEmpty())
            std::fprintf(stderr, "wordhall: %s\n", qUtf8Printable(withoutControls(text)));
    }

    static Result<SheetOrder> orderOf(const QCommandLineParser& parser);
    static std::optional<Problem> write(const QCommandLineParser& parser);
};

Result<SheetOrder> SheetCommand::orderOf(const QCommandLineParser& parser)
{
    const Result<SheetRecipe> recipe =
        parseRecipe(parser.value("sheet"), parser.value("difficulty"));
    if (!recipe)
        return recipe.problem();
    const Result<quint64> seed =
        parser.isSet("seed") ? parseSeed(parser.value("seed")) : Random::unseeded().next();
    if (!seed)
        return seed.problem();
    constexpr int mostCopies = 200;
    const int copies = parser.isSet("copies") ? parser.value("copies").toInt() : 1;
    if (copies < 1 || copies > mostCopies)
        return Problem{.cause = tr("--copies must be a number from 1 to %1.").arg(mostCopies)};
    return SheetOrder{.recipe = *recipe, .seed = *seed, .names = QStringList(copies, QString())};
}

std::optional<Problem> SheetCommand::write(const QCommandLineParser& parser)
{
    Result<SheetOrder> order = orderOf(parser);
    if (!order)
        return order.problem();
    const QString path = parser.value("words");
    const Result<WordList> list = readWordList(path, {.language = parser.value("language")});
    if (!list)
        return list.problem();
    if (holdsSomethingElse(parser.value("out"), "%PDF-"))
        return Problem{parser.value("out"), 0,
                       tr("This is not a PDF file, so it was not replaced.")};
    Storage storage;
    followSpellingVariety(storage.preferences());
    installTranslations(interfaceLanguage(storage.preferences()));
    WordLoader loader(storage, WordSource::file(path), WordLoader::Purpose::Lookup);
    loader.setList(*list);
    const Result<OpenWords> open = loader.load();
    if (!open)
        return open.problem();
    for (const QString& line : open->report)
        tell(line);

    order->title = list->title.isEmpty() ? QFileInfo(path).completeBaseName() : list->title;
    const SheetPrintout sheets(SheetMaker(open->words), *order);
    tell(unplacedMessage(sheets.unplaced));
    if (sheets.isEmpty)
        return Problem{path, 0, tr("None of these words suits this kind of sheet.")};
    return writeAtomically(parser.value("out"), sheets.printout.pdf(), Readers::AsUsual);
}

} // namespace

void describeSheetArguments(QCommandLineParser& parser)
{
    parser.addOptions(
        {{"sheet",
          SheetCommand::tr("Write a puzzle sheet of --words, and exit: %1.")
              .arg(sheetKindNames().join(", ")),
          "KIND"},
         {"out", SheetCommand::tr("The sheet's PDF file."), "FILE"},
         {"difficulty", SheetCommand::tr("The sheet's difficulty: easy, medium or hard."), "NAME"},
         {"copies", SheetCommand::tr("Write this many different copies of the sheet."), "N"},
         {"language", SheetCommand::tr("The language of the sheet's words."), "CODE"}});
}

bool asksForSheet(int argc, char** argv)
{
    return std::any_of(argv + 1, argv + argc, [](QByteArrayView argument) {
        return argument == "--sheet" || argument.startsWith("--sheet=");
    });
}

int writeSheetAndExit(int argc, char** argv, void (*describeArguments)(QCommandLineParser&))
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // The desktop's theme and input method would look for a display by themselves.
    qputenv("QT_IM_MODULE", "none");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    const QGuiApplication application(argc, argv);
    startUp();
    Theme::loadFonts();
    QCommandLineParser parser;
    describeArguments(parser);
    const bool isParsed = parser.parse(QGuiApplication::arguments());
    if (!isParsed || !parser.isSet("words") || !parser.isSet("out") ||
        !parser.positionalArguments().isEmpty()) {
        SheetCommand::tell(isParsed ? SheetCommand::tr("--sheet needs --words FILE and --out FILE.")
                                    : parser.errorText());
        return 2;
    }
    const std::optional<Problem> problem = SheetCommand::write(parser);
    SheetCommand::tell(problem ? problem->message() : QString());
    return problem ? 1 : 0;
}

} // namespace wordhall
