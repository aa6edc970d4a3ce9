#pragma once

#include "../storage/storage_samples.h"

#include "games/guess/guess_play.h"
#include "games/hangman/hangman_play.h"
#include "games/tiles/tiles_play.h"
#include "session/game_launcher.h"

namespace wordhall::testing {

using Sitting = std::shared_ptr<GameSession>;

inline GameLauncher windowOf(Storage& storage)
{
    return {storage, GameLauncher::FrontEnd::Window};
}

inline Sitting launch(Storage& storage, const GameRequest& request)
{
    const GameLauncher::Launched launched = windowOf(storage).launch(request);
    if (!launched)
        qFatal("%s did not open: %s", qPrintable(request.mode),
               qPrintable(launched.problem().message()));
    return *launched;
}

inline WordSource listOf(const Home& home, const QByteArray& lines,
                         const QString& name = "words.txt")
{
    return WordSource::file(home.write(name, lines));
}

inline Profile playAs(Storage& storage, const QString& name)
{
    Profile player = storage.players().namedOrNew(name);
    storage.players().choose(player);
    return player;
}

inline QList<SavedGame> unfinishedOf(Storage& storage, const QString& name = {})
{
    return windowOf(storage).unfinished(storage.players().namedOrNew(name));
}

inline QList<ProgressEvent> eventsOf(Storage& storage, const QString& name = {})
{
    return storage.progress().events(storage.players().namedOrNew(name).id);
}

inline HangmanModel& hangmanOf(const Sitting& sitting)
{
    return sitting->play<HangmanPlay>().model();
}

inline LevelGame& levelsOf(const Sitting& sitting)
{
    return sitting->play<GuessPlay>().model();
}

inline void guessAll(const Sitting& sitting, const QString& letters)
{
    for (const QChar letter : letters)
        hangmanOf(sitting).guess(letter);
}

inline void solveWord(const Sitting& sitting)
{
    guessAll(sitting, QString(hangmanOf(sitting).round().secret().word));
}

inline void loseWord(const Sitting& sitting)
{
    const HangmanModel& model = hangmanOf(sitting);
    const QString keys = model.alphabet().keysOf(model.round().secret().word);
    guessAll(sitting,
             QString(model.keyboard()).removeIf([&](QChar key) { return keys.contains(key); }));
}

} // namespace wordhall::testing
