#pragma once

#include "games/tiles/tiles_solo.h"
#include "ui/games/tiles/puzzle_news.h"

#include <QWidget>

#include <memory>

namespace wordhall {

namespace Ui {
class SoloPanel;
}

/// A Solo rack in play and, once it is over, with its words revealed.
class SoloPanel : public QWidget {
    Q_OBJECT

public:
    /// The model must outlive the panel.
    explicit SoloPanel(TilesSolo& solo);
    ~SoloPanel() override;

    void leaveRoomForDaily();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    PuzzleNews news() const;
    void showGame();
    void showRank();
    void showEnding();
    void showWord(int word);
    void giveHint();
    void celebrateRank(int rank);

    std::unique_ptr<Ui::SoloPanel> m_form;
    TilesSolo* m_solo;
};

} // namespace wordhall
