#include "ui/theme/hall_style.h"

#include "ui/theme/control_painting.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "ui/theme/widget_look.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QStyleOption>
#include <QStyledItemDelegate>

namespace wordhall {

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

QSize HallStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                  const QSize& contents, const QWidget* widget) const
{
    const Theme& look = theme();
    const int target = look.px(Theme::target);
    const int padding = 2 * look.px(controlPadding);
    QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton: {
        const bool inDialog = widget && qobject_cast<QDialogButtonBox*>(widget->parentWidget());
        return {std::max(inDialog ? look.px(96) : target, contents.width() + padding + look.px(4)),
                target};
    }
    case CT_ComboBox:
        return {contents.width() + padding + look.px(chevronWidth), target};
    case CT_LineEdit:
        return {contents.width() + padding, target};
    case CT_CheckBox:
        return {size.width() + look.px(Theme::grid), target};
    case CT_ItemViewItem:
        return {size.width(), std::max(size.height(), target)};
    case CT_HeaderSection:
        return {QFontMetrics(Theme::font(look.px(13)))
                        .horizontalAdvance(static_cast<const QStyleOptionHeader*>(option)->text) +
                    look.px(Theme::grid + 4),
                target};
    case CT_MenuItem: {
        const auto* item = static_cast<const QStyleOptionMenuItem*>(option);
        if (item->menuItemType != QStyleOptionMenuItem::Separator)
            size.setHeight(target);
        return size + QSize(padding, 0);
    }
    case CT_MenuBarItem:
        return {contents.width() + padding, look.px(26)};
    default:
        return size;
    }
}

QRect HallStyle::subElementRect(SubElement element, const QStyleOption* option,
                                const QWidget* widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == SE_LineEditContents && frame && frame->lineWidth > 0) {
        const int padding = theme().px(controlPadding) - 4;
        return rect.adjusted(padding, 0, -padding, 0);
    }
    if (element == SE_CheckBoxClickRect)
        return option->rect;
    if (element == SE_CheckBoxFocusRect)
        return rect.adjusted(-2, -4, 2, 4).intersected(option->rect);
    return rect;
}

QRect HallStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const
{
    const QRect whole = option->rect;
    const int arrow = theme().px(chevronWidth + Theme::grid);
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return whole.adjusted(theme().px(controlPadding) - 1, theme().px(3), -arrow,
                              -theme().px(3));
    if (control == CC_ComboBox && part == SC_ComboBoxArrow)
        return whole.adjusted(whole.width() - arrow, 0, 0, 0);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

int HallStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const
{
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return theme().px(22);
    case PM_CheckBoxLabelSpacing:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return theme().px(Theme::grid);
    case PM_FocusFrameHMargin:
        return theme().px(Theme::grid) - 1;
    case PM_MenuButtonIndicator:
        return theme().px(chevronWidth - 6);
    case PM_ScrollBarExtent:
        return theme().px(14);
    case PM_ScrollBarSliderMin:
        return theme().px(Theme::target);
    case PM_MenuHMargin:
    case PM_MenuVMargin:
        return theme().px(4);
    case PM_MenuBarItemSpacing:
        return 0;
    case PM_MenuBarHMargin:
        return theme().px(Theme::grid);
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int HallStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returnData) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_UnderlineShortcut:
        return 0;
    case SH_Menu_Scrollable:
        return 1;
    case SH_Table_GridLineColor:
        return int(theme().line.rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

} // namespace wordhall
