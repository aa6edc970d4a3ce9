#include "session_samples.h"
#include "support/test_registry.h"

#include "games/shared/save_fields.h"
#include "learning/classroom/report_text.h"
#include "learning/daily_record.h"
#include "session/classroom.h"
#include "session/marks.h"
#include "session/results_inbox.h"
#include "storage/backup/backup.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace wordhall;
using namespace wordhall::testing;

/// A data folder and its backup, as release 1.0 wrote them, and the same once 1.1 had opened it.
class UpgradeTest : public QObject {
    Q_OBJECT

    static QString fixture(const QString& name) { return WORDHALL_FIXTURES "/stored/" + name; }

    static Storage::Folders windowsFolders(const Home& roaming, const Home& local)
    {
        return {roaming.path(), roaming.path(), local.path()};
    }

    static QJsonObject oldBackup()
    {
        return QJsonDocument::fromJson(contentsOf(fixture("release-1.0-backup.json"))).object();
    }

    static void verifyPlayersAndResults(Storage& storage)
    {
        QStringList players;
        for (const Profile& player : storage.players().all())
            players << player.label() + u' ' +
                           QString::number(eventsOf(storage, player.name).size());
        players.sort();
        QMap<QString, int> logged;
        for (const QJsonValue event : oldBackup().value("progress")["events"].toArray())
            ++logged[playerName(Profile::cleanName(event["player"].toString()))];
        QStringList expected;
        for (const QString& name : QStringList{"Ann", "Bob", "Player", "Zoë"})
            expected << name + u' ' + QString::number(logged.value(name));
        QCOMPARE(players, expected);
        QCOMPARE(storage.players().current().name, "Ann");

        QCOMPARE(storage.scores().tables().size(), 8);
        QCOMPARE(topFive(storage), "Ann 1180, Player 410");
        QCOMPARE(topFive(storage, "de/everyday"), "Player 360");
        QCOMPARE(topFive(storage, "missed:" + storage.players().namedOrNew("Bob").id), "Bob 370");
        QCOMPARE(DailyRecord(eventsOf(storage, "Ann")).streak(QDate(2026, 12, 25)), 4);
    }

    static void verifyWordsAndSettings(Storage& storage)
    {
        QCOMPARE(storage.packs().packs().size(), 2);
        QCOMPARE(storage.myWords().changes("en").keys(), (QStringList{"moist", "rizz"}));
        QCOMPARE(storage.preferences().get(preference::theme), "dark");
        const QJsonArray drawn = oldBackup().value("decks")["decks"]["hangman|everyday"].toArray();
        QCOMPARE(storage.decks().history(storage.players().current(), "hangman|everyday").size(),
                 drawn.size());
        const Profile bob = storage.players().namedOrNew("Bob");
        QVERIFY(WordLoader(storage, {WordSource::Kind::Missed, bob.id}).load());
    }

    /// Each is opened as its player would ask for it, and stands where 1.0 left it.
    static void verifyGames(Storage& storage)
    {
        const QJsonObject saves = oldBackup().value("saves").toObject();
        QCOMPARE(saves.size(), 13);
        for (const QString& slot : saves.keys()) {
            const QJsonValue old = saves[slot];
            const bool inTerminal = slot.startsWith("terminal-");
            GameRequest request{
                .mode = old["game"].toString(),
                .source = WordSource::fromJson(old["words"]["source"]),
                .resume = inTerminal ? GameRequest::Resume::Required : GameRequest::Resume::IfSaved,
                .day = QDate::fromString(old["state"]["day"].toString(), Qt::ISODate),
                .player = storage.players().namedOrNew(old["player"].toString())};
            if (request.source->kind == WordSource::Kind::Missed)
                request.source->name = request.player->id;
            const auto frontEnd =
                inTerminal ? GameLauncher::FrontEnd::Terminal : GameLauncher::FrontEnd::Window;
            const GameLauncher::Launched launched = GameLauncher(storage, frontEnd).launch(request);
            QVERIFY2(launched && (*launched)->wasResumed(), qPrintable(slot));
            const QJsonObject state = (*launched)->play().state();
            QCOMPARE(state["round"]["secret"]["word"], old["state"]["round"]["secret"]["word"]);
            verifySameGame(**launched, old);
        }
        QCOMPARE(storage.saves().ofEveryone().size(), saves.size() - 1);
    }

