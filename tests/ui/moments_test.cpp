#include "support/test_registry.h"
#include "window_support/window_driver.h"

#include "ui/games/guess/guess_page.h"
#include "ui/games/hangman/hangman_page.h"
#include "ui/theme/theme.h"
#include "ui/widgets/celebration.h"

#include <QImage>
#include <QTest>

using namespace wordhall;
using testing::WindowDriver;

class MomentsTest : public QObject {
    Q_OBJECT

    static int pixelsOf(const QColor& colour, QWidget& widget)
    {
        const QImage image = widget.grab().toImage();
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                count += image.pixelColor(x, y) == colour ? 1 : 0;
        }
        return count;
    }

private slots:
    void aCelebrationNeverBlocksInputAndCanBeTurnedOff()
    {
        for (const bool isAnimated : {true, false}) {
            WindowDriver driver;
            driver.storage().preferences().set(preference::animations, isAnimated);
            driver.play(game::hangman, "cat");
            driver.type("ca");
            QTest::keyClick(driver.window().focusWidget(), 't');
            QCOMPARE(driver.window().findChild<Celebration*>() != nullptr, isAnimated);
            driver.press(Qt::Key_Return);
            QCOMPARE(driver.page<HangmanPage>().model().wordNumber(), 2);
            QTRY_VERIFY(!driver.window().findChild<Celebration*>());
        }
    }

    void focusHasAColourOfItsOwnInHighContrast()
    {
        WindowDriver driver;
        driver.storage().preferences().set(preference::theme, QStringLiteral("contrast"));
        driver.play(game::guess, "plant", game::survival);
        for (const char* name :
             {"enterButton", "skipButton", "hardCheck", "keyboard", "backButton"}) {
            QCOMPARE(pixelsOf(theme().focus, driver.find(name)), 0);
            QVERIFY(driver.tabTo(name));
            QVERIFY2(pixelsOf(theme().focus, driver.find(name)) > 100, name);
        }
    }
};

WORDHALL_TEST(MomentsTest)
#include "moments_test.moc"
