#include "ui/games/tiles/clock_bar.h"

#include "ui/games/tiles/progress_track.h"
#include "ui/theme/widget_look.h"
#include "ui/widgets/accessibility.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QTime>

#include <algorithm>
#include <utility>

namespace wordhall {

ClockBar::ClockBar(QWidget* parent)
    : QWidget(parent), m_figures(new QLabel(this)), m_track(new ProgressTrack(this))
{
    m_figures->setObjectName("timeLeft");
    m_figures->setTextFormat(Qt::PlainText);
    m_figures->setMinimumWidth(60);
    setRole(m_figures, "figure");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_figures);
    row->addWidget(m_track, 1);
}

void ClockBar::setSeconds(int left, int total, const QString& alsoSpoken)
{
    constexpr int lastSeconds = 10;
    m_figures->setText(QTime(0, 0).addSecs(left).toString("m:ss"));
    m_track->setAccessibleName(tr("%n second(s) left.", nullptr, left));
    m_track->setFraction(qreal(left) / std::max(1, total), left <= lastSeconds
                                                               ? ProgressTrack::Tone::Urgent
                                                               : ProgressTrack::Tone::Accent);
    const bool hasTicked = std::exchange(m_left, left) == left + 1;
    if (hasTicked && (left == lastSeconds || left % 30 == 0))
        announce(this, m_track->accessibleName() + u' ' + alsoSpoken);
}

} // namespace wordhall
