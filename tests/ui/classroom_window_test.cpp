#include "core/wall_clock.h"
#include "session/spelling_variety.h"
#include "storage/backup/backup.h"
#include "support/test_registry.h"
#include "ui/games/spelling/spelling_page.h"
#include "ui/games/teams/scoreboard.h"
#include "ui/games/teams/teams_board.h"
#include "ui/pages/classroom/classroom_screens.h"
#include "ui/pages/classroom/report_page.h"
#include "ui/pages/classroom/sign_in_page.h"
#include "ui/print/sheet_dialog.h"
#include "ui/widgets/background_task.h"
#include "window_support/fake_voice.h"
#include "window_support/window_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QScopeGuard>
#include <QTableView>
#include <QTest>

using namespace wordhall;
using testing::WindowDriver;

class ClassroomWindowTest : public QObject {
    Q_OBJECT

    const QStringList m_names =
        QString("Amara,Ben,Sam,Sam,<b>x</b>,=1+1,Grace,Hugo,Isla,Jakub,Kofi,Lena,Mateo,Noor,Oscar,"
                "Paloma,Quinn,Rosa,Chloé,Dev,Theo,Uma,Viktor,Wren,Zoë")
            .split(u',');
    const QStringList m_words = QString("because friend island library minute people rhythm yacht "
                                        "scissors separate weird busy answer guard heart")
                                    .split(u' ');

private slots:
    void aWholeWeek()
    {
        const testing::FakeVoice voice({"en"});
        WindowDriver school;
        setUpClass(school, m_names, m_words);
        QCOMPARE(school.find<QListWidget>("tiles").count(), 25);

        school.click("sheetsButton");
        school.click("eachPupilBox");
        school.answerFileDialog(school.path("sheets.pdf"));
        school.click("pdfButton");
        QCOMPARE(readFileBytes(school.path("sheets.pdf"), 1 << 26)->count("/Type /Page\n"), 50);
        school.closeDialog();
        const auto isSent = [&school] {
            return Classroom::current(school.storage()).thisWeeksLists().first().isSent;
        };
        school.answerDialog([&school] { school.dialog()->reject(); });
        school.click("homeworkButton");
        QVERIFY(!isSent());
        school.answerFileDialog(school.path("week.wordhall"));
        school.click("homeworkButton");
        QVERIFY(isSent());
        QVERIFY(!readFileBytes(school.path("week.wordhall"), 1 << 20)->contains("Amara"));

        school.click("testButton");
        sitTest(school, 1, {{"rhythm", "rythm"}, {"yacht", "yot"}});

        // Two children share the computer at home, and one of them has a namesake at school.
        WindowDriver home;
        const QString bens =
            doHomework(home, school.path("week.wordhall"), "Ben", {{"yacht", "yatch"}});
        QMap<QString, QString> slips;
        for (const QString& word : m_words.mid(2, 6))
            slips.insert(word, word.chopped(1));
        const QString sams = doHomework(home, school.path("week.wordhall"), "Sam", slips);
        const QString damaged =
            school.writeFile("torn.wordhall-results", readFileBytes(bens, 1 << 20)->left(300));

        school.answerPin();
        school.drop({damaged, sams, bens});
        QVERIFY(school.text("question").contains("“Sam”"));
        QCOMPARE(school.find<QListWidget>("known").item(1)->text(), "Sam (2)");
        choosePupil(school, "Sam (2)");
        choosePupil(school, "Ben");
        QVERIFY(school.text("noticeText").contains("torn.wordhall-results"));
        const QString log = school.path(
            "home/progress/" + school.page<ReportPage>().report().pupils().at(1).id + ".jsonl");
        school.storage().writes().finish();
        const QByteArray logged = *readFileBytes(log, 1 << 20);
        school.drop({sams, bens});
        QVERIFY(!school.dialog());
        school.storage().writes().finish();
        QCOMPARE(*readFileBytes(log, 1 << 20), logged);

        auto& table = school.find<QTableView>("table");
        QCOMPARE(table.model()->rowCount(), 25);
        QCOMPARE(table.model()->columnCount(), 17);
        const auto verifyCells = [&](const QMap<int, QMap<QString, QString>>& slipsByPupil) {
            for (int pupil = 0; pupil < 25; ++pupil) {
                for (int word = 0; word < 15; ++word) {
                    const QString slip = slipsByPupil.value(pupil).value(m_words.at(word));
                    const QString ifTried = slip.isEmpty() ? "✓" : "✗ " + slip;
                    QCOMPARE(table.model()->index(pupil, 2 + word).data().toString(),
                             slipsByPupil.contains(pupil) ? ifTried : "·");
                }
            }
        };
        verifyCells({{1, {{"rhythm", "rythm"}, {"yacht", "yot"}}}});
        table.setCurrentIndex(table.model()->index(1, 9));
        QVERIFY(school.text("details").contains("yot") &&
                !school.text("details").contains("yatch"));
        emit school.find<QComboBox>("kindBox").activated(1);
        verifyCells({{1, {{"yacht", "yatch"}}}, {3, slips}});
        QVERIFY(school.text("hardest").startsWith("rhythm\u00a00/2, yacht\u00a00/2"));
        QCOMPARE(school.text("struggling"), "Sam (2)\u00a09/15");

        school.answerFileDialog(school.path("report.csv"));
        school.choose("exportButton", "Save CSV");
        const QByteArray csv = *readFileBytes(school.path("report.csv"), 1 << 20);
        QCOMPARE(csv.count('\n'), 26);
        QVERIFY(csv.contains("\n'=1+1") && csv.contains("wrong: yot"));
        school.click("packButton");
        QCOMPARE(school.storage().packs().packs().last().rows.size(), 6);
        QCOMPARE(school.storage().packs().packs().last().rows.first().word, "rhythm");
    }

