#include "games/hangman/hangman_narrator.h"

#include "core/letter_case.h"
#include "games/hangman/hangman_lesson.h"
#include "words/meanings.h"

namespace wordhall {
namespace {

QString guessReply(const HangmanModel& model, QChar key, GuessOutcome outcome)
{
    switch (outcome) {
    case GuessOutcome::Hit: {
        const int places = model.round().placesFilledBy(key);
        return places == 1 ? QStringLiteral("Right, there is one %1").arg(key)
                           : QStringLiteral("Right, there are %1 %2's").arg(places).arg(key);
    }
    case GuessOutcome::Miss:
        return QStringLiteral("Sorry, there were no %1's").arg(key);
    case GuessOutcome::Repeated:
        return QStringLiteral("You have already guessed %1").arg(key);
    default:
        return QStringLiteral("Please enter one letter of the word's alphabet");
    }
}

QString wordReply(const HangmanModel& model, const QString& keys, GuessOutcome outcome)
{
    if (outcome == GuessOutcome::Hit)
        return QStringLiteral("Right, it is %1").arg(keys);
    if (outcome == GuessOutcome::Miss)
        return QStringLiteral("Sorry, it is not %1").arg(keys);
    if (outcome == GuessOutcome::Repeated)
        return QStringLiteral("You have already guessed %1").arg(keys);
    return QStringLiteral("The word has %1 letters.").arg(model.round().letterCount());
}

QString seatLabel(const HangmanModel& model, int seat)
{
    return seat == 1 && model.rules().opponent == Opponent::Computer
               ? QStringLiteral("Computer")
               : QStringLiteral("Player %1").arg(seat + 1);
}

} // namespace

HangmanNarrator::HangmanNarrator(HangmanModel& model, PlaySetup setup)
    : m_model(model), m_setup(std::move(setup))
{
    connect(&model, &HangmanModel::guessed, this, [this](QChar key, GuessOutcome outcome) {
        emit said(guessReply(m_model, key, outcome));
    });
    connect(&model, &HangmanModel::wordTried, this,
            [this](const QString& keys, GuessOutcome outcome) {
                emit said(wordReply(m_model, keys, outcome));
            });
}

std::optional<Problem> HangmanNarrator::begin(Arrival)
{
    if (const std::optional<ComputerStrength> strength =
            enumFromName<ComputerStrength>(m_setup.flags.value("strength")))
        m_model.setStrength(*strength);
    emit said(QStringLiteral("Welcome to Hangman! Guess one letter a line."));
    return std::nullopt;
}

std::optional<Narrator::Prompt> HangmanNarrator::prompt()
{
    while (m_model.state() != HangmanModel::State::Over) {
        if (m_model.state() == HangmanModel::State::WordEnded) {
            tellWordEnd();
            m_model.nextWord();
        }
        emit said({});
        if (m_model.state() == HangmanModel::State::AwaitingSecret) {
            return Prompt{QStringLiteral("A word for %1 to guess: ")
                              .arg(seatLabel(m_model, m_model.guessingSeat())),
                          Prompt::Kind::Secret};
        }
        tellBoard();
        const std::optional<ComputerThought> thought = m_model.computerThought();
        if (!thought)
            return Prompt{QStringLiteral("Enter next guess: ")};
        emit said(thought->text() + u' ' + thought->lettersText());
        m_model.playComputerMove();
    }
    emit said(QStringLiteral("\nGame over."));
    tellWordEnd();
    emit said(QStringLiteral("Final Score: %1").arg(m_model.finalScore()));
    return std::nullopt;
}

void HangmanNarrator::move(const QString& line)
{
    if (m_model.state() == HangmanModel::State::AwaitingSecret)
        takeSecret(line);
    else if (line == u"/clue" && m_model.canTakeClue())
        m_model.takeClue();
    else if (line == u"/letter" && m_model.canRevealLetter())
        m_model.revealLetter();
    else if (m_model.canTryWord() && m_model.alphabet().keysOf(line).size() > 1)
        m_model.tryWord(line);
    else
        m_model.guess(line);
}

void HangmanNarrator::takeSecret(const QString& line)
{
    using Verdict = HangmanModel::SecretOutcome;
    const Verdict verdict = m_model.checkSecret(line, m_setup.familyFilter);
    if (verdict == Verdict::Unknown)
        emit said(QStringLiteral("That word is not in the dictionary."));
    else if (verdict == Verdict::Repeated)
        emit said(QStringLiteral("That word has been played already."));
    else if (verdict != Verdict::Accepted)
        emit said(QStringLiteral("That word cannot be played."));
    m_model.setSecret(line, m_setup.familyFilter);
}

void HangmanNarrator::tellBoard()
{
    QStringList places;
    for (const Place& place : m_model.round().places())
        places.append(m_model.round().isShown(place) ? place.glyph : QStringLiteral("_"));
    emit said(QStringLiteral("Hidden Word: %1").arg(places.join(u' ')));
    const QStringList wrong = m_model.wrongGuesses().split(QString(), Qt::SkipEmptyParts) +
                              m_model.round().view().wrongWords;
    emit said(QStringLiteral("Incorrect Guesses: %1").arg(wrong.join(", ")));
    emit said(QStringLiteral("Guesses Left: %1").arg(m_model.guessesLeft()));
    emit said(QStringLiteral("Score: %1").arg(m_model.score()));
    if (!m_model.clue().isEmpty())
        emit said(QStringLiteral("Clue: %1").arg(m_model.clue()));
}

void HangmanNarrator::tellWordEnd()
{
    const HangmanRound& round = m_model.round();
    const QString& language = m_model.alphabet().language();
    if (const QString word = upperCased(round.secret().word, language); !word.isEmpty()) {
        emit said(round.isSolved() && !m_model.isComputersTurn()
                      ? QStringLiteral("You solved it! The word was %1. Bonus: %2")
                            .arg(word)
                            .arg(round.bonus())
                      : QStringLiteral("The word was %1.").arg(word));
        if (const QString meaning = explanationOf(round.secret(), language); !meaning.isEmpty())
            emit said(QStringLiteral("Meaning: %1").arg(meaning));
    }
    if (m_setup.flags.contains("coach") && round.isOver())
        emit said(coachingFor(m_model).text());
    for (int seat = 0; m_model.hasTwoSeats() && seat < 2; ++seat)
        emit said(seatLabel(m_model, seat) + ": " + QString::number(m_model.scoreOf(seat)));
}

} // namespace wordhall
