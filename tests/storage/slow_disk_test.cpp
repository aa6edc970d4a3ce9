#include "storage_samples.h"
#include "support/test_registry.h"

#include <QSemaphore>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class SlowDiskTest : public QObject {
    Q_OBJECT

    static SavedGame gameAt(int score)
    {
        return {.id = "a", .resultId = "a", .player = "al", .score = score};
    }

    /// Makes three moves while the disk does not answer, and then lets it go on.
    static void playWhileStalled(
        Storage& storage, const std::function<void()>& meanwhile = [] {})
    {
        storage.players().keep({"al", "Al"});
        const auto stall = std::make_shared<QSemaphore>();
        const QSemaphoreReleaser goOn(*stall);
        storage.writes().post([stall] {
            stall->acquire();
            return [] {};
        });
        for (int move = 1; move <= 3; ++move) {
            const QString name = QString::number(move);
            storage.progress().add({{name, ProgressEvent::Kind::Round, "al"}});
            storage.decks().setHistory({"al"}, name, {"house"});
            storage.saves().store(gameAt(move));
        }
        meanwhile();
    }

    static QString movesIn(Storage& storage)
    {
        QStringList words;
        for (const char* deck : {"1", "2", "3"})
            words += storage.decks().history({"al"}, deck);
        return QString("%1 rounds, %2 words, score %3")
            .arg(storage.progress().events("al").size())
            .arg(words.size())
            .arg(storage.saves().find({"al"}, "a").value_or(SavedGame()).score);
    }

private slots:
    void movesAreSeenAtOnceAndWrittenLater()
    {
        const Home home;
        Storage window(home.path(), WhenBusy::RetryLater);
        Storage other(home.path());
        playWhileStalled(window, [&] {
            QCOMPARE(movesIn(window), "3 rounds, 3 words, score 3");
            QCOMPARE(movesIn(other), "0 rounds, 0 words, score 0");
        });
        QTRY_COMPARE(movesIn(other), "3 rounds, 3 words, score 3");
        QVERIFY(window.flush());
        QCOMPARE(home.read("progress/al.jsonl").count('\n'), 4);
    }

    void quittingWaitsForThem()
    {
        const Home home;
        {
            Storage window(home.path(), WhenBusy::RetryLater);
            playWhileStalled(window);
        }
        Storage next(home.path());
        QCOMPARE(movesIn(next), "3 rounds, 3 words, score 3");
    }

    void whatIsDeletedDoesNotComeBack()
    {
        const Home home;
        Storage window(home.path(), WhenBusy::RetryLater);
        Storage other(home.path());
        playWhileStalled(window);
        window.saves().remove(gameAt(3));
        QVERIFY(window.flush());
        QCOMPARE(movesIn(other), "3 rounds, 3 words, score 0");
        playWhileStalled(window);
        window.erasePlayer("al");
        QVERIFY(window.flush());
        QCOMPARE(movesIn(other), "0 rounds, 0 words, score 0");
    }

    void movesThatFailAreToldOnceAndTriedAgain()
    {
        const Home home;
        WatchedStorage window(home.path(), WhenBusy::RetryLater);
        const QStringList obstacles{home.write("saves", "x"), home.write("progress", "x")};
        playWhileStalled(window);
        QTRY_COMPARE(window.notices.size(), 1);
        QVERIFY(!window.flush());
        QCOMPARE(movesIn(window), "3 rounds, 3 words, score 3");
        for (const QString& obstacle : obstacles)
            QVERIFY(QFile::remove(obstacle));
        QVERIFY(window.flush());
        QCOMPARE(window.notices.size(), 1);
        Storage other(home.path());
        QCOMPARE(movesIn(other), "3 rounds, 3 words, score 3");
    }
};

WORDHALL_TEST(SlowDiskTest)
#include "slow_disk_test.moc"