    void threeWeeksLeaveTheMarkbookRight()
    {
        const auto rightClock = qScopeGuard([] { wall_clock::shiftBy(0); });
        const testing::FakeVoice voice({"en"});
        WindowDriver school;
        WindowDriver home;
        const auto asTeacher = [&school] {
            school.go({screen::classroom});
            school.answerPin();
            school.click("teacherButton");
        };
        const auto setWeek = [&](int day, qsizetype firstWord) {
            wall_clock::shiftBy(day);
            asTeacher();
            pasteWords(school, m_words.mid(firstWord, 4));
            school.click("testButton");
        };

        wall_clock::shiftBy(-21);
        setUpClass(school, {"Ann", "Ben", "Cy"}, m_words.mid(0, 4));
        school.answerFileDialog(school.path("one.wordhall"));
        school.click("homeworkButton");
        school.click("testButton");
        sitTest(school, 0, {{"friend", "frend"}, {"island", "iland"}, {"library", "libary"}});
        school.clickRow("tiles", 0);
        QVERIFY(!school.shows("testButton"));
        school.click("practiseButton");
        spellAll(school, {});
        sitTest(school, 1, {}, 2);
        const QString first =
            doHomework(home, school.path("one.wordhall"), "Cy", {{"island", "iland"}});

        setWeek(-14, 2);
        school.answerFileDialog(school.path("two.wordhall"));
        school.click("homeworkButton");
        wall_clock::shiftBy(1200);
        sitTest(school, 0, {{"minute", "minit"}});
        wall_clock::shiftBy(-13);
        sitTest(school, 1, {{"minute", "minit"}, {"people", "peple"}});
        asTeacher();
        school.drop(first);
        choosePupil(school, "Ben");
        auto* table = &school.find<QTableView>("table");
        table->setCurrentIndex(table->model()->index(1, 0));
        school.choose("changeButton", "Move to Cy");
        table->setCurrentIndex(table->model()->index(1, 0));
        school.choose("changeButton", "Allow Ben a resit");
        wall_clock::shiftBy(-4000);
        sitTest(school, 1, {{"because", "becos"}});

        // The newer homework is opened, and the older can still be handed in.
        wall_clock::shiftBy(-12);
        home.drop(school.path("two.wordhall"));
        choosePupil(home, "Cy");
        takeTest(home, {});
        home.click("handInButton");
        QCOMPARE(home.find<QComboBox>("homeworkBox").count(), 2);
        home.answerFileDialog(home.path("second.wordhall-results"));
        home.click("saveButton");
        asTeacher();
        school.drop({first, home.path("second.wordhall-results")});
        choosePupil(school, "Cy");
        QVERIFY(school.text("noticeText").contains("Nothing in it was new"));

        school.storage().pin().lock();
        setWeek(-7, 3);
        school.go({screen::signIn});
        school.clickRow("tiles", 2);
        school.click("testButton");
        spellAll(school, {}, 1);
        school.restart();
        spellAll(school, {});

        wall_clock::shiftBy(0);
        asTeacher();
        school.click("markbookButton");
        const QAbstractItemModel* book = school.find<QTableView>("table").model();
        QStringList cells;
        for (int cell = 0; cell < book->rowCount() * book->columnCount(); ++cell)
            cells << book->index(cell / 3, cell % 3).data().toString();
        QCOMPARE(cells, (QStringList{"1/4", "3/4", "–", "2/4, unfinished; resit 3/4", "2/4", "–",
                                     "–", "–", "4/4, left and came back"}));
        QVERIFY(
            book->index(0, 0).data(Qt::AccessibleTextRole).toString().endsWith("Practice: 4/4"));
        QVERIFY(!book->index(1, 0).data(Qt::AccessibleTextRole).toString().contains("Homework"));
        QVERIFY(
            book->index(2, 0).data(Qt::AccessibleTextRole).toString().endsWith("Homework: 3/4"));
        QVERIFY(
            book->index(2, 1).data(Qt::AccessibleTextRole).toString().endsWith("Homework: 4/4"));
        school.answerFileDialog(school.path("book.csv"));
        school.choose("exportButton", "Save CSV");
        QVERIFY(
            readFileBytes(school.path("book.csv"), 1 << 20)->contains("\nBen,2,4,unfinished,3,"));
        QVERIFY(school.storage()
                    .scores()
                    .table("spelling-test",
                           "assignment:" + school.page<MarksPage>().book().weeks().first().id())
                    .entries.isEmpty());
    }

