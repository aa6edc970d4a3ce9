#include "storage/stores/stored_choices.h"
#include "support/test_registry.h"

#include <QTest>

using namespace wordhall;

class StoredChoicesTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEveryChoice()
    {
        const ReadChoices choices{"Mac Roman",
                                  {ColumnRole::None, ColumnRole::Word, ColumnRole::Clue},
                                  Separator::Tab,
                                  false,
                                  "Week 2",
                                  "///",
                                  {{"Pets", {RowUse::Heading}},
                                   {"by me", {RowUse::LeftOut}},
                                   {"cta", {{}, {"cat", "a pet"}}}}};
        QCOMPARE(choicesFromJson(choicesToJson(choices)), choices);
    }

    void storesNothingOfWhatIsJudged() { QVERIFY(choicesToJson({}).isEmpty()); }
};

WORDHALL_TEST(StoredChoicesTest)
#include "stored_choices_test.moc"