    static void verifySameGame(const GameSession& session, const QJsonValue& old)
    {
        auto* tiles = dynamic_cast<TilesPlay*>(&session.play());
        if (!tiles || tiles->rules().sharesRack)
            QCOMPARE(session.play().score(), old["score"].toInt());
        qsizetype at = 0;
        for (const QJsonValue seat : old["state"]["table"]["roster"].toArray()) {
            const RosterRow row = tiles->table().roster().value(at++);
            QCOMPARE(QJsonObject({{"name", row.seat.name},
                                  {"computer", int(row.seat.kind)},
                                  {"active", row.active},
                                  {"wins", row.wins},
                                  {"ties", row.ties}}),
                     seat.toObject());
        }
        at = 0;
        for (const QJsonValue hand : old["state"]["challenge"]["hands"].toArray())
            QCOMPARE(session.play().state().value("table")["hands"][at++]["found"], hand["found"]);
    }

    static void verifyWhole(Storage& storage)
    {
        verifyPlayersAndResults(storage);
        verifyWordsAndSettings(storage);
        verifyGames(storage);
    }

    /// Two weeks of a class that release 1.1 kept, and a game of each of its modes.
    static void verifyClass(Storage& storage)
    {
        const Markbook book = markbookJob(storage, Classroom::current(storage).details())({}).book;
        QStringList cells;
        for (qsizetype week = 0; week < book.weeks().size(); ++week) {
            cells << book.heading(week).first() + book.weeks().at(week).from.toString(" MM-dd");
            for (qsizetype pupil = 0; pupil < book.pupils().size(); ++pupil)
                cells << ReportText(book.report(week)).results(pupil).join("; ");
        }
        QCOMPARE(cells, (QStringList{"Words of 7 Dec 12-07", "Test: 1/6; Practice: 6/6",
                                     "Test: 6/6; Homework: 4/6", "Test: 2/6, unfinished", "",
                                     "Words of 14 Dec 12-14", "Test: 5/6; Resit: 6/6",
                                     "Homework: 4/6", "Test: 3/6, unfinished", "Practice: 3/6"}));
        QStringList resumed;
        const Profile pat = storage.players().namedOrNew("Pat");
        const QJsonValue saves = QJsonDocument::fromJson(
            contentsOf(fixture("release-1.1-class/school-backup.json")))["saves"];
        for (const QJsonValue json : saves["games"].toArray()) {
            GameRequest request = GameRequest::toContinue(*SavedGame::fromJson(json));
            request.player = storage.players().find(json["player"].toString());
            const Sitting sitting = launch(storage, request);
            QVERIFY2(sitting->wasResumed(), qPrintable(request.mode));
            verifySameGame(*sitting, json);
            if (request.player == pat)
                resumed << request.mode;
        }
        resumed.removeDuplicates();
        QCOMPARE(resumed.size(), 16);
    }

private slots:
    void aClassOpensWhole_data()
    {
        QTest::addColumn<bool>("hasFolder");
        QTest::addColumn<int>("restores");
        QTest::newRow("folder") << true << 0;
        QTest::newRow("backup") << false << 2;
        QTest::newRow("backup into its own folder") << true << 1;
    }

    void aClassOpensWhole()
    {
        QFETCH(bool, hasFolder);
        QFETCH(int, restores);
        const Home home;
        if (hasFolder)
            home.copyFrom(fixture("release-1.1-class/school"));
        WatchedStorage storage(home.path());
        for (; restores > 0; --restores)
            QVERIFY(!restoreBackup(storage, fixture("release-1.1-class/school-backup.json")));
        const ResultsInbox again(storage, {fixture("release-1.1-class/week-1.wordhall-results"),
                                           fixture("release-1.1-class/week-2.wordhall-results")});
        QCOMPARE(again.summary().count("Nothing in it was new"), 2);
        verifyClass(storage);
        QCOMPARE(storage.notices, QStringList());
    }

