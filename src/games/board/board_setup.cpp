#include "games/board/board_setup.h"

#include "games/tiles/tiles_setup.h"

namespace wordhall::board {

Result<std::shared_ptr<const Engine>>
makeEngine(const WordRepository& words, const QHash<QString, QString>& flags, const Squares& usual)
{
    TileChoice choice;
    if (const std::optional<Problem> problem = choice.read(flags, words.alphabet().language()))
        return *problem;
    QStringList notices;
    const Result<TileSet> set =
        combineTileSet(tileSetFor(words), choice.tiles, choice.scores, notices);
    const Result<Squares> squares =
        flags.contains("squares") ? Squares::read(flags.value("squares")) : usual;
    if (!set || !squares)
        return set ? squares.problem() : set.problem();
    return Engine::make(words, *set, *squares);
}

} // namespace wordhall::board
