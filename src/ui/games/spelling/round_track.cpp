#include "ui/games/spelling/round_track.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace wordhall {

void RoundTrack::setBeads(const QList<Bead>& beads)
{
    m_beads = beads;
    update();
}

void RoundTrack::paintEvent(QPaintEvent*)
{
    const Theme& colours = theme();
    QPainter painter(this);
    const qreal pitch = width() / std::max(1.0, qreal(m_beads.size()));
    const qreal gap = std::min(pitch / 4, qreal(colours.px(6)));
    for (int at = 0; at < m_beads.size(); ++at) {
        const Bead bead = m_beads.at(at);
        const qreal thickness = colours.px(bead == Bead::Ahead ? 4 : 10);
        const QRectF place(at * pitch + gap, (height() - thickness) / 2, pitch - gap, thickness);
        const QColor fills[] = {blend(colours.paper, colours.outline, 0.45), colours.mutedInk,
                                colours.accent, QColor()};
        paintBox(painter, place, thickness / 2, fills[int(bead)],
                 bead == Bead::Missed ? colours.danger : QColor(), colours.px(2));
    }
}

} // namespace wordhall
