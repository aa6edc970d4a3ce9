#include "storage_samples.h"
#include "support/test_registry.h"

#include "storage/backup/backup.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class PlayersTest : public QObject {
    Q_OBJECT

    static void giveScore(Storage& storage, const Profile& player, int score)
    {
        storage.players().keep(player);
        const QString id = "game" + QString::number(score);
        storage.scores().add(
            {"hangman", "everyday", {}, {{id, player.name, score, {}, 0, player.id}}});
        storage.progress().add({{id, ProgressEvent::Kind::Game, player.id}});
        storage.saves().store({.id = id, .resultId = "next" + id, .player = player.id});
    }

    static QString holdings(Storage& storage)
    {
        QStringList lines;
        for (const Profile& player : storage.players().all()) {
            lines.append(QString("%1 %2/%3")
                             .arg(player.label())
                             .arg(storage.progress().events(player.id).size())
                             .arg(storage.saves().of(player).size()));
        }
        return lines.join(", ");
    }

private slots:
    void aRenamedPlayerKeepsEverything()
    {
        const Home home;
        Storage storage(home.path());
        const Profile player = storage.players().add({"Ann"}).first();
        giveScore(storage, player, 10);
        storage.players().rename(player.id, " <b>Al</b> =1+1 %1\x1b");
        QCOMPARE(topFive(storage), "<b>Al</b> =1+1 %1 10");
        QCOMPARE(storage.progress().events(player.id).size(), 1);
    }

    void namesakesAreTwoPlayersUntilMerged()
    {
        const Home home;
        Storage storage(home.path());
        const QList<Profile> sams = storage.players().add({"Sam", "Sam"});
        QVERIFY(sams.first().colour != sams.last().colour);
        giveScore(storage, sams.first(), 10);
        giveScore(storage, sams.last(), 20);
        storage.players().choose(sams.last());
        QCOMPARE(holdings(storage), "Sam 1/1, Sam 1/1");

        QVERIFY(!writeBackup(storage, home.path("apart.json")));
        Storage fresh(home.path("fresh"));
        QVERIFY(!restoreBackup(fresh, home.path("apart.json")));
        QCOMPARE(holdings(fresh), "Sam 1/1, Sam 1/1");

        storage.players().mergePlayers(sams.last().id, sams.first().id);
        QCOMPARE(storage.players().current().id, sams.first().id);
        QVERIFY(!restoreBackup(storage, home.path("apart.json")));
        QCOMPARE(holdings(storage), "Sam 2/2");
    }

    void aRestoreTakesOverOnlyAPlayerWhoHasPlayedNothing()
    {
        const Home home;
        Storage one(home.path("one"));
        Storage other(home.path("other"));
        giveScore(one, one.players().introduce("Ann"), 10);
        giveScore(other, other.players().introduce("Bob"), 20);
        giveScore(other, other.players().introduce("Ann"), 30);
        QVERIFY(!writeBackup(other, home.path("backup.json")));
        one.players().add({"Bob"});
        const QList<Profile> before = one.players().all();
        for (int times = 0; times < 2; ++times)
            QVERIFY(!restoreBackup(one, home.path("backup.json")));
        QCOMPARE(holdings(one), "Ann 1/1, Bob 1/1, Ann 1/1");
        QCOMPARE(newNamesakes(one, before).size(), 1);
    }

    void twoProgramsMakeOneUnnamedPlayer()
    {
        const Home home;
        Storage one(home.path());
        Storage other(home.path());
        const Profile first = one.players().current();
        const Profile second = other.players().current();
        giveScore(one, first, 10);
        giveScore(other, second, 20);
        QCOMPARE(holdings(one), "Player 2/2");
    }

    void editsOfOnePackInTwoWindowsAllSurvive()
    {
        const Home home;
        Storage one(home.path());
        Storage other(home.path());
        const WordPack original{"id", "Trees", "en", {{"oak"}, {"elm"}, {"ash"}, {"fir"}}};
        one.packs().save(original);
        one.packs().saveEdits(original,
                              {"id", "Wood", "en", {{"oak", "acorns"}, {"elm"}, {"fir"}, {"yew"}}});
        const WordPack merged = other.packs().saveEdits(
            original, {"id",
                       "Trees",
                       "de",
                       {{"oak", {}, Difficulty::Easy}, {"elms"}, {"ash"}, {"fir"}, {"yew"}}});
        QCOMPARE(merged,
                 (WordPack{"id",
                           "Wood",
                           "de",
                           {{"oak", "acorns", Difficulty::Easy}, {"elms"}, {"fir"}, {"yew"}}}));
    }
};

WORDHALL_TEST(PlayersTest)
#include "players_test.moc"
