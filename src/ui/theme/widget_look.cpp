#include "ui/theme/widget_look.h"

#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QLayout>
#include <QPushButton>

namespace wordhall {
namespace {

struct TextRole {
    QStringView name;
    int size;
    bool bold;
    QPalette::ColorRole colour;
};

constexpr TextRole textRoles[] = {
    {u"title", 24, true, QPalette::WindowText},
    {u"subtitle", 21, true, QPalette::WindowText},
    {u"heading", 18, true, QPalette::WindowText},
    {u"figure", 24, true, QPalette::WindowText},
    {u"caption", 13, false, QPalette::PlaceholderText},
    {u"small", 13, false, QPalette::WindowText},
    {u"muted", Theme::bodyText, false, QPalette::PlaceholderText},
    {u"plain", Theme::bodyText, false, QPalette::WindowText},
    {u"error", Theme::bodyText, false, QPalette::BrightText},
    {u"success", Theme::bodyText, true, QPalette::Link},
    {u"primary", Theme::bodyText, true, QPalette::ButtonText},
};

/// The value that the form gave, remembered from the first time it was seen.
int scaledFromForm(QObject* object, const char* name, int current)
{
    if (!object->property(name).isValid())
        object->setProperty(name, current);
    const int designed = object->property(name).toInt();
    return designed <= 0 || designed >= QWIDGETSIZE_MAX ? current : theme().px(designed);
}

void scaleLayout(QLayout* layout)
{
    if (!layout || layout->objectName().isEmpty())
        return;
    const QMargins margins = layout->contentsMargins();
    layout->setContentsMargins(scaledFromForm(layout, "formLeft", margins.left()),
                               scaledFromForm(layout, "formTop", margins.top()),
                               scaledFromForm(layout, "formRight", margins.right()),
                               scaledFromForm(layout, "formBottom", margins.bottom()));
    if (layout->spacing() > 0)
        layout->setSpacing(scaledFromForm(layout, "formSpacing", layout->spacing()));
    for (int at = 0; at < layout->count(); ++at)
        scaleLayout(layout->itemAt(at)->layout());
}

void scaleLimits(QWidget* widget)
{
    if (widget->isWindow() || widget->objectName().isEmpty() ||
        widget->objectName().startsWith("qt_"))
        return;
    widget->setMaximumSize(scaledFromForm(widget, "formMaxWidth", widget->maximumWidth()),
                           scaledFromForm(widget, "formMaxHeight", widget->maximumHeight()));
    widget->setMinimumSize(scaledFromForm(widget, "formMinWidth", widget->minimumWidth()),
                           scaledFromForm(widget, "formMinHeight", widget->minimumHeight()));
}

} // namespace

QString roleOf(const QWidget* widget)
{
    return widget ? widget->property("role").toString() : QString();
}

void setRole(QWidget* widget, const QString& role)
{
    if (roleOf(widget) == role)
        return;
    widget->setProperty("role", role);
    applyLook(widget);
    widget->update();
}

void applyLook(QWidget* widget)
{
    const QString name = roleOf(widget);
    for (const TextRole& role : textRoles) {
        if (role.name == name) {
            widget->setFont(Theme::font(theme().px(role.size), role.bold));
            widget->setForegroundRole(role.colour);
        }
    }
    auto* header = qobject_cast<QHeaderView*>(widget);
    if (header && header->orientation() == Qt::Vertical)
        header->setDefaultSectionSize(theme().px(Theme::target));
    scaleLayout(widget->layout());
    scaleLimits(widget);
}

} // namespace wordhall
