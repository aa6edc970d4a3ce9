#include "storage_samples.h"
#include "support/test_registry.h"

#include "storage/backup/backup.h"
#include "storage/files/atomic_write.h"
#include "words/random.h"

#include <QScopeGuard>
#include <QTest>
#include <QThread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace wordhall;
using namespace wordhall::testing;

class RecoveryTest : public QObject {
    Q_OBJECT

    static void changeEveryFile(Storage& storage)
    {
        addScore(storage, "Al", 10);
        storage.players().keep({"al", "Al"});
        storage.saves().store({.id = "a", .resultId = "a", .player = "al"});
        storage.decks().setHistory({"al"}, "deck", {"house"});
        storage.packs().save({"p", "Pack", "en", {{"house"}}});
        storage.myWords().setStatus("en", {"emoji"}, MyWords::Status::Added);
        storage.progress().add({{"a", ProgressEvent::Kind::Game, "al"}});
        storage.preferences().set(preference::theme, "dark");
    }

    static void verifyEveryChange(Storage& storage)
    {
        QCOMPARE(topFive(storage), "Al 10");
        QCOMPARE(storage.players().all().size(), 1);
        QCOMPARE(storage.saves().ofEveryone().size(), 1);
        QCOMPARE(storage.decks().history({"al"}, "deck"), QStringList{"house"});
        QCOMPARE(storage.packs().packs().size(), 1);
        QCOMPARE(storage.myWords().changes("en").keys(), QStringList{"emoji"});
        QCOMPARE(storage.progress().events("al").size(), 1);
        QCOMPARE(storage.preferences().get(preference::theme), "dark");
    }

    static void addFileRows()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"scores.json", "saves/al/a.json", "decks.json", "packs.json",
                                 "my-words.json", "players.json", "settings.ini"})
            QTest::newRow(name) << name;
    }

    static QList<QByteArray> filesSetAside(const Home& home)
    {
        QMap<QString, QByteArray> files = home.files();
        files.removeIf([](auto file) { return !file.key().contains(".damaged-"); });
        return files.values();
    }

#ifdef Q_OS_UNIX
    /// Stores scores from `first` on, each in a table of its own, and reports each to `pipe`.
    static pid_t startWriter(const QString& folder, int first, int count, int pipe)
    {
        const pid_t child = fork();
        if (child != 0)
            return child;
        Storage storage(folder);
        for (int score = first; score < first + count; ++score) {
            addScore(storage, "Al", score, QString::number(score));
            storage.progress().add({{QString::number(score), ProgressEvent::Kind::Game, "al"}});
            if (!storage.flush() || (pipe >= 0 && write(pipe, "+", 1) != 1))
                _exit(1);
        }
        _exit(0);
    }
#endif

