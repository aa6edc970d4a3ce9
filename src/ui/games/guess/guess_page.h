#pragma once

#include "games/guess/guess_play.h"
#include "session/transcript.h"
#include "ui/shell/game_page.h"
#include "ui/shell/page_info.h"

#include <memory>

namespace wordhall {

namespace Ui {
class GuessPage;
}

PageInfo guessPageInfo();

class GuessPage : public GamePage {
    Q_OBJECT

public:
    explicit GuessPage(Storage& storage);
    ~GuessPage() override;

    void present() override;
    LevelGame& model() const { return session().play<GuessPlay>().model(); }

protected:
    void bind() override;
    std::optional<Par> par() const override;

private:
    GuessNarrator& narrator() const
    {
        return dynamic_cast<GuessNarrator&>(session().play().narrator());
    }
    void chooseOutput();
    void begin();
    void showStage();
    QString worthText() const;
    void celebrateWord();
    void showTry(const QString& typed, TryOutcome outcome);
    void showResult();
    void setTyped(const QString& keys);
    void type(const QString& text) override;
    void erase() override;
    void clear() override;
    void enter() override;

    std::unique_ptr<Ui::GuessPage> m_form;
    Transcript m_transcript;
    /// The keys of the try that is being typed.
    QString m_typed;
};

} // namespace wordhall
