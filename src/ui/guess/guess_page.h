#pragma once

#include "session/guess_session.h"
#include "ui/page.h"

namespace wordhall {

namespace Ui {
class GuessPage;
}

class GuessPage : public Page {
    Q_OBJECT

public:
    explicit GuessPage(Storage& storage);
    ~GuessPage() override;

    bool open(const Launch& launch) override;
    void present() override;
    const LevelGame& model() const { return m_session->model(); }

private:
    void connectForm();
    void startSession(const Start& start, std::optional<quint64> seed);
    void chooseOutput();
    void begin();
    void showStage();
    void showBoard();
    void showTry(const QString& typed, TryOutcome outcome);
    void showResult();
    void type(const QString& text);
    void erase();
    void enter();

    std::unique_ptr<Ui::GuessPage> m_form;
    std::unique_ptr<GuessSession> m_session;
    std::optional<quint64> m_seed;
    /// The keys of the try that is being typed.
    QString m_typed;
};

} // namespace wordhall
