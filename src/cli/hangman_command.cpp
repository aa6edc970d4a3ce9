#include "cli/commands.h"
#include "cli/listings.h"

#include "formats/letter_case.h"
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
    const QStringList wrong = model.wrongGuesses().split(QString(), Qt::SkipEmptyParts);
    print(Text::tr("Incorrect Guesses: %1").arg(wrong.join(", ")));
    print(Text::tr("Guesses Left: %1").arg(model.guessesLeft()));
    print(Text::tr("Score: %1").arg(model.score()));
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
    const QString& language = model.alphabet().language();
    const QString word = upperCased(round.secret().word, language);
    print(round.isSolved()
              ? Text::tr("You solved it! The word was %1. Bonus: %2").arg(word).arg(round.bonus())
              : Text::tr("The word was %1.").arg(word));
    if (const QString meaning = explanationOf(round.secret(), language); !meaning.isEmpty())
        print(Text::tr("Meaning: %1").arg(meaning));
}

void playHangman(HangmanModel& model)
{
    QObject::connect(
        &model, &HangmanModel::guessed, &model,
        [&model](QChar key, GuessOutcome outcome) { print(guessReply(model, key, outcome)); });
    while (model.state() != HangmanModel::State::Over) {
        if (model.state() == HangmanModel::State::WordEnded) {
            printSecret(model);
            model.nextWord();
        }
        print();
        printBoard(model);
        if (const std::optional<QString> guess = ask(Text::tr("Enter next guess: ")))
            model.guess(*guess);
        else
            model.stop();
    }
    print();
    print(Text::tr("Game over."));
    printSecret(model);
    print(Text::tr("Final Score: %1").arg(model.score()));
}

} // namespace

ExitStatus runHangman(const Request& request)
{
    const GameLauncher::Launched launched = request.launch(request.gameRequest(game::hangman));
    if (!launched)
        return fail(launched.problem());
    GameSession& session = **launched;
    print(Text::tr("Welcome to Hangman! Guess one letter a line."));
    playHangman(session.play<HangmanPlay>().model());

    if (session.rank() > 0 && !request.has("player")) {
        if (const auto name = ask(Text::tr("A top-five score! Enter your name: ")))
            session.giveTo(*name);
    }
    print();
    printTable(session.table());
    request.storage().saves().pruneListCopies();
    return Success;
}

} // namespace wordhall::cli
