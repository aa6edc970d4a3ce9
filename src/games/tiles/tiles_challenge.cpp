#include "games/tiles/tiles_challenge.h"

#include "games/save_fields.h"

#include <algorithm>

namespace wordhall {

TilesChallenge::TilesChallenge(TilesTable& table, QObject* parent) : QObject(parent), m_table(table)
{
    // Whoever hears of a deal must not find the last deal's words beside the new hands.
    connect(&table, &TilesTable::dealt, this, [this] {
        m_state = State::NotStarted;
        m_turn = 0;
        m_found.clear();
        m_luck.clear();
    });
}

std::optional<Problem> TilesChallenge::start(const ChallengeOptions& options)
{
    if (std::optional<Problem> problem = m_table.deal(options.style))
        return problem;
    m_options = options;
    QList<int> wordCounts;
    Random random = m_table.forkRandom();
    for (const Hand& hand : m_table.hands()) {
        const PlayerKind kind = m_table.kindOf(hand.player);
        const QList<ScoredWord> known = OfferedWords(hand.words, m_table.solver().words()).words;
        m_found.append(kind == PlayerKind::Person
                           ? QStringList()
                           : wordsFoundBy(kind, known, random, options.secondsPerTurn));
        wordCounts.append(int(hand.words.size()));
    }
    m_luck = luckOf(wordCounts, m_table.fullBag(), m_table.solver());
    m_turn = -1;
    passToNextPerson();
    return std::nullopt;
}

void TilesChallenge::passToNextPerson()
{
    const QList<Hand>& hands = m_table.hands();
    do {
        ++m_turn;
    } while (m_turn < hands.size() &&
             m_table.kindOf(hands.at(m_turn).player) != PlayerKind::Person);
    m_secondsLeft = m_options.secondsPerTurn;
    m_state = m_turn < hands.size() ? State::Waiting : State::Over;
    if (m_state == State::Over) {
        QList<int> wordCounts;
        for (const QStringList& words : std::as_const(m_found))
            wordCounts.append(int(words.size()));
        m_table.decide(wordCounts);
    }
    emit changed();
}

void TilesChallenge::beginTurn()
{
    if (m_state != State::Waiting)
        return;
    m_state = State::Finding;
    emit changed();
}

void TilesChallenge::endTurn()
{
    if (m_state == State::Finding)
        passToNextPerson();
}

void TilesChallenge::tick()
{
    if (m_state != State::Finding || m_options.secondsPerTurn == 0)
        return;
    if (--m_secondsLeft <= 0)
        passToNextPerson();
    else
        emit changed();
}

SubmitOutcome TilesChallenge::judge(const QString& typed)
{
    const Alphabet& alphabet = m_table.solver().alphabet();
    const Hand& hand = m_table.hands().at(m_turn);
    QString keys;
    if (!alphabet.spell(typed.trimmed(), keys) || !Rack(hand.tiles).blanksFor(keys))
        return SubmitOutcome::NotInHand;
    if (keys.size() < shortestWord)
        return SubmitOutcome::TooShort;
    const auto match = std::find_if(hand.words.begin(), hand.words.end(), [&](const auto& word) {
        return alphabet.keysOf(word.word) == keys;
    });
    if (match == hand.words.end())
        return SubmitOutcome::NotAWord;
    if (m_found.at(m_turn).contains(match->word))
        return SubmitOutcome::Repeated;
    m_found[m_turn].append(match->word);
    return SubmitOutcome::Found;
}

SubmitOutcome TilesChallenge::submit(const QString& typed)
{
    if (m_state != State::Finding)
        return SubmitOutcome::NotPlaying;
    const SubmitOutcome outcome = judge(typed);
    emit submitted(typed, outcome);
    if (outcome == SubmitOutcome::Found)
        emit changed();
    return outcome;
}

QList<ScoredWord> TilesChallenge::foundWords(int hand) const
{
    const QList<ScoredWord>& words = m_table.hands().at(hand).words;
    QList<ScoredWord> found;
    for (const QString& text : m_found.value(hand)) {
        std::copy_if(words.begin(), words.end(), std::back_inserter(found),
                     [&text](const ScoredWord& word) { return word.word == text; });
    }
    return found;
}

QList<ScoredWord> TilesChallenge::missedWords(int hand) const
{
    QList<ScoredWord> missed = m_table.hands().at(hand).words;
    const QStringList found = m_found.value(hand);
    missed.removeIf([&found](const ScoredWord& word) { return found.contains(word.word); });
    std::stable_sort(missed.begin(), missed.end(), [](const auto& left, const auto& right) {
        return left.familiarity < right.familiarity;
    });
    return missed;
}

QJsonObject TilesChallenge::toJson() const
{
    QJsonArray hands;
    for (qsizetype hand = 0; hand < m_found.size(); ++hand) {
        hands.append(QJsonObject{{"found", QJsonArray::fromStringList(m_found.at(hand))},
                                 {"luck", m_luck.at(hand)}});
    }
    return {{"equalHands", m_options.style == DealStyle::EqualHands},
            {"secondsPerTurn", m_options.secondsPerTurn},
            {"secondsLeft", m_secondsLeft},
            {"turn", m_turn},
            {"finding", m_state == State::Finding},
            {"hands", hands}};
}

bool TilesChallenge::restore(const QJsonObject& json)
{
    const QJsonArray hands = json["hands"].toArray();
    if (hands.size() != m_table.hands().size())
        return false;
    m_options = {json["equalHands"].toBool() ? DealStyle::EqualHands : DealStyle::Plain,
                 savedNumber(json["secondsPerTurn"])};
    m_secondsLeft = savedNumber(json["secondsLeft"]);
    m_turn = savedNumber(json["turn"], 0, int(hands.size()));
    m_found.clear();
    m_luck.clear();
    for (const QJsonValue hand : hands) {
        m_found.append(savedStrings(hand["found"]));
        m_luck.append(savedNumber(hand["luck"], 0, 100));
    }
    if (m_turn == hands.size())
        m_state = hands.isEmpty() ? State::NotStarted : State::Over;
    else
        m_state = json["finding"].toBool() ? State::Finding : State::Waiting;
    return true;
}

} // namespace wordhall
