#pragma once

#include "games/board/match_play.h"
#include "ui/shell/game_page.h"
#include "ui/shell/page_info.h"

namespace wordhall {

namespace Ui {
class BoardPage;
}

PageInfo boardPageInfo();

class BoardPage : public GamePage {
    Q_OBJECT

public:
    explicit BoardPage(Storage& storage);
    ~BoardPage() override;

    BoardPlay& play() const { return session().play<BoardPlay>(); }
    void present() override;
    bool takeFile(const QString& path) override;

public slots:
    void playOn() override;

protected:
    void bind() override;

private:
    MatchPlay* match() const { return qobject_cast<MatchPlay*>(&play()); }
    void follow();
    void review(std::optional<qsizetype> turn);
    void openRecord(const QString& path, const std::shared_ptr<const board::Engine>& engine);
    std::optional<board::Squares> askForSquares();
    void showScores();
    void fillGameMenu();
    void seat(const QStringList& rivals);
    void restart(const QString& option, const QJsonValue& value);

    std::unique_ptr<Ui::BoardPage> m_form;
    /// Owns the computer's thinking, so that a change of the game drops it.
    std::unique_ptr<QObject> m_thinking;
};

} // namespace wordhall
