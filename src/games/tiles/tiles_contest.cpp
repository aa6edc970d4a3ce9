#include "games/tiles/tiles_contest.h"

#include "games/shared/save_fields.h"
#include "games/shared/seat.h"
#include "words/rack_solver.h"
#include "words/random.h"

#include <algorithm>

namespace wordhall {
namespace {

/// The words that a computer player finds. Like a person, it sees familiar and short words first.
/// Against a clock it can also enter only so many. 0 seconds is no clock.
QStringList wordsFoundBy(PlayerKind computer, const QList<ScoredWord>& words, Random& random,
                         int seconds)
{
    // The chance, in percent, of seeing a short word that is common, uncommon, rare or obscure.
    constexpr int chances[3][4] = {{35, 8, 1, 0}, {70, 35, 10, 2}, {97, 80, 50, 20}};
    constexpr int lossPerExtraLetter[3] = {22, 15, 8};
    constexpr qsizetype shortWord = 3;
    Q_ASSERT(computer != PlayerKind::Person);
    const int level = int(computer) - 1;

    QStringList found;
    for (const ScoredWord& word : words) {
        const qsizetype extraLetters = std::max<qsizetype>(0, word.word.size() - shortWord);
        const qsizetype ease =
            std::max<qsizetype>(5, 100 - lossPerExtraLetter[level] * extraLetters);
        if (random.below(100 * 100) < chances[level][int(word.familiarity)] * ease)
            found.append(word.word);
    }
    constexpr int wordsPerMinute[3] = {5, 9, 14};
    if (seconds == 0)
        return found;
    random.shuffle(found);
    return found.mid(0, wordsPerMinute[level] * seconds / 60);
}

constexpr int longestTurn = 3600;

bool hasFound(const Hand& hand, qsizetype word)
{
    return std::ranges::count(hand.found, word, &Find::word) > 0;
}

} // namespace

TilesContest::TilesContest(TilesTable& table, const ContestOptions& usual)
    : m_table(table), m_options(usual)
{
    connect(&table, &TilesTable::dealt, this, [this] {
        m_state = State::NotStarted;
        m_turn = 0;
    });
}

Clock TilesContest::clock() const
{
    const bool isBegun = m_state == State::Finding || m_state == State::Paused;
    return {isBegun ? m_options.secondsPerTurn : 0, m_elapsed,
            m_state == State::Finding && m_options.secondsPerTurn > 0};
}

std::optional<Problem> TilesContest::start(const ContestOptions& options,
                                           const std::optional<Puzzle>& sharedRack)
{
    if (std::optional<Problem> problem =
            sharedRack ? m_table.deal(*sharedRack) : m_table.deal(options.style))
        return problem;
    m_options = {options.style, std::min(options.secondsPerTurn, longestTurn)};
    QList<int> wordCounts;
    for (const Hand& hand : m_table.hands())
        wordCounts.append(int(hand.words.size()));
    const QList<int> luck =
        sharedRack ? QList<int>() : luckOf(wordCounts, m_table.fullBag(), m_table.solver());
    Random random = m_table.random().fork();
    for (qsizetype place = 0; place < wordCounts.size(); ++place) {
        Hand& hand = m_table.hand(place);
        hand.luck = luck.value(place);
        if (hand.seat.kind != PlayerKind::Person)
            planComputer(hand, random);
    }
    m_turn = -1;
    passToNextPerson();
    return std::nullopt;
}

void TilesContest::planComputer(Hand& hand, Random& random) const
{
    constexpr int firstLook = 4;
    const int seconds = m_options.secondsPerTurn;
    const QStringList finds = wordsFoundBy(
        hand.seat.kind, OfferedWords(hand.words, m_table.solver().words()).words, random, seconds);
    for (qsizetype find = 0; find < finds.size(); ++find) {
        // Like a person, it finds words quickly at first and then dries up.
        const auto percent = int((100 * find + random.below(100)) / finds.size());
        const auto word = std::ranges::find(hand.words, finds.at(find), &ScoredWord::word);
        hand.found.append(
            {int(word - hand.words.begin()),
             firstLook + std::max(0, seconds - firstLook) * percent * (100 + percent) / 20'000});
    }
}

void TilesContest::passToNextPerson()
{
    const QList<Hand>& hands = m_table.hands();
    do {
        ++m_turn;
    } while (m_turn < hands.size() && hands.at(m_turn).seat.kind != PlayerKind::Person);
    m_elapsed = 0;
    m_state = m_turn < hands.size() ? State::Waiting : State::Over;
    if (m_state == State::Over) {
        QList<int> totals;
        while (totals.size() < hands.size())
            totals.append(haul(int(totals.size())).total);
        m_table.decide(totals);
    }
    emit changed();
}

void TilesContest::beginTurn()
{
    if (m_state != State::Waiting && m_state != State::Paused)
        return;
    m_state = State::Finding;
    emit changed();
}

void TilesContest::pause()
{
    if (!clock().isRunning)
        return;
    m_state = State::Paused;
    emit changed();
}

void TilesContest::endTurn()
{
    if (isUnderway())
        passToNextPerson();
}

void TilesContest::tick()
{
    if (!clock().isRunning)
        return;
    if (++m_elapsed < m_options.secondsPerTurn)
        return emit changed();
    passToNextPerson();
    emit timeRanOut();
}

SubmitOutcome TilesContest::judge(const QString& keys)
{
    const Alphabet& alphabet = m_table.solver().alphabet();
    Hand& hand = m_table.hand(m_turn);
    if (!Rack(hand.tiles).blanksFor(keys))
        return SubmitOutcome::NotInHand;
    if (keys.size() < shortestWord)
        return SubmitOutcome::TooShort;
    const auto match = std::ranges::find_if(std::as_const(hand.words), [&](const ScoredWord& word) {
        return alphabet.keysOf(word.word) == keys;
    });
    if (match == hand.words.cend())
        return SubmitOutcome::NotAWord;
    const auto word = int(match - hand.words.cbegin());
    if (hasFound(hand, word))
        return SubmitOutcome::Repeated;
    hand.found.append({word, m_elapsed});
    return SubmitOutcome::Found;
}

SubmitOutcome TilesContest::submit(const QString& typed)
{
    if (m_state != State::Finding)
        return SubmitOutcome::NotPlaying;
    QString keys;
    const SubmitOutcome outcome = m_table.solver().alphabet().spell(typed.trimmed(), keys)
                                      ? judge(keys)
                                      : SubmitOutcome::NotInHand;
    emit submitted(keys, outcome);
    if (outcome == SubmitOutcome::Found)
        emit changed();
    return outcome;
}

PuzzleSheet TilesContest::sheet() const
{
    PuzzleSheet sheet(m_table.sharedRack().value_or(Puzzle()));
    for (const Find& find : hand().found)
        sheet.submit(sheet.puzzle().words.value(find.word).keys);
    return sheet;
}

TilesContest::Haul TilesContest::haul(int place) const
{
    const Hand& hand = m_table.hands().at(place);
    Haul haul;
    for (const Find& find : hand.found) {
        if (m_state == State::Over || find.second <= m_elapsed) {
            ++haul.words;
            haul.total += m_table.sharedRack() ? hand.words.at(find.word).score : 1;
        }
    }
    return haul;
}

QList<ScoredWord> TilesContest::foundWords(int place) const
{
    const Hand& hand = m_table.hands().at(place);
    QList<ScoredWord> found;
    for (const Find& find : hand.found)
        found.append(hand.words.at(find.word));
    return found;
}

QList<ScoredWord> TilesContest::missedWords(int place) const
{
    const Hand& hand = m_table.hands().at(place);
    const std::optional<Puzzle>& rack = m_table.sharedRack();
    QList<ScoredWord> missed;
    for (qsizetype word = 0; word < hand.words.size(); ++word) {
        if (!hasFound(hand, word) && (!rack || rack->words.at(word).isGoal))
            missed.append(hand.words.at(word));
    }
    std::ranges::stable_sort(missed, {}, &ScoredWord::familiarity);
    return missed;
}

QStringList TilesContest::soleFinds(int place) const
{
    const QList<Hand>& hands = m_table.hands();
    QStringList words;
    for (const Find& find : m_table.sharedRack() ? hands.at(place).found : QList<Find>()) {
        if (std::ranges::count_if(
                hands, [&find](const Hand& hand) { return hasFound(hand, find.word); }) == 1)
            words.append(hands.at(place).words.at(find.word).word);
    }
    return words;
}

QJsonObject TilesContest::toJson() const
{
    return {{"equalHands", m_options.style == DealStyle::EqualHands},
            {"secondsPerTurn", m_options.secondsPerTurn},
            {"elapsed", m_elapsed},
            {"turn", m_turn},
            {"finding", m_state == State::Finding || m_state == State::Paused}};
}

void TilesContest::restore(const QJsonObject& json)
{
    const auto hands = int(m_table.hands().size());
    m_options = {json["equalHands"].toBool() ? DealStyle::EqualHands : DealStyle::Plain,
                 savedNumber(json["secondsPerTurn"], 0, longestTurn)};
    m_elapsed = savedNumber(json["elapsed"], 0, m_options.secondsPerTurn);
    m_turn = savedNumber(json["turn"], 0, hands);
    if (m_turn == hands)
        m_state = hands == 0 ? State::NotStarted : State::Over;
    else if (json["finding"].toBool())
        m_state = m_options.secondsPerTurn > 0 ? State::Paused : State::Finding;
    else
        m_state = State::Waiting;
}

} // namespace wordhall
