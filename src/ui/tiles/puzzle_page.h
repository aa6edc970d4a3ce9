#pragma once

#include "games/tiles/puzzle_play.h"
#include "ui/game_page.h"

#include <memory>

namespace wordhall {

namespace Ui {
class PuzzlePage;
}
class EndingBar;

/// Solo, the daily rack and Race.
class PuzzlePage : public GamePage {
    Q_OBJECT

public:
    explicit PuzzlePage(Storage& storage);
    ~PuzzlePage() override;

    void present() override;
    void finishEditing() override;
    QString refusalOf(const QString& screen) const override;

protected:
    void bind() override;

private:
    /// Null in Solo.
    RacePlay* racePlay() const { return qobject_cast<RacePlay*>(&session().play()); }
    QStringList otherPlayers() const;
    void showEnding();
    void showScores();
    void copyResult();
    void dealAgain();

    std::unique_ptr<Ui::PuzzlePage> m_form;
    EndingBar* m_ending = nullptr;
};

} // namespace wordhall
