#include "ui/theme/hall_style.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "ui/theme/widget_look.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QStyleOption>
#include <QStyledItemDelegate>

namespace wordhall {
namespace {

bool hasState(const QStyleOption& option, QStyle::State state)
{
    return (option.state & state) == state;
}

bool hasKeyboardFocus(const QStyleOption& option)
{
    return hasState(option, QStyle::State_HasFocus) &&
           (hasState(option, QStyle::State_KeyboardFocusChange) ||
            theme().kind == ThemeKind::HighContrast);
}

QColor inkFor(const QStyleOption& option)
{
    return hasState(option, QStyle::State_Enabled)
               ? theme().ink
               : theme().palette().color(QPalette::Disabled, QPalette::Text);
}

bool isLivePrimary(const QStyleOption& option, const QWidget* widget)
{
    return roleOf(widget) == u"primary" && hasState(option, QStyle::State_Enabled);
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
    const QRectF box(option.rect.right() - theme().px(HallStyle::textPadding) - size,
                     option.rect.center().y() + 1 - size / 4, size, size / 2);
    paintStroke(painter, box, {{0, 0}, {0.5, 1}, {1, 0}}, colour, 1.8 * theme().scale);
}

void paintButtonLabel(QPainter& painter, const QStyleOptionButton& button, const QWidget* widget)
{
    const QColor colour = isLivePrimary(button, widget) ? theme().onAccent : inkFor(button);
    const bool hasMenu = button.features.testFlag(QStyleOptionButton::HasMenu);
    const int padding = theme().px(hasMenu ? HallStyle::textPadding : 2);
    const QRect room = button.rect.adjusted(
        padding, 0, -padding - (hasMenu ? theme().px(HallStyle::chevronWidth - 6) : 0), 0);
    painter.setPen(colour);
    painter.drawText(room,
                     (hasMenu ? Qt::AlignLeft : Qt::AlignHCenter) | Qt::AlignVCenter |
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

} // namespace

HallStyle::HallStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void HallStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    // Labels show names, words and paths. None of them may ever be taken for markup.
    if (auto* label = qobject_cast<QLabel*>(widget))
        label->setTextFormat(Qt::PlainText);
    // This makes Enter press the focused button outside dialogs too.
    auto* button = qobject_cast<QPushButton*>(widget);
    if (button && !qobject_cast<QDialog*>(widget->window()))
        button->setAutoDefault(true);
    if (auto* combo = qobject_cast<QComboBox*>(widget))
        combo->setItemDelegate(new QStyledItemDelegate(combo));
    applyLook(widget);
}

void HallStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const
{
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonCommand:
        return paintButtonPanel(*painter, *option, widget);
    case PE_PanelLineEdit:
        if (frame && frame->lineWidth > 0)
            paintField(*painter, *option);
        else if (!widget || !qobject_cast<QComboBox*>(widget->parentWidget()))
            painter->fillRect(option->rect, theme().surface);
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return paintCheck(*painter, *option);
    case PE_FrameFocusRect:
        if (hasState(*option, State_KeyboardFocusChange))
            paintBox(*painter, option->rect, theme().px(6), {}, theme().focus,
                     theme().px(theme().focusWidth / 2 + 1));
        return;
    case PE_PanelMenu:
        return paintBox(*painter, option->rect, 0, theme().surface, theme().outline);
    case PE_FrameMenu:
        return;
    case PE_PanelItemViewRow:
    case PE_PanelItemViewItem:
        return painter->fillRect(option->rect, rowFill(*option));
    default:
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void HallStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const Theme& look = theme();
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
    const auto* menuItem = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_PushButton && button) {
        paintButtonPanel(*painter, *button, widget);
        paintButtonLabel(*painter, *button, widget);
    } else if (element == CE_Header && header) {
        paintHeader(*painter, *header);
    } else if (element == CE_ItemViewItem && item) {
        QStyleOptionViewItem washed = *item;
        washed.palette.setColor(QPalette::HighlightedText, look.ink);
        QProxyStyle::drawControl(element, &washed, painter, widget);
    } else if (element == CE_ShapedFrame && roleOf(widget) == u"card") {
        paintBox(*painter, widget->rect(), look.px(16), look.surface, look.line, look.px(1));
    } else if (element == CE_ShapedFrame && roleOf(widget) == u"notice") {
        paintBox(*painter, widget->rect(), 0, look.accentWash,
                 widget->isWindow() ? look.accent : QColor());
    } else if (element == CE_MenuBarEmptyArea || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, element == CE_MenuBarEmptyArea ? look.paper : look.surface);
    } else if (element == CE_MenuBarItem && menuItem) {
        const bool open = hasState(*option, State_Selected);
        painter->fillRect(option->rect, open ? look.accent : look.paper);
        painter->setPen(open ? look.onAccent : look.mutedInk);
        painter->drawText(option->rect,
                          Qt::AlignCenter | (open ? Qt::TextShowMnemonic : Qt::TextHideMnemonic),
                          menuItem->text);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void HallStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        if (combo->editable)
            paintField(*painter, *option);
        else
            paintButtonPanel(*painter, *option, widget);
        paintChevron(*painter, *option, inkFor(*option));
    } else if (control == CC_ScrollBar) {
        const bool inView =
            widget && widget->parentWidget() &&
            qobject_cast<QAbstractItemView*>(widget->parentWidget()->parentWidget());
        painter->fillRect(option->rect, inView ? theme().surface : theme().paper);
        const qreal inset = theme().px(hasState(*option, State_MouseOver) ? 2 : 4);
        const QRectF slider = QRectF(subControlRect(control, option, SC_ScrollBarSlider, widget))
                                  .adjusted(inset, inset, -inset, -inset);
        paintBox(*painter, slider, std::min(slider.width(), slider.height()) / 2, theme().outline);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace wordhall
