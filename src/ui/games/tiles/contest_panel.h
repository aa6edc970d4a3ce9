#pragma once

#include "games/tiles/tiles_contest.h"

#include <QWidget>

#include <memory>

namespace wordhall {

namespace Ui {
class ContestPanel;
}
class WordListModel;

/// One player's turn at finding words, in Challenge or in Race.
class ContestPanel : public QWidget {
    Q_OBJECT

public:
    explicit ContestPanel(QWidget* parent = nullptr);
    ~ContestPanel() override;

    void bind(TilesContest& contest);
    /// Call while a contest is under way and the panel shows.
    void showTurn();

private:
    void showWaiting();
    void showOutcome(const QString& keys, SubmitOutcome outcome);

    std::unique_ptr<Ui::ContestPanel> m_form;
    WordListModel* m_found;
    TilesContest* m_contest = nullptr;
    bool m_showsHand = false;
};

} // namespace wordhall
