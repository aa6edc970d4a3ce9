#pragma once

#include "games/tiles/tiles_contest.h"

#include <QWidget>

class QLabel;

namespace wordhall {

class ProgressTrack;

/// A lane for each player, with their words and points as they stand this second.
class ContestLanes : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Grouping")

public:
    explicit ContestLanes(QWidget* parent = nullptr);

    void showContest(const TilesContest& contest);

private:
    struct Lane {
        QLabel* name;
        ProgressTrack* track;
        QLabel* count;
    };

    QList<Lane> m_lanes;
};

} // namespace wordhall
