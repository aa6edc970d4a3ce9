#include "../words/word_samples.h"
#include "support/test_registry.h"
#include "ui/print/report_printout.h"
#include "ui/print/sheet_printout.h"
#include "ui/theme/theme.h"
#include "words/meanings.h"

#include <QImage>
#include <QPrinter>
#include <QTemporaryDir>

using namespace wordhall;
using namespace wordhall::testing;

class PrintingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { Theme::loadFonts(); }

    void paperFollowsTheRegion()
    {
        for (const char* name : {"en_US", "fr_CA", "es_MX"})
            QCOMPARE(paperOf(QLocale(name)), QPageSize::Letter);
        for (const char* name : {"en_GB", "de_DE", "es_ES", "C"})
            QCOMPARE(paperOf(QLocale(name)), QPageSize::A4);
    }

    void everyPupilGetsACopyAndThenAKey()
    {
        const SheetMaker maker(listOf("apple berry cherry damson elder"));
        for (int kind = 0; isPuzzle(SheetKind(kind)); ++kind) {
            const Printout pages =
                SheetPrintout(maker, {{SheetKind(kind)}, "<b>x</b>", 1, {"=1+1", "<i>Al"}})
                    .printout;
            QCOMPARE(pages.pageCount(), 4);
            for (int page = 0; page < 4; ++page) {
                QVERIFY(pages.textOf(page).contains("<b>x</b>"));
                QVERIFY(pages.textOf(page).contains(page % 2 == 0 ? "=1+1" : "<i>Al"));
                QCOMPARE(pages.textOf(page).contains("Answer key"), page >= 2);
            }
            QVERIFY(pages.textOf(0).section("<b>x</b>", 1) !=
                    pages.textOf(1).section("<b>x</b>", 1));
            QVERIFY(pages.pdf().contains("/ToUnicode"));
        }
    }

    void aTestHasOneScriptAndPracticeNoKey()
    {
        const SheetMaker maker(listOf("apple berry cherry"));
        const auto pagesOf = [&maker](SheetKind kind) {
            return SheetPrintout(maker, {{kind}, "As in apple", 1, {"Al", "Bo"}}).printout;
        };
        QCOMPARE(pagesOf(SheetKind::Practice).pageCount(), 2);
        QCOMPARE(pagesOf(SheetKind::Homework).pageCount(), 2);
        const Printout test = pagesOf(SheetKind::Test);
        QCOMPARE(test.pageCount(), 3);
        QVERIFY(!test.textOf(1).contains("apple"));
        QVERIFY(
            test.textOf(2).contains("1\napple\n" + exampleSentence("apple", "en") + "\n2\nberry"));
        QVERIFY(pagesOf(SheetKind::Missing).textOf(0).contains(hintFor({"apple"}, "en")));
    }

    void nothingIsPrintedInColourOrInTheMargins()
    {
        WordList list;
        for (int word = 0; word < 40; ++word) {
            list.entries.append({QString(word % 7 * 10 + 1, u'w') + QChar(u'a' + word % 26) + u'e',
                                 QString("a long clue ").repeated(word)});
        }
        const SheetMaker maker(WordRepository::fromList(list));
        for (int kind = 0; kind < sheetKindNames().size(); ++kind) {
            const SheetOrder order{{SheetKind(kind), Difficulty::Easy},
                                   QString(300, u'W'),
                                   1,
                                   {QString(32, u'W')},
                                   QPageSize::Letter};
            const Printout pages = SheetPrintout(maker, order).printout;
            for (int page = 0; page < pages.pageCount(); ++page) {
                QImage blank((pages.pageSize() / 2).toSize(), QImage::Format_RGB32);
                blank.fill(Qt::white);
                QImage image = blank;
                QPainter painter(&image);
                pages.paintPage(painter, page, image.rect());
                QVERIFY(image != blank && image.allGray());
                painter.fillRect(image.rect().adjusted(18, 18, -18, -18), Qt::white);
                QVERIFY2(image == blank, qPrintable(pages.textOf(page).left(80)));
            }
        }
    }

    void aKeyNamesWhatDidNotFit()
    {
        const SheetPrintout sheets(SheetMaker(listOf("tree street why")), {{SheetKind::Crossword}});
        QCOMPARE(sheets.unplaced, QStringList{"why"});
        QVERIFY(sheets.printout.textOf(1).contains("did not fit: why"));
    }

    void eachSheetAndKeyHasItsOwnPaper()
    {
        const Printout sheets =
            SheetPrintout(SheetMaker(listOf("ant bee")), {.names = {"A"}}).printout;
        QCOMPARE(sheets.sides(false, true), (QList{1, 0}));
        QCOMPARE(sheets.sides(true, false), (QList{0, -1, 1, -1}));
        const QTemporaryDir folder;
        QPrinter printer;
        printer.setOutputFileName(folder.filePath("out.pdf"));
        QVERIFY(sheets.printOn(printer, sheets.sides(true, false)));
        QFile file(printer.outputFileName());
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count("/Type /Page\n"), 4);
    }

    void aReportShowsEveryCellAndWhatWasTyped()
    {
        QList<Pupil> pupils{{"0", "<b>x</b>"}};
        QList<WordEntry> words;
        while (pupils.size() < 35)
            pupils.append({QString::number(pupils.size()), "Pupil"});
        while (words.size() < 40)
            words.append({QString(words.size() + 2, u'a')});
        const ProgressEvent slip{
            .player = "0", .game = "spelling", .secret = {"aa"}, .attempt = "=1+1"};
        const Printout pages = reportPrintout({pupils, words, {slip}}, "4B");
        QStringList pieces;
        for (int page = 0; page < pages.pageCount(); ++page)
            pieces += pages.textOf(page).split(u'\n');
        QCOMPARE(pieces.count("✗"), 1);
        QCOMPARE(pieces.count("·"), 35 * 40 - 1);
        QVERIFY(pieces.contains("<b>x</b>") && pieces.contains("aa: =1+1"));
    }
};

WORDHALL_TEST(PrintingTest)
#include "printing_test.moc"
