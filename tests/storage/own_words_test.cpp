#include "storage_samples.h"
#include "support/test_registry.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class OwnWordsTest : public QObject {
    Q_OBJECT

private slots:
    void aListCopyOfVersionTwoOpens()
    {
        const QByteArray bytes = contentsOf(WORDHALL_FIXTURES "/stored/list-version-2.list");
        const WordEntry entry =
            ListCopies::parse(bytes).value_or(WordList()).entries.first(1).value(0);
        QCOMPARE((QStringList{entry.asWritten(), entry.clue, entry.sentence, entry.category}),
                 (QStringList{"Wednesday", "a day", "We swim on Wednesday.", "Days"}));
    }

    void howAFileIsReadComesBackFromABackup()
    {
        const Home home;
        Storage before(home.path("before"));
        Storage after(home.path("after"));
        auto& old = before.store<WordFileStore>();
        auto& files = after.store<WordFileStore>();
        old.rememberReading(WordSource::file(home.path("a.txt"), "de"));
        old.rememberReading(WordSource::file(home.path("b.txt"), "de"));
        files.rememberReading(WordSource::file(home.path("b.txt"), "fr"));
        files.merge(old.contents().json);
        QCOMPARE(files.sourceAt(home.path("a.txt")).language, "de");
        QCOMPARE(files.sourceAt(home.path("b.txt")).language, "fr");
    }

    void packKeepsEveryEditAsTyped()
    {
        const Home home;
        Storage storage(home.path());
        WordPack pack{{}, "Week ‘3’", "fr", {{"Mère", "a\tb", Difficulty::Hard}, {"R2D2"}, {}}};
        pack.id = storage.packs().save(pack);
        pack.rows.append(WordEntry{"chat", "miaou"});
        QCOMPARE(storage.packs().save(pack), pack.id);
        QCOMPARE(Storage(home.path()).packs().packs(), QList{pack});
        storage.packs().remove(pack.id);
        QVERIFY(!Storage(home.path()).packs().pack(pack.id));
    }

    void importAddsOnlyWhatDiffers()
    {
        const Home home;
        Storage storage(home.path());
        const WordPack pack{"p", "Week 3", "en", {{"cat"}}};
        const WordPack edited{"p", "Week 3", "en", {{"dog"}}};
        QCOMPARE(storage.packs().import(pack), "p");
        QCOMPARE(storage.packs().import({"q", pack.title, pack.language, pack.rows}), "p");
        const QString beside = storage.packs().import(edited);
        QCOMPARE(storage.packs().import(edited), beside);
        QCOMPARE(storage.packs().packs(), (QList{pack, {beside, "Week 3", "en", {{"dog"}}}}));
    }

    void myWordsHoldOneDecisionPerWordAndLanguage()
    {
        using enum MyWords::Status;
        const Home home;
        WatchedStorage storage(home.path());
        storage.myWords().setStatus("en", {"emoji", "cat", "", "dog", "dog"}, Added);
        storage.myWords().setStatus("en", {"cat"}, Hidden);
        storage.myWords().setStatus("de", {"cat"}, Added);
        storage.myWords().setStatus("en", {"dog"}, Unchanged);
        QCOMPARE(Storage(home.path()).myWords().changes("en"),
                 (QMap<QString, MyWords::Status>{{"cat", Hidden}, {"emoji", Added}}));
        QCOMPARE(storage.myWords().changes("de").keys(), QStringList{"cat"});
        QCOMPARE(storage.notices, QStringList());
    }

    void listCopyIsExactOrAbsent()
    {
        const Home home;
        const ListCopies copies(home.path());
        const WordList list{{{"ice cream", "cold\tand sweet", Difficulty::Hard}, {"añ"}}, {}, "es"};
        const QString id = copies.keep(list);
        QCOMPARE(QList<WordEntry>(copies.load(id).value_or(WordList()).entries),
                 QList<WordEntry>(list.entries));
        QCOMPARE(copies.load(id).value_or(WordList()).language, "es");
        const QString name = "lists/" + id + ".list";
        home.write(name, home.read(name).chopped(2));
        QVERIFY(!copies.load(id));
        QCOMPARE(copies.keep(list), id);
        QVERIFY(copies.load(id));
        QVERIFY(copies.bytesOf(id).startsWith("wordhall-list 1"));
        const WordList wide{{{"may", "a month", Difficulty::Easy, "May", "It is May.", "Months"},
                             {.word = "cat", .category = "Pets"}}};
        QCOMPARE(QList<WordEntry>(copies.load(copies.keep(wide)).value_or(WordList()).entries),
                 QList<WordEntry>(wide.entries));
        const WordList answers{{{.word = "grey", .also = "gray"}}};
        QCOMPARE(copies.load(copies.keep(answers)).value_or(WordList()).entries.at(0).also, "gray");
        QVERIFY(!ListCopies::parse("wordhall-list 4\nen\n0cat\n"));
    }

    void onlyOldUnusedCopiesArePruned()
    {
        const Home home;
        Storage storage(home.path());
        const ListCopies& copies = storage.saves().listCopies();
        const QString used = copies.keep({{{"used"}}});
        const QString old = copies.keep({{{"old"}}});
        const QString recent = copies.keep({{{"recent"}}});
        for (const QString& id : {used, old}) {
            QFile file(home.path("lists/" + id + ".list"));
            QVERIFY(file.open(QIODevice::Append));
            file.setFileTime(QDateTime::currentDateTime().addDays(-8), QFile::FileModificationTime);
        }
        storage.saves().store(
            {.id = "a", .resultId = "a", .player = "al", .words = {.copyId = used}});
        Storage(home.path()).saves().pruneListCopies();
        QVERIFY(copies.load(used) && copies.load(recent) && !copies.load(old));
    }
};

WORDHALL_TEST(OwnWordsTest)
#include "own_words_test.moc"
