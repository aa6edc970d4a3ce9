#include "support/test_registry.h"
#include "ui/pages/files/preview_dialog.h"
#include "window_support/window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTest>

using namespace wordhall;
using testing::WindowDriver;

class PreviewWindowTest : public QObject {
    Q_OBJECT

    static void pick(WindowDriver& driver, const QString& name, const QString& text)
    {
        auto& box = driver.find<QComboBox>(name);
        box.setCurrentText(text);
        QCOMPARE(box.currentText(), text);
        emit box.activated(box.currentIndex());
        WindowDriver::settle();
    }

    static QString previewed(WindowDriver& driver)
    {
        QStringList entries;
        for (const WordEntry& entry :
             QList<WordEntry>(qobject_cast<PreviewDialog*>(driver.dialog())->list().entries))
            entries += entry.word + u'=' + entry.clue;
        return entries.join(u' ');
    }

    static void tick(WindowDriver& driver, int row, CellTableModel::Section section)
    {
        auto& cells = driver.find<QTableView>("cells");
        cells.setCurrentIndex(cells.model()->index(row, section));
        QTest::keyClick(&cells, Qt::Key_Space);
        QCoreApplication::processEvents();
        WindowDriver::settle();
    }

private slots:
    void init() { QGuiApplication::clipboard()->clear(); }

    void aPackKeepsTheLanguageOfItsScript()
    {
        WindowDriver driver;
        driver.window().files().openPack(driver.writeFile("hebrew.txt", "שלום\nספר\n"));
        WindowDriver::settle();
        QCOMPARE(driver.storage().packs().packs().first().language, "he");
        for (const char* language : {"ar", "it", "ko"})
            QVERIFY(driver.find<QComboBox>("languageBox").findData(language) >= 0);
    }

    void oneChoiceSwapsTheColumnsAndIsRemembered()
    {
        WindowDriver driver;
        driver.click("hangmanButton");
        const QString path = driver.writeFile("cards.csv", "Front,Back\nuno,one\ndos,two\n");
        driver.drop(path);
        QCOMPARE(previewed(driver), "uno=one dos=two");
        QVERIFY(driver.tabTo("roleBox2"));
        pick(driver, "roleBox2", "Word");
        QCOMPARE(driver.find<QComboBox>("roleBox1").currentText(), "Clue");
        tick(driver, 0, CellTableModel::InUse);
        QCOMPARE(previewed(driver), "back=Front one=uno two=dos");
        driver.click("useButton");

        driver.restart();
        driver.drop(path);
        QCOMPARE(previewed(driver), "back=Front one=uno two=dos");
    }

    void rowsAndCellsAreMendedInPlace()
    {
        WindowDriver driver;
        driver.click("hangmanButton");
        const QString path =
            driver.writeFile("list.txt", "pets\ncat\n# dog\nr2d2\nfarm\ncow\nweed\n");
        driver.drop(path);
        QVERIFY(!driver.shows("questionCard"));
        QAbstractItemModel& rows = *driver.find<QTableView>("cells").model();
        const auto reason = [&rows](int row) {
            return rows.index(row, rows.columnCount() - 1).data();
        };
        QCOMPARE(reason(2), "A note or comment.");
        QCOMPARE(reason(3), "It contains a digit.");
        tick(driver, 0, CellTableModel::IsHeading);
        tick(driver, 2, CellTableModel::InUse);
        tick(driver, 4, CellTableModel::IsHeading);
        tick(driver, 6, CellTableModel::InUse);
        rows.setData(rows.index(3, CellTableModel::FirstCell), "robot");
        QTRY_COMPARE(previewed(driver), "cat= dog= robot= cow=");
        QCOMPARE(categoriesOf(qobject_cast<PreviewDialog*>(driver.dialog())->list()),
                 QStringList({"pets", "farm"}));
        driver.click("useButton");

        // The mends belong to their rows, wherever those have moved.
        driver.restart();
        driver.drop(driver.writeFile("list.txt", "hen\npets\ncat\n# dog\nr2d2\nfarm\ncow\nweed\n"));
        QCOMPARE(previewed(driver), "hen= cat= dog= robot= cow=");
    }