    void aClassOfRelease12OpensWhole()
    {
        const Home home;
        home.copyFrom(fixture("release-1.2"));
        WatchedStorage storage(home.path());
        const SchoolClass group = storage.classes().all().first();
        QCOMPARE(group.pupils.size(), 4);
        QCOMPARE(group.assignments.size(), 2);
        QVERIFY(storage.pin().isLocked() && storage.pin().unlock("2468"));
        QCOMPARE(storage.notices, QStringList());
    }

    void aBoardGameAndTheCourseOfRelease12GoOn()
    {
        const Home home;
        home.copyFrom(fixture("release-1.2-games"));
        Storage storage(home.path());
        const GameLauncher terminal(storage, GameLauncher::FrontEnd::Terminal);
        const Profile player = storage.players().named("Ann").value(0);
        const auto board = terminal.launch(
            {.mode = "board", .resume = GameRequest::Resume::Required, .player = player});
        QVERIFY(board && (*board)->wasResumed());
        QCOMPARE((*board)->play().score(), 24);
        const auto course = terminal.launch({.mode = "spelling-course", .player = player});
        QCOMPARE((*course)->play().state()["plan"].toObject()["lesson"], "short-a");
    }

    void savesOfRelease12OpenWhole()
    {
        const Home home;
        home.copyFrom(fixture("release-1.2-saves"));
        WatchedStorage storage(home.path());
        const QList<SavedGame> saves = storage.saves().ofEveryone();
        QCOMPARE(saves.size(), 1);
        QCOMPARE(saves.first().state["table"]["hands"][0]["seat"]["player"].toString(),
                 storage.players().all().first().id);
        const auto list =
            storage.saves().listCopies().load("26d47b3201397935d3732e8b5b216e18e50e8ed5");
        QCOMPARE(list.value_or(WordList()).entries.first(1).value(0).also, "gray");
        QCOMPARE(storage.notices, QStringList());
    }

    void aClassKeepsItsMarksThoughItsOldPackHasGone()
    {
        const Home home;
        home.copyFrom(fixture("release-1.1-class/school"));
        home.write("packs.json", home.read("packs.json").replace("because", "changed"));
        Storage storage(home.path());
        verifyClass(storage);
    }

    void aPupilOfRelease11IsErasedFromEveryFile()
    {
        const Home home;
        home.copyFrom(fixture("release-1.1-class/school"));
        Storage storage(home.path());
        const Profile ann = storage.players().namedOrNew("Ann");
        QVERIFY(home.read("guess-the-word.txt").contains("DUNGEON"));
        QVERIFY(!storage.erasePlayer(ann.id));
        const QMap<QString, QByteArray> files = home.files();
        for (const QString& file : files.keys()) {
            for (const QString& trace : QStringList{ann.id, "Ann", "DUNGEON"})
                QVERIFY2(!(file.toUtf8() + files[file]).contains(trace.toUtf8()), qPrintable(file));
        }
        QVERIFY(home.read("guess-the-word.txt").contains("Welcome back, Al!"));
    }

