#pragma once

#include "games/hangman/hangman_model.h"
#include "games/shared/play.h"

namespace wordhall {

/// Scripts read what it says, so it speaks English whatever the settings.
class HangmanNarrator : public Narrator {
public:
    HangmanNarrator(HangmanModel& model, PlaySetup setup);

    std::optional<Problem> begin(Arrival arrival) override;
    std::optional<Prompt> prompt() override;
    void move(const QString& line) override;
    void stop() override { m_model.stop(); }

private:
    void tellBoard();
    void tellWordEnd();
    void takeSecret(const QString& line);

    HangmanModel& m_model;
    PlaySetup m_setup;
};

} // namespace wordhall
