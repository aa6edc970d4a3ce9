#pragma once

#include "games/teams/teams_play.h"
#include "ui/shell/game_page.h"
#include "ui/shell/page_info.h"

#include <memory>

class QLineEdit;

namespace wordhall {

namespace Ui {
class TeamsPage;
}
class TeamsBoard;

PageInfo teamsPageInfo();

/// Sets a team match up, and then gives it the whole screen.
class TeamsPage : public GamePage {
    Q_OBJECT

public:
    explicit TeamsPage(Storage& storage);
    ~TeamsPage() override;

    void present() override;
    void finishEditing() override;

private:
    void bind() override;
    TeamsPlay& play() const { return session().play<TeamsPlay>(); }
    void showBoard();
    QList<QLineEdit*> nameFields() const;
    void showChoices();
    void start();

    std::unique_ptr<Ui::TeamsPage> m_form;
    TeamsBoard* m_board = nullptr;
    Qt::WindowStates m_stateBefore;
};

} // namespace wordhall
