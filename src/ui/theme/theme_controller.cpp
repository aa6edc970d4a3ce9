#include "ui/theme/theme_controller.h"

#include "ui/theme/hall_style.h"
#include "ui/theme/widget_look.h"

#include <QApplication>
#include <QWidget>

namespace wordhall {

ThemeController::ThemeController(Preferences& preferences, QObject* parent)
    : QObject(parent), m_preferences(preferences)
{
    if (!qobject_cast<HallStyle*>(QApplication::style())) {
        Theme::loadFonts();
        QApplication::setStyle(new HallStyle);
    }
    connect(&m_system, &SystemLook::mayHaveChanged, this, &ThemeController::refresh);
    connect(&preferences, &Preferences::changed, this, &ThemeController::refresh);
    refresh();
}

void ThemeController::fitWindow(QSize size)
{
    // Steps of an eighth, so that dragging an edge does not restyle the window at every pixel.
    const qreal room = std::min(size.width() / 1040.0, size.height() / 660.0);
    const qreal scale = std::clamp(std::floor(room * 8) / 8, 1.0, 3.0);
    if (std::exchange(m_scale, scale) != scale)
        refresh();
}

void ThemeController::setReadingAids(const ReadingAids& aids)
{
    if (std::exchange(m_aids, aids) != aids)
        refresh();
}

void ThemeController::refresh()
{
    const qsizetype chosen =
        QStringList{"light", "dark", "contrast"}.indexOf(m_preferences.get(preference::theme));
    Theme wanted = Theme::of(chosen < 0 ? m_system.kind() : ThemeKind(chosen));
    wanted.scale = m_scale;
    wanted.animated = m_preferences.get(preference::animations);
    wanted.aids = m_aids;
    const bool sameKind = wanted.kind == theme().kind && wanted.aids == theme().aids;
    setTheme(wanted);

    // A desktop that changes its theme also wipes the application's palettes and fonts.
    const QFont font = Theme::font(wanted.px(Theme::bodyText));
    const QPalette palette = wanted.palette();
    if (sameKind && QApplication::font() == font && QApplication::palette("QWidget") == palette)
        return;
    QApplication::setFont(font);
    for (const char* widgetClass : {"QWidget", "QMenu", "QMenuBar", "QAbstractItemView"})
        QApplication::setPalette(palette, widgetClass);
    for (QWidget* widget : QApplication::allWidgets()) {
        applyLook(widget);
        QEvent restyled(QEvent::StyleChange);
        QApplication::sendEvent(widget, &restyled);
    }
}

} // namespace wordhall
