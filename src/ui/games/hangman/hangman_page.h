#pragma once

#include "games/hangman/hangman_play.h"
#include "ui/games/hangman/hangman_faces.h"
#include "ui/shell/game_page.h"
#include "ui/shell/page_info.h"

#include <QTimer>

#include <memory>
#include <optional>

namespace wordhall {

namespace Ui {
class HangmanPage;
}

PageInfo hangmanPageInfo();

class HangmanPage : public GamePage {
    Q_OBJECT

public:
    explicit HangmanPage(Storage& storage);
    ~HangmanPage() override;

    void present() override;
    HangmanModel& model() const { return session().play<HangmanPlay>().model(); }

protected:
    void bind() override;
    std::optional<Par> par() const override;

private:
    void type(const QString& typed) override;
    void erase() override;
    void clear() override;
    void enter() override;
    void setDraft(const std::optional<WordDraft>& draft);

    void showStage();
    void showBoard();
    void showMoves(qsizetype moves);
    void showControls();
    void showReply(const QString& keys, GuessOutcome outcome);
    void celebrateWord();
    void showResult();

    std::unique_ptr<Ui::HangmanPage> m_form;
    /// Present while the player is typing the whole word.
    std::optional<WordDraft> m_draft;
    QTimer m_computerPause;
};

} // namespace wordhall
