#pragma once

#include "games/tiles/tiles_race.h"
#include "ui/tiles/puzzle_news.h"

#include <QTimer>
#include <QWidget>

#include <memory>
#include <optional>

namespace wordhall {

namespace Ui {
class RacePanel;
}

/// A Race from its lobby to its result. It keeps the clock, which stops when the panel goes.
class RacePanel : public QWidget {
    Q_OBJECT

public:
    /// The model must outlive the panel. `people` may be chosen as rivals.
    RacePanel(TilesRace& race, const QStringList& people);
    ~RacePanel() override;

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    PuzzleNews news() const;
    void showRace();
    void enterState();
    void tick();
    void passFocusOn();

    std::unique_ptr<Ui::RacePanel> m_form;
    TilesRace* m_race;
    QTimer m_clock;
    std::optional<TilesRace::State> m_shownState;
};

} // namespace wordhall