    void opensWhole_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("backup");
        QTest::newRow("1.0 folder") << "release-1.0"
                                    << "";
        QTest::newRow("1.0 backup") << ""
                                    << "release-1.0-backup.json";
        QTest::newRow("1.0 backup into its own folder") << "release-1.0"
                                                        << "release-1.0-backup.json";
        QTest::newRow("1.1 folder") << "release-1.1"
                                    << "";
        QTest::newRow("1.1 backup") << ""
                                    << "release-1.1-backup.json";
        QTest::newRow("1.1 backup into the 1.0 folder") << "release-1.0"
                                                        << "release-1.1-backup.json";
    }

    void opensWhole()
    {
        QFETCH(QString, folder);
        QFETCH(QString, backup);
        const Home home;
        if (!folder.isEmpty())
            home.copyFrom(fixture(folder));
        WatchedStorage storage(home.path());
        QVERIFY(backup.isEmpty() || !restoreBackup(storage, fixture(backup)));
        verifyWhole(storage);
        QCOMPARE(storage.notices, QStringList());
    }

    void anotherComputersUnnamedPlayerIsNotThisOnes()
    {
        const Home home;
        home.copyFrom(fixture("release-1.0"));
        Storage storage(home.path());
        storage.players().rename(storage.players().namedOrNew({}).id, "Cy");
        const qsizetype own = eventsOf(storage, "Cy").size();
        QVERIFY(!restoreBackup(storage, fixture("release-1.0-backup.json")));
        QCOMPARE(storage.players().all().size(), 4);
        const QByteArray other =
            contentsOf(fixture("version-1-backup.json")).replace("Zoë", "Player");
        for (int restore = 0; restore < 2; ++restore)
            QVERIFY(!restoreBackup(storage, other, "other.json"));
        QCOMPARE(eventsOf(storage, "Cy").size(), own);
        QCOMPARE(storage.players().named({}).size(), 1);
        QVERIFY(!eventsOf(storage).isEmpty());
    }

    void settingsMoveToTheRoamingFolder()
    {
        const Home roaming;
        roaming.copyFrom(fixture("release-1.0"));
        const Home local;
        QVERIFY(QFile::rename(roaming.path("settings.ini"), local.path("settings.ini")));
        Storage upgraded(windowsFolders(roaming, local));
        verifyWhole(upgraded);
        QVERIFY(local.files().isEmpty());

        const Home otherComputer;
        Storage roamed(windowsFolders(roaming, otherComputer));
        verifyWhole(roamed);
        QCOMPARE(roamed.preferences().get(preference::windowGeometry).toHex(), "01d9d0cb0003");
    }

    void roamedSettingsWinOverThoseLeftOnAComputer()
    {
        const Home roaming;
        roaming.write("settings.ini", "[look]\ntheme=dark\n");
        const Home local;
        local.write("settings.ini", "[look]\ntheme=light\nkeyboard=qwerty\n");
        const Storage storage(windowsFolders(roaming, local));
        QCOMPARE(storage.preferences().get(preference::theme), "dark");
        QCOMPARE(storage.preferences().get(preference::keyboard), "qwerty");
    }

    void settingsStayUntilTheyCanBeMoved()
    {
        const Home roaming;
        QVERIFY(QDir().mkpath(roaming.path("settings.ini")));
        const Home local;
        local.write("settings.ini", "[look]\ntheme=dark\n");
        const Storage storage(windowsFolders(roaming, local));
        QCOMPARE(storage.preferences().get(preference::theme), "dark");
        QVERIFY(QFile::exists(local.path("settings.ini")));
    }

    void settingsThatAreAlreadyInPlaceStay()
    {
        const Home both;
        both.write("settings.ini", "[look]\ntheme=dark\n");
        const Storage storage(windowsFolders(both, both));
        QCOMPARE(storage.preferences().get(preference::theme), "dark");
    }

    void theOldFilesAreKeptAside()
    {
        const Home old;
        old.copyFrom(fixture("release-1.0"));
        const Home home;
        home.copyFrom(old.path());
        Storage storage(home.path());
        loseWord(launch(storage, {game::hangman}));
        const QMap<QString, QByteArray> before = old.files();
        for (const QString& name : before.keys()) {
            if (!name.endsWith(".bak") && name != u"settings.ini")
                QVERIFY2(home.read("version-1/" + name) == before[name] ||
                             home.read(name) == before[name],
                         qPrintable(name));
        }
        QVERIFY(!QFile::exists(home.path("progress.json")));
    }

    void aFileThatCannotBeTakenInStaysAndFailsTheBackup_data()
    {
        QTest::addColumn<bool>("isNewer");
        QTest::newRow("newer") << true;
        QTest::newRow("unreadable") << false;
    }

    void aFileThatCannotBeTakenInStaysAndFailsTheBackup()
    {
        QFETCH(bool, isNewer);
        const Home home;
        home.copyFrom(fixture("release-1.0"));
        const QByteArray progress = home.read("progress.json");
        QFile::remove(home.path("progress.json"));
        if (isNewer)
            home.write("progress.json", R"({"format":"wordhall-progress","version":9})");
        else
            QDir().mkpath(home.path("progress.json"));
        {
            Storage storage(home.path());
            const Problem problem = writeBackup(storage, home.path("b.json")).value_or(Problem());
            QCOMPARE(problem.file, home.path("progress.json"));
            QVERIFY(!QFile::exists(home.path("b.json")));
        }
        QDir().rmdir(home.path("progress.json"));
        home.write("progress.json", progress);
        Storage mended(home.path());
        verifyWhole(mended);
    }

    void anErasedPlayerIsInNoFile()
    {
        const Home home;
        home.copyFrom(fixture("release-1.0"));
        home.write("scores.json.damaged-1", R"({"name":"Bob")");
        Storage storage(home.path());
        for (const QString name : {"Bob", "Ann"}) {
            const Profile player = storage.players().namedOrNew(name);
            storage.erasePlayer(player.id);
            const QMap<QString, QByteArray> files = home.files();
            for (const QString& file : files.keys()) {
                for (const QString& trace : player.allIds() + QStringList{name})
                    QVERIFY2(!(file.toUtf8() + files[file]).contains(trace.toUtf8()),
                             qPrintable(file));
            }
            if (name == u"Bob")
                QVERIFY(launch(storage, {game::tiles})->wasResumed());
        }
        QCOMPARE(topFive(storage), "Player 410");
        QCOMPARE(unfinishedOf(storage, "Zoë").size(), 1);
    }

