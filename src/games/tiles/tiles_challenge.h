#pragma once

#include "games/tiles/submit_outcome.h"
#include "games/tiles/tiles_table.h"

namespace wordhall {

struct ChallengeOptions {
    DealStyle style = DealStyle::Plain;
    /// 0 for no clock.
    int secondsPerTurn = 0;
};

/// Tiles in which the players find their own words, one player at a time. Most words wins.
class TilesChallenge : public QObject {
    Q_OBJECT

public:
    /// In Waiting the hand stays covered and the clock still, until its player is ready.
    enum class State { NotStarted, Waiting, Finding, Over };

    explicit TilesChallenge(TilesTable& table, QObject* parent = nullptr);

    State state() const { return m_state; }
    bool isUnderway() const { return m_state == State::Waiting || m_state == State::Finding; }
    bool isOnTheClock() const { return m_state == State::Finding && m_options.secondsPerTurn > 0; }
    const ChallengeOptions& options() const { return m_options; }
    /// An index into the table's hands.
    int turn() const { return m_turn; }
    int secondsLeft() const { return m_secondsLeft; }
    /// In the order they were found.
    QList<ScoredWord> foundWords(int hand) const;
    /// Common words first.
    QList<ScoredWord> missedWords(int hand) const;
    /// The percentage of simulated hands that make fewer words than this one.
    int luck(int hand) const { return m_luck.value(hand); }

    std::optional<Problem> start(const ChallengeOptions& options);

    QJsonObject toJson() const;
    /// Call after restoring the table. False, with nothing changed, if the two do not agree.
    bool restore(const QJsonObject& json);

public slots:
    void beginTurn();
    wordhall::SubmitOutcome submit(const QString& typed);
    void endTurn();
    /// One second has passed.
    void tick();

signals:
    void submitted(const QString& typed, wordhall::SubmitOutcome outcome);
    void changed();

private:
    SubmitOutcome judge(const QString& typed);
    void passToNextPerson();

    TilesTable& m_table;
    ChallengeOptions m_options;
    State m_state = State::NotStarted;
    int m_turn = 0;
    int m_secondsLeft = 0;
    QList<QStringList> m_found;
    QList<int> m_luck;
};

} // namespace wordhall
