#include "support/test_registry.h"
#include "window_support/window_driver.h"

#include "ui/games/hangman/hangman_page.h"
#include "ui/widgets/background_task.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QTableView>
#include <QTest>
#include <QThread>

#include <atomic>

using namespace wordhall;
using testing::WindowDriver;

/// Word packs, word files and the finder.
class LibraryWindowTest : public QObject {
    Q_OBJECT

    static QStringList column(WindowDriver& driver, int column = 0)
    {
        QStringList cells;
        const QAbstractItemModel* model =
            driver.shows("table") ? driver.find<QTableView>("table").model() : nullptr;
        for (int row = 0; model && row < model->rowCount(); ++row)
            cells.append(model->index(row, column).data().toString());
        return cells;
    }

private slots:
    void init() { QGuiApplication::clipboard()->clear(); }

    void aPastedListIsPlayedAndOutlivesARestart()
    {
        QStringList lines;
        for (const QString& word : QString("apple bread chair dance eagle flame grape horse island "
                                           "ladder mirror needle orange pencil river")
                                       .split(u' '))
            lines.append(QString("%1, it has %2 letters").arg(word).arg(word.size()));
        QGuiApplication::clipboard()->setText(lines.join(u'\n'));
        WindowDriver driver;
        driver.click("packsButton");
        driver.click("newButton");
        driver.click("useButton");
        QCOMPARE(driver.text("message"), "15 words");
        driver.click("hangmanButton");
        const WordEntry missed = driver.page<HangmanPage>().model().round().secret();
        driver.click("clueButton");
        QCOMPARE(driver.text("clue"), QString("it has %1 letters").arg(missed.word.size()));
        driver.clickLetters("JKQUWXZ");

        driver.restart();
        driver.click("packsButton");
        QCOMPARE(column(driver).size(), 15 + 1);
        QCOMPARE(column(driver, 1).first(), "it has 5 letters");
        auto& packs = driver.find<QListWidget>("packList");
        packs.setCurrentItem(packs.findItems("Missed words", Qt::MatchExactly).value(0));
        QCOMPARE(column(driver), QStringList{missed.word});
    }

    void anEditIsSavedWithoutLeavingItsCellAndCanBeUndone()
    {
        WindowDriver driver;
        driver.click("packsButton");
        driver.click("newButton");
        driver.dialog()->reject();
        auto& table = driver.find<QTableView>("table");
        const QAbstractItemModelTester tester(table.model());
        QVERIFY(driver.tabTo("table"));
        driver.type("otter");
        driver.press(Qt::Key_Tab);
        driver.type("swims well");
        driver.press(Qt::Key_S, Qt::ControlModifier);
        const auto rows = [&driver] { return driver.storage().packs().packs().first().rows; };
        QCOMPARE(rows(), QList<WordEntry>({{"otter", "swims well"}}));

        driver.choose("difficultyButton", "Hard");
        QTRY_COMPARE(rows().first().difficulty, Difficulty::Hard);
        driver.click("removeButton");
        QTRY_VERIFY(rows().isEmpty());
        for (int step = 0; step < 3; ++step)
            driver.click("undoButton");
        driver.click("backButton");
        QCOMPARE(rows(), QList<WordEntry>({{"otter", ""}}));
    }

    void aListIsTypedWithEnterAndTab()
    {
        WindowDriver driver;
        driver.click("packsButton");
        for (int attempt = 0; attempt < 2; ++attempt) {
            driver.click("newButton");
            driver.dialog()->reject();
        }
        QVERIFY(driver.tabTo("table"));
        for (const auto& [text, key] : {std::pair{"tree", Qt::Key_Return},
                                        {"bush", Qt::Key_Tab},
                                        {"low", Qt::Key_Tab},
                                        {"moss", Qt::Key_Return}}) {
            driver.type(text);
            driver.press(key);
        }
        driver.press(Qt::Key_Escape);
        driver.press(Qt::Key_Up);
        QVERIFY(driver.tabTo("packList"));
        driver.press(Qt::Key_Delete);
        driver.click("backButton");
        const QList<WordPack> packs = driver.storage().packs().packs();
        QCOMPARE(packs.size(), 1);
        QCOMPARE(packs.first().rows, QList<WordEntry>({{"tree"}, {"bush", "low"}, {"moss"}}));
    }

