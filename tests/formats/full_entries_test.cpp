#include "format_samples.h"
#include "formats/word_list_reader.h"
#include "office_samples.h"
#include "support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class FullEntriesTest : public QObject {
    Q_OBJECT

private slots:
    void otherAnswers_data()
    {
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("also");
        QTest::newRow("slash") << "tyre/tire"
                               << "tyre"
                               << "tire";
        QTest::newRow("comma") << "lorry, truck"
                               << "lorry"
                               << "truck";
        QTest::newRow("optional word") << "(to) lend"
                                       << "lend"
                                       << "to lend";
        QTest::newRow("OR") << "plough OR plow"
                            << "plough"
                            << "plow";
        QTest::newRow("brackets in a phrase") << "lose (one's) way"
                                              << "lose one's way"
                                              << "";
    }

    void otherAnswers()
    {
        QFETCH(QString, cell);
        QFETCH(QString, word);
        QFETCH(QString, also);
        const QString text = "Word\tClue\n" + cell + "\ta thing\nkite\tit flies\n";
        const WordEntry entry = parseWordList(text.toUtf8(), sampleName)->entries.at(0);
        QCOMPARE(entry.word, word);
        QCOMPARE(entry.also, also);
    }

    void aRepeatedWordKeepsEveryClueAndCategory()
    {
        const auto list = parseWordList("Word,Clue,Category\nbat,it flies,Week 1\n"
                                        "owl,it hoots,Week 1\nbat,it hits a ball,Week 2\n",
                                        sampleName);
        QCOMPARE(inFull(list), "bat=it flies; it hits a ball #Week 1; Week 2/owl=it hoots #Week 1");
        WordList week = *list;
        keepCategory(week, "week 2");
        QCOMPARE(spelledOut(week), "bat=it flies; it hits a ball");
    }

    void aFewLinesOfAPlainListMayHoldMore()
    {
        const QByteArray plain = QByteArray("oak\nelm\nash\nfir\nbeech\n").repeated(4);
        QCOMPARE(spelledOut(parseWordList(plain + "yew – a dark tree\nbay = laurel", {})),
                 "oak/elm/ash/fir/beech/yew=a dark tree/bay=laurel");
        QCOMPARE(spelledOut(parseWordList(plain + "plough, plow\nyew, a dark tree\nYes, sir", {})),
                 "oak/elm/ash/fir/beech/plough/plow");
    }

    void hiddenTextIsNoEntry()
    {
        const QByteArray file =
            wordFileOf("<w:p><w:r><w:t>otter</w:t></w:r></w:p>"
                       "<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:t>secret</w:t></w:r></w:p>"
                       "<w:p><w:r><w:t>badger</w:t></w:r></w:p>");
        QCOMPARE(spelledOut(parseWordList(file, sampleName)), "otter/badger");
    }

    void accentEntitiesAreLetters()
    {
        const QByteArray page =
            "<html><ul><li>&zcaron;aba<li>&scaron;kola<li>&nacute;a</ul></html>";
        QCOMPARE(spelledOut(parseWordList(page, sampleName)), "žaba/škola/ńa");
    }

    void aDictionaryObeysItsAffixFile()
    {
        const QTemporaryDir folder;
        for (const auto& [name, bytes] :
             {std::pair{"de.aff", "SET UTF-8\nFORBIDDENWORD d\nONLYINCOMPOUND o\n"},
              std::pair{"de.dic", "4\nApfel/S\nApfell/d\nArbeits/o\nBirne/N\n"}}) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(bytes);
        }
        QCOMPARE(spelledOut(readWordList(folder.filePath("de.dic"))), "apfel/birne");
    }
};

WORDHALL_TEST(FullEntriesTest)
#include "full_entries_test.moc"