    void aPupilReachesNothingOfTheTeachers()
    {
        const testing::FakeVoice voice({"en"});
        WindowDriver driver;
        setUpClass(driver, {"Ann", "Ben"}, m_words);
        driver.click("testButton");
        driver.click("signInButton");
        driver.clickRow("tiles", 0);
        for (const QString& id :
             {screen::report, screen::markbook, screen::packs, screen::myWords, screen::teams}) {
            driver.answerPin("1357");
            driver.go({id});
            QVERIFY2(dynamic_cast<SignInPage*>(driver.window().page()), qPrintable(id));
        }
        for (const QString& id : {screen::players, screen::classroom}) {
            driver.go({id});
            QVERIFY2(driver.shows("teacherButton"), qPrintable(id));
        }
        driver.go({screen::settings});
        for (const QString name : {"filterBox", "backupButton", "restoreButton"}) {
            driver.answerPin("1357");
            driver.find<QAbstractButton>(name).click();
        }
        QVERIFY(driver.storage().preferences().get(preference::familyFilter));
        driver.answerPin();
        driver.find<QAbstractButton>("filterBox").click();
        QVERIFY(!driver.storage().preferences().get(preference::familyFilter));
        QVERIFY(driver.storage().pin().isLocked());

        driver.go({});
        driver.click("testButton");
        const Page* test = driver.window().page();
        const auto declines = [&](const std::function<void()>& escape) {
            driver.answerDialog([&driver] { driver.dialog()->reject(); });
            escape();
            WindowDriver::settle();
            return driver.window().page() == test && !driver.dialog();
        };
        for (const PageInfo& page : pageCatalogue())
            QVERIFY2(declines([&] { driver.go({page.id}); }), qPrintable(page.id));
        QVERIFY(declines([&] { driver.drop(driver.writeFile("list.txt", "because")); }));
        driver.answerDialog([&driver] {
            driver.answerPin();
            driver.find<QAbstractButton>("otherwiseButton").click();
        });
        driver.go({screen::classroom});
        driver.click("signInButton");
        driver.clickRow("tiles", 0);
        QCOMPARE(driver.page<SpellingPage>().model().state(), SpellingModel::State::Asking);
        driver.answerWith("confirmButton");
        driver.go({screen::finder});
        driver.go({});
        QVERIFY(!driver.shows("testButton"));
    }