    void everyModeOffersOtherWords()
    {
        WindowDriver driver;
        for (const ModeInfo& mode : allModes()) {
            if (mode.kind == ModeInfo::Kind::Daily || mode.kind == ModeInfo::Kind::Unlisted ||
                mode.use == ModeInfo::Use::SpellingCourse)
                continue;
            driver.go(Launch::play({mode.id}));
            QMenu* menu = driver.find<QPushButton>("wordsButton").menu();
            emit menu->aboutToShow();
            QVERIFY2(!menu->isEmpty(), qPrintable(mode.id));
        }
    }

    void aPackIsDeletedOnlyOnceThatIsConfirmed()
    {
        WindowDriver driver;
        driver.storage().packs().save({"id", "Trees", "en", {{"oak"}}});
        driver.click("packsButton");
        driver.choose("moreButton", "Delete this pack");
        QCOMPARE(driver.storage().packs().packs().size(), 1);
        driver.click("confirmButton");
        QVERIFY(driver.storage().packs().packs().isEmpty());
    }

    void twoWindowsKeepEachOthersWords()
    {
        WindowDriver driver;
        driver.storage().packs().save({"id", "Trees", "en", {{"oak"}}});
        driver.click("packsButton");
        Storage(driver.path("home")).packs().save({"id", "Trees", "en", {{"oak"}, {"elm"}}});
        QVERIFY(driver.tabTo("table"));
        driver.type("ash");
        driver.click("backButton");
        QCOMPARE(driver.storage().packs().packs().first().rows,
                 QList<WordEntry>({{"ash"}, {"elm"}}));
    }

    void anExportedPackOpensOnAnotherComputer()
    {
        const WordPack pack{
            "id", "Ríos", "es", {{"Ebro", "pasa por Zaragoza", Difficulty::Hard}, {"R2"}}};
        WindowDriver teacher;
        teacher.storage().packs().save(pack);
        teacher.click("packsButton");
        const QString path = teacher.path("rios.wordhall");
        teacher.answerFileDialog(path);
        teacher.choose("moreButton", "Export as a pack");

        WindowDriver pupil;
        pupil.window().files().openPack(path);
        pupil.window().files().openPack(path);
        const QList<WordPack> packs = pupil.storage().packs().packs();
        QCOMPARE(packs.size(), 1);
        QCOMPARE(packs.first().rows, pack.rows);
        QCOMPARE(pupil.text("titleEdit"), "Ríos");
    }

    void aDroppedFileIsPreviewedAndItsLayoutCanBeChanged()
    {
        WindowDriver driver;
        driver.click("hangmanButton");
        const QString path =
            driver.writeFile("list.txt", "caf\xE9\r\nice cream\r\nR2D2\r\ntea\r\n");
        driver.drop(path);
        QCOMPARE(driver.find<QTableView>("cells").model()->rowCount(), 4);
        QCOMPARE(driver.text("message"), "3 words · One entry a line · Windows-1252");
        QVERIFY(driver.find<QPlainTextEdit>("report").toPlainText().contains("Skipped entries: 1"));
        auto& layout = driver.find<QComboBox>("layoutBox");
        layout.setCurrentIndex(layout.findData("words"));
        emit layout.activated(layout.currentIndex());
        QTRY_COMPARE(driver.text("message"), "4 words · Every word · Windows-1252");
        driver.click("useButton");
        QCOMPARE(driver.text("wordsButton"), "list.txt");
        QCOMPARE(driver.storage().preferences().get(preference::recentFiles), QStringList{path});
    }

