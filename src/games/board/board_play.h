#pragma once

#include "games/board/computer.h"
#include "games/board/laying.h"
#include "games/catalogue.h"

namespace wordhall {

namespace game {
inline const QString board = QStringLiteral("board");
inline const QString dailyBoard = QStringLiteral("board-daily");
} // namespace game

GameInfo boardGame();

/// What a match and Daily Board share: a board, a rack and a record.
class BoardPlay : public Play {
    Q_OBJECT

public:
    BoardPlay(PlaySetup setup, std::shared_ptr<const board::Engine> engine)
        : m_setup(std::move(setup)), m_engine(std::move(engine))
    {
    }

    const PlaySetup& setup() const { return m_setup; }
    const std::shared_ptr<const board::Engine>& engine() const { return m_engine; }
    bool isOver() const { return standing() == Standing::Over; }
    virtual board::Record record() const = 0;
    virtual int seatToMove() const = 0;
    /// What the seat that is to move can see.
    virtual board::View view() const = 0;
    /// The seats of people.
    virtual QList<int> people() const = 0;
    /// One line on how the game ended.
    virtual QString verdict() const = 0;

    /// The moves that lie on the board, and no tile that a rival still holds.
    QByteArray gcg() const;

    /// Why the tiles cannot be played, with any word that is none.
    std::optional<Problem> refusalOf(const Result<board::Laying>& laying) const;
    /// A refusal costs nothing.
    std::optional<Problem> submit(const Result<board::Laying>& laying);
    /// There will be no more moves, and the scores stand.
    virtual void stop() = 0;

protected:
    /// False if the rack or the bag does not allow it.
    virtual bool take(const board::Move& move) = 0;

private:
    std::unique_ptr<Narrator> makeNarrator() override;

    PlaySetup m_setup;
    std::shared_ptr<const board::Engine> m_engine;
};

} // namespace wordhall
