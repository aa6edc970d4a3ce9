#pragma once

#include "ui/shell/launch.h"

#include <QFrame>

namespace wordhall {

namespace Ui {
class GameCard;
}

/// One game on Home: play or continue in one click, or choose a mode.
class GameCard : public QFrame {
    Q_OBJECT

public:
    GameCard(GameInfo game, QWidget* parent);
    ~GameCard() override;

    /// Offers the latest of a player's unfinished games that is this game's.
    void setUnfinished(const QList<SavedGame>& saves, Storage& storage);
    /// Shows the best of a player's finished games.
    void setFinished(const QList<ProgressEvent>& games);
    void setCompact(bool compact);

signals:
    void chosen(const wordhall::Launch& launch);

private:
    std::unique_ptr<Ui::GameCard> m_form;
    GameInfo m_game;
    GameRequest m_request;
};

} // namespace wordhall