    void aBadFileLeavesTheGameAsItWas()
    {
        WindowDriver driver;
        driver.play(game::hangman, "house");
        driver.type("s");
        driver.drop(driver.writeFile("list.pdf", "%PDF-1.4\n"));
        QVERIFY(!driver.find("useButton").isEnabled());
        QVERIFY(driver.find<QPlainTextEdit>("report").toPlainText().contains("PDF"));
        driver.dialog()->reject();
        driver.window().files().play({game::hangman}, driver.path("gone.txt"));
        QVERIFY(driver.text("noticeText").contains("gone.txt"));
        QCOMPARE(driver.tiles("word"), "___S_");
    }

    void slowWorkShowsProgressAndCanBeCancelled()
    {
        WindowDriver driver;
        const auto worker = std::make_shared<std::atomic<QThread*>>();
        bool finished = false;
        runInBackground(
            this, Waiting::WithProgress,
            [worker](const ProgressReport& report) {
                while (report(40))
                    QThread::msleep(5);
                *worker = QThread::currentThread();
            },
            [&finished] { finished = true; });
        QTRY_VERIFY(driver.dialog());
        auto* dialog = qobject_cast<QProgressDialog*>(driver.dialog());
        QVERIFY(dialog);
        QTRY_COMPARE(dialog->value(), 40);
        driver.click(dialog->findChild<QPushButton*>());
        QTRY_VERIFY(*worker);
        QVERIFY(*worker != QThread::currentThread());
        WindowDriver::settle();
        QVERIFY(!finished && !driver.dialog());
    }

    void theFinderAnswersAsYouType()
    {
        WindowDriver driver;
        driver.play(screen::finder, "cat\ncot\ncute\nact\nfez\ndog");
        driver.type("tac?");
        QTRY_COMPARE(column(driver), QStringList({"act", "cat", "c(o)t"}));
        QCOMPARE(column(driver, 1), QStringList({"5", "5", "4"}));
        const QAbstractItemModelTester tester(driver.find<QTableView>("table").model());
        driver.press(Qt::Key_1, Qt::AltModifier);
        QTRY_COMPARE(column(driver), QStringList({"act", "cat", "c(o)t"}));
        driver.click("copyButton");
        QCOMPARE(QGuiApplication::clipboard()->text(), "act\ncat\ncot");

        QVERIFY(driver.tabTo("rackEdit"));
        driver.type("7");
        QTRY_VERIFY(driver.text("message").contains("“7” is not a letter"));
        driver.press(Qt::Key_A, Qt::ControlModifier);
        driver.press(Qt::Key_Delete);
        QVERIFY(driver.tabTo("patternEdit"));
        driver.type("c?t*");
        QTRY_COMPARE(column(driver), QStringList({"cat", "cot", "cute"}));
        driver.find<QComboBox>("minBox").setCurrentText("4");
        QTRY_COMPARE(column(driver), QStringList{"cute"});
    }

    void aLargeResultIsFoundOffTheWindowsThreadAndFiltered()
    {
        WindowDriver driver;
        driver.click("finderButton");
        driver.find("rackEdit").setProperty("text", "AEINRS??");
        // The call has returned with nothing found yet, so it did not wait for the search.
        QVERIFY(column(driver).isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(column(driver).size() > 5000, 60'000);
        const qsizetype all = column(driver).size();
        driver.click("commonBox");
        QTRY_VERIFY_WITH_TIMEOUT(column(driver).size() < all, 60'000);
        QVERIFY(column(driver).contains("rain"));
    }

    void myWordsReachTheFinderAfterARestart()
    {
        WindowDriver driver;
        driver.go({screen::myWords});
        driver.type("Zorblax");
        driver.click("addButton");
        driver.type("lab");
        driver.click("hideButton");
        driver.restart();
        driver.click("finderButton");
        driver.type("xalbroz");
        QTRY_VERIFY(column(driver).contains("zorblax"));
        QVERIFY(column(driver).contains("box"));
        QVERIFY(!column(driver).contains("lab"));
    }
};

WORDHALL_TEST(LibraryWindowTest)
#include "library_window_test.moc"
