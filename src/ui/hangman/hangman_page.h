#pragma once

#include "session/hangman_session.h"
#include "ui/page.h"

#include <QTimer>

namespace wordhall {

namespace Ui {
class HangmanPage;
}

class HangmanPage : public Page {
    Q_OBJECT

public:
    explicit HangmanPage(Storage& storage);
    ~HangmanPage() override;

    bool open(const Launch& launch) override;
    void present() override;
    void finishEditing() override;
    const HangmanModel& model() const { return m_session->model(); }

private:
    void connectForm();
    void startSession(const Start& start, std::optional<quint64> seed);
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
    std::unique_ptr<HangmanSession> m_session;
    HangmanMode m_mode = HangmanMode::Classic;
    /// A daily word that is only being looked at again has had its name.
    bool m_resumedAtEnd = false;
    QTimer m_computerPause;
};

} // namespace wordhall
