#include "ui/sound/hear_button.h"

#include "ui/sound/speaker.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "ui/theme/widget_look.h"
#include "ui/widgets/accessibility.h"

#include <QPainter>
#include <QPolygonF>
#include <QToolTip>

#include <algorithm>

namespace wordhall {

void paintLoudspeaker(QPainter& painter, const QRectF& square, const QColor& ink)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 100, square.height() / 100);
    painter.setPen(QPen(ink, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF({{26, 43}, {35, 43}, {47, 33}, {47, 67}, {35, 57}, {26, 57}}));
    for (const qreal radius : {14.0, 26.0})
        painter.drawArc(QRectF(48 - radius, 50 - radius, 2 * radius, 2 * radius), -42 * 16,
                        84 * 16);
    painter.restore();
}

HearButton::HearButton(QWidget* parent) : QPushButton(parent)
{
    setAccessibleName(tr("Hear the word"));
    setToolTip(accessibleName());
    setAttribute(Qt::WA_Hover);
    setAutoDefault(false);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QPushButton::clicked, this, [this] {
        speaker().say(m_word, m_language);
        m_isWaiting = true;
        explainSilence();
    });
    connect(&speaker(), &Speaker::voicesFound, this, &HearButton::explainSilence);
}

void HearButton::setWord(const QString& word, const QString& language)
{
    m_word = word;
    m_language = language;
    m_isWaiting = false;
    setVisible(!word.isEmpty());
}

void HearButton::explainSilence()
{
    if (!m_isWaiting)
        return;
    const std::optional<QStringList> voices = speaker().voicesFor(m_language);
    m_isWaiting = !voices;
    if (!voices || !voices->isEmpty())
        return;
    const QString advice = Speaker::howToGetAVoice(m_language);
    QToolTip::showText(mapToGlobal(rect().bottomLeft()), "<p>" + advice.toHtmlEscaped(), this);
    announce(this, advice);
}

QSize HearButton::sizeHint() const
{
    return QSize(1, 1) * theme().px(Theme::target);
}

void HearButton::paintEvent(QPaintEvent*)
{
    const Theme& colours = theme();
    const bool isPrimary = roleOf(this) == u"primary";
    const qreal size = std::min(width(), height());
    QRectF square(0, 0, size, size);
    square.moveCenter(QRectF(rect()).center());
    const QColor fill = isPrimary ? colours.accent : colours.accentWash;
    const qreal pressed = isDown() ? 0.2 : (underMouse() ? 0.1 : 0);
    QPainter painter(this);
    paintBox(painter, square, size / 2, blend(fill, colours.ink, pressed));
    if (hasFocus())
        paintFocusRing(painter, square, size / 2);
    paintLoudspeaker(painter, square, isPrimary ? colours.onAccent : colours.accent);
}

} // namespace wordhall
