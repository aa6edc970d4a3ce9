#include "ui/theme/hall_style.h"

#include "ui/theme/theme.h"

#include <QDialogButtonBox>
#include <QStyleOption>

namespace wordhall {

QSize HallStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                  const QSize& contents, const QWidget* widget) const
{
    const Theme& look = theme();
    const int target = look.px(Theme::target);
    const int padding = 2 * look.px(textPadding);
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
        const int padding = theme().px(textPadding) - 4;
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
        return whole.adjusted(theme().px(textPadding) - 1, theme().px(3), -arrow, -theme().px(3));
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
