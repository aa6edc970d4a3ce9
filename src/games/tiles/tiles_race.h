#pragma once

#include "games/tiles/computer_player.h"
#include "games/tiles/puzzle_sheet.h"

#include <QObject>

namespace wordhall {

struct RaceSeat {
    /// Empty for a computer, a guest, or a player who has given no name.
    QString name;
    PlayerKind kind = PlayerKind::Person;

    bool operator==(const RaceSeat&) const = default;

    QJsonObject toJson() const { return {{"name", name}, {"computer", int(kind)}}; }
    static RaceSeat fromJson(const QJsonValue& json);
};

struct Racer {
    RaceSeat seat;
    PuzzleSheet sheet;
    /// The second at which each of the sheet's words was found.
    QList<int> foundAt;
};

struct RaceStanding {
    int words = 0;
    int points = 0;

    bool operator==(const RaceStanding&) const = default;
};

/// One rack for two to four players against a clock; the most points win. People take their turns
/// one after another, and each runs against the computers and against those who went before.
class TilesRace : public QObject {
    Q_OBJECT

public:
    /// The rack shows only while the race is Running, or Over.
    enum class State { Waiting, Running, Paused, Over };
    static constexpr int usualSeconds = 120;

    explicit TilesRace(WordRepository words, QObject* parent = nullptr);

    const Alphabet& alphabet() const { return m_alphabet; }
    State state() const { return m_state; }
    /// Whether anyone has seen the rack. Until then the seats and the clock may change.
    bool hasBegun() const { return m_state != State::Waiting || m_turn > 0; }
    const QList<Racer>& racers() const { return m_racers; }
    QList<RaceSeat> seats() const;
    /// The person who races now, or raced last.
    int turn() const { return m_turn; }
    const PuzzleSheet& sheet() const { return m_racers.at(m_turn).sheet; }
    int seconds() const { return m_seconds; }
    int secondsLeft() const { return m_seconds - m_elapsed; }

    /// What a racer had found by this second of the race.
    RaceStanding standing(int racer) const;
    /// None until the race is over.
    QList<int> winners() const;
    /// How many racers found the word.
    int finders(int word) const;

    /// The first seat is a person's. `random` decides what the computers will find, and when.
    void start(const Puzzle& puzzle, const QList<RaceSeat>& seats, int seconds, Random random);
    /// The same rack with other seats or another clock. Does nothing once the race has begun.
    void arrange(const QList<RaceSeat>& seats, int seconds);

    QJsonObject toJson() const;
    /// False, with nothing changed, if `json` is not a race. A running race comes back paused.
    bool restore(const QJsonObject& json);

public slots:
    /// Starts the turn, or goes on after a pause.
    void run();
    void pause();
    wordhall::SubmitOutcome submit(const QString& typed);
    /// One second has passed.
    void tick();
    void endTurn();

signals:
    void submitted(const QString& keys, wordhall::SubmitOutcome outcome);
    void changed();

private:
    void planComputer(Racer& racer, Random& random) const;

    WordRepository m_words;
    Alphabet m_alphabet;
    Random m_random;
    QList<Racer> m_racers{Racer()};
    State m_state = State::Waiting;
    int m_turn = 0;
    int m_seconds = usualSeconds;
    int m_elapsed = 0;
};

} // namespace wordhall
