#pragma once

#include "games/levels/level_play.h"
#include "session/transcript.h"
#include "ui/game_page.h"
#include "ui/page_info.h"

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
    LevelGame& model() const { return session().play<LevelPlay>().model(); }

protected:
    void bind() override;

private:
    LevelNarrator& narrator() const { return session().play<LevelPlay>().narrator(); }
    void chooseOutput();
    void begin();
    void showStage();
    QString worthText() const;
    void celebrateWord();
    void showTry(const QString& typed, TryOutcome outcome);
    void showResult();
    void setTyped(const QString& keys);
    void type(const QString& text);
    void erase();
    void enter();

    std::unique_ptr<Ui::GuessPage> m_form;
    Transcript m_transcript;
    /// The keys of the try that is being typed.
    QString m_typed;
};

} // namespace wordhall
