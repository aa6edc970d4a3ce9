#include "support/test_registry.h"
#include "window_support/window_driver.h"

#include "ui/games/shared/letter_keyboard.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTest>

#include <cmath>

using namespace wordhall;
using testing::WindowDriver;

namespace {

/// WCAG 2 relative luminance.
double luminance(const QColor& colour)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

double contrast(const QColor& first, const QColor& second)
{
    const auto [darker, lighter] = std::minmax({luminance(first), luminance(second)});
    return (lighter + 0.05) / (darker + 0.05);
}

QImage greyTile(TileLook look)
{
    QImage image(48, 48, QImage::Format_RGB32);
    image.fill(theme().paper);
    QPainter painter(&image);
    paintTile(painter, image.rect(), {"E", look});
    painter.end();
    return image.convertToFormat(QImage::Format_Grayscale8);
}

int clearlyDifferentPixels(const QImage& first, const QImage& second)
{
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x)
            count += int(std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 48);
    }
    return count;
}

QString accessibleText(const QAccessibleInterface* element)
{
    QString text;
    for (const auto kind : {QAccessible::Name, QAccessible::Description, QAccessible::Value})
        text += element->text(kind) + u'\n';
    for (int child = 0; child < element->childCount(); ++child)
        text += accessibleText(element->child(child));
    return text;
}

} // namespace

class LookTest : public QObject {
    Q_OBJECT

private slots:
    void themesAreReadable_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"light", "dark", "contrast"})
            QTest::newRow(name) << name;
    }

    void themesAreReadable()
    {
        QFETCH(QString, name);
        WindowDriver driver;
        driver.storage().preferences().set(preference::theme, name);
        const Theme& look = theme();
        QCOMPARE(int(look.kind), QStringList({"light", "dark", "contrast"}).indexOf(name));
        const double least = look.kind == ThemeKind::HighContrast ? 7 : 4.5;
        for (const QColor& behind : {look.paper, look.surface, look.accentWash}) {
            for (const QColor& ink : {look.ink, look.mutedInk, look.accent, look.danger})
                QVERIFY2(contrast(ink, behind) >= 4.5,
                         qPrintable(ink.name() + " on " + behind.name()));
        }
        for (int kind = 0; kind <= int(TileLook::Missed); ++kind) {
            const TileColours tile = tileColours(TileLook(kind));
            QVERIFY2(contrast(tile.ink, tile.fill.isValid() ? tile.fill : look.paper) >= least,
                     qPrintable(QString("tile look %1").arg(kind)));
        }
        QVERIFY(contrast(look.outline, look.paper) >= 3);
        QVERIFY(contrast(look.outline, look.surface) >= 3);

        const QList<TileLook> keys{TileLook::Key, TileLook::Right, TileLook::Elsewhere,
                                   TileLook::Absent};
        for (qsizetype first = 0; first < keys.size(); ++first) {
            for (const TileLook second : keys.mid(first + 1))
                QVERIFY(clearlyDifferentPixels(greyTile(keys.at(first)), greyTile(second)) > 80);
        }
    }

    void followsTheSystemMidRound()
    {
        WindowDriver driver;
        driver.play(game::hangman, "house");
        driver.type("sz");
        const QPalette before = QGuiApplication::palette();
        QApplication::setPalette(QPalette(QColor(0x303030)));
        WindowDriver::settle();
        QCOMPARE(theme().kind, ThemeKind::Dark);
        const QImage shown = driver.window().grab().toImage();
        QCOMPARE(shown.pixelColor(2, 200), theme().paper);
        for (const QLabel* label : driver.window().findChildren<QLabel*>())
            QVERIFY(contrast(label->palette().color(label->foregroundRole()), theme().paper) >=
                    4.5);
        QCOMPARE(driver.tiles("word"), "___S_");
        QApplication::setPalette(before);
        WindowDriver::settle();
        QCOMPARE(theme().kind, ThemeKind::Light);
    }

    void markupInANameStaysText_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"<b>Al</b>", "=1+1", "%1", "%n & %2"})
            QTest::newRow(name) << name;
    }

    void markupInANameStaysText()
    {
        QFETCH(QString, name);
        WindowDriver driver;
        driver.play(game::guess, "cat");
        driver.type(name);
        driver.click("startButton");
        driver.type("cat");
        driver.click("enterButton");
        driver.click("stopButton");
        QCOMPARE(driver.text("heading"), "Well played, " + name + "!");
        QCOMPARE(driver.find<QLabel>("heading").textFormat(), Qt::PlainText);
        driver.go({screen::progress});
        driver.click("guessTab");
        QVERIFY(accessibleText(QAccessible::queryAccessibleInterface(&driver.find("topFive")))
                    .contains(name));
    }

    void aGuessIsAnnouncedAndTheSecretIsNot()
    {
        WindowDriver driver;
        driver.play(game::hangman, "house");
        driver.type("s");
        const QString heard =
            accessibleText(QAccessible::queryAccessibleInterface(&driver.window()));
        QVERIFY(heard.contains("S fills 1 place. Position: 4. 7 guesses left."));
        QVERIFY(heard.contains("Word: blank, blank, blank, S, blank"));
        QVERIFY(!heard.contains("house", Qt::CaseInsensitive));
        QVERIFY(!heard.contains("H, O"));
    }

    void theKeyboardFollowsTheSetting_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("start");
        QTest::newRow("alphabetical") << "alphabetical"
                                      << "ABCDEF";
        QTest::newRow("qwerty") << "qwerty"
                                << "QWERTY";
        QTest::newRow("azerty") << "azerty"
                                << "AZERTY";
        QTest::newRow("qwertz") << "qwertz"
                                << "QWERTZ";
    }

    void theKeyboardFollowsTheSetting()
    {
        QFETCH(QString, layout);
        QFETCH(QString, start);
        WindowDriver driver;
        driver.storage().preferences().set(preference::keyboard, layout);
        driver.play(game::hangman, "bär", {}, "de");
        QString letters;
        for (const TileButton* key : driver.find<LetterKeyboard>("keyboard").buttons())
            letters += key->text();
        QCOMPARE(letters.left(6), start);
        QCOMPARE(Alphabet("de").sorted(letters), "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ");
    }

    void aGameExplainsItselfOnceAndUnderF1()
    {
        WindowDriver driver;
        driver.storage().preferences().set(preference::helpSeen, {});
        driver.click("hangmanButton");
        QVERIFY(driver.text("line2").contains("Seven"));
        driver.click("backButton");
        driver.click("hangmanButton");
        QVERIFY(!driver.shows("helpStrip"));
        driver.press(Qt::Key_F1);
        QVERIFY(driver.shows("helpStrip"));
    }

    void inAShortWindowHelpStandsInForThePage()
    {
        WindowDriver driver({800, 450});
        driver.storage().preferences().set(preference::helpSeen, {});
        driver.play(game::hangman, "house");
        QVERIFY(!driver.shows("keyboard"));
        driver.press(Qt::Key_Return);
        driver.type("s");
        QCOMPARE(driver.tiles("word"), "___S_");
    }

    void theLanguageChangesAtOnceWithQtsOwnStrings()
    {
        WindowDriver driver;
        driver.click("settingsButton");
        driver.find<QComboBox>("interfaceBox").setCurrentText("Deutsch");
        WindowDriver::settle();
        QCOMPARE(driver.text("titleLabel"), "Optionen");
        QCOMPARE(
            QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text(),
            "Abbrechen");
        driver.go({game::hangman});
        QVERIFY(driver.text("wordsButton").endsWith("Deutsch"));
    }
};

WORDHALL_TEST(LookTest)
#include "look_test.moc"