private slots:
    void readingCreatesNothing()
    {
        const Home home;
        Storage storage(home.path("new"));
        QVERIFY(storage.scores().tables().isEmpty());
        QVERIFY(storage.saves().ofEveryone().isEmpty());
        QVERIFY(storage.flush());
        QVERIFY(!QFile::exists(home.path("new")));
    }

    void oddPathLoadsAndSaves()
    {
        const Home home;
        WatchedStorage storage(home.path("Δοκιμή é/%1 [a]"));
        changeEveryFile(storage);
        QCOMPARE(storage.notices, QStringList());
        Storage restarted(storage.folder());
        verifyEveryChange(restarted);
    }

    void damagedFileIsSetAside_data()
    {
        addFileRows();
    }

    void damagedFileIsSetAside()
    {
        QFETCH(QString, name);
        const Home home;
        Storage first(home.path());
        changeEveryFile(first);
        const QByteArray whole = home.read(name);
        const QList<QByteArray> damage{whole.chopped(9), "", QByteArray(64, '\0'), "[]", "{}"};
        for (const QByteArray& bytes : damage) {
            home.write(name, bytes);
            WatchedStorage storage(home.path());
            verifyEveryChange(storage);
            QCOMPARE(storage.notices.size(), 1);
            QVERIFY(storage.notices.first().contains("last good copy is in use"));
            QCOMPARE(home.read(name), whole);
        }
        const QList<QByteArray> kept = filesSetAside(home);
        QVERIFY(std::is_permutation(kept.begin(), kept.end(), damage.begin(), damage.end()));
    }

    void damagedCopyIsSetAsideToo_data()
    {
        QTest::addColumn<bool>("hasFile");
        QTest::newRow("beside a damaged file") << true;
        QTest::newRow("alone") << false;
    }

    void damagedCopyIsSetAsideToo()
    {
        QFETCH(bool, hasFile);
        const Home home;
        if (hasFile)
            home.write("scores.json", R"({"format":"wordhall-scores","version":1,"tables":[3]})");
        home.write("scores.json.bak", "{cut");
        WatchedStorage storage(home.path());
        addScore(storage, "Al", 10);
        QCOMPARE(storedTopFive(home.path()), "Al 10");
        QCOMPARE(filesSetAside(home).size(), hasFile ? 2 : 1);
        QVERIFY(filesSetAside(home).contains("{cut"));
        QVERIFY(storage.notices.value(0).contains("no good copy"));
    }

    void listenerMayStoreWhileToldOfDamage()
    {
        const Home home;
        home.write("scores.json", "{cut");
        WatchedStorage storage(home.path());
        connect(&storage, &Storage::notice, this, [&] { addScore(storage, "Bo", 20); });
        addScore(storage, "Al", 10);
        QCOMPARE(storage.notices.size(), 1);
        QCOMPARE(storedTopFive(home.path()), "Bo 20, Al 10");
    }

    void newerFileIsNeverOverwritten_data()
    {
        addFileRows();
        QTest::newRow("progress") << "progress/al.jsonl";
    }

    void newerFileIsNeverOverwritten()
    {
        QFETCH(QString, name);
        const Home home;
        const QByteArray newer = name.endsWith(".ini") ? "[General]\nversion=2\n; a comment\n"
                                                       : R"({"version": 9, "shape": "unknown"})";
        home.write(name, newer);
        {
            WatchedStorage storage(home.path());
            changeEveryFile(storage);
            verifyEveryChange(storage);
            QCOMPARE(storage.notices.size(), 1);
            QVERIFY(storage.notices.first().contains("newer version"));
            QCOMPARE(writeBackup(storage, home.path("b.json")).value_or(Problem()).file,
                     home.path(name));
        }
        QCOMPARE(home.read(name), newer);
        QVERIFY(filesSetAside(home).isEmpty());
    }

    void twoCopiesKeepEachOthersScores()
    {
        const Home home;
        Storage one(home.path());
        Storage other(home.path());
        addScore(one, "Al", 10);
        addScore(other, "Bo", 30);
        addScore(one, "Cy", 20);
        QCOMPARE(topFive(other), "Bo 30, Cy 20, Al 10");
    }

    void aLiveWritersLockIsNeverTakenWhateverItsAge_data()
    {
        addFileRows();
    }

    void aLiveWritersLockIsNeverTakenWhateverItsAge()
    {
        QFETCH(QString, name);
        const Home home;
        WatchedStorage storage(home.path(), WhenBusy::RetryLater);
        {
            const WriteLock lock(home.path(name), WhenBusy::Wait);
            QFile file(QFileInfo(home.path(name)).path() + "/write.lock");
            QVERIFY(file.open(QIODevice::Append | QIODevice::ExistingOnly));
            file.setFileTime(QDateTime::currentDateTime().addYears(-1),
                             QFile::FileModificationTime);
            changeEveryFile(storage);
            verifyEveryChange(storage);
            QVERIFY(!storage.flush() && !QFile::exists(home.path(name)));
        }
        QTRY_VERIFY(QFile::exists(home.path(name)));
        QCOMPARE(storage.notices, QStringList());
    }

    void aSavesCopyStandsInForIt()
    {
        const Home home;
        Storage first(home.path());
        changeEveryFile(first);
        QVERIFY(QFile::remove(home.path("saves/al/a.json")));
        QCOMPARE(Storage(home.path()).saves().ofEveryone().size(), 1);
    }

    void settingsNeedNoTemporaryFolder()
    {
        const Home home;
        const auto restore =
            qScopeGuard([before = qgetenv("TMPDIR")] { qputenv("TMPDIR", before); });
        qputenv("TMPDIR", QFile::encodeName(home.write("a file", "")));
        Storage(home.path()).preferences().set(preference::theme, "dark");
        QCOMPARE(Storage(home.path()).preferences().get(preference::theme), "dark");
    }

    void aDamagedLogSaysWhatWasLost()
    {
        const Home home;
        Storage storage(home.path());
        for (int day = 1; day <= 20; ++day)
            storage.progress().add(
                {{.id = QString::number(day), .player = "al", .date = QDate(2026, 3, day)}});
        QVERIFY(!storage.progress().reader("al").damage("Al"));
        home.write("progress/al.jsonl",
                   home.read("progress/al.jsonl").replace(900, 600, QByteArray(600, '\0')));
        const qsizetype lost = 20 - storage.progress().events("al").size();
        const QString notice = storage.progress().reader("al").damage("Al").value_or("");
        QVERIFY2(lost > 1 && notice.contains("Al is damaged") && notice.contains("Mar 2026"),
                 qPrintable(notice));
    }

    void onlyABackupIsReplacedByOne()
    {
        const Home home;
        Storage storage(home.path("data"));
        QVERIFY(writeBackup(storage, home.write("mine.txt", "cat\n")));
        QCOMPARE(home.read("mine.txt"), "cat\n");
        for (int times = 0; times < 2; ++times)
            QVERIFY(!writeBackup(storage, home.path("backup")));
    }

    void anExportOutlastsABriefObstacle()
    {
        const Home home;
        QDir().mkpath(home.path("export.csv"));
        const std::unique_ptr<QThread> scanner(QThread::create([&home] {
            QThread::msleep(40);
            QDir().rmdir(home.path("export.csv"));
        }));
        QVERIFY(writeAtomically(home.path("export.csv"), "text"));
        scanner->start();
        const std::optional<Problem> problem = writeUserFile(home.path("export.csv"), "text");
        scanner->wait();
        QVERIFY(!problem);
    }

    void unwritableSettingsFailARestore()
    {
        const Home home;
        Storage first(home.path("first"));
        changeEveryFile(first);
        QVERIFY(!writeBackup(first, home.path("backup.json")));
        QDir().mkpath(home.path("second/settings.ini"));
        WatchedStorage second(home.path("second"));
        QVERIFY(restoreBackup(second, home.path("backup.json")));
        QVERIFY(second.notices.value(0).contains("settings.ini"));
    }

