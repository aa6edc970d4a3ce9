#pragma once

#include "games/board/board_play.h"
#include "games/board/coach.h"

namespace wordhall {

class BoardNarrator : public Narrator {
    Q_OBJECT

public:
    explicit BoardNarrator(BoardPlay& play) : m_play(play) {}

    std::optional<Problem> begin(Arrival arrival) override;
    std::optional<Prompt> prompt() override;
    void move(const QString& line) override;
    void stop() override { m_play.stop(); }

private:
    void tellNewTurns();
    std::optional<Problem> writeRecord() const;

    BoardPlay& m_play;
    qsizetype m_told = 0;
};

/// A few lines: what was played, what was best, and why.
QString lessonText(const board::Lesson& lesson, const board::Record& record,
                   const board::Letters& letters);

} // namespace wordhall
