#include "ui/widgets/accessibility.h"

#include <QAccessibleWidget>
#include <QMetaEnum>
#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <utility>

namespace wordhall {
namespace {

QAccessibleInterface* accessibleFor(const QString&, QObject* object)
{
    auto* widget = qobject_cast<QWidget*>(object);
    const int at = widget ? widget->metaObject()->indexOfClassInfo("AccessibleRole") : -1;
    if (at < 0)
        return nullptr;
    const char* name = widget->metaObject()->classInfo(at).value();
    const int role = QMetaEnum::fromType<QAccessible::Role>().keyToValue(name);
    return role < 0 ? nullptr : new QAccessibleWidget(widget, QAccessible::Role(role));
}

} // namespace

void installAccessibleRoles()
{
    QAccessible::installFactory(accessibleFor);
}

void announce(QWidget* source, const QString& text)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent announcement(source, text);
    QAccessible::updateAccessibility(&announcement);
#elif defined(Q_OS_WIN)
    // Older Qt has no announcements, but turns a value that is text into a notification. Each one
    // cuts off the last, so all that one move has to say goes as one.
    static QStringList waiting;
    waiting.append(text);
    QTimer::singleShot(0, [window = QPointer(source->window())] {
        const QString spoken = std::exchange(waiting, {}).join(u'\n');
        if (!window || spoken.isEmpty())
            return;
        QAccessibleValueChangeEvent notification(window.data(), spoken);
        QAccessible::updateAccessibility(&notification);
    });
#else
    // Older Qt has no announcements. Orca speaks a change to the description of whatever has the
    // focus.
    QAccessibleEvent alert(source, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    static QPointer<QWidget> described;
    QWidget* focused = source->window()->focusWidget();
    if (described && described != focused)
        described->setAccessibleDescription({});
    described = focused;
    if (focused)
        focused->setAccessibleDescription(text);
#endif
}

} // namespace wordhall
