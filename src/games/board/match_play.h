#pragma once

#include "games/board/board_play.h"

namespace wordhall {

/// A whole game of Board. The option or flag "against" names the seats beside the player's.
class MatchPlay : public BoardPlay {
    Q_OBJECT

public:
    MatchPlay(const PlaySetup& setup, const std::shared_ptr<const board::Engine>& engine);

    /// People by their names and computers by their strengths. Only before the first move.
    void seat(const QStringList& rivals);
    QStringList rivals() const;
    /// Works out the move of the computer that is to move, on any thread. Empty on a person's turn.
    std::function<board::Move()> thinking() const;
    void playForComputer(const board::Move& move);
    /// The coach's best move with familiar words. A game with a hint enters no top five.
    board::Move hint();

    board::Record record() const override;
    int seatToMove() const override { return m_match.seatToMove(); }
    board::View view() const override { return m_match.view(seatToMove()); }
    board::View viewOf(int seat) const { return m_match.view(seat); }
    QList<int> people() const override;
    QString verdict() const override;
    QList<int> winners() const;
    void stop() override;

    void start() override;
    bool restore(const QJsonObject& state) override;
    QJsonObject state() const override;
    Standing standing() const override;
    int score() const override { return m_match.record().scoreOf(0); }
    QList<Outcome> outcomes() const override;

private:
    struct Sitter {
        Seat seat;
        std::optional<board::Strength> strength;
    };

    bool take(const board::Move& move) override { return m_match.play(move); }

    QList<Sitter> m_sitters;
    board::Match m_match;
    bool m_wasHinted = false;
    bool m_wasStopped = false;
};

} // namespace wordhall
