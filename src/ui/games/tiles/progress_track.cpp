#include "ui/games/tiles/progress_track.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

constexpr int stopSize = 22;
constexpr int stopNameHeight = 20;

QFont stopNameFont()
{
    return Theme::font(theme().px(13));
}

} // namespace

void ProgressTrack::setFraction(qreal fraction, Tone tone)
{
    if (fraction == m_fraction && tone == m_tone)
        return;
    m_from = isVisible() ? shownFraction() : fraction;
    m_fraction = fraction;
    m_tone = tone;
    m_fill.play();
    update();
}

QSize ProgressTrack::sizeHint() const
{
    return {theme().px(40), theme().px(m_stops.isEmpty() ? 12 : stopSize) +
                                (m_showsNames ? theme().px(stopNameHeight) : 0)};
}

void ProgressTrack::resizeEvent(QResizeEvent*)
{
    const QFontMetrics metrics(stopNameFont());
    const bool showsNames =
        !m_stops.isEmpty() && std::ranges::all_of(m_stops, [&](const QString& name) {
            return metrics.horizontalAdvance(name) * m_stops.size() < width();
        });
    if (std::exchange(m_showsNames, showsNames) != showsNames)
        updateGeometry();
}

void ProgressTrack::paintName(QPainter& painter, qsizetype stop, qreal centre, bool isPassed) const
{
    painter.setFont(stopNameFont());
    painter.setPen(isPassed ? theme().accent : theme().mutedInk);
    const qreal length = painter.fontMetrics().horizontalAdvance(m_stops.at(stop));
    painter.drawText(QPointF(std::clamp(centre - length / 2, 0.0, width() - length),
                             height() - painter.fontMetrics().descent()),
                     m_stops.at(stop));
}

void ProgressTrack::paintEvent(QPaintEvent*)
{
    const Theme& look = theme();
    const QColor fill = QList{look.accent, look.outline, look.danger}.at(int(m_tone));
    const QColor edge = look.kind == ThemeKind::HighContrast ? look.line : QColor();
    const QColor groove = blend(look.spent, look.line, look.kind == ThemeKind::Dark ? 1 : 0);
    const qreal stop = m_stops.isEmpty() ? 0 : look.px(stopSize);
    const qreal thickness = look.px(m_stops.isEmpty() ? 10 : 8);
    const int room = height() - (m_showsNames ? look.px(stopNameHeight) : 0);
    const QRectF track(stop / 2, (room - thickness) / 2, width() - stop, thickness);
    const qreal reached = shownFraction();

    QPainter painter(this);
    paintBox(painter, track, thickness / 2, groove, edge);
    if (reached > 0) {
        const QSizeF filled(std::max(thickness, track.width() * reached), thickness);
        paintBox(painter, QRectF(track.topLeft(), filled), thickness / 2, fill);
    }
    for (qsizetype at = 0; at < m_stops.size(); ++at) {
        const qreal along = qreal(at) / qreal(m_stops.size() - 1);
        const bool isPassed = along <= reached + 1e-6;
        const qreal size = stop * (0.7 + 0.3 * along);
        QRectF box(0, 0, size, size);
        box.moveCenter({track.left() + track.width() * along, track.center().y()});
        paintBox(painter, box, size * 0.28, isPassed ? fill : look.surface,
                 isPassed ? QColor() : look.outline, look.px(1));
        if (m_showsNames && at > 0)
            paintName(painter, at, box.center().x(), isPassed);
        if (isPassed && at > 0)
            paintStroke(painter, box, {{0.28, 0.52}, {0.44, 0.68}, {0.73, 0.34}}, look.onAccent,
                        size * 0.12);
    }
}

} // namespace wordhall
