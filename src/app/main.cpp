#include "app/sheet_command.h"
#include "session/start_up.h"
#include "ui/sound/sounds.h"
#include "ui/sound/speaker.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>

#include <cstdio>

using namespace wordhall;

namespace {

constexpr int badValue = 1;
constexpr int badUsage = 2;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Arguments)
};

/// macOS hands over a double-clicked file as an event rather than an argument.
class OpenedFileListener : public QObject {
public:
    explicit OpenedFileListener(MainWindow& window) : m_window(window) {}

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::FileOpen)
            m_window.openPack(static_cast<QFileOpenEvent*>(event)->file());
        return false;
    }

private:
    MainWindow& m_window;
};

int refuse(const QString& cause, int status)
{
    std::fprintf(stderr, "wordhall: %s\n", qUtf8Printable(cause));
    return status;
}

void describeArguments(QCommandLineParser& parser)
{
    parser.setApplicationDescription(Text::tr("Word games for families and classrooms."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(
        {{"game", Text::tr("Go straight to hangman, guess, tiles or finder."), "NAME"},
         {"words", Text::tr("Play with the words in this file."), "FILE"},
         {"seed", Text::tr("Play the same game every time."), "N"}});
    describeSheetArguments(parser);
    parser.addPositionalArgument("FILE", Text::tr("A word pack to open."), "[FILE]");
}

// Answering --help or --version needs no display.
std::optional<int> answerWithoutWindow(int argc, char** argv)
{
    const auto asks = [](QByteArrayView argument) {
        return argument == "--help" || argument == "-h" || argument == "--version" ||
               argument == "-v";
    };
    if (std::none_of(argv + 1, argv + argc, asks))
        return std::nullopt;
    const QCoreApplication application(argc, argv);
    startUp();
    QCommandLineParser parser;
    describeArguments(parser);
    parser.process(application);
    return 0;
}

} // namespace

int main(int argc, char** argv)
{
    if (const std::optional<int> status = answerWithoutWindow(argc, argv))
        return *status;
    if (asksForSheet(argc, argv))
        return writeSheetAndExit(argc, argv, describeArguments);
    QApplication application(argc, argv);
    startUp();
    // Wayland finds the icon by this name.
    QApplication::setDesktopFileName(QStringLiteral("org.wordhall.Wordhall"));

    QCommandLineParser parser;
    describeArguments(parser);
    if (!parser.parse(QApplication::arguments()))
        return refuse(parser.errorText(), badUsage);
    if (parser.positionalArguments().size() > 1)
        return refuse(Text::tr("Only one file can be opened at a time."), badUsage);
    const QMap<QString, Screen> games{{"hangman", Screen::Hangman},
                                      {"guess", Screen::Guess},
                                      {"tiles", Screen::Tiles},
                                      {"finder", Screen::Finder}};
    if (parser.isSet("game") && !games.contains(parser.value("game")))
        return refuse(Text::tr("--game must be hangman, guess, tiles or finder."), badValue);

    // Words or a seed with no game named are for Hangman.
    const bool plays = parser.isSet("game") || parser.isSet("words") || parser.isSet("seed");
    Launch launch{plays ? games.value(parser.value("game"), Screen::Hangman) : Screen::Home};
    if (parser.isSet("seed")) {
        const Result<quint64> seed = parseSeed(parser.value("seed"));
        if (!seed)
            return refuse(seed.problem().message(), badValue);
        launch.seed = *seed;
    }
    const QString file =
        parser.isSet("words") ? parser.value("words") : parser.positionalArguments().value(0);

    speaker().setVoiceFactory(makeSystemVoice);
    setSoundOutput(playOnSystem);
    Storage storage;
    MainWindow window(storage);
    if (file.isEmpty())
        window.go(launch);
    else if (plays)
        window.playFile(launch, file);
    else
        window.openPack(file);
    if (!window.page())
        window.go({Screen::Home});
    window.show();
    OpenedFileListener listener(window);
    application.installEventFilter(&listener);
    return QApplication::exec();
}
