#include "games/hangman/hangman_model.h"

#include "formats/word_list_reader.h"
#include "games/save_fields.h"
#include "words/family_filter.h"
#include "words/meanings.h"

namespace wordhall {

HangmanModel::HangmanModel(Deck deck, Random random, HangmanMode mode, QObject* parent)
    : QObject(parent), m_deck(std::move(deck)), m_random(random), m_mode(mode),
      m_deckKeyboard(m_deck.keyboard()), m_keyboard(m_deckKeyboard)
{
}

int HangmanModel::scoreOf(int seat) const
{
    return m_bankedScores.at(seat) + (seat == guessingSeat() ? m_round.score() : 0);
}

int HangmanModel::wordLimit() const
{
    if (hasTwoSeats())
        return duelWords;
    if (m_mode == HangmanMode::Daily)
        return 1;
    if (m_mode != HangmanMode::Practice)
        return 0;
    const qsizetype listed = m_deck.secrets().size();
    return listed <= longestPracticeList ? int(listed) : practiceWords;
}

bool HangmanModel::hasTwoSeats() const
{
    return m_mode == HangmanMode::TwoPlayers || m_mode == HangmanMode::Computer;
}

bool HangmanModel::isComputersTurn() const
{
    return m_mode == HangmanMode::Computer && guessingSeat() == 1;
}

bool HangmanModel::isLastWord() const
{
    return wordLimit() == 0 ? m_round.isLost() : m_wordNumber >= wordLimit();
}

void HangmanModel::start()
{
    m_wordNumber = 0;
    m_bankedScores = {};
    beginWord();
}

void HangmanModel::nextWord()
{
    if (m_state != State::WordEnded)
        return;
    m_bankedScores.at(guessingSeat()) = score();
    beginWord();
}

void HangmanModel::beginWord()
{
    ++m_wordNumber;
    if (m_mode != HangmanMode::TwoPlayers && !isComputersTurn()) {
        play(m_deck.draw(m_random));
        return;
    }
    setRound({});
    m_state = State::AwaitingSecret;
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
    const bool hasHints = m_mode == HangmanMode::Practice;
    m_hint = hasHints ? hintFor(m_round.secret(), alphabet().language()) : QString();
}

HangmanModel::SecretOutcome HangmanModel::setSecret(const QString& typed, bool familyFilter)
{
    if (m_state != State::AwaitingSecret)
        return SecretOutcome::NotAwaited;
    const WordList cleaned = cleanEntries({{typed}}, alphabet().language());
    if (cleaned.entries.isEmpty() ||
        alphabet().keysOf(cleaned.entries.first().word).size() < shortestWord)
        return SecretOutcome::NotAWord;
    if (familyFilter && FamilyFilter(alphabet().language()).blocks(cleaned.entries.first().word))
        return SecretOutcome::Blocked;
    play(cleaned.entries.first());
    return SecretOutcome::Accepted;
}

GuessOutcome HangmanModel::guess(const QString& typed)
{
    if (m_state != State::Guessing)
        return GuessOutcome::NotPlaying;
    const QChar key = alphabet().singleKey(typed).value_or(QChar());
    const GuessOutcome outcome =
        m_keyboard.contains(key) ? m_round.guess(key) : GuessOutcome::NotALetter;
    if (m_round.isOver())
        m_state = isLastWord() ? State::Over : State::WordEnded;
    emit guessed(key, outcome);
    if (outcome != GuessOutcome::Hit && outcome != GuessOutcome::Miss)
        return outcome;

    if (m_round.isOver())
        emit wordEnded();
    emit changed();
    if (m_state == State::Over)
        emit gameEnded();
    return outcome;
}

void HangmanModel::stop()
{
    if (m_state == State::Over)
        return;
    m_state = State::Over;
    emit changed();
    emit gameEnded();
}

bool HangmanModel::canTakeClue() const
{
    return m_state == State::Guessing && !m_hint.isEmpty() && !m_round.clueTaken();
}

bool HangmanModel::canRevealLetter() const
{
    return m_mode == HangmanMode::Practice && m_state == State::Guessing &&
           m_round.canRevealLetter();
}

QString HangmanModel::clue() const
{
    return m_round.clueTaken() ? m_hint : QString();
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
                     {"over", m_state == State::Over}};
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
