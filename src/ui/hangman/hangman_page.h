#pragma once

#include "games/hangman/hangman_play.h"
#include "ui/game_page.h"
#include "ui/page_info.h"

#include <QTimer>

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
    void finishEditing() override;
    HangmanModel& model() const { return session().play<HangmanPlay>().model(); }

protected:
    void bind() override;

private:
    void connectForm();
    void showStage();
    void showBoard();
    void showWord();
    void showGuess(QChar key, GuessOutcome outcome);
    void showResult();
    void guess(const QString& typed);
    void moveOn();
    void submitSecret();
    void review();

    std::unique_ptr<Ui::HangmanPage> m_form;
    QTimer m_computerPause;
};

} // namespace wordhall
