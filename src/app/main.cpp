#include "app/sheet_command.h"
#include "session/start_up.h"
#include "session/test_room.h"
#include "ui/shell/main_window.h"
#include "ui/shell/page_info.h"
#include "ui/sound/sounds.h"
#include "ui/sound/speaker.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>
#include <QMessageBox>
#include <QTimer>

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
            m_window.files().openPack(static_cast<QFileOpenEvent*>(event)->file());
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

QStringList gameNames()
{
    QStringList names;
    for (const PageInfo& page : pagesThatUseWords())
        names.append(page.id);
    return names;
}

void describeArguments(QCommandLineParser& parser)
{
    parser.setApplicationDescription(Text::tr("Word games for families and classrooms."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(
        {{"game", Text::tr("Go straight to one of: %1.").arg(gameNames().join(", ")), "NAME"},
         {"player", Text::tr("Play as this player, who is added if new."), "NAME"},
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
    if (parser.isSet("game") && !gameNames().contains(parser.value("game")))
        return refuse(Text::tr("--game must be one of: %1.").arg(gameNames().join(", ")), badValue);

    // Words or a seed with no game named are for the first game.
    const bool plays = parser.isSet("game") || parser.isSet("words") || parser.isSet("seed");
    Launch launch;
    if (plays)
        launch.screen = parser.isSet("game") ? parser.value("game") : gameNames().first();
    if (parser.isSet("seed")) {
        const Result<quint64> seed = parseSeed(parser.value("seed"));
        if (!seed)
            return refuse(seed.problem().message(), badValue);
        launch.request.seed = *seed;
    }
    const QString file =
        parser.isSet("words") ? parser.value("words") : parser.positionalArguments().value(0);

    speaker().setVoiceFactory(makeSystemVoice);
    setSoundOutput(playOnSystem);
    Storage storage(WhenBusy::RetryLater);
    TestRoom testRoom(storage.folder());
    if (testRoom.isTakenByAnotherProgram()) {
        QMessageBox::information(
            nullptr, QStringLiteral("Wordhall"),
            Text::tr("A test is being taken in another window. Finish it there."));
        return 0;
    }
    QTimer testWatch;
    testWatch.callOnTimeout([&testRoom] {
        if (testRoom.isTakenByAnotherProgram())
            QApplication::closeAllWindows();
    });
    testWatch.start(std::chrono::seconds(1));
    if (const std::optional<Problem> problem =
            storage.players().ambiguityOf(parser.value("player")))
        return refuse(problem->message(), badValue);
    if (parser.isSet("player"))
        storage.players().choose(storage.players().namedOrNew(parser.value("player")));
    MainWindow window(storage);
    if (file.isEmpty())
        window.go(launch);
    else if (plays)
        window.files().play(launch, file);
    else
        window.files().openPack(file);
    window.showHomeIfEmpty();
    window.show();
    OpenedFileListener listener(window);
    application.installEventFilter(&listener);
    return QApplication::exec();
}
