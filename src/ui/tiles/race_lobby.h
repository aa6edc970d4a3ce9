#pragma once

#include "games/tiles/tiles_race.h"

#include <QWidget>

#include <memory>

class QComboBox;

namespace wordhall {

namespace Ui {
class RaceLobby;
}

/// The covered rack: before a race, with its rivals and clock to choose; between turns; and paused.
class RaceLobby : public QWidget {
    Q_OBJECT

public:
    explicit RaceLobby(QWidget* parent = nullptr);
    ~RaceLobby() override;

    /// Call once. `people` may be chosen as rivals, as may a guest and the computers.
    void bind(TilesRace& race, const QStringList& people);
    void showRace();
    void takeFocus();

private:
    QList<QComboBox*> rivalBoxes() const;
    void arrange();

    std::unique_ptr<Ui::RaceLobby> m_form;
    TilesRace* m_race = nullptr;
    /// The rival of each item in the boxes. The second and third box end with "Nobody".
    QList<RaceSeat> m_choices;
};

} // namespace wordhall
