#pragma once

#include "games/board/board_play.h"

namespace wordhall {

/// Eight turns that are the same for everyone, since the best move goes on the board after each.
class DailyBoardPlay : public BoardPlay {
    Q_OBJECT

public:
    static constexpr qsizetype turnCount = 8;

    using BoardPlay::BoardPlay;

    /// Of the turns so far.
    int bestScore() const;
    int percent() const;

    board::Record record() const override;
    int seatToMove() const override { return 0; }
    board::View view() const override;
    QList<int> people() const override { return {0}; }
    QString verdict() const override;
    void stop() override;

    void start() override;
    bool restore(const QJsonObject& state) override;
    QJsonObject state() const override;
    Standing standing() const override;
    int score() const override { return record().scoreOf(0); }
    QList<Outcome> outcomes() const override;
    QString marks() const override;

private:
    bool take(const board::Move& move) override;

    /// All eight, with a pass for each that is still to be played.
    QList<board::Turn> m_turns;
    qsizetype m_played = 0;
};

} // namespace wordhall
