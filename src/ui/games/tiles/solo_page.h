#pragma once

#include "games/tiles/solo_play.h"
#include "ui/shell/game_page.h"

#include <memory>

namespace wordhall {

namespace Ui {
class SoloPage;
}
class EndingBar;

/// Solo, and the daily rack.
class SoloPage : public GamePage {
    Q_OBJECT

public:
    explicit SoloPage(Storage& storage);
    ~SoloPage() override;

    void present() override;

protected:
    void bind() override;

private:
    void showEnding();
    void showScores();

    std::unique_ptr<Ui::SoloPage> m_form;
    EndingBar* m_ending = nullptr;
};

} // namespace wordhall
