#pragma once

#include "games/shared/play.h"
#include "games/tiles/puzzle_sheet.h"
#include "games/tiles/tiles_table.h"

namespace wordhall {

struct ContestOptions {
    DealStyle style = DealStyle::EqualHands;
    /// 0 for no clock.
    int secondsPerTurn = 0;
};

/// Tiles in which people find their own words, in turn, against the computers and those who went
/// before. With a hand each the most words win, and with a shared rack the most points.
class TilesContest : public QObject {
    Q_OBJECT

public:
    /// The tiles show only while Finding, and once it is Over.
    enum class State { NotStarted, Waiting, Finding, Paused, Over };

    struct Haul {
        int words = 0;
        /// What decides the game: the words, or their points.
        int total = 0;

        bool operator==(const Haul&) const = default;
    };

    explicit TilesContest(TilesTable& table, const ContestOptions& usual = {});

    const TilesTable& table() const { return m_table; }
    State state() const { return m_state; }
    bool isUnderway() const { return m_state != State::NotStarted && m_state != State::Over; }
    const ContestOptions& options() const { return m_options; }
    Clock clock() const;
    /// An index into the table's hands. It and hand() hold while the contest is under way.
    int turn() const { return m_turn; }
    const Hand& hand() const { return m_table.hands().at(m_turn); }
    /// The turn's progress on a shared rack.
    PuzzleSheet sheet() const;
    /// What had been found by this second of the turn.
    Haul haul(int place) const;
    /// In the order they were found.
    QList<ScoredWord> foundWords(int place) const;
    /// Common words first; of a shared rack, only its goal.
    QList<ScoredWord> missedWords(int place) const;
    /// Those of a hand's finds that nobody else made.
    QStringList soleFinds(int place) const;

    std::optional<Problem> start(const ContestOptions& options,
                                 const std::optional<Puzzle>& sharedRack = {});

    QJsonObject toJson() const;
    /// Call after restoring the table. A timed turn comes back paused.
    void restore(const QJsonObject& json);

public slots:
    /// Starts the turn, or goes on after a pause.
    void beginTurn();
    void pause();
    wordhall::SubmitOutcome submit(const QString& typed);
    void endTurn();
    /// One second has passed.
    void tick();

signals:
    void submitted(const QString& keys, wordhall::SubmitOutcome outcome);
    void timeRanOut();
    void changed();

private:
    void planComputer(Hand& hand, Random& random) const;
    SubmitOutcome judge(const QString& keys);
    void passToNextPerson();

    TilesTable& m_table;
    ContestOptions m_options;
    State m_state = State::NotStarted;
    int m_turn = 0;
    int m_elapsed = 0;
};

} // namespace wordhall
