#pragma once

#include "session/game_session.h"

#include <QPointer>
#include <QWidget>

namespace wordhall {

namespace Ui {
class ResultPanel;
}

/// The end of a game: its summary, a name for a top-five score, and the table.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    struct Summary {
        QString heading;
        int score = 0;
        QString details;
        bool asksName = true;
        QString playOnText;
    };

    explicit ResultPanel(QWidget* parent = nullptr);
    ~ResultPanel() override;

    void present(GameSession& session, const Summary& summary);
    /// A name that was typed but not confirmed still counts when the player leaves.
    void keepTypedName();

signals:
    void playAgainRequested();

private:
    void saveName();

    std::unique_ptr<Ui::ResultPanel> m_form;
    QPointer<GameSession> m_session;
};

} // namespace wordhall
