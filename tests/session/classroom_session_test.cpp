#include "learning/classroom/results_file.h"
#include "session/results_inbox.h"
#include "session/this_week.h"
#include "storage/atomic_write.h"
#include "storage/backup.h"
#include "support/test_registry.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

using namespace wordhall;

class ClassroomSessionTest : public QObject {
    Q_OBJECT

private slots:
    void opensVersionOne()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(WORDHALL_FIXTURES "/classroom/classes-1.json",
                            folder.filePath("classes.json")));
        Storage storage(folder.path());
        const SchoolClass expected{"c1", "4B", {"p1", "p2"}, "week-5", {{"home-zoe", "p2"}}};
        QVERIFY(storage.store<ClassStore>().all() == QList{expected});
    }

    void theSameRegisterTwiceAddsNobody()
    {
        const QTemporaryDir folder;
        Storage storage(folder.path());
        const Classroom first(storage, "a");
        const Classroom second(storage, "b");
        for (int times = 0; times < 2; ++times)
            first.admit(first.planIntake({"Sam", "Ann", "Sam"}, true));
        QCOMPARE(namesOf(first), "Sam, Ann, Sam (2)");
        first.admit(first.planIntake({"Ann"}, false));
        second.admit(second.planIntake({"Sam"}, true));
        QCOMPARE(storage.players().all().size(), 5);

        second.take(first.pupils().at(1).id);
        QCOMPARE(namesOf(first), "Sam, Sam (2), Ann");
        QCOMPARE(namesOf(second), "Ann, Sam");
        const QString removed = second.pupils().first().id;
        storage.store<ClassStore>().move(removed, {});
        QCOMPARE(second.planIntake({"Ann"}, true).returningIds, QStringList{removed});
    }

    void twoSendersOfOneNameAreBothAskedAbout()
    {
        const QTemporaryDir folder;
        Storage storage(folder.path());
        const Classroom classroom(storage, "c1");
        const QString ann = classroom.admit({{"Ann"}}).first();
        const QStringList paths{send(folder, "one", "Ann"), send(folder, "two", "Ann")};
        ResultsInbox inbox(storage, paths);
        QVERIFY(!inbox.hasFiledAny());
        inbox.answer({ann});
        inbox.answer({{}, "Ann B"});
        QVERIFY(!inbox.question());
        QCOMPARE(namesOf(classroom), "Ann, Ann B");
        const ResultsInbox again(storage, paths);
        QVERIFY(!again.question());
        QCOMPARE(storage.progress().events(ann).size(), 1);
    }

    void everyFileThatDidNotComeInIsNamed()
    {
        const QTemporaryDir folder;
        Storage storage(folder.path());
        Classroom(storage, "c1").admit({{"Ann"}});
        QStringList paths{send(folder, "one", "Ann")};
        for (const QChar letter : QString("abcdefg"))
            paths.prepend(folder.filePath(QString("lost-") + letter));
        const ResultsInbox inbox(storage, paths);
        QVERIFY(inbox.hasFiledAny());
        QCOMPARE(inbox.summary().count("lost-"), 7);
        QVERIFY(inbox.summary().count(u'\n') < 5);
    }

    void aDeletedPupilIsInNoFile()
    {
        const QTemporaryDir folder;
        const QTemporaryDir mail;
        Storage storage(folder.path());
        const Classroom classroom(storage, "c1");
        const QString pupil = classroom.admit({{"Xanthippe", "Ben"}}).first();
        QVERIFY(ResultsInbox(storage, {send(mail, "her-home", "Xanthippe")}).hasFiledAny());
        storage.erasePlayer(pupil);
        QCOMPARE(namesOf(classroom), "Ben");
        QByteArray everything;
        for (QDirIterator files(folder.path(), QDir::Files | QDir::Hidden,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            everything += path.toUtf8() + *readFileBytes(path, 1 << 20);
        }
        QVERIFY(everything.contains("Ben"));
        for (const QString& trace : QStringList{"Xanthippe", pupil, "her-home", "rythm"})
            QVERIFY2(!everything.contains(trace.toUtf8()), qPrintable(trace));
    }

    void classesMoveToANewComputer()
    {
        const QTemporaryDir oldFolder;
        const QTemporaryDir newFolder;
        Storage before(oldFolder.path());
        const Classroom classroom(before, "c1");
        classroom.admit({{"Sam", "Sam"}});
        classroom.rename("4B");
        classroom.setList({{}, "Week 5", "en", {{"rhythm"}}});
        const QString backup = oldFolder.filePath("backup");
        QVERIFY(!writeBackup(before, backup));
        Storage after(newFolder.path());
        for (int times = 0; times < 2; ++times)
            QVERIFY(!restoreBackup(after, backup));
        QVERIFY(after.store<ClassStore>().all() == before.store<ClassStore>().all());
        QCOMPARE(namesOf(Classroom::current(after)), "Sam, Sam (2)");
        QCOMPARE(Classroom::current(after).list()->title, "Week 5");
    }

    void thisWeekFollowsAPackThatIsNotRestoredTwice_data()
    {
        QTest::addColumn<bool>("isTwinInBackup");
        QTest::newRow("the twin is here") << false;
        QTest::newRow("the twin is in the backup") << true;
    }

    void thisWeekFollowsAPackThatIsNotRestoredTwice()
    {
        QFETCH(bool, isTwinInBackup);
        const QTemporaryDir oldFolder;
        const QTemporaryDir newFolder;
        Storage before(oldFolder.path());
        Storage after(newFolder.path());
        const WordPack list{{}, "Week 5", "en", {{"rhythm"}}};
        const QString twin = (isTwinInBackup ? before : after).packs().save(list);
        const Classroom classroom(before, "c1");
        const QString ann = classroom.admit({{"Ann"}}).first();
        const QString own = before.packs().save(list);
        before.store<ClassStore>().change("c1", [own](SchoolClass& group) { group.pack = own; });
        pinThisWeek(before, *before.players().find(ann), WordSource{WordSource::Kind::Pack, own});
        const QString backup = oldFolder.filePath("backup");
        QVERIFY(!writeBackup(before, backup));
        for (int times = 0; times < 2; ++times)
            QVERIFY(!restoreBackup(after, backup));
        QCOMPARE(after.packs().packs().size(), 1);
        QCOMPARE(after.store<ClassStore>().find("c1").pack, twin);
        QCOMPARE(thisWeek(after, *after.players().find(ann)).value_or(WordSource()).name, twin);
    }

private:
    static QString namesOf(const Classroom& classroom)
    {
        QStringList names;
        for (const Pupil& pupil : classroom.pupils())
            names.append(pupil.name);
        return names.join(", ");
    }

    static QString send(const QTemporaryDir& folder, const QString& sender, const QString& name)
    {
        const ProgressEvent attempt{.id = sender + "/1",
                                    .game = "spelling",
                                    .secret = {"rhythm"},
                                    .date = QDate(2026, 2, 3),
                                    .time = 1,
                                    .attempt = "rythm"};
        writeAtomically(
            folder.filePath(sender),
            writeResultsFile({"homework_c1_00", "Week 5", "en", {sender, name}, {attempt}}));
        return folder.filePath(sender);
    }
};

WORDHALL_TEST(ClassroomSessionTest)
#include "classroom_session_test.moc"