    void namesakesAreJoinedOnlyOnTheUsersWord()
    {
        WindowDriver driver;
        setUpClass(driver, {"Ann", "Ben"}, {"one"});
        driver.choose("classButton", "New class");
        driver.type("5A");
        driver.press(Qt::Key_Return);
        driver.click("addButton");
        paste(driver, {"Ann", "Cy"});
        driver.answerWith("sameButton");
        driver.click("addButton");
        QCOMPARE(driver.storage().players().all().size(), 3);

        driver.storage().progress().add(
            {{.id = "here", .player = driver.storage().players().namedOrNew("Ben").id}});
        for (const auto& [answer, players] : {std::pair("sameButton", 3), {"otherButton", 4}}) {
            Storage away(driver.path(answer));
            away.players().add({"Ben"});
            QVERIFY(!writeBackup(away, driver.path("backup.json")));
            driver.go({screen::settings});
            driver.answerDialog([&driver, answer = answer] {
                driver.find("fileNameEdit").setProperty("text", driver.path("backup.json"));
                driver.dialog()->accept();
                driver.answerWith(answer);
            });
            driver.click("restoreButton");
            QTRY_VERIFY(!hasBackgroundWork());
            QCOMPARE(driver.storage().players().all().size(), players);
        }
    }

    void aThemeIsSetInTheChosenSpelling()
    {
        WindowDriver driver;
        driver.storage().preferences().set(preference::spellingVariety, "british");
        driver.click("classroomButton");
        driver.answerPin();
        driver.choose("listButton", "Travel");
        QVERIFY(driver.find("listWords").property("plainText").toString().contains("harbour"));
    }

    void pupilsAreMovedAndDeleted()
    {
        WindowDriver driver;
        setUpClass(driver, {"Ann", "Ben", "Cy"}, {"one", "two"});
        driver.choose("classButton", "New class");
        driver.type("5A");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.text("classButton"), "5A");
        driver.choose("classButton", "My class");
        editFirstPupil(driver, "Move to 5A");
        editFirstPupil(driver, "Delete all data");
        driver.click("confirmButton");
        driver.restart();
        driver.click("classroomButton");
        driver.answerPin();
        driver.click("teacherButton");
        QCOMPARE(driver.find<QListWidget>("tiles").count(), 1);
        driver.choose("classButton", "5A");
        QCOMPARE(driver.find<QListWidget>("tiles").item(0)->text(), "Ann");
        QVERIFY(driver.storage().players().named("Ben").isEmpty());
    }

    void teamsPlayInFullScreenAndUndo()
    {
        WindowDriver driver;
        setUpClass(driver, {"Ann"}, {"noon"});
        driver.click("teamsButton");
        driver.click("startButton");
        QVERIFY(driver.window().isFullScreen());
        driver.clickLetters("N");
        driver.type("o");
        QCOMPARE(driver.text("scoreboard"), "Team 1: 20, Team 2: 330");
        QVERIFY(driver.find<Scoreboard>("scoreboard").figureSize() > driver.window().height() / 12);
        driver.click("undoButton");
        QCOMPARE(driver.text("scoreboard"), "Team 1: 20, Team 2: 0");
        QCOMPARE(driver.tiles("word"), "N__N");
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.window().isFullScreen());
        driver.restart();
        driver.click("classroomButton");
        driver.answerPin();
        driver.click("teacherButton");
        driver.click("teamsButton");
        driver.click("resumeButton");
        QCOMPARE(driver.tiles("word"), "N__N");
        driver.click("endButton");
        QCOMPARE(driver.text("message"), "Team 1 wins!");
        driver.click("closeButton");
        QVERIFY(!driver.window().isFullScreen());

        driver.click("guessButton");
        driver.click("startButton");
        for (const QString word : {"nope", "noon"}) {
            driver.type(word);
            driver.press(Qt::Key_Return);
        }
        QCOMPARE(driver.text("scoreboard"), "Team 1: 0, Team 2: 40");
        driver.go({});
        QVERIFY(!driver.window().isFullScreen());
    }

    void anyPackPrintsAndAnEmptyOneSaysWhy()
    {
        WindowDriver driver;
        driver.click("packsButton");
        driver.click("sheetsButton");
        driver.find<QComboBox>("kindBox").setCurrentIndex(int(SheetKind::Crossword));
        QVERIFY(qobject_cast<SheetDialog*>(driver.dialog())
                    ->preview()
                    .printout.textOf(0)
                    .contains("Across"));
        QVERIFY(!driver.shows("eachPupilBox"));
        driver.closeDialog();
        const WordSource empty{WordSource::Kind::Pack,
                               driver.storage().packs().save({{}, "Empty", "en"})};
        driver.go({screen::packs, {.source = empty}});
        driver.click("sheetsButton");
        QVERIFY(driver.text("noticeText").contains("no words") && driver.shows("packList"));
    }