#ifdef Q_OS_UNIX
    void aRemovalThatCannotBeWholeChangesNothingAndSaysWhy()
    {
        const Home home;
        const uid_t user = geteuid();
        constexpr uid_t nobody = 65534;
        if (user == 0 && (chown(QFile::encodeName(home.path()).constData(), nobody, nobody) != 0 ||
                          seteuid(nobody) != 0))
            QSKIP("Permissions do not bind this user.");
        const auto backToUser = qScopeGuard([user] { QCOMPARE(seteuid(user), 0); });
        Storage storage(home.path());
        changeEveryFile(storage);
        QFile::setPermissions(home.path("progress"), QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(storage.erasePlayer("al").value_or(Problem()).file, home.path("progress"));
        verifyEveryChange(storage);
    }

    void fullDiskKeepsTheOldFileAndRetries()
    {
        const Home home;
        WatchedStorage storage(home.path());
        addScore(storage, "Al", 10);
        const QMap<QString, QByteArray> before = home.files();

        // Room for the lock and the old table, but not for the new one.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{rlim_t(home.read("scores.json").size() + 20), usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        addScore(storage, "Bo", 20);
        addScore(storage, "Cy", 30);
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);

        QCOMPARE(home.files(), before);
        QCOMPARE(storage.notices.size(), 1);
        QVERIFY(storage.notices.first().contains("cannot save"));
        QCOMPARE(topFive(storage), "Cy 30, Bo 20, Al 10");
        QVERIFY(storage.flush());
        QCOMPARE(storedTopFive(home.path()), "Cy 30, Bo 20, Al 10");
    }

    void readOnlyFolderWarnsAndPlaysOn()
    {
        const Home home;
        {
            WatchedStorage storage(home.path());
            const QByteArray folder = QFile::encodeName(home.path());
            const uid_t user = geteuid();
            const auto makeWritable = qScopeGuard([&] {
                QCOMPARE(seteuid(user), 0);
                chmod(folder.constData(), 0700);
            });
            chmod(folder.constData(), 0555);
            constexpr uid_t nobody = 65534;
            if (user == 0 && seteuid(nobody) != 0)
                QSKIP("Permissions do not bind this user.");
            changeEveryFile(storage);
            verifyEveryChange(storage);
            QVERIFY(storage.notices.value(0).contains("read-only"));
            QVERIFY(!storage.flush());
            QVERIFY(home.files().isEmpty());
        }
        // The folder became writable just before the program ended.
        QCOMPARE(storedTopFive(home.path()), "Al 10");
    }

    void pipeIsNotReplacedByAFile()
    {
        const Home home;
        QCOMPARE(mkfifo(QFile::encodeName(home.path("pipe")).constData(), 0600), 0);
        QVERIFY(writeAtomically(home.path("pipe"), "text"));
        QVERIFY(!QFileInfo(home.path("pipe")).isFile());
    }

    void processesWritingAtOnceLoseNothing()
    {
        const Home home;
        const QList writers{startWriter(home.path(), 100, 20, -1),
                            startWriter(home.path(), 200, 20, -1),
                            startWriter(home.path(), 300, 20, -1)};
        for (const pid_t writer : writers) {
            int status = -1;
            QVERIFY(writer > 0 && waitpid(writer, &status, 0) == writer);
            QCOMPARE(status, 0);
        }
        QCOMPARE(Storage(home.path()).scores().tables().size(), 60);
        QCOMPARE(Storage(home.path()).progress().events("al").size(), 60);
    }

    void killedWriterLosesNoStoredScore()
    {
        const Home home;
        Random random(2026);
        QSet<QString> stored;
        for (int round = 1; round <= 100; ++round) {
            int ends[2];
            QCOMPARE(pipe(ends), 0);
            int next = 1000 * round;
            const pid_t writer = startWriter(home.path(), next, 1000, ends[1]);
            QVERIFY(writer > 0);
            close(ends[1]);
            // The first report shows that the last writer's lock did not stop this one.
            char report = 0;
            const bool started = read(ends[0], &report, 1) == 1;
            usleep(useconds_t(random.below(8000)));
            kill(writer, SIGKILL);
            waitpid(writer, nullptr, 0);
            QVERIFY(started);
            do {
                stored.insert(QString::number(next++));
            } while (read(ends[0], &report, 1) == 1);
            close(ends[0]);

            WatchedStorage storage(home.path());
            QSet<QString> found;
            for (const ScoreTable& table : storage.scores().tables())
                found.insert(QString::number(table.entries.value(0).score));
            QVERIFY2(found.contains(stored), qPrintable(QString::number(round)));
            QCOMPARE(storage.notices, QStringList());
            stored = found;
        }
    }
#endif
};

WORDHALL_TEST(RecoveryTest)
#include "recovery_test.moc"
