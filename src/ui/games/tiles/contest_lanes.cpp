#include "ui/games/tiles/contest_lanes.h"

#include "ui/games/tiles/progress_track.h"
#include "ui/theme/widget_look.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

#include <algorithm>

namespace wordhall {

ContestLanes::ContestLanes(QWidget* parent) : QWidget(parent)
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

void ContestLanes::showContest(const TilesContest& contest)
{
    const QList<Hand>& hands = contest.table().hands();
    const bool goesByPoints = contest.table().sharedRack().has_value();
    // The leader stays short of the end, so that every lane can be seen to grow.
    int fullLane = goesByPoints ? 400 : 20;
    for (int place = 0; place < hands.size(); ++place)
        fullLane = std::max(fullLane, contest.haul(place).total * 10 / 9);
    QStringList spoken;
    for (int place = 0; place < m_lanes.size(); ++place) {
        const Lane& lane = m_lanes.at(place);
        for (QWidget* part : QList<QWidget*>{lane.name, lane.track, lane.count})
            part->setVisible(place < hands.size());
        if (place >= hands.size())
            continue;
        const bool isRunning = place == contest.turn();
        const TilesContest::Haul haul = contest.haul(place);
        lane.name->setText(hands.at(place).seat.name);
        lane.count->setText(tr("%n word(s)", nullptr, haul.words) +
                            (goesByPoints ? " · " + locale().toString(haul.total) : QString()));
        for (QLabel* label : {lane.name, lane.count})
            setRole(label, isRunning ? "success" : "plain");
        lane.track->setFraction(qreal(haul.total) / fullLane, isRunning
                                                                  ? ProgressTrack::Tone::Accent
                                                                  : ProgressTrack::Tone::Muted);
        spoken.append(hands.at(place).seat.name + ": " + lane.count->text());
        lane.track->setAccessibleName(spoken.last());
    }
    setAccessibleName(spoken.join(". "));
}

} // namespace wordhall
