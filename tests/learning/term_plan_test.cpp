#include "formats/table_reader.h"
#include "learning/classroom/name_list.h"
#include "learning/classroom/term_plan.h"
#include "support/test_registry.h"

#include <QTest>

namespace wordhall {

class TermPlanTest : public QObject {
    Q_OBJECT

    static QString planOf(const QByteArray& csv)
    {
        const Result<QList<PlannedWeek>> weeks =
            planIn(*parseTables(csv, "plan.csv"), {"Blue", "Red"}, QDate(2027, 1, 4), "en");
        if (!weeks)
            return weeks.problem().cause;
        QStringList lines;
        for (const PlannedWeek& week : *weeks) {
            QStringList parts{week.from.toString("MM-dd"), week.group};
            for (const WordEntry& row : week.list.rows)
                parts.append(row.word);
            lines.append(parts.join(u' ').simplified());
        }
        return lines.join("; ");
    }

private slots:
    void readsWeeksHoweverTheyAreLaidOut()
    {
        const QString plain = "01-04 cat hat; 01-11 dog log";
        QCOMPARE(planOf("Week 1,cat,hat\nWeek 2,dog,log"), plain);
        QCOMPARE(planOf("Week 1,Week 2\ncat,dog\nhat,log"), plain);
        QCOMPARE(planOf("Spring term,,\n,Week 1,Week 2\n1,cat,dog\n2,hat,log"), plain);
        QCOMPARE(
            planOf(
                "Week,Word,Sentence\n1,cat,A cat sat.\n1,hat,My hat.\n2,dog,A dog.\n,log,A log."),
            plain);
        QCOMPARE(planOf("Week,Focus,Words\n1,short a,\"cat, hat\"\n2,short o,\"dog, log\""), plain);
        QCOMPARE(planOf("Date;Word 1;Word 2\n04/01/2027;cat;hat\n11/01/2027;dog;log"), plain);
        QCOMPARE(planOf("Week,Date,Words,\n1,1/4/27,cat,hat\n2,1/11/27,dog,log"), plain);
        QCOMPARE(planOf("Week,1,2\nDate,4.1.2027,11.1.2027\nWords,cat,dog\n,hat,log"), plain);
        QCOMPARE(planOf("Week 1,cat,hat\nWeek 2,Half term,\nWeek 3,holiday,break"),
                 "01-04 cat hat; 01-18 holiday break");
        QCOMPARE(planOf("Week,Sound,Words\n1,a,cat / hat\n2,o,\"1. dog\n2. log\"\n3,,No spellings"),
                 plain);
        QCOMPARE(planOf("Week,Words\n1,cat hat mat\n2,ice cream"),
                 "01-04 cat hat mat; 01-11 ice cream");
        QCOMPARE(
            planOf(
                "Week,Date set,Test date,Spelling rule,Word 1,Word 2\n1,04/01/2027,08/01/2027,Ends "
                "in -at,cat,hat\n2,11/01/2027,15/01/2027,Short o,dog,log"),
            plain);
        QCOMPARE(planOf("Week beginning,Focus,Spellings\nMon 4th Jan,a,\"cat, hat\"\nMon 11th "
                        "Jan,o,\"dog, log\""),
                 plain);
        QCOMPARE(planOf("Spring 1,,\nWeek 1,cat,hat\nSpring 2,,\nWeek 1,dog,log"), plain);
        QCOMPARE(planOf("Week,Word\n1,break\n1,steak\n2,holiday\n3,log"),
                 "01-04 break steak; 01-18 log");
        QCOMPARE(planOf("Week,Group,Words\n1,Red,cat\n1,All,hat"), "01-04 hat; 01-04 Red cat");
        const QString grouped = "01-04 Red cat; 01-04 Blue hat; 01-11 Red dog; 01-11 Blue log";
        QCOMPARE(planOf("Week,Group,Words\n1,Red,cat\n1,blue,hat\n2,Red group,dog\n2,Blue,log"),
                 grouped);
        QCOMPARE(planOf("Week,Group,Words\n1,Red,cat\n2,Red,dog\n1,Blue,hat\n2,Blue,log"), grouped);
        QCOMPARE(planOf("Week,Red,Blue\n1,cat,hat\n2,dog,log"), grouped);
        QCOMPARE(
            planOf("Week,Week 1,Week 1,Week 2,Week 2\nGroup,Red,Blue,Red,Blue\n,cat,hat,dog,log"),
            grouped);
    }

    void aGroupMayHaveASheetOfItsOwn()
    {
        const auto sheet = [](const QString& name, const QByteArray& csv) {
            return NamedTable{name, parseTables(csv, "plan.csv")->first().table};
        };
        const QList<PlannedWeek> weeks =
            *planIn({sheet("Red", "Week 1,cat,hat"), sheet("Blue", "Week 1,dog,log")},
                    {"Blue", "Red"}, QDate(2027, 1, 4), "en");
        QCOMPARE(weeks.size(), 2);
        QCOMPARE(weeks.last().group + weeks.last().list.rows.first().word, "Bluedog");
        QCOMPARE(weeks.last().from, weeks.first().from);
    }

    void namesTheCellOfAFault()
    {
        QCOMPARE(planOf("Week,Words\n1,cat\n2,\n3,dog"),
                 "Cell A3: This week has no words. Write “holiday” if it is one.");
        QCOMPARE(planOf("Week 1,Week 3\ncat,dog"), "Cell B1: Week 2 is missing before this one.");
        QCOMPARE(planOf("Week,Group,Words\n1,Red,cat\n1,Pink,dog"),
                 "Cell B3: No pupil is in a group “Pink”.");
        QCOMPARE(planOf("Week,Red,Pink\n1,cat,dog\n2,hat,log"),
                 "Cell C1: No pupil is in a group “Pink”.");
        QCOMPARE(planOf("Week,Date,Words\n1,2027-01-04,cat\n2,2027-02-31,dog"),
                 "Cell B3: “2027-02-31” is no date such as 2027-01-04.");
        QVERIFY(planOf("cat,dog\nhat,log").startsWith("No weeks"));
    }

    void aRegistersGroupsAreRead()
    {
        const NameList list =
            *parseNames("First name,Surname,Group\nAnn,Lee,Red\nBo,Li,\nCy,Wu,2", "class.csv");
        QCOMPARE(list.names, (QStringList{"Ann Lee", "Bo Li", "Cy Wu"}));
        QCOMPARE(list.groups, (QStringList{"Red", "", "2"}));
    }
};

WORDHALL_TEST(TermPlanTest)

} // namespace wordhall

#include "term_plan_test.moc"
