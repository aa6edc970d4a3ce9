#include "learning/classroom/name_list.h"
#include "support/test_registry.h"

#include <QTest>

using namespace wordhall;

class NameListTest : public QObject {
    Q_OBJECT

private slots:
    void readsARegister_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("names");
        const auto row = [](const char* title, const char* bytes, const char* names) {
            QTest::newRow(title) << QByteArray(bytes) << QString::fromUtf8(names);
        };
        row("lines", "Ann Lee\nSam\n\nSam\r\nZoë O’Neil\n", "Ann Lee|Sam|Sam|Zoë O'Neil");
        row("whole names", "Ann Lee\nBen Hill\nMary Jo Fox\n", "Ann Lee|Ben Hill|Mary Jo Fox");
        row("one name", "Ann Lee", "Ann Lee");
        row("one line", "Ann Lee, Ben, Cy", "Ann Lee|Ben|Cy");
        row("two on a line", "Ann, Ben", "Ann|Ben");
        row("wrapped lines", "Ann, Ben, Cy,\nDi, Ed", "Ann|Ben|Cy|Di|Ed");
        row("family name first", "Lee, Ann\nHill, Ben\n", "Lee, Ann|Hill, Ben");
        row("numbered", "Class 4B\n1. Ann\n2) Ben\n3\tCy\n", "Ann|Ben|Cy");
        row("bullets", "Pupils:\n- Ann\n• Ben-Ali\n", "Ann|Ben-Ali");
        row("header", "Id,Surname,First name,Email\n7,Lee,Ann,a@b\n8,Hill,Ben,b@b",
            "Ann Lee|Ben Hill");
        row("stray spaces", "Surname;First name;Class\nLee;Ann;4B\nHill; Ben ;4B\nFox;Cy; 4B\n",
            "Ann Lee|Ben Hill|Cy Fox");
        row("German", "Klasse 3a\nName;Vorname\nM\xFCller;J\xF6rg\nRoth;Ida\n",
            "Jörg Müller|Ida Roth");
        row("Spanish", "Nombre\tApellidos\nAna\tRuiz Gil\n", "Ana Ruiz Gil");
        row("no header", "1\tAnn\tLee\t2017-01-02\n2\tBen\tHill\t2017-03-04", "Ann Lee|Ben Hill");
        row("three columns", "Ann\tLee\tRed\nBen\tHill\tBlue\nCy\tFox\tGreen\n",
            "Ann Lee|Ben Hill|Cy Fox");
        row("three parts", "Ann, Lee, Oak\nBen, Hill, Elm\nCy, Fox, Ash\n",
            "Ann Lee|Ben Hill|Cy Fox");
        row("repeating column", "Ann,F\nBen,M\nCy,M\nDi,F", "Ann|Ben|Cy|Di");
        row("markup", "<b>x</b>\n=1+1\nSam 2\n", "<b>x</b>|=1+1|Sam 2");
        row("JSON", R"(["Ann Lee", "Sam", "Sam"])", "Ann Lee|Sam|Sam");
        row("JSON objects", R"([{"name": "Ann", "age": 7}, {"name": "Ben", "age": 8}])", "Ann|Ben");
    }

    void readsARegister()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, names);
        const Result<NameList> list = parseNames(bytes, "class.txt");
        QCOMPARE(list ? list->names.join(u'|') : list.problem().message(), names);
    }

    void saysWhatItLeftOutOrCannotRead()
    {
        QVERIFY(parseNames("Class 4B\nAnn\nBen", "f")->notices.first().contains("Class 4B"));
        QVERIFY(parseNames("Name,Id\nAnn,1\n,2\n", "f")->notices.last().contains('3'));
        QCOMPARE(parseNames("Name\n", "f").problem().file, "f");
        QVERIFY(
            parseNames(QByteArray("Ann\n").repeated(3000), "f").problem().cause.contains("2000"));
    }
};

WORDHALL_TEST(NameListTest)
#include "name_list_test.moc"
