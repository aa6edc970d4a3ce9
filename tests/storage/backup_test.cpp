#include "storage_samples.h"
#include "support/test_registry.h"

#include "session/game_names.h"
#include "session/guess_session.h"
#include "session/hangman_session.h"
#include "session/tiles_session.h"
#include "storage/backup.h"
#include "storage/progress_report.h"

#include <QJsonDocument>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class BackupTest : public QObject {
    Q_OBJECT

    static constexpr auto folderFixture = WORDHALL_FIXTURES "/stored/version-1";
    static constexpr auto backupFixture = WORDHALL_FIXTURES "/stored/version-1-backup.json";

    static OpenWords wordsOf(Storage& storage, const QString& slot)
    {
        return *WordLoader::forSave(storage, storage.saves().load(slot)).load();
    }

    static void verifyFixtureFiles(Storage& storage)
    {
        QCOMPARE(topFive(storage), "Zoë 360");
        QCOMPARE(storage.scores().table("hangman", "everyday").entries.first().date,
                 QDate(2026, 1, 31));
        const QList<ProgressEvent> events = storage.progress().events();
        QCOMPARE(events.size(), 7);
        QCOMPARE(progressOf(events, "Zoë", game::hangman).scores, QList{360});
        QVERIFY(storage.progress().find("a1").value_or(ProgressEvent()).abandoned);
        QCOMPARE(missedWords(events, "Zoë", "en"), (QList<WordEntry>{{"rhythm", "a beat"}}));
        const QList<WordEntry> rows{{"house", "a place to live", Difficulty::Easy}, {"ice cream"}};
        QCOMPARE(storage.packs().packs(), (QList<WordPack>{{"p1", "Week 3", "en", rows}}));
        QCOMPARE(storage.myWords().changes("en").key(MyWords::Status::Added), "emoji");
        QCOMPARE(storage.myWords().changes("en").key(MyWords::Status::Hidden), "moist");
        QCOMPARE(storage.decks().history("hangman|file:house.txt"), QStringList{"house"});
        QCOMPARE(storage.preferences().get(preference::player), "Zoë");
        QCOMPARE(storage.preferences().get(preference::animations), false);
        QCOMPARE(storage.preferences().get(preference::helpSeen),
                 (QStringList{"hangman", "tiles"}));
    }

    static void verifyFixtureWordGames(Storage& storage)
    {
        for (int mode = 0; mode <= int(HangmanMode::Computer); ++mode) {
            const QString slot = gameOf(HangmanMode(mode));
            HangmanSession session(storage, wordsOf(storage, slot), HangmanMode(mode), {},
                                   QDate(2026, 1, 31));
            QVERIFY(session.resume(storage.saves().load(slot)));
            QCOMPARE(session.model().round().view().pattern, "___S_");
            QCOMPARE(session.model().wrongGuesses(), "BL");
            QCOMPARE(session.model().clue(), slot == game::practice ? "a place to live" : "");
        }
        GuessSession guess(storage, wordsOf(storage, game::guess));
        QVERIFY(guess.resume(storage.saves().load(game::guess)));
        QCOMPARE(guess.model().totalScore(), 50);
        QCOMPARE(guess.model().round().tries(), QStringList{"MOUSE"});
    }

    static void verifyFixtureTiles(Storage& storage)
    {
        const QJsonObject save = storage.saves().load(game::tiles);
        const TilesSetup setup =
            *TilesSetup::make(wordsOf(storage, game::tiles), TilesSession::savedChoice(save));
        QCOMPARE(setup.words.words.listedEntries().size(), 8);
        QCOMPARE(setup.set.counts.keys().size(), 4);
        QCOMPARE(setup.set.values[u'T'], 3);
        TilesSession tiles(storage, setup, TilesMode::Classic);
        QVERIFY(tiles.resume(save));
        QCOMPARE(tiles.table().activePlayers(), (QStringList{"Zoë", "Al"}));
        QCOMPARE(tiles.table().winners(), QStringList{"Zoë"});
        QCOMPARE(tiles.table().hands().last().words.first().score, 5);
        TilesSession challenge(storage, setup, TilesMode::Challenge);
        QVERIFY(challenge.resume(storage.saves().load(game::challenge)));
        QCOMPARE(challenge.challenge().secondsLeft(), 59);
        QCOMPARE(challenge.challenge().foundWords(0).value(0).word, "at");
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
        QCOMPARE(storage.saves().all().size(), allGames().size());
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
        storage.decks().setHistory("hangman|file:house.txt", {"mine"});
        storage.saves().store("guess", {{"id", "mine"}});
        storage.preferences().set(preference::player, "Al");

        QVERIFY(!restoreBackup(storage, backupFixture));
        QCOMPARE(topFive(storage), "Al 400, Zoë 360");
        QCOMPARE(storage.packs().packs().size(), 2);
        QCOMPARE(storage.myWords().changes("en").keys(MyWords::Status::Hidden).size(), 2);
        QCOMPARE(storage.decks().history("hangman|file:house.txt"), QStringList{"mine"});
        QCOMPARE(storage.saves().load("guess").value("id").toString(), "mine");
        QCOMPARE(storage.preferences().get(preference::player), "Al");
        QCOMPARE(storage.preferences().get(preference::theme), "dark");

        const QMap<QString, QByteArray> once = home.files();
        QVERIFY(!restoreBackup(storage, backupFixture));
        QCOMPARE(home.files(), once);
    }

    void restoreDoesNotReviveAGameThatHasEnded()
    {
        const Home home;
        home.copyFrom(folderFixture);
        Storage storage(home.path());
        HangmanSession session(storage, wordsOf(storage, game::hangman), HangmanMode::Classic,
                               {{}, game::hangman});
        QVERIFY(session.resume(storage.saves().load(game::hangman)));
        session.model().stop();
        QVERIFY(!restoreBackup(storage, backupFixture));
        QVERIFY(storage.saves().load(game::hangman).isEmpty());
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
        QTest::newRow("another program's") << QByteArray(R"({"version": 3})") << "not a Wordhall";
        QTest::newRow("damaged part") << with("packs", 3) << "damaged";
        QTest::newRow("newer") << with("version", 2) << "newer version";
        QTest::newRow("newer part") << with("progress", QJsonObject{{"version", 2}}) << "newer";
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

    void slotNamesStayInsideTheSavesFolder()
    {
        const Home home;
        Storage storage(home.path("data"));
        const QByteArray bytes =
            contentsOf(backupFixture).replace("\"guess\": {", "\"../../a\": {");
        QVERIFY(!restoreBackup(storage, bytes, "old.json"));
        QCOMPARE(storage.saves().all().size(), allGames().size() - 1);
        QVERIFY(!QFile::exists(home.path("a.json")));
    }
};

WORDHALL_TEST(BackupTest)
#include "backup_test.moc"
