#include "games/board/board_play.h"

#include "games/board/board_narrator.h"
#include "games/board/board_setup.h"
#include "games/board/daily_board_play.h"
#include "games/board/gcg.h"
#include "games/board/match_play.h"

namespace wordhall {

using namespace board;

namespace {

template <typename PlayType>
Result<PlayMaker> prepareBoard(const PlaySetup& setup)
{
    if (setup.flags.value("against").count(u',') + 2 > mostSeats)
        return Problem{.cause = BoardText::tr("Board has at most %1 players.").arg(mostSeats)};
    const QJsonObject& chosen = setup.earlier.isEmpty() ? setup.options : setup.earlier;
    const Result<Squares> squares = Squares::parse(chosen["squares"].toString());
    const Squares usual = squares               ? *squares
                          : setup.day.isValid() ? Squares::small()
                                                : Squares::standard();
    // A day's puzzle is the same for everyone.
    const auto engine =
        chosen["tiles"].isObject()
            ? Engine::make(setup.words, TileSet::fromJson(chosen["tiles"]), usual)
            : makeEngine(setup.words, setup.day.isValid() ? QHash<QString, QString>() : setup.flags,
                         usual);
    if (!engine)
        return engine.problem();
    if ((*engine)->letters.fullBag().size() < qsizetype(mostSeats) * rackSize)
        return Problem{
            .cause = BoardText::tr("Board needs at least %1 tiles.").arg(mostSeats * rackSize)};
    return playOf<PlayType>(*engine)(setup);
}

} // namespace

GameInfo boardGame()
{
    return {game::board,
            GameText::tr("Board"),
            GameText::tr("Lay words across each other, against the computer or your family."),
            {{.id = game::board,
              .title = GameText::tr("Board"),
              .shortTitle = GameText::tr("Match"),
              .explanation = GameText::tr("Two to four people or computers."),
              .prepare = prepareBoard<MatchPlay>,
              .usualTier = Tier::All,
              .isSlowToPrepare = true},
             {.id = game::dailyBoard,
              .title = GameText::tr("Daily Board"),
              .shortTitle = GameText::tr("Daily Board"),
              .explanation = GameText::tr("Eight turns. How near can you come to the best moves?"),
              .prepare = prepareBoard<DailyBoardPlay>,
              .kind = ModeInfo::Kind::Daily,
              .scale = {GameText::tr("Share of the best"),
                        {"86%+", "71%+", "56%+", "41%+", "26%+", "11%+", "0%+"},
                        "%2"},
              .isSlowToPrepare = true}},
            {{"against", "the other seats: names, or gentle, clever, expert or master", "A,B,C"},
             {"squares", "play on the board in this file", "FILE"},
             {"gcg", "write the game to this file", "FILE"},
             {"tiles", "use the tile counts in this file", "FILE"},
             {"scores", "use the letter values in this file", "FILE"}}};
}

std::optional<Problem> BoardPlay::refusalOf(const Result<Laying>& laying) const
{
    if (!laying)
        return laying.problem();
    for (const Move& word : laying->words) {
        if (!m_engine->isWord(word))
            return Problem{.cause = BoardText::tr("%1 is not in the word list.")
                                        .arg(m_engine->letters.word(word.tiles()))};
    }
    if (Tiles rack = view().rack; !takeFrom(rack, laying->move.used()))
        return Problem{.cause = BoardText::tr("The rack does not hold those tiles.")};
    return std::nullopt;
}

std::optional<Problem> BoardPlay::submit(const Result<Laying>& laying)
{
    if (isOver())
        return Problem{.cause = BoardText::tr("The game is over.")};
    if (std::optional<Problem> refusal = refusalOf(laying))
        return refusal;
    if (!take(laying->move))
        return Problem{.cause =
                           BoardText::tr("Tiles can be exchanged only while the bag holds seven.")};
    emit changed();
    return std::nullopt;
}

QByteArray BoardPlay::gcg() const
{
    Record shared = record();
    for (Turn& turn : shared.turns) {
        if (turn.laidInstead)
            shared.names = {BoardText::tr("Best moves")};
        // A rack would give away the tiles that were kept.
        else if (!isOver() && people() != QList{turn.seat})
            turn.rack = turn.move.lays() ? turn.move.used() : Tiles();
    }
    return writeGcg(shared, *m_engine);
}

std::unique_ptr<Narrator> BoardPlay::makeNarrator()
{
    return std::make_unique<BoardNarrator>(*this);
}

} // namespace wordhall
