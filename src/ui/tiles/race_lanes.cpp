#include "ui/tiles/race_lanes.h"

#include "games/tiles/deal.h"
#include "ui/theme/widget_look.h"
#include "ui/tiles/player_names.h"
#include "ui/tiles/progress_track.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

#include <algorithm>

namespace wordhall {

RaceLanes::RaceLanes(QWidget* parent) : QWidget(parent)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    for (int row = 0; row < mostPlayers; ++row) {
        const Lane lane{new ElidedLabel(this), new ProgressTrack(this), new ElidedLabel(this)};
        for (QLabel* label : {lane.name, lane.count}) {
            label->setTextFormat(Qt::PlainText);
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        }
        lane.count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        grid->addWidget(lane.name, row, 0);
        grid->addWidget(lane.track, row, 1);
        grid->addWidget(lane.count, row, 2);
        m_lanes.append(lane);
    }
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 8);
    grid->setColumnStretch(2, 7);
}

void RaceLanes::showRace(const TilesRace& race)
{
    const QStringList names = racerNames(race.seats());
    // The leader stays short of the end, so that every lane can be seen to grow.
    int fullLane = 400;
    for (int racer = 0; racer < names.size(); ++racer)
        fullLane = std::max(fullLane, race.standing(racer).points * 10 / 9);
    QStringList spoken;
    for (int racer = 0; racer < m_lanes.size(); ++racer) {
        const Lane& lane = m_lanes.at(racer);
        for (QWidget* part : QList<QWidget*>{lane.name, lane.track, lane.count})
            part->setVisible(racer < names.size());
        if (racer >= names.size())
            continue;
        const bool isRunning = racer == race.turn();
        const RaceStanding standing = race.standing(racer);
        lane.name->setText(names.at(racer));
        lane.count->setText(tr("%n word(s)", nullptr, standing.words) + " · " +
                            locale().toString(standing.points));
        for (QLabel* label : {lane.name, lane.count})
            setRole(label, isRunning ? "success" : "plain");
        lane.track->setFraction(qreal(standing.points) / fullLane,
                                isRunning ? ProgressTrack::Tone::Accent
                                          : ProgressTrack::Tone::Muted);
        spoken.append(names.at(racer) + ": " + lane.count->text());
        lane.track->setAccessibleName(spoken.last());
    }
    setAccessibleName(spoken.join(". "));
}

} // namespace wordhall
