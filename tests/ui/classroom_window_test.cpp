#include "session/spelling_variety.h"
#include "support/test_registry.h"
#include "ui/classroom/classroom_screens.h"
#include "ui/classroom/report_page.h"
#include "ui/classroom/scoreboard.h"
#include "ui/classroom/teams_board.h"
#include "ui/print/sheet_dialog.h"
#include "ui/spelling/spelling_page.h"
#include "window_support/fake_voice.h"
#include "window_support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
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
        school.answerFileDialog(school.path("week.wordhall"));
        school.click("homeworkButton");
        QVERIFY(!readFileBytes(school.path("week.wordhall"), 1 << 20)->contains("Amara"));

        clickRow(school, "tiles", 1);
        takeTest(school, {{"rhythm", "rythm"}, {"yacht", "yot"}});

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

        school.drop({damaged, sams, bens});
        QVERIFY(school.text("question").contains("“Sam”"));
        QCOMPARE(school.find<QListWidget>("known").item(1)->text(), "Sam (2)");
        clickRow(school, "known", 1);
        school.click("chooseButton");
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
        QCOMPARE(table.model()->columnCount(), 16);
        const QMap<QString, QString> bensMarks{{"rhythm", "✓*"}, {"yacht", "✗ yatch"}};
        for (int pupil = 0; pupil < 25; ++pupil) {
            for (int column = 1; column < 16; ++column) {
                const QString& word = m_words.at(column - 1);
                QString expected = pupil == 1 ? bensMarks.value(word, "✓") : "·";
                if (pupil == 3)
                    expected = slips.contains(word) ? "✗ " + slips.value(word) : "✓";
                QCOMPARE(table.model()->index(pupil, column).data().toString(), expected);
            }
        }
        QVERIFY(school.text("hardest").startsWith("yacht\u00a00/2, rhythm\u00a01/2"));
        QCOMPARE(school.text("struggling"), "Sam (2)\u00a09/15");
        table.setCurrentIndex(table.model()->index(1, 8));
        QVERIFY(school.text("details").contains("yatch") && school.text("details").contains("yot"));

        school.answerFileDialog(school.path("report.csv"));
        school.choose("exportButton", "Save CSV");
        const QByteArray csv = *readFileBytes(school.path("report.csv"), 1 << 20);
        QCOMPARE(csv.count('\n'), 26);
        QVERIFY(csv.contains("\n'=1+1") && csv.contains("wrong: yot > yatch"));
        school.click("packButton");
        QCOMPARE(school.storage().packs().packs().last().rows.size(), 6);
        QCOMPARE(school.storage().packs().packs().last().rows.first().word, "yacht");
    }

    void aThemeIsSetInTheChosenSpelling()
    {
        WindowDriver driver;
        driver.storage().preferences().set(preference::spellingVariety, "british");
        driver.click("classroomButton");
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
        driver.click("editButton");
        editFirstPupil(driver, "Move to 5A");
        editFirstPupil(driver, "Delete all data");
        driver.click("confirmButton");
        driver.restart();
        driver.click("classroomButton");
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
        driver.click("endButton");
        QCOMPARE(driver.text("message"), "Team 1 wins!");
        driver.click("endButton");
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
        driver.click("addButton");
        paste(driver, names);
        driver.click("addButton");
        driver.click("pasteButton");
        paste(driver, words);
        driver.click("useButton");
    }

    static void clickRow(WindowDriver& driver, const QString& name, int row)
    {
        const auto& list = driver.find<QListWidget>(name);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(row)).center());
        WindowDriver::settle();
    }

    static void editFirstPupil(WindowDriver& driver, const QString& edit)
    {
        clickRow(driver, "tiles", 0);
        auto* menu = driver.window().findChild<QMenu*>("pupilMenu");
        // On Qt 6.8 a simulated click only closes the menu.
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(edit))
                menu->setActiveAction(action);
        }
        QTest::keyClick(menu, Qt::Key_Return);
        WindowDriver::settle();
    }

    /// From Home, on the list that is pinned there.
    void takeTest(WindowDriver& driver, const QMap<QString, QString>& slips) const
    {
        driver.click("thisWeekButton");
        driver.click("modeButton");
        driver.click("spelling-testButton");
        const SpellingModel& model = driver.page<SpellingPage>().model();
        for (qsizetype left = m_words.size(); left > 0; --left) {
            driver.type(slips.value(model.word().word, model.word().word));
            driver.press(Qt::Key_Return);
        }
        driver.click("homeButton");
    }

    QString doHomework(WindowDriver& driver, const QString& homework, const QString& name,
                       const QMap<QString, QString>& slips) const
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
