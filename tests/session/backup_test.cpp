#include "session_samples.h"
#include "support/test_registry.h"

#include "learning/progress_report.h"
#include "learning/review_schedule.h"
#include "storage/backup/backup.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class BackupTest : public QObject {
    Q_OBJECT

    static constexpr auto folderFixture = WORDHALL_FIXTURES "/stored/version-1";
    static constexpr auto backupFixture = WORDHALL_FIXTURES "/stored/version-1-backup.json";

    static Sitting resumed(Storage& storage, const QString& mode)
    {
        for (const QJsonValue json : storage.saves().contents().json.value("games").toArray()) {
            const SavedGame save = *SavedGame::fromJson(json);
            GameRequest request = GameRequest::toContinue(save);
            request.player = storage.players().find(save.player);
            if (save.mode == mode)
                return launch(storage, request);
        }
        qFatal("There is no save of %s", qPrintable(mode));
    }

    static qsizetype savesIn(Storage& storage)
    {
        return storage.saves().contents().json.value("games").toArray().size();
    }

    static void verifyFixtureFiles(Storage& storage)
    {
        QCOMPARE(topFive(storage), "Zoë 360");
        QCOMPARE(storage.scores().table("hangman", "everyday").entries.first().date,
                 QDate(2026, 1, 31));
        const auto logs = storage.progress().contents().logs;
        QCOMPARE(std::transform_reduce(logs.begin(), logs.end(), qsizetype(0), std::plus(),
                                       [](const auto& log) { return log.second.records().size(); }),
                 7);
        const QList<ProgressEvent> events = eventsOf(storage, "Zoë");
        QCOMPARE(progressOf(events, game::hangman).scores, QList{360});
        QCOMPARE(QList<WordEntry>(listIn(ReviewSchedule(events).missed(), "en").entries),
                 (QList<WordEntry>{{"rhythm", "a beat"}}));
        const QList<WordEntry> rows{{"house", "a place to live", Difficulty::Easy}, {"ice cream"}};
        QCOMPARE(storage.packs().packs(), (QList<WordPack>{{"p1", "Week 3", "en", rows}}));
        QCOMPARE(storage.myWords().changes("en").key(MyWords::Status::Added), "emoji");
        QCOMPARE(storage.myWords().changes("en").key(MyWords::Status::Hidden), "moist");
        QCOMPARE(storage.decks().history(storage.players().current(), "hangman|file:house.txt"),
                 QStringList{"house"});
        QCOMPARE(storage.players().current().name, "Zoë");
        QCOMPARE(storage.preferences().get(preference::animations), false);
        QCOMPARE(storage.preferences().get(preference::helpSeen),
                 (QStringList{"hangman", "tiles"}));
    }

    static void verifyFixtureWordGames(Storage& storage)
    {
        for (const QString& mode :
             {game::hangman, game::practice, game::daily, game::twoPlayers, game::computer}) {
            const Sitting sitting = resumed(storage, mode);
            QCOMPARE(hangmanOf(sitting).round().view().pattern, "___S_");
            QCOMPARE(hangmanOf(sitting).wrongGuesses(), "BL");
            QCOMPARE(hangmanOf(sitting).clue(), mode == game::practice ? "a place to live" : "");
        }
        const Sitting guess = resumed(storage, game::guess);
        QCOMPARE(levelsOf(guess).totalScore(), 50);
        QCOMPARE(levelsOf(guess).round().tries(), QStringList{"MOUSE"});
    }

    static void verifyFixtureTiles(Storage& storage)
    {
        const Sitting classic = resumed(storage, game::tiles);
        auto& tiles = classic->play<TilesPlay>();
        QCOMPARE(classic->words().words.listedEntries().size(), 8);
        QCOMPARE(tiles.tiles().set.counts.keys().size(), 4);
        QCOMPARE(tiles.tiles().set.values[u'T'], 3);
        QCOMPARE(tiles.table().activeSeats().size(), 2);
        QCOMPARE(tiles.table().activeSeats().last().name, "Al");
        QCOMPARE(tiles.table().winners(), QStringList{"Zoë"});
        QCOMPARE(tiles.table().hands().last().words.first().score, 5);
        const Sitting sitting = resumed(storage, game::challenge);
        const TilesContest& challenge = sitting->play<TilesPlay>().contest();
        QCOMPARE(challenge.clock().left(), 59);
        QCOMPARE(challenge.foundWords(0).value(0).word, "at");
    }

