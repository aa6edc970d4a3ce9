#pragma once

#include "games/teams/team_match.h"
#include "storage/stores/preferences.h"

#include <QWidget>

#include <memory>

namespace wordhall {

namespace Ui {
class TeamsBoard;
}
class TileRow;

/// A team match as the class sees it.
class TeamsBoard : public QWidget {
    Q_OBJECT

public:
    TeamsBoard(TeamMatch& match, const Preferences& preferences, QWidget* parent = nullptr);
    ~TeamsBoard() override;

    const TeamMatch& match() const { return *m_match; }
    void present();

signals:
    void left();

private:
    void type(const QString& text);
    void erase();
    void enter();
    void refuse(const QString& reason);
    void showHangman(const HangmanRound& round);
    void showGuess(const GuessRound& round);
    void showButtons();
    TileRow* wordRow() const;
    QString news() const;

    std::unique_ptr<Ui::TeamsBoard> m_form;
    TeamMatch* m_match;
    const Preferences& m_preferences;
    QString m_typed;
};

} // namespace wordhall