private:
    static void paste(WindowDriver& driver, const QStringList& lines)
    {
        QApplication::clipboard()->setText(lines.join(u'\n'));
        driver.press(Qt::Key_V, Qt::ControlModifier);
    }

    static void setUpClass(WindowDriver& driver, const QStringList& names, const QStringList& words)
    {
        driver.click("classroomButton");
        driver.answerPin();
        driver.click("addButton");
        paste(driver, names);
        driver.click("addButton");
        pasteWords(driver, words);
    }

    static void pasteWords(WindowDriver& driver, const QStringList& words)
    {
        driver.click("pasteButton");
        paste(driver, words);
        driver.click("useButton");
    }

    static void choosePupil(WindowDriver& driver, const QString& name)
    {

        const auto& known = driver.find<QListWidget>("known");
        driver.clickRow("known", known.row(known.findItems(name, Qt::MatchExactly).value(0)));
        driver.click("chooseButton");
    }

    static void editFirstPupil(WindowDriver& driver, const QString& edit)
    {
        driver.clickRow("tiles", 0);
        auto* menu = driver.window().findChild<QMenu*>("pupilMenu");
        // On Qt 6.8 a simulated click only closes the menu.
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(edit))
                menu->setActiveAction(action);
        }
        QTest::keyClick(menu, Qt::Key_Return);
        WindowDriver::settle();
    }

    static void spellAll(WindowDriver& driver, const QMap<QString, QString>& slips, int most = 100)
    {
        QVERIFY2(dynamic_cast<SpellingPage*>(driver.window().page()),
                 qPrintable(driver.window().page()->metaObject()->className() +
                            driver.window().findChild<QLabel*>("noticeText")->text()));
        const SpellingModel& model = driver.page<SpellingPage>().model();
        for (; most > 0 && model.state() != SpellingModel::State::Over; --most) {
            driver.type(slips.value(model.word().word, model.word().word));
            driver.press(Qt::Key_Return);
            if (model.state() == SpellingModel::State::Spelt)
                driver.press(Qt::Key_Return);
        }
    }

    /// At school. It ends on the pupils' names.
    static void sitTest(WindowDriver& driver, int pupil, const QMap<QString, QString>& slips,
                        std::optional<int> stopsAfter = {})
    {
        driver.go({screen::signIn});
        driver.clickRow("tiles", pupil);
        driver.click("testButton");
        spellAll(driver, slips, stopsAfter.value_or(100));
        if (stopsAfter) {
            driver.answerWith("confirmButton");
            driver.click("endButton");
            QCOMPARE(driver.text("verdict"), "Unfinished");
        }
        driver.click("onButton");
    }

    /// From Home, on the list that is pinned there.
    static void takeTest(WindowDriver& driver, const QMap<QString, QString>& slips)
    {
        driver.click("thisWeekButton");
        driver.click("modeButton");
        driver.click("spelling-testButton");
        spellAll(driver, slips);
        driver.click("backButton");
    }

    static QString doHomework(WindowDriver& driver, const QString& homework, const QString& name,
                              const QMap<QString, QString>& slips)
    {
        driver.drop(homework);
        driver.click("nameEdit");
        driver.type(name);
        driver.click("addButton");
        takeTest(driver, slips);
        driver.click("handInButton");
        QString path = driver.path(name + ".wordhall-results");
        driver.answerFileDialog(path);
        driver.click("saveButton");
        return path;
    }
};

WORDHALL_TEST(ClassroomWindowTest)
#include "classroom_window_test.moc"
