#include "games/spelling/spelling_play.h"
#include "learning/classroom/results_file.h"
#include "session/marks.h"
#include "session/pupil_work.h"
#include "session/results_inbox.h"
#include "session/this_week.h"
#include "session_samples.h"
#include "storage/backup/backup.h"
#include "storage/files/atomic_write.h"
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
        const SchoolClass expected{"c1", "4B", {"p1", "p2"}, {}, {{"home-zoe", "p2"}}};
        QVERIFY(storage.classes().all() == QList{expected});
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

        storage.classes().move(first.pupils().at(1).id, "a", "b");
        QCOMPARE(namesOf(first), "Sam, Sam (2), Ann");
        QCOMPARE(namesOf(second), "Ann, Sam");
        Classroom::Intake intake = second.planIntake({"Ann", "Cy"}, false);
        QCOMPARE(intake.newNames, (QStringList{"Ann", "Cy"}));
        QCOMPARE(intake.namesakes.size(), 1);
        intake.takeAsTheSame(intake.namesakes.first());
        second.admit(intake);
        QCOMPARE(storage.players().all().size(), 6);
    }

    void aListFollowsItsPackOnlyUntilItIsUsed()
    {
        const testing::Home home;
        Storage storage(home.path());
        const Classroom classroom(storage, "c1");
        storage.players().choose(*storage.players().find(classroom.admit({{"Ann"}}).first()));
        classroom.setList({{}, "Week 5", "en", {{"rythm"}}});
        WordPack pack = storage.packs().packs().first();
        for (const QString word : {"rhythm", "yacht"}) {
            pack.rows = {{word}};
            storage.packs().save(pack);
            classroom.followPack();
            testing::launch(storage, {"spelling", sourceOf(classroom.thisWeeksLists().first())})
                ->play<SpellingPlay>()
                .model()
                .pass();
        }
        storage.packs().remove(pack.id);
        QCOMPARE(classroom.details().assignments.size(), 1);
        QCOMPARE(classroom.thisWeeksLists().first().words().first().word, "rhythm");
        QVERIFY(classroom.setList({{}, "Empty", "en"}));
    }

    void aTestIsOneSittingWhoseMarkNoRestoreCanSwap()
    {
        const testing::Home home;
        Storage storage(home.path());
        const Classroom classroom(storage, "c1");
        const QStringList ids = classroom.admit({{"Ann", "Ben"}});
        storage.players().choose(*storage.players().find(ids.first()));
        classroom.setList({{}, "Week", "en", {{"rhythm", "Beat"}, {"yacht", "Boat"}}});
        const Assignment set = classroom.thisWeeksLists().first();
        const auto change = [&](const auto& edit) {
            storage.classes().changeAssignment(set.id(), edit);
        };
        const auto begin = [&] {
            return testing::launch(storage, {"spelling-test", sourceOf(set)});
        };
        const auto answer = [](const auto& session, int words, bool isRight) {
            SpellingModel& model = session->template play<SpellingPlay>().model();
            for (; words > 0; --words)
                model.attempt(isRight ? model.word().word : "x");
        };
        const auto marks = [&](int pupil) {
            return markbookJob(storage, classroom.details())({}).book.marks(pupil, 0).join("; ");
        };
        change([](Assignment& own) { own.setTestOpen(true); });
        const auto first = begin();
        answer(first, 1, true);
        answer(begin(), 1, false);
        answer(first, 1, true);
        QCOMPARE(marks(0), "1/2, left and came back");

        storage.pin().set("zebra");
        QVERIFY(!writeBackup(storage, home.path() + "/backup.json"));
        change([&](Assignment& own) { own.sittingsAllowed[ids.first()] = 3; });
        const qsizetype lost = home.read("progress/" + ids.first() + ".jsonl").size();
        const auto resit = begin();
        answer(resit, 2, true);
        const QString log = "progress/" + ids.first() + ".jsonl";
        home.write(log, home.read(log).mid(lost));
        QVERIFY(!restoreBackup(storage, home.path() + "/backup.json"));
        QCOMPARE(marks(0), "1/2, left and came back; resit 2/2");
        change([](Assignment& own) { own.setTestOpen(false); });
        QVERIFY(testsOpenTo(storage, storage.players().current()).isEmpty());
        moveSitting(storage, ids.first(), resit->id(), ids.last());
        QCOMPARE(marks(0) + " | " + marks(1), "1/2, left and came back | 2/2");

        const testing::Home other;
        Storage restored(other.path());
        QVERIFY(!restoreBackup(restored, home.path() + "/backup.json"));
        QVERIFY(restored.pin().isLocked() && restored.pin().unlock("zebra"));
    }

    void aPinIsSaltedAndAWrongOneChangesNothing()
    {
        const testing::Home home;
        Storage storage(home.path());
        QVERIFY(!storage.pin().isLocked());
        const QString ann = Classroom(storage, "c1").admit({{"Ann"}}).first();
        storage.pin().set("zebra");
        const QByteArray first = home.read("pin.json");
        storage.pin().set("zebra");
        QVERIFY(first != home.read("pin.json") && !first.contains("zebra"));
        storage.players().choose(*storage.players().find(ann));
        const auto files = home.files();
        QVERIFY(!storage.pin().unlock("zebr") && storage.pin().isLocked());
        QCOMPARE(home.files(), files);
        QVERIFY(storage.pin().unlock("zebra") && !storage.pin().isLocked());
    }

    void twoSendersOfOneNameAreBothAskedAbout()
    {
        const QTemporaryDir folder;
        Storage storage(folder.path());
        const Classroom classroom(storage, "c1");
        const QString ann = classroom.admit({{"Ann"}}).first();
        const QStringList paths{send(classroom, folder, "one", "Ann"),
                                send(classroom, folder, "two", "Ann")};
        ResultsInbox inbox(storage, paths);
        QVERIFY(inbox.lastAssignment().isEmpty());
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
        const Classroom classroom(storage, "c1");
        const QString own = send(classroom, folder, classroom.admit({{"Ann"}}).first(), "Ann");
        writeAtomically(folder.filePath("foreign"),
                        writeResultsFile({"homework_x_1", "", "en", {"x", "Ann"}}));
        QVERIFY(ResultsInbox(storage, {folder.filePath("foreign")})
                    .summary()
                    .startsWith("foreign: No class"));
        QStringList paths{own};
        for (const QChar letter : QString("abcdefg"))
            paths.prepend(folder.filePath(QString("lost-") + letter));
        const ResultsInbox inbox(storage, paths);
        QVERIFY(!inbox.lastAssignment().isEmpty());
        QCOMPARE(inbox.summary().count("lost-"), 7);
        QVERIFY(inbox.summary().count(u'\n') < 5);
        QCOMPARE(ResultsInbox(storage, {own}).summary(),
                 QFileInfo(own).fileName() + ": Nothing in it was new.");
    }

    void aDeletedPupilIsInNoFile()
    {
        const QTemporaryDir folder;
        const QTemporaryDir mail;
        Storage storage(folder.path());
        const Classroom classroom(storage, "c1");
        const QString pupil = classroom.admit({{"Xanthippe", "Ben"}}).first();
        const QString ben = classroom.pupils().last().id;
        ResultsInbox(storage, {send(classroom, mail, "her-home", "Xanthippe")}).answer({ben});
        FiledHomework::of(storage, classroom.thisWeeksLists().first(), ben)
            .first()
            .moveTo(storage, pupil);
        QVERIFY(storage.progress().events(ben).isEmpty());
        QCOMPARE(storage.progress().events(pupil).size(), 1);
        QVERIFY(!writeBackup(storage, mail.filePath("backup")));
        QVERIFY(!storage.erasePlayer(pupil));
        QVERIFY(!restoreBackup(storage, mail.filePath("backup")));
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
        QVERIFY(after.classes().all() == before.classes().all());
        QCOMPARE(namesOf(Classroom::current(after)), "Sam, Sam (2)");
        QCOMPARE(Classroom::current(after).thisWeeksLists().first().list.title, "Week 5");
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
        pinThisWeek(before, *before.players().find(ann), WordSource{WordSource::Kind::Pack, own});
        const QString backup = oldFolder.filePath("backup");
        QVERIFY(!writeBackup(before, backup));
        for (int times = 0; times < 2; ++times)
            QVERIFY(!restoreBackup(after, backup));
        QCOMPARE(after.packs().packs().size(), 1);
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

    static QString send(const Classroom& classroom, const QTemporaryDir& folder,
                        const QString& sender, const QString& name)
    {
        classroom.setList({{}, "Week 5", "en", {{"rhythm"}}});
        const ProgressEvent attempt{.id = idFromText(sender) + "/1",
                                    .game = "spelling",
                                    .secret = {"rhythm"},
                                    .date = QDate(2026, 2, 3),
                                    .time = 1,
                                    .attempt = "rythm"};
        writeAtomically(folder.filePath(sender),
                        writeResultsFile({classroom.thisWeeksLists().first().id(),
                                          "Week 5",
                                          "en",
                                          {sender, name},
                                          {attempt}}));
        return folder.filePath(sender);
    }
};

WORDHALL_TEST(ClassroomSessionTest)
#include "classroom_session_test.moc"
