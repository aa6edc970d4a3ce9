#include "ui/widgets/accessibility.h"

#include <QAccessibleWidget>
#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <utility>

namespace wordhall {
namespace {

QAccessibleInterface* accessibleFor(const QString& className, QObject* object)
{
    static const QHash<QString, QAccessible::Role> roles{
        {"wordhall::TileRow", QAccessible::StaticText},
        {"wordhall::TrayView", QAccessible::StaticText},
        {"wordhall::GoalBoard", QAccessible::StaticText},
        {"wordhall::UpcomingWords", QAccessible::StaticText},
        {"wordhall::ProgressTrack", QAccessible::Graphic},
        {"wordhall::LetterKeyboard", QAccessible::Grouping},
        {"wordhall::HangmanPicture", QAccessible::Graphic},
        {"wordhall::PictureView", QAccessible::Graphic},
        {"wordhall::DifferenceView", QAccessible::Graphic},
        {"wordhall::CardArt", QAccessible::Graphic},
        {"wordhall::LivesView", QAccessible::Graphic},
        {"wordhall::LevelTrack", QAccessible::Graphic},
        {"wordhall::ScoreChart", QAccessible::Chart},
        {"wordhall::Page", QAccessible::Pane},
    };
    if (!roles.contains(className) || !object->isWidgetType())
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget*>(object), roles.value(className));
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
