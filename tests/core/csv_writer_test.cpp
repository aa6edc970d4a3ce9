#include "core/csv_writer.h"
#include "support/test_registry.h"

#include <QTest>

using namespace wordhall;

class CsvWriterTest : public QObject {
    Q_OBJECT

private slots:
    void dividesColumnsAsTheRegionDoes()
    {
        for (const char* name : {"en_US", "en_GB", "es_MX", "he_IL"})
            QCOMPARE(csvSeparator(QLocale(name)), u',');
        for (const char* name : {"de_DE", "fr_FR", "es_ES", "de_CH", "fr_CA", "el_GR"})
            QCOMPARE(csvSeparator(QLocale(name)), u';');
    }

    void keepsTextAsText()
    {
        CsvWriter csv(u';');
        csv.addRow({"=1+1", " @x", "\x1b=2", "<b>x</b>", "a;b", "say \"é\"", "two\nlines", ""});
        QCOMPARE(csv.bytes(), QByteArray("\xEF\xBB\xBF'=1+1;' @x;'=2;<b>x</b>;\"a;b\";"
                                         "\"say \"\"é\"\"\";two lines;\r\n"));
    }
};

WORDHALL_TEST(CsvWriterTest)
#include "csv_writer_test.moc"
