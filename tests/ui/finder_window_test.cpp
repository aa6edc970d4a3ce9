#include "support/test_registry.h"
#include "window_support/window_driver.h"

#include "ui/games/tiles/tiles_page.h"
#include "ui/pages/finder/found_words_model.h"

#include <QFile>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTest>

using namespace wordhall;
using testing::WindowDriver;

class FinderWindowTest : public QObject {
    Q_OBJECT

    static QString listed(WindowDriver& driver, int column = FoundWordsModel::Word)
    {
        if (!driver.shows("table"))
            return {};
        const QAbstractItemModel* model = driver.find<QTableView>("table").model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row)
            cells.append(model->index(row, column).data().toString());
        return cells.join(u' ');
    }

private slots:
    void playsThroughLettersOnTheBoard()
    {
        WindowDriver driver;
        driver.play(screen::finder, "tax\nrex\ntaxi\nretain\nrain\ntrain\nbrain");
        driver.type("retain");
        QTRY_COMPARE(listed(driver), "retain train rain");
        QTRY_COMPARE(listed(driver, FoundWordsModel::Front), "  bt");
        driver.click("allTilesBox");
        QTRY_COMPARE(listed(driver), "retain");
        driver.click("allTilesBox");
        QVERIFY(driver.tabTo("patternEdit"));
        driver.type("*x");
        QTRY_VERIFY(driver.shows("emptyLabel") &&
                    driver.text("emptyLabel").contains("on the board"));
        driver.click("boardBox");
        QTRY_COMPARE(listed(driver), "tax rex");
        QVERIFY(driver.tabTo("excludesEdit"));
        driver.type("e");
        QTRY_COMPARE(listed(driver), "tax");
        QTRY_VERIFY(driver.find<QPlainTextEdit>("meaning").toPlainText().endsWith("taxi"));
    }

    void listsCountAdultWordsWithoutShowingThem()
    {
        WindowDriver driver;
        driver.play(screen::finder, "boob\nboo\nboot");
        driver.type("boob");
        QTRY_COMPARE(driver.text("message"), "1 word, 1 hidden");
        QTRY_COMPARE(listed(driver, FoundWordsModel::Back), "t");
        QCOMPARE(listed(driver), "boo");

        driver.play(game::tiles, "boob\nboo");
        QVERIFY(!driver.page<TilesPage>().play().table().play({Rack("BOOB"), Rack("QQ")}));
        QCOMPARE(driver.find<QAbstractItemView>("words").model()->rowCount(), 1);
        QVERIFY(driver.text("summary").startsWith("2 words, 1 hidden"));
    }

    void keepsItsListOverARestart()
    {
        WindowDriver driver;
        const QString path = driver.writeFile("mine.txt", "zorblax\nbox\n");
        driver.go({screen::finder, {{}, WordSource::file(path)}});
        driver.restart();
        driver.click("finderButton");
        driver.type("xalbroz");
        QTRY_COMPARE(listed(driver), "zorblax box");
        QFile::remove(path);
        driver.restart();
        driver.click("finderButton");
        QCOMPARE(driver.text("wordsButton"), "Whole dictionary");
    }

    void opensAtOnceWhenItsPackIsDeleted()
    {
        WindowDriver driver;
        const QString id = driver.storage().packs().save({{}, "Mine", "en", {{"box"}}});
        driver.go({screen::finder, {{}, WordSource{WordSource::Kind::Pack, id}}});
        driver.storage().packs().remove(id);
        driver.restart();
        driver.click("finderButton");
        QCOMPARE(driver.text("wordsButton"), "Whole dictionary");
    }
};

WORDHALL_TEST(FinderWindowTest)
#include "finder_window_test.moc"