#ifdef Q_OS_UNIX
    void onlyTheOwnerCanReadAnUpgradedFolderOrItsBackup()
    {
        const Home home;
        home.copyFrom(fixture("release-1.0"));
        QFile::setPermissions(home.path(), QFile::Permissions(0x7755));
        const QFile::Permissions others = QFile::permissions(home.write("notes.txt", "mine"));
        Storage storage(home.path());
        loseWord(launch(storage, {game::hangman}));
        QVERIFY(!writeBackup(storage, home.path("backup")));
        QCOMPARE(QFile::permissions(home.path("notes.txt")), others);
        for (QDirIterator each(home.path(), QDir::AllEntries | QDir::NoDotDot,
                               QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString path = each.next();
            QVERIFY2(path.endsWith("notes.txt") || (QFile::permissions(path).toInt() & 0x77) == 0,
                     qPrintable(path));
        }
    }

    void aKillAtAnyPointLosesNothing_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("1.0") << "release-1.0";
        QTest::newRow("1.1") << "release-1.1-class/school";
    }

    void aKillAtAnyPointLosesNothing()
    {
        QFETCH(QString, folder);
        const auto upgradeInChild = [](const Home& home, std::optional<qint64> killAfterUs) {
            const pid_t child = fork();
            if (child == 0) {
                const Storage storage(home.path());
                _exit(0);
            }
            if (killAfterUs) {
                usleep(useconds_t(*killAfterUs));
                kill(child, SIGKILL);
            }
            int status = 0;
            waitpid(child, &status, 0);
            return WIFSIGNALED(status);
        };
        const Home timed;
        timed.copyFrom(fixture(folder));
        QElapsedTimer clock;
        clock.start();
        upgradeInChild(timed, {});
        const qint64 wholeUs = clock.nsecsElapsed() / 1000;

        constexpr int points = 20;
        int kills = 0;
        for (int point = 0; point < points; ++point) {
            const Home home;
            home.copyFrom(fixture(folder));
            kills += int(upgradeInChild(home, wholeUs * point / points));
            upgradeInChild(home, wholeUs * (points - point) / (2 * points));
            Storage storage(home.path());
            (folder == u"release-1.0" ? verifyWhole : verifyClass)(storage);
        }
        QVERIFY(kills > 0);
    }
#endif
};

WORDHALL_TEST(UpgradeTest)
#include "upgrade_test.moc"
