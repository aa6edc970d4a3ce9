#include "support/test_registry.h"
#include "window_support/scenes.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/tile_button.h"
#include "ui/widgets/tile_row.h"
#include "ui/widgets/words_button.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollArea>
#include <QTest>

using namespace wordhall;
using testing::WindowDriver;

namespace {

/// The widgets that Wordhall placed, without the inner parts of Qt's own controls.
QList<QWidget*> placedChildren(const QWidget& parent)
{
    if (const auto* area = qobject_cast<const QScrollArea*>(&parent))
        return {area->viewport()};
    if (qobject_cast<const QAbstractScrollArea*>(&parent) ||
        qobject_cast<const QComboBox*>(&parent))
        return {};
    QList<QWidget*> children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf(
        [](const QWidget* child) { return !child->isVisible() || child->isWindow(); });
    return children;
}

bool cutsItsText(const QWidget& widget)
{
    if (qobject_cast<const ElidedLabel*>(&widget) || qobject_cast<const WordsButton*>(&widget))
        return widget.height() < widget.minimumSizeHint().height();
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label && label->wordWrap())
        return label->heightForWidth(label->width()) > label->height();
    if (const auto* combo = qobject_cast<const QComboBox*>(&widget))
        return combo->fontMetrics().horizontalAdvance(combo->currentText()) >
               combo->width() - theme().px(44);
    if (const auto* row = qobject_cast<const TileRow*>(&widget)) {
        const QList<QRectF> tiles = row->tileRects();
        return std::any_of(tiles.begin(), tiles.end(), [row](const QRectF& tile) {
            return !QRectF(row->rect()).contains(tile) || tile.width() < 20;
        });
    }
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget)) {
        for (const QHeaderView* header : view->findChildren<QHeaderView*>()) {
            for (int at = 0; header->isVisible() && at < header->count(); ++at) {
                if (header->sectionSize(at) < header->sectionSizeHint(at))
                    return true;
            }
        }
    }
    const bool hasText =
        qobject_cast<const QLabel*>(&widget) || qobject_cast<const QAbstractButton*>(&widget);
    // A button with a layout holds labels, which are checked in their turn.
    return hasText && !qobject_cast<const TileButton*>(&widget) && !widget.layout() &&
           widget.sizeHint().width() > widget.width();
}

QString accessibilityFault(QWidget& widget)
{
    const bool isControl = qobject_cast<QAbstractButton*>(&widget) ||
                           qobject_cast<QComboBox*>(&widget) || qobject_cast<QLineEdit*>(&widget);
    if (isControl && std::min(widget.width(), widget.height()) < Theme::target)
        return "is too small to click";
    const bool takesFocus = (widget.focusPolicy() & Qt::TabFocus) != 0;
    const bool isNamedPicture = widget.children().isEmpty() && !widget.accessibleName().isEmpty();
    if (!isControl && !takesFocus && !isNamedPicture && !qobject_cast<TileRow*>(&widget))
        return {};
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&widget);
    if (accessible->text(QAccessible::Name).isEmpty())
        return "has no accessible name";
    return accessible->role() == QAccessible::Client ? "has no accessible role" : "";
}

void collectFaults(const QString& scene, const QWidget& parent, QStringList& faults)
{
    const QList<QWidget*> children = placedChildren(parent);
    for (QWidget* child : children) {
        const auto report = [&](const QString& fault) {
            faults.append(
                QString("%1: %2 %3 %4")
                    .arg(scene, child->metaObject()->className(), child->objectName(), fault));
        };
        if (!child->size().isEmpty() && !parent.rect().contains(child->geometry()))
            report(QString("(%1×%2) is cut off").arg(child->width()).arg(child->height()));
        if (cutsItsText(*child))
            report("cuts its text");
        if (const QString fault = accessibilityFault(*child); !fault.isEmpty())
            report(fault);
        if (const auto* label = qobject_cast<QLabel*>(child);
            label && label->textFormat() != Qt::PlainText)
            report("would show markup");
        for (const QWidget* sibling : children) {
            if (sibling < child && sibling->geometry().intersects(child->geometry()))
                report("overlaps " + sibling->objectName());
        }
        collectFaults(scene, *child, faults);
    }
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void everyScreenFitsAndIsAccessible_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        // 450 is what 1366×768 at 150% leaves below the title bar and above the task bar.
        for (const char* language : {"en", "de", "fr", "es"})
            QTest::addRow("%s smallest", language) << language << QSize(800, 450);
        QTest::addRow("de 800×560") << "de" << QSize(800, 560);
        QTest::addRow("fr 1300×825") << "fr" << QSize(1300, 825);
        QTest::addRow("de 4K") << "de" << QSize(3840, 2160);
    }

    void everyScreenFitsAndIsAccessible()
    {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        WindowDriver driver(size);
        driver.storage().preferences().set(preference::interfaceLanguage, language);
        WindowDriver::settle();
        QStringList faults;
        testing::visitScenes(driver, [&](const QString& scene, const QWidget& top) {
            if (top.width() > size.width() || top.height() > size.height())
                faults.append(scene + " is larger than the window");
            collectFaults(scene, top, faults);
        });
        for (const QString& fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

    void theCheckNoticesAFault()
    {
        WindowDriver driver;
        driver.find("progressButton").resize(20, 20);
        QStringList faults;
        collectFaults("home", driver.window(), faults);
        QCOMPARE(faults.size(), 2);
    }

    void theWindowRemembersItsSize()
    {
        WindowDriver driver({800, 500});
        driver.window().resize(800, 520);
        driver.window().close();
        const MainWindow reopened(driver.storage());
        QCOMPARE(reopened.size(), QSize(800, 520));
    }
};

WORDHALL_TEST(LayoutTest)
#include "layout_test.moc"
