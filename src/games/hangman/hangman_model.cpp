#include "games/hangman/hangman_model.h"

#include "formats/word_list_reader.h"
#include "games/shared/save_fields.h"
#include "words/family_filter.h"
#include "words/meanings.h"

#include <algorithm>
#include <utility>

namespace wordhall {

HangmanModel::HangmanModel(Deck deck, Random random, const HangmanRules& rules)
    : m_deck(std::move(deck)), m_random(random), m_rules(rules),
      m_vocabulary(m_deck.words(), m_deck.secrets()), m_deckKeyboard(m_deck.keyboard()),
      m_keyboard(m_deckKeyboard)
{
}

int HangmanModel::scoreOf(int seat) const
{
    const int settersPoints = isComputersTurn() && m_round.isLost() ? stumpingPoints : 0;
    return m_bankedScores.at(seat) + (seat == guessingSeat() ? m_round.score() : settersPoints);
}

int HangmanModel::finalScore() const
{
    return std::max(scoreOf(0), m_rules.opponent == Opponent::Person ? scoreOf(1) : 0);
}

std::optional<int> HangmanModel::leadingSeat() const
{
    if (!hasTwoSeats() || scoreOf(0) == scoreOf(1))
        return std::nullopt;
    return scoreOf(0) > scoreOf(1) ? 0 : 1;
}

bool HangmanModel::hasBegun() const
{
    const bool wasSetAWord = hasTwoSeats() && !m_round.places().isEmpty();
    return m_wordNumber > 1 || !m_round.moves().isEmpty() || wasSetAWord;
}

int HangmanModel::wordLimit() const
{
    const qsizetype listed = m_deck.secrets().size();
    return listed <= m_rules.wholeListUpTo ? int(listed) : m_rules.wordLimit;
}

bool HangmanModel::hasTwoSeats() const
{
    return m_rules.opponent != Opponent::None;
}

bool HangmanModel::isComputersTurn() const
{
    return m_rules.opponent == Opponent::Computer && guessingSeat() == 1;
}

std::optional<ComputerThought> HangmanModel::computerThought() const
{
    if (m_state != State::Guessing || !isComputersTurn())
        return std::nullopt;
    // Its whims follow from the position, so they survive a restart and leave the deck's alone.
    Random whim(m_random.state() + quint64(m_round.moves().size()));
    return thinkAbout(m_round.view(), m_vocabulary, m_keyboard, m_rules.strength, whim.fork());
}

void HangmanModel::playComputerMove()
{
    const std::optional<ComputerThought> thought = computerThought();
    if (thought && thought->move.size() > 1)
        tryWord(thought->move);
    else if (thought)
        guess(thought->move);
}

bool HangmanModel::isLastWord() const
{
    return (m_rules.suddenDeath && m_round.isLost()) ||
           (wordLimit() > 0 && m_wordNumber >= wordLimit());
}

void HangmanModel::start()
{
    m_wordNumber = 0;
    m_bankedScores = {};
    m_played.clear();
    beginWord();
}

void HangmanModel::nextWord()
{
    if (m_state != State::WordEnded)
        return;
    m_bankedScores = {scoreOf(0), scoreOf(1)};
    beginWord();
}

void HangmanModel::beginWord()
{
    ++m_wordNumber;
    if (m_rules.opponent != Opponent::Person && !isComputersTurn()) {
        play(m_deck.draw(m_random));
        return;
    }
    setRound({});
    m_state = State::AwaitingSecret;
    emit secretAwaited();
    emit changed();
}

void HangmanModel::play(WordEntry secret)
{
    setRound(HangmanRound(std::move(secret), alphabet()));
    m_state = State::Guessing;
    emit wordStarted();
    emit changed();
}

void HangmanModel::setRound(HangmanRound round)
{
    m_round = std::move(round);
    m_keyboard = alphabet().keyboardFor(m_deckKeyboard + alphabet().keysOf(m_round.secret().word));
    findHint();
}

void HangmanModel::findHint()
{
    // A word that somebody set is theirs to give a clue for.
    const bool wasDrawn = m_rules.opponent != Opponent::Person && !isComputersTurn();
    const bool isWanted = wasDrawn && (m_rules.hints || m_rules.freeClues);
    m_hint = isWanted ? hintFor(m_round.secret(), alphabet().language()) : QString();
}

void HangmanModel::setFreeClues(bool areFree)
{
    if (std::exchange(m_rules.freeClues, areFree) != areFree && !m_round.places().isEmpty())
        findHint();
}

HangmanModel::SecretOutcome HangmanModel::checkSecret(const QString& typed, bool familyFilter) const
{
    if (m_state != State::AwaitingSecret)
        return SecretOutcome::NotAwaited;
    const WordList cleaned = cleanEntries({{typed}}, alphabet().language());
    const QString word = cleaned.entries.first(1).value(0).word;
    const QString keys = alphabet().keysOf(word);
    if (keys.size() < shortestWord)
        return SecretOutcome::NotAWord;
    if (familyFilter && FamilyFilter(alphabet().language()).blocks(word))
        return SecretOutcome::Blocked;
    // The computer learns nothing, so a word that has stumped it would do so every time.
    const auto wasSet = [&](const PlayedWord& played) {
        return played.seat == 1 && alphabet().keysOf(played.entry.word) == keys;
    };
    if (isComputersTurn() && std::ranges::any_of(m_played, wasSet))
        return SecretOutcome::Repeated;
    const bool isKnown =
        m_vocabulary.knows(keys) || (!isComputersTurn() && !m_vocabulary.hasDictionary());
    return isKnown ? SecretOutcome::Accepted : SecretOutcome::Unknown;
}

HangmanModel::SecretOutcome HangmanModel::setSecret(const QString& typed, bool familyFilter)
{
    const SecretOutcome outcome = checkSecret(typed, familyFilter);
    const bool isOnlyWarned = outcome == SecretOutcome::Unknown && !isComputersTurn();
    if (outcome != SecretOutcome::Accepted && !isOnlyWarned)
        return outcome;
    play(cleanEntries({{typed}}, alphabet().language()).entries.at(0));
    return SecretOutcome::Accepted;
}

GuessOutcome HangmanModel::guess(const QString& typed)
{
    if (m_state != State::Guessing)
        return GuessOutcome::NotPlaying;
    const QChar key = alphabet().singleKey(typed).value_or(QChar());
    const GuessOutcome outcome =
        m_keyboard.contains(key) ? m_round.guess(key) : GuessOutcome::NotALetter;
    settle(outcome);
    emit guessed(key, outcome);
    announce(outcome);
    return outcome;
}

GuessOutcome HangmanModel::tryWord(const QString& typed)
{
    if (!canTryWord())
        return GuessOutcome::NotPlaying;
    const std::optional<QString> keys = keysOfTry(typed, alphabet());
    const GuessOutcome outcome = keys ? m_round.tryWord(*keys) : GuessOutcome::NotALetter;
    settle(outcome);
    emit wordTried(keys.value_or(QString()), outcome);
    announce(outcome);
    return outcome;
}

void HangmanModel::settle(GuessOutcome outcome)
{
    if (outcome > GuessOutcome::Miss || !m_round.isOver())
        return;
    m_played.append({m_round.secret(), m_round.isSolved(), m_round.misses(), guessingSeat()});
    m_state = isLastWord() ? State::Over : State::WordEnded;
}

void HangmanModel::announce(GuessOutcome outcome)
{
    if (outcome > GuessOutcome::Miss)
        return;
    if (m_round.isOver())
        emit wordEnded();
    emit changed();
    if (m_state == State::Over)
        emit gameEnded();
}

void HangmanModel::stop()
{
    if (m_state == State::Over)
        return;
    m_state = State::Over;
    emit changed();
    emit gameEnded();
    emit stopped();
}

void HangmanModel::setStrength(ComputerStrength strength)
{
    if (std::exchange(m_rules.strength, strength) != strength && m_state != State::Over)
        emit changed();
}

bool HangmanModel::canTakeClue() const
{
    return m_state == State::Guessing && !m_hint.isEmpty() && clue().isEmpty();
}

bool HangmanModel::canRevealLetter() const
{
    return m_rules.hints && m_state == State::Guessing && m_round.canRevealLetter();
}

QString HangmanModel::clue() const
{
    return m_round.clueTaken() || m_rules.freeClues ? m_hint : QString();
}

void HangmanModel::takeClue()
{
    if (!canTakeClue())
        return;
    m_round.takeClue();
    emit changed();
}

void HangmanModel::revealLetter()
{
    if (!canRevealLetter())
        return;
    emit guessed(m_round.revealLetter(), GuessOutcome::Hit);
    emit changed();
}

QJsonObject HangmanModel::toJson() const
{
    QJsonObject json{{"random", m_random.toText()},
                     {"wordNumber", m_wordNumber},
                     {"bankedScores", QJsonArray{m_bankedScores[0], m_bankedScores[1]}},
                     {"played", playedWordsToJson(m_played)},
                     {"over", m_state == State::Over}};
    if (m_rules.opponent == Opponent::Computer)
        json["strength"] = enumName(m_rules.strength);
    if (!m_round.places().isEmpty())
        json["round"] = m_round.toJson();
    return json;
}

bool HangmanModel::restore(const QJsonObject& json)
{
    const bool awaitsSecret = hasTwoSeats() && !json.contains("round");
    const std::optional<HangmanRound> round =
        awaitsSecret ? HangmanRound() : HangmanRound::fromJson(json["round"], alphabet());
    if (!round)
        return false;

    m_random = Random::fromText(json["random"].toString());
    m_wordNumber = savedNumber(json["wordNumber"], 1);
    m_bankedScores = {savedNumber(json["bankedScores"][0]), savedNumber(json["bankedScores"][1])};
    m_played = playedWordsFromJson(json["played"], alphabet());
    // Release 1.0 had only the expert.
    m_rules.strength = enumFromName<ComputerStrength>(json["strength"].toString())
                           .value_or(ComputerStrength::Expert);
    setRound(*round);
    if (json["over"].toBool() || (m_round.isOver() && isLastWord()))
        m_state = State::Over;
    else if (awaitsSecret)
        m_state = State::AwaitingSecret;
    else
        m_state = m_round.isOver() ? State::WordEnded : State::Guessing;
    return true;
}

} // namespace wordhall