    void itOpensOnWhatTheJudgeIsUnsureOf()
    {
        WindowDriver driver;
        driver.drop(driver.writeFile("list.txt", "Big Cats\nlion\ntiger\nlynx\n"));
        QCOMPARE(driver.find<QLabel>("question").text(), "Is “Big Cats” one of the words?");
        driver.click("rivalButton");
        QTRY_COMPARE(previewed(driver), "lion= tiger= lynx=");
        QVERIFY(!driver.shows("questionCard"));
    }

    void oneAnswerSettlesEveryLineWithoutAClue()
    {
        WindowDriver driver;
        driver.drop(driver.writeFile(
            "list.txt",
            "cat = chat\nowl = hibou\nlearn these first\nfox = renard\nbee = abeille\n"
            "ant = fourmi\nelk = élan\nOn the farm\ncow = vache\nhen = poule\npig = cochon\n"));
        QVERIFY(driver.find<QLabel>("question").text().startsWith("2 lines have no clue"));
        driver.click("rivalButton");
        QTRY_COMPARE(previewed(driver).count(u'='), 9);
        QVERIFY(!driver.shows("questionCard"));
    }

    void theSheetSeparatorAndEncodingCanBeChosen()
    {
        WindowDriver driver;
        driver.drop(driver.writeFile("list.txt", "caf\xE9 coffee\nth\xE9 tea\n"));
        pick(driver, "separatorBox", "Spaces");
        QCOMPARE(previewed(driver), "café=coffee thé=tea");
        pick(driver, "encodingBox", "Windows-1251");
        QCOMPARE(previewed(driver), "cafй=coffee thй=tea");
        driver.closeDialog();

        driver.drop(QStringLiteral(WORDHALL_FIXTURES "/formats/office/openpyxl-sheets.xlsx"));
        QCOMPARE(driver.text("message"), "4 words · Excel");
        pick(driver, "sheetBox", "Info");
        QVERIFY(!previewed(driver).contains("violin"));
    }

    void aListIsPlayedWholeOrByCategory()
    {
        WindowDriver driver;
        driver.click("hangmanButton");
        driver.drop(driver.writeFile("all.csv", "Word,Topic\nox,Farm\nwhale,Sea\n"));
        pick(driver, "categoryBox", "Sea");
        driver.click("useButton");
        QCOMPARE(driver.text("wordsButton"), "all.csv · Sea");
        QCOMPARE(driver.tiles("word"), "_____");
        driver.choose("wordsButton", "Farm");
        QCOMPARE(driver.tiles("word"), "__");
        driver.choose("wordsButton", "All categories");
        QCOMPARE(driver.text("wordsButton"), "all.csv");
    }

    void aFilteredWordCanBeKept()
    {
        WindowDriver driver;
        driver.click("hangmanButton");
        driver.drop(driver.writeFile("dogs.txt", "bitch\n"));
        QCOMPARE(driver.text("filterButton"), "Family filter: 1 left out");
        driver.choose("filterButton", "Keep “bitch”");
        driver.click("useButton");
        QCOMPARE(driver.text("wordsButton"), "dogs.txt");
    }

    void aPastedTableKeepsItsColumnsAndNamesThePack()
    {
        auto* copied = new QMimeData;
        copied->setText("Days Word Sentence Monday It is Monday.");
        copied->setHtml("<table><tr><td colspan=2>Days<tr><td>Word<td>Sentence"
                        "<tr><td><b>Mon</b>day<td>It is<br>Monday.</table>");
        QGuiApplication::clipboard()->setMimeData(copied);
        WindowDriver driver;
        driver.click("packsButton");
        driver.click("newButton");
        driver.click("useButton");
        const WordPack pack = driver.storage().packs().packs().first();
        QCOMPARE(pack.title, "Days");
        QCOMPARE(pack.rows, QList<WordEntry>({{.word = "Monday", .sentence = "It is Monday."}}));
    }

    void twoListsOfOneDayGetDifferentTitles()
    {
        WindowDriver driver;
        driver.click("packsButton");
        for (const char* list : {"cat\ndog", "elm\noak"}) {
            driver.click("newButton");
            driver.find<QPlainTextEdit>("pasteEdit").setPlainText(list);
            driver.click("useButton");
        }
        const QList<WordPack> packs = driver.storage().packs().packs();
        QCOMPARE(packs.last().title, packs.first().title + " (2)");
    }
};

WORDHALL_TEST(PreviewWindowTest)
#include "preview_window_test.moc"
