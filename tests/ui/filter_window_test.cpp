#include "support/test_registry.h"
#include "window_support/scenes.h"

#include "words/family_filter.h"

#include <QAbstractItemView>
#include <QTest>

using namespace wordhall;
using testing::WindowDriver;

class FilterWindowTest : public QObject {
    Q_OBJECT

    /// Each adult English word that has a row in any list of any screen, after the screen's name.
    static QStringList adultWordsListed(bool isFilterOn)
    {
        const FamilyFilter filter("en");
        WindowDriver driver;
        driver.storage().preferences().set(preference::familyFilter, isFilterOn);
        QStringList found;
        testing::visitScenes(driver, [&](const QString& scene, const QWidget& top) {
            for (const QAbstractItemView* view : top.findChildren<QAbstractItemView*>()) {
                const QAbstractItemModel* model = view->model();
                for (int row = 0; model && view->isVisible() && row < model->rowCount(); ++row) {
                    // A blank's letter stands in brackets.
                    const QString word =
                        model->index(row, 0).data().toString().toLower().remove(u'(').remove(u')');
                    if (filter.isAdult(word))
                        found.append(scene + ": " + word);
                }
            }
        });
        return found;
    }

private slots:
    void noListOfAnyScreenHoldsAWithheldWord()
    {
        QCOMPARE(adultWordsListed(true).join(", "), QString());
        QVERIFY(!adultWordsListed(false).isEmpty());
    }
};

WORDHALL_TEST(FilterWindowTest)
#include "filter_window_test.moc"
