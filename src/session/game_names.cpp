#include "session/game_names.h"

#include <QCoreApplication>

namespace wordhall {

QStringList allGames()
{
    // The Hangman modes come first, in the order of HangmanMode.
    return {game::hangman,  game::practice, game::daily, game::twoPlayers,
            game::computer, game::guess,    game::tiles, game::challenge};
}

QString gameOf(HangmanMode mode)
{
    return allGames().at(int(mode));
}

QString gameTitle(const QString& name)
{
    const QStringList titles{QCoreApplication::translate("Games", "Hangman"),
                             QCoreApplication::translate("Games", "Hangman Practice"),
                             QCoreApplication::translate("Games", "Daily Word"),
                             QCoreApplication::translate("Games", "Hangman for Two"),
                             QCoreApplication::translate("Games", "Hangman against the Computer"),
                             QCoreApplication::translate("Games", "Guess the Word"),
                             QCoreApplication::translate("Games", "Tiles"),
                             QCoreApplication::translate("Games", "Tiles Challenge")};
    return titles.value(allGames().indexOf(name), name);
}

} // namespace wordhall
