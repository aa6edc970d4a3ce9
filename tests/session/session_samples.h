#pragma once

#include "../storage/storage_samples.h"

#include "session/game_names.h"
#include "session/guess_session.h"
#include "session/hangman_session.h"
#include "session/tiles_session.h"

namespace wordhall::testing {

inline OpenWords openList(Storage& storage, const Home& home, const QByteArray& lines)
{
    return *WordLoader(storage, WordSource::file(home.write("words.txt", lines))).load();
}

inline QJsonObject saveOf(Storage& storage, const QString& game, const OpenWords& words)
{
    return storage.saves().load(GameSession::slotFor(game, words.source));
}

inline void guessAll(HangmanModel& model, const QString& letters)
{
    for (const QChar letter : letters)
        model.guess(letter);
}

inline void solveWord(HangmanModel& model)
{
    guessAll(model, QString(model.round().secret().word));
}

inline void loseWord(HangmanModel& model)
{
    const QString keys = model.alphabet().keysOf(model.round().secret().word);
    guessAll(model,
             QString(model.keyboard()).removeIf([&](QChar key) { return keys.contains(key); }));
}

} // namespace wordhall::testing
