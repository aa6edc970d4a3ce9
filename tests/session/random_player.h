#pragma once

#include "games/guess/guess_play.h"
#include "games/hangman/hangman_play.h"
#include "games/tiles/tiles_play.h"

namespace wordhall::testing {

inline void moveAtRandom(HangmanModel& model, Random& random)
{
    const QString letters = model.round().secret().word.repeated(3) + "bdfgjkqvwxyz";
    const qsizetype choice = random.below(12);
    if (model.state() == HangmanModel::State::AwaitingSecret)
        model.setSecret(model.isComputersTurn()
                            ? QStringList{"house", "mouse", "horse"}.at(model.wordNumber() / 2 % 3)
                            : "Crème",
                        true);
    else if (model.state() == HangmanModel::State::WordEnded)
        model.nextWord();
    else if (model.wordNumber() > 3 && model.wordLimit() == 0)
        model.guess(model.keyboard().at(random.below(model.keyboard().size())));
    else if (choice == 0)
        model.takeClue();
    else if (choice == 1)
        model.revealLetter();
    else
        model.guess(letters.at(random.below(letters.size())));
}

inline void moveAtRandom(LevelGame& model, Random& random)
{
    const qsizetype choice = random.below(8);
    if (model.state() == LevelGame::State::NotStarted)
        model.start("Al");
    else if (model.state() == LevelGame::State::WordEnded)
        model.nextWord();
    else if (choice == 0)
        model.skipWord();
    else if (choice < 4)
        model.tryWord(QString(model.round().secret().word));
    else
        model.tryWord(QString(model.round().letterCount(), QChar(u'a' + int(random.below(26)))));
}

inline void moveAtRandom(TilesPlay& tiles, Random& random)
{
    TilesContest& challenge = tiles.contest();
    if (const qsizetype seats = tiles.table().roster().size(); seats < 3) {
        tiles.table().addPlayer("Seat " + QString::number(seats),
                                seats == 2 ? PlayerKind::MediumComputer : PlayerKind::Person);
    } else if (!tiles.rules().playersFind) {
        tiles.table().setActive(0, random.below(2) == 0);
        tiles.table().play();
    } else if (!challenge.isUnderway()) {
        challenge.start({DealStyle::Plain, 3});
    } else if (challenge.state() != TilesContest::State::Finding) {
        challenge.beginTurn();
    } else if (random.below(2) == 0) {
        challenge.tick();
    } else {
        challenge.submit(challenge.missedWords(challenge.turn()).value(0).word);
    }
}

/// One move, which may be a refused one, in any of the three classic games.
inline void moveAtRandom(Play& play, Random random)
{
    if (auto* hangman = dynamic_cast<HangmanPlay*>(&play))
        moveAtRandom(hangman->model(), random);
    else if (auto* levels = dynamic_cast<GuessPlay*>(&play))
        moveAtRandom(levels->model(), random);
    else if (auto* tiles = dynamic_cast<TilesPlay*>(&play))
        moveAtRandom(*tiles, random);
}

} // namespace wordhall::testing
