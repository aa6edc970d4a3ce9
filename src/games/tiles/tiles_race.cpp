#include "games/tiles/tiles_race.h"

#include "games/save_fields.h"
#include "games/tiles/deal.h"

#include <QJsonArray>

#include <algorithm>

namespace wordhall {
namespace {

constexpr int shortestRace = 10;
constexpr int longestRace = 3600;

bool canRace(const QList<RaceSeat>& seats)
{
    return !checkPlayerCount(seats.size()) && seats.first().kind == PlayerKind::Person;
}

} // namespace

RaceSeat RaceSeat::fromJson(const QJsonValue& json)
{
    const QString name = json["name"].toString();
    return {name.isEmpty() ? name : playerName(name),
            PlayerKind(savedNumber(json["computer"], 0, int(PlayerKind::HardComputer)))};
}

TilesRace::TilesRace(WordRepository words, QObject* parent)
    : QObject(parent), m_words(std::move(words)), m_alphabet(m_words.alphabet().forTiles())
{
}

QList<RaceSeat> TilesRace::seats() const
{
    QList<RaceSeat> seats;
    for (const Racer& racer : m_racers)
        seats.append(racer.seat);
    return seats;
}

void TilesRace::start(const Puzzle& puzzle, const QList<RaceSeat>& seats, int seconds,
                      Random random)
{
    Q_ASSERT(canRace(seats));
    m_random = random;
    m_seconds = std::clamp(seconds, shortestRace, longestRace);
    QList<Racer> racers;
    for (const RaceSeat& seat : seats) {
        racers.append({seat, PuzzleSheet(puzzle)});
        if (seat.kind != PlayerKind::Person)
            planComputer(racers.last(), random);
    }
    m_racers = racers;
    m_state = State::Waiting;
    m_turn = 0;
    m_elapsed = 0;
    emit changed();
}

void TilesRace::arrange(const QList<RaceSeat>& seats, int seconds)
{
    if (!hasBegun() && canRace(seats))
        start(sheet().puzzle(), seats, seconds, m_random);
}

void TilesRace::planComputer(Racer& racer, Random& random) const
{
    QList<ScoredWord> known;
    for (const PuzzleWord& word : racer.sheet.puzzle().words) {
        if (!m_words.withholds(word.word))
            known.append({word.word, 0, 0, word.familiarity});
    }
    const QStringList finds = wordsFoundBy(racer.seat.kind, known, random, m_seconds);
    constexpr int firstLook = 4;
    for (qsizetype find = 0; find < finds.size(); ++find) {
        // Like a person, it finds words quickly at first and then dries up.
        const auto percent = int((100 * find + random.below(100)) / finds.size());
        racer.sheet.submit(m_alphabet.keysOf(finds.at(find)));
        racer.foundAt.append(firstLook +
                             (m_seconds - firstLook) * percent * (100 + percent) / 20'000);
    }
}

RaceStanding TilesRace::standing(int racer) const
{
    const Racer& runner = m_racers.at(racer);
    RaceStanding standing;
    for (qsizetype find = 0; find < runner.foundAt.size(); ++find) {
        if (m_state == State::Over || runner.foundAt.at(find) <= m_elapsed) {
            ++standing.words;
            standing.points += runner.sheet.scoreFor(runner.sheet.found().at(find));
        }
    }
    return standing;
}

QList<int> TilesRace::winners() const
{
    QList<int> winners;
    int most = 0;
    for (int racer = 0; m_state == State::Over && racer < m_racers.size(); ++racer) {
        const int points = standing(racer).points;
        if (points > most)
            winners.clear();
        most = std::max(most, points);
        if (points == most)
            winners.append(racer);
    }
    return winners;
}

int TilesRace::finders(int word) const
{
    return int(std::count_if(m_racers.begin(), m_racers.end(),
                             [word](const Racer& racer) { return racer.sheet.hasFound(word); }));
}

void TilesRace::run()
{
    if (m_state != State::Waiting && m_state != State::Paused)
        return;
    m_state = State::Running;
    emit changed();
}

void TilesRace::pause()
{
    if (m_state != State::Running)
        return;
    m_state = State::Paused;
    emit changed();
}

SubmitOutcome TilesRace::submit(const QString& typed)
{
    if (m_state != State::Running)
        return SubmitOutcome::NotPlaying;
    Racer& racer = m_racers[m_turn];
    QString keys;
    const SubmitOutcome outcome = m_alphabet.spell(typed.trimmed(), keys)
                                      ? racer.sheet.submit(keys)
                                      : SubmitOutcome::NotInHand;
    if (outcome == SubmitOutcome::Found)
        racer.foundAt.append(m_elapsed);
    emit submitted(keys, outcome);
    if (outcome == SubmitOutcome::Found)
        emit changed();
    return outcome;
}

void TilesRace::tick()
{
    if (m_state != State::Running)
        return;
    if (++m_elapsed >= m_seconds)
        endTurn();
    else
        emit changed();
}

void TilesRace::endTurn()
{
    if (m_state != State::Running && m_state != State::Paused)
        return;
    const auto next =
        std::find_if(m_racers.cbegin() + m_turn + 1, m_racers.cend(),
                     [](const Racer& racer) { return racer.seat.kind == PlayerKind::Person; });
    if (next == m_racers.cend()) {
        m_state = State::Over;
    } else {
        m_state = State::Waiting;
        m_turn = int(next - m_racers.cbegin());
        m_elapsed = 0;
    }
    emit changed();
}

QJsonObject TilesRace::toJson() const
{
    QJsonArray racers;
    for (const Racer& racer : m_racers) {
        racers.append(QJsonObject{{"seat", racer.seat.toJson()},
                                  {"sheet", racer.sheet.toJson()},
                                  {"foundAt", integersToJson(racer.foundAt)}});
    }
    return {{"puzzle", sheet().puzzle().toJson()},
            {"racers", racers},
            {"random", m_random.toText()},
            {"state", int(m_state == State::Running ? State::Paused : m_state)},
            {"turn", m_turn},
            {"seconds", m_seconds},
            {"elapsed", m_elapsed}};
}

bool TilesRace::restore(const QJsonObject& json)
{
    const std::optional<Puzzle> puzzle = Puzzle::fromJson(json["puzzle"]);
    const QJsonArray saved = json["racers"].toArray();
    if (!puzzle || checkPlayerCount(saved.size()))
        return false;
    QList<Racer> racers;
    for (const QJsonValue each : saved) {
        Racer racer{RaceSeat::fromJson(each["seat"]),
                    PuzzleSheet::fromJson(*puzzle, each["sheet"])};
        for (qsizetype find = 0; find < racer.sheet.found().size(); ++find)
            racer.foundAt.append(savedNumber(each["foundAt"][find]));
        racers.append(std::move(racer));
    }
    const int turn = savedNumber(json["turn"], 0, int(racers.size()) - 1);
    if (racers.first().seat.kind != PlayerKind::Person ||
        racers.at(turn).seat.kind != PlayerKind::Person)
        return false;
    m_racers = racers;
    m_turn = turn;
    m_random = Random::fromText(json["random"].toString());
    const auto state = State(savedNumber(json["state"], 0, int(State::Over)));
    m_state = state == State::Running ? State::Paused : state;
    m_seconds = savedNumber(json["seconds"], shortestRace, longestRace);
    m_elapsed = savedNumber(json["elapsed"], 0, m_seconds);
    return true;
}

} // namespace wordhall
