#include "ui/widgets/labels.h"

#include "ui/theme/widget_look.h"
#include "ui/widgets/accessibility.h"

#include <QLocale>
#include <QPainter>

#include <utility>

namespace wordhall {
namespace {

void paintLabelText(QLabel& label, const QString& text)
{
    QPainter painter(&label);
    painter.setPen(label.palette().color(label.foregroundRole()));
    painter.drawText(label.contentsRect(), int(label.alignment()), text);
}

} // namespace

void ElidedLabel::paintEvent(QPaintEvent*)
{
    paintLabelText(*this,
                   fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
}

void CountLabel::setValue(int value)
{
    if (value > m_value && isVisible()) {
        m_from = m_value;
        m_count.play();
    } else if (value != m_value) {
        m_count.stop();
    }
    m_value = value;
    setText(locale().toString(value));
}

void CountLabel::paintEvent(QPaintEvent*)
{
    paintLabelText(*this,
                   locale().toString(m_from + qRound((m_value - m_from) * m_count.progress())));
}

int WrappedLabel::heightForWidth(int width) const
{
    const std::tuple now(text(), font(), contentsMargins(), minimumHeight());
    if (std::exchange(m_measured, now) != now)
        m_heights.clear();
    if (!m_heights.contains(width))
        m_heights.insert(width, QLabel::heightForWidth(width));
    return m_heights.value(width);
}

void MessageLabel::say(const QString& text, Tone tone, const QString& spoken)
{
    setRole(this, tone == Tone::Plain ? "plain" : (tone == Tone::Good ? "success" : "error"));
    setText(text);
    setAccessibleName(spoken.isEmpty() ? text : spoken);
    if (!text.isEmpty())
        announce(this, accessibleName());
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', QStringLiteral("&&")).replace(u'\t', u' ');
}

} // namespace wordhall
