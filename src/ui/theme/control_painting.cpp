#include "ui/theme/control_painting.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "ui/theme/widget_look.h"

#include <algorithm>

namespace wordhall {
namespace {

bool hasKeyboardFocus(const QStyleOption& option)
{
    return hasState(option, QStyle::State_HasFocus) &&
           (hasState(option, QStyle::State_KeyboardFocusChange) ||
            theme().kind == ThemeKind::HighContrast);
}

bool isLivePrimary(const QStyleOption& option, const QWidget* widget)
{
    return roleOf(widget) == u"primary" && hasState(option, QStyle::State_Enabled);
}

} // namespace

bool hasState(const QStyleOption& option, QStyle::State state)
{
    return (option.state & state) == state;
}

QColor inkFor(const QStyleOption& option)
{
    return hasState(option, QStyle::State_Enabled)
               ? theme().ink
               : theme().palette().color(QPalette::Disabled, QPalette::Text);
}

void paintButtonPanel(QPainter& painter, const QStyleOption& option, const QWidget* widget)
{
    const Theme& look = theme();
    const bool primary = isLivePrimary(option, widget);
    const bool enabled = hasState(option, QStyle::State_Enabled);
    const bool quiet = roleOf(widget) == u"quiet";
    const qreal press = hasState(option, QStyle::State_Sunken)                 ? 0.16
                        : enabled && hasState(option, QStyle::State_MouseOver) ? 0.07
                                                                               : 0;
    const QColor base = primary ? look.accent : (quiet || !enabled ? look.paper : look.surface);
    const QColor fill = (quiet || !enabled) && press == 0 ? QColor() : blend(base, look.ink, press);
    const QColor border =
        primary || quiet ? QColor() : blend(look.line, look.outline, enabled * 0.4);
    const qreal radius = look.px(Theme::radius);
    if (hasState(option, QStyle::State_On) && !primary)
        paintBox(painter, option.rect, radius, look.accentWash, look.accent, look.px(3));
    else
        paintBox(painter, option.rect, radius, fill, border, look.px(1));
    if (hasKeyboardFocus(option))
        paintFocusRing(painter, option.rect, radius);
}

void paintChevron(QPainter& painter, const QStyleOption& option, const QColor& colour)
{
    const qreal size = theme().px(10);
    const QRectF box(option.rect.right() - theme().px(controlPadding) - size,
                     option.rect.center().y() + 1 - size / 4, size, size / 2);
    paintStroke(painter, box, {{0, 0}, {0.5, 1}, {1, 0}}, colour, 1.8 * theme().scale);
}

void paintButtonLabel(QPainter& painter, const QStyleOptionButton& button, const QWidget* widget)
{
    const QColor colour = isLivePrimary(button, widget) ? theme().onAccent : inkFor(button);
    const bool hasMenu = button.features.testFlag(QStyleOptionButton::HasMenu);
    const int padding = theme().px(hasMenu ? controlPadding : 2);
    QRect room = button.rect.adjusted(padding, 0,
                                      -padding - (hasMenu ? theme().px(chevronWidth - 6) : 0), 0);
    const bool hasIcon = !button.icon.isNull();
    if (hasIcon) {
        const int gap = button.text.isEmpty() ? 0 : theme().px(6);
        const int width = button.iconSize.width() + gap +
                          button.fontMetrics.size(Qt::TextShowMnemonic, button.text).width();
        const int left = room.left() + (hasMenu ? 0 : std::max(0, room.width() - width) / 2);
        button.icon.paint(&painter,
                          QRect(QPoint(left, room.center().y() + 1 - button.iconSize.height() / 2),
                                button.iconSize));
        room.setLeft(left + button.iconSize.width() + gap);
    }
    painter.setPen(colour);
    painter.drawText(room,
                     (hasMenu || hasIcon ? Qt::AlignLeft : Qt::AlignHCenter) | Qt::AlignVCenter |
                         Qt::TextHideMnemonic,
                     button.fontMetrics.elidedText(button.text, Qt::ElideRight, room.width() + 1,
                                                   Qt::TextShowMnemonic));
    if (hasMenu)
        paintChevron(painter, button, colour);
}

void paintField(QPainter& painter, const QStyleOption& option)
{
    const Theme& look = theme();
    const bool focused = hasState(option, QStyle::State_HasFocus);
    paintBox(painter, option.rect, look.px(Theme::radius), look.surface,
             focused ? look.accent : look.outline, look.px(focused ? 2 : 1));
    if (focused && look.kind == ThemeKind::HighContrast)
        paintFocusRing(painter, option.rect, look.px(Theme::radius));
}

void paintCheck(QPainter& painter, const QStyleOption& option)
{
    const Theme& look = theme();
    const bool on = hasState(option, QStyle::State_On);
    paintBox(painter, option.rect, look.px(6), on ? look.accent : look.surface,
             on ? QColor() : look.outline, 1.5 * look.scale);
    if (on) {
        paintStroke(painter, option.rect, {{0.27, 0.52}, {0.44, 0.69}, {0.74, 0.33}}, look.onAccent,
                    2.2 * look.scale);
    }
}

void paintHeader(QPainter& painter, const QStyleOptionHeader& header)
{
    const Theme& look = theme();
    painter.fillRect(header.rect, look.surface);
    painter.fillRect(header.rect.adjusted(0, header.rect.height() - look.px(1), 0, 0), look.line);
    QString text = header.text;
    if (header.sortIndicator != QStyleOptionHeader::None)
        text += header.sortIndicator == QStyleOptionHeader::SortDown ? u" ↑" : u" ↓";
    painter.save();
    painter.setFont(Theme::font(look.px(13)));
    painter.setPen(look.mutedInk);
    const int margin = look.px(Theme::grid);
    if (header.textAlignment.testFlag(Qt::AlignRight))
        painter.drawText(header.rect.adjusted(0, 0, -margin, 0), int(header.textAlignment), text);
    else
        painter.drawText(header.rect.adjusted(margin, 0, 0, 0), Qt::AlignLeft | Qt::AlignVCenter,
                         text);
    painter.restore();
}

QColor rowFill(const QStyleOption& option)
{
    return hasState(option, QStyle::State_Selected) ? theme().accentWash : QColor(Qt::transparent);
}

} // namespace wordhall
