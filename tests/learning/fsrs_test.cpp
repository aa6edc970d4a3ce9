#include "learning/fsrs.h"
#include "support/test_registry.h"

#include <QFile>
#include <QTest>

#include <cmath>

using namespace wordhall;

class FsrsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTsFsrs()
    {
        QFile file(WORDHALL_FIXTURES "/fsrs/histories.txt");
        QVERIFY(file.open(QIODevice::ReadOnly));
        fsrs::Memory memory;
        int reviews = 0;
        while (!file.atEnd()) {
            const QByteArray line = file.readLine().trimmed();
            if (line.startsWith('#'))
                continue;
            const QByteArrayList fields = line.split(' ');
            const int gap = fields.at(0).toInt();
            const auto grade = fsrs::Grade(fields.at(1).toInt());
            memory = gap == 0 ? fsrs::firstMemory(grade) : fsrs::nextMemory(memory, gap, grade);
            QVERIFY2(std::abs(memory.stability / fields.at(2).toDouble() - 1) < 1e-5, line);
            QVERIFY2(std::abs(memory.difficulty - fields.at(3).toDouble()) < 1e-5, line);
            QCOMPARE(fsrs::intervalDays(memory), fields.at(4).toInt());
            // Its scheduler adds a day where Good would otherwise equal Hard, a grade we lack.
            const int added = fields.at(5).toInt() - fsrs::intervalDays(memory);
            QVERIFY2(added == 0 || added == 1, line);
            ++reviews;
        }
        QCOMPARE(reviews, 480);
    }
};

WORDHALL_TEST(FsrsTest)
#include "fsrs_test.moc"