private slots:
    void versionOneOpensWhole_data()
    {
        QTest::addColumn<QString>("backup");
        QTest::newRow("data folder") << QString();
        QTest::newRow("backup") << backupFixture;
        QTest::newRow("data folder, backed up now") << "new";
    }

    void versionOneOpensWhole()
    {
        QFETCH(QString, backup);
        const Home old;
        const Home fresh;
        old.copyFrom(folderFixture);
        if (backup == u"new") {
            Storage source(old.path());
            backup = old.path("backup.json");
            QVERIFY(!writeBackup(source, backup));
        }
        WatchedStorage storage(backup.isEmpty() ? old.path() : fresh.path());
        QVERIFY(backup.isEmpty() || !restoreBackup(storage, backup));
        QCOMPARE(savesIn(storage), 8);
        verifyFixtureFiles(storage);
        verifyFixtureWordGames(storage);
        verifyFixtureTiles(storage);
        QCOMPARE(storage.preferences().get(preference::recentFiles).isEmpty(), !backup.isEmpty());
        QCOMPARE(storage.notices, QStringList());
    }

    void restoreMergesAndTwiceChangesNothing()
    {
        const Home home;
        Storage storage(home.path());
        addScore(storage, "Al", 400);
        storage.packs().save({"p1", "Week 3", "en", {{"edited"}}});
        storage.myWords().setStatus("en", {"emoji"}, MyWords::Status::Hidden);
        storage.decks().setHistory(playAs(storage, "Al"), "hangman|file:house.txt", {"mine"});
        guessAll(launch(storage, {game::hangman}), "Q");

        QVERIFY(!restoreBackup(storage, backupFixture));
        QCOMPARE(topFive(storage), "Al 400, Zoë 360");
        QCOMPARE(storage.packs().packs().size(), 2);
        QCOMPARE(storage.myWords().changes("en").keys(MyWords::Status::Hidden).size(), 2);
        QCOMPARE(storage.decks().history(storage.players().current(), "hangman|file:house.txt"),
                 QStringList{"mine"});
        QCOMPARE(hangmanOf(launch(storage, {game::hangman})).round().triedKeys(), "Q");
        QCOMPARE(storage.players().current().name, "Al");
        QCOMPARE(storage.preferences().get(preference::theme), "dark");

        const QMap<QString, QByteArray> once = home.files();
        QVERIFY(!restoreBackup(storage, backupFixture));
        QCOMPARE(home.files(), once);
    }

    void aRestoreOnAnotherThreadCanBeStoppedAndFinished()
    {
        const Home home;
        Storage storage(home.path());
        QCOMPARE(storage.preferences().get(preference::theme), preference::theme.fallback);
        const BackupJob job = prepareRestore(storage, backupFixture);
        const auto runsToItsEnd = [&job](bool goesOn) {
            return std::async(std::launch::async,
                              [&] { return bool(job([goesOn](int) { return goesOn; })); })
                .get();
        };
        QVERIFY(!runsToItsEnd(false));
        QCOMPARE(topFive(storage), "");

        QVERIFY(runsToItsEnd(true));
        storage.noticeOtherWriter();
        QVERIFY(topFive(storage).contains("Zoë 360"));
        QCOMPARE(storage.preferences().get(preference::theme), "dark");
    }

    void restoreDoesNotReviveAGameThatHasEnded()
    {
        const Home home;
        home.copyFrom(folderFixture);
        Storage storage(home.path());
        hangmanOf(resumed(storage, game::hangman)).stop();
        QVERIFY(!restoreBackup(storage, backupFixture));
        QCOMPARE(savesIn(storage), 7);
    }

    void aBackupThatLacksAStoreIsNotDamaged()
    {
        const Home home;
        Storage storage(home.path());
        addScore(storage, "Al", 10);
        QVERIFY(!writeBackup(storage, home.path("backup.json")));
        QJsonObject json = QJsonDocument::fromJson(home.read("backup.json")).object();
        QCOMPARE(json.size(), storage.stores().size() + 2);
        json.remove("wordFiles");
        Storage fresh(home.path("fresh"));
        QVERIFY(!restoreBackup(fresh, QJsonDocument(json).toJson(), "old.json"));
        QCOMPARE(topFive(fresh), "Al 10");
    }

    void refusedFileChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray whole = contentsOf(backupFixture);
        const auto with = [&whole](const char* key, const QJsonValue& value) {
            QJsonObject json = QJsonDocument::fromJson(whole).object();
            json[key] = value;
            return QJsonDocument(json).toJson();
        };
        QTest::newRow("empty") << QByteArray() << "not a Wordhall backup";
        QTest::newRow("cut short") << whole.chopped(50) << "damaged";
        QTest::newRow("another program's") << QByteArray(R"({"version": 30})") << "not a Wordhall";
        QTest::newRow("damaged part") << with("packs", 3) << "damaged";
        QTest::newRow("newer") << with("version", 9) << "newer version";
        QTest::newRow("newer part") << with("progress", QJsonObject{{"version", 9}}) << "newer";
    }

    void refusedFileChangesNothing()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Home home;
        Storage storage(home.path());
        const Problem problem = restoreBackup(storage, bytes, "old.json").value_or(Problem());
        QCOMPARE(problem.file, "old.json");
        QVERIFY2(problem.cause.contains(cause), qPrintable(problem.cause));
        QVERIFY(home.files().isEmpty());
    }

    void dateInAnotherFormFallsBackOnTheTime()
    {
        const Home home;
        Storage storage(home.path());
        const QByteArray bytes = contentsOf(backupFixture).replace("2026-01-31", "31/01/2026");
        QVERIFY(!restoreBackup(storage, bytes, "old.json"));
        const ScoreEntry entry = storage.scores().table("hangman", "everyday").entries.value(0);
        QCOMPARE(entry.date, QDateTime::fromMSecsSinceEpoch(1'769'860'800'000).date());
    }

    void idsStayInsideTheDataFolder()
    {
        const Home home;
        Storage first(home.path("first"));
        const Sitting sitting = launch(first, {game::hangman});
        guessAll(sitting, "Q");
        QVERIFY(!writeBackup(first, home.path("backup.json")));
        Storage storage(home.path("a/b/data"));
        for (const QString& id : {sitting->saved().id, sitting->player().id})
            restoreBackup(storage, home.read("backup.json").replace(id.toUtf8(), "../../../x"),
                          "b");
        QCOMPARE(savesIn(storage), 0);
        QCOMPARE(home.files().keys().filter("x."), QStringList());
    }
};

WORDHALL_TEST(BackupTest)
#include "backup_test.moc"

#include <future>
#include <numeric>
