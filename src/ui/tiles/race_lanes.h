#pragma once

#include "games/tiles/tiles_race.h"

#include <QWidget>

class QLabel;

namespace wordhall {

class ProgressTrack;

/// A lane for each racer, with their words and points as they stand this second.
class RaceLanes : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Grouping")

public:
    explicit RaceLanes(QWidget* parent = nullptr);

    void showRace(const TilesRace& race);

private:
    struct Lane {
        QLabel* name;
        ProgressTrack* track;
        QLabel* count;
    };

    QList<Lane> m_lanes;
};

} // namespace wordhall
