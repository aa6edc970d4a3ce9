#include "cli/commands.h"
#include "cli/listings.h"

#include "formats/letter_case.h"
#include "games/hangman/hangman_lesson.h"
#include "games/hangman/hangman_play.h"
#include "words/meanings.h"

namespace wordhall::cli {
namespace {

void printBoard(const HangmanModel& model)
{
    QStringList places;
    for (const Place& place : model.round().places())
        places.append(model.round().isShown(place) ? place.glyph : QStringLiteral("_"));
    print(Text::tr("Hidden Word: %1").arg(places.join(u' ')));
    const QStringList wrong =
        model.wrongGuesses().split(QString(), Qt::SkipEmptyParts) + model.round().view().wrongWords;
    print(Text::tr("Incorrect Guesses: %1").arg(wrong.join(", ")));
    print(Text::tr("Guesses Left: %1").arg(model.guessesLeft()));
    print(Text::tr("Score: %1").arg(model.score()));
    if (!model.clue().isEmpty())
        print(Text::tr("Clue: %1").arg(model.clue()));
}

QString guessReply(const HangmanModel& model, QChar key, GuessOutcome outcome)
{
    switch (outcome) {
    case GuessOutcome::Hit: {
        const int places = model.round().placesFilledBy(key);
        return places == 1 ? Text::tr("Right, there is one %1").arg(key)
                           : Text::tr("Right, there are %1 %2's").arg(places).arg(key);
    }
    case GuessOutcome::Miss:
        return Text::tr("Sorry, there were no %1's").arg(key);
    case GuessOutcome::Repeated:
        return Text::tr("You have already guessed %1").arg(key);
    default:
        return Text::tr("Please enter one letter of the word's alphabet");
    }
}

void printSecret(const HangmanModel& model)
{
    const HangmanRound& round = model.round();
    if (round.places().isEmpty())
        return;
    const QString& language = model.alphabet().language();
    const QString word = upperCased(round.secret().word, language);
    print(round.isSolved() && !model.isComputersTurn()
              ? Text::tr("You solved it! The word was %1. Bonus: %2").arg(word).arg(round.bonus())
              : Text::tr("The word was %1.").arg(word));
    if (const QString meaning = explanationOf(round.secret(), language); !meaning.isEmpty())
        print(Text::tr("Meaning: %1").arg(meaning));
}

QString wordReply(const HangmanModel& model, const QString& keys, GuessOutcome outcome)
{
    if (outcome == GuessOutcome::Hit)
        return Text::tr("Right, it is %1").arg(keys);
    if (outcome == GuessOutcome::Miss)
        return Text::tr("Sorry, it is not %1").arg(keys);
    if (outcome == GuessOutcome::Repeated)
        return Text::tr("You have already guessed %1").arg(keys);
    return Text::tr("The word has %n letter(s).", nullptr, model.round().letterCount());
}

QString seatLabel(const HangmanModel& model, int seat)
{
    return seat == 1 && model.rules().opponent == Opponent::Computer
               ? Text::tr("Computer")
               : Text::tr("Player %1").arg(seat + 1);
}

void printWordEnd(const HangmanModel& model, bool coaches)
{
    printSecret(model);
    if (coaches && model.round().isOver())
        print(coachingFor(model).text());
    for (int seat = 0; model.hasTwoSeats() && seat < 2; ++seat)
        print(seatLabel(model, seat) + ": " + QString::number(model.scoreOf(seat)));
}

void askForSecret(HangmanModel& model, bool familyFilter)
{
    using Verdict = HangmanModel::SecretOutcome;
    const std::optional<QString> typed = ask(
        Text::tr("A word for %1 to guess: ").arg(seatLabel(model, model.guessingSeat())), false);
    if (!typed)
        return model.stop();
    const Verdict verdict = model.checkSecret(*typed, familyFilter);
    if (verdict == Verdict::Unknown)
        print(Text::tr("That word is not in the dictionary."));
    else if (verdict != Verdict::Accepted)
        print(Text::tr("That word cannot be played."));
    const bool isSet = model.setSecret(*typed, familyFilter) == Verdict::Accepted;
    // Scrolls the word out of the guesser's sight.
    constexpr int screenLines = 100;
    if (isSet && isInteractive() && !model.isComputersTurn())
        print(QString(screenLines, u'\n'));
}

/// False at the end of input.
bool makeGuess(HangmanModel& model)
{
    printBoard(model);
    if (const std::optional<ComputerThought> thought = model.computerThought()) {
        print(thought->text() + u' ' + thought->lettersText());
        model.playComputerMove();
        return true;
    }
    const std::optional<QString> typed = ask(Text::tr("Enter next guess: "));
    if (!typed)
        return false;
    if (*typed == u"/clue" && model.canTakeClue())
        model.takeClue();
    else if (*typed == u"/letter" && model.canRevealLetter())
        model.revealLetter();
    else if (model.canTryWord() && model.alphabet().keysOf(*typed).size() > 1)
        model.tryWord(*typed);
    else
        model.guess(*typed);
    return true;
}

void playHangman(HangmanModel& model, bool familyFilter, bool coaches)
{
    QObject::connect(
        &model, &HangmanModel::guessed, &model,
        [&model](QChar key, GuessOutcome outcome) { print(guessReply(model, key, outcome)); });
    QObject::connect(&model, &HangmanModel::wordTried, &model,
                     [&model](const QString& keys, GuessOutcome outcome) {
                         print(wordReply(model, keys, outcome));
                     });
    while (model.state() != HangmanModel::State::Over) {
        if (model.state() == HangmanModel::State::WordEnded) {
            printWordEnd(model, coaches);
            model.nextWord();
        }
        print();
        if (model.state() == HangmanModel::State::AwaitingSecret) {
            askForSecret(model, familyFilter);
        } else if (!makeGuess(model)) {
            // A daily puzzle waits, so that the end of input does not use up the day.
            if (model.mode() == HangmanMode::Daily)
                return;
            model.stop();
        }
    }
    print();
    print(Text::tr("Game over."));
    printWordEnd(model, coaches);
    print(Text::tr("Final Score: %1").arg(model.finalScore()));
}

} // namespace

ExitStatus runHangman(const Request& request)
{
    const Result<QString> mode = request.modeOf(game::hangman);
    if (!mode)
        return fail(mode.problem());
    const std::optional<ComputerStrength> strength = strengthFromName(request.value("strength"));
    if (request.has("strength") && !strength)
        return fail(Problem{.cause = Text::tr("--strength must be gentle, clever or expert.")});
    const GameLauncher::Launched launched = request.launch(request.gameRequest(*mode));
    if (!launched)
        return fail(launched.problem());
    GameSession& session = **launched;
    HangmanModel& model = session.play<HangmanPlay>().model();
    if (strength)
        model.setStrength(*strength);
    print(Text::tr("Welcome to Hangman! Guess one letter a line."));
    playHangman(model, session.words().familyFilter, request.has("coach"));

    if (session.rank() > 0 && !session.wasOver() && !request.has("player")) {
        if (const auto name = ask(Text::tr("A top-five score! Enter your name: ")))
            session.giveTo(*name);
    }
    print();
    printTable(session.table());
    request.storage().saves().pruneListCopies();
    return Success;
}

} // namespace wordhall::cli
