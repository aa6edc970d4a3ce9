#include "core/tile_letters.h"
#include "games/board/computer.h"
#include "games/board/laying.h"
#include "support/test_registry.h"

#include <QSet>
#include <QTest>

namespace wordhall {

using namespace board;

class BoardEngineTest : public QObject {
    Q_OBJECT

    /// Every move as "8F HOUSE 16", by trying each order of the tiles from each square. It shares
    /// no code with the search, and looks words up as text.
    struct BruteForce {
        const Engine& engine;
        const QSet<QString>& words;
        const Grid& grid;
        QMap<QString, int> moves;

        QString keyOf(const QList<Placed>& tiles) const
        {
            QStringList parts;
            for (const Placed& each : tiles)
                parts +=
                    QString("%1,%2=%3").arg(each.square.x()).arg(each.square.y()).arg(each.tile);
            return parts.join(u' ');
        }

        /// -1 if the run through the square is no word, and 0 if it is one tile.
        int scoreOfRun(const Grid& after, QPoint square, QPoint step) const
        {
            while (after.at(square - step))
                square -= step;
            Tiles tiles;
            int sum = 0;
            int factor = 1;
            for (; after.at(square); square += step) {
                const Premium premium = grid.at(square) ? Premium() : engine.squares.at(square);
                tiles.append(after.at(square));
                sum += engine.letters.value(after.at(square)) * premium.letter;
                factor *= premium.word;
            }
            return tiles.size() < 2                             ? 0
                   : words.contains(engine.letters.word(tiles)) ? sum * factor
                                                                : -1;
        }

        void extend(const QList<Placed>& laid, const Grid& after, QPoint square, QPoint step,
                    const Tiles& rack, int across, bool isJoined)
        {
            while (after.at(square))
                square += step;
            if (!grid.contains(square))
                return;
            const QPoint side(step.y(), step.x());
            isJoined =
                isJoined || (grid.isEmpty() ? square == engine.squares.centre()
                                            : grid.at(square + step) || grid.at(square - step) ||
                                                  grid.at(square + side) || grid.at(square - side));
            for (Tile letter = 1; letter <= engine.letters.last(); ++letter) {
                for (const Tile tile : {letter, Tile(letter | asBlank)}) {
                    Tiles rest = rack;
                    if (!rest.removeOne(rackTile(tile)) ||
                        (tile != letter && isPairTile(engine.letters.face(letter))))
                        continue;
                    Grid next = after;
                    next.put(square, tile);
                    const int cross = scoreOfRun(next, square, side);
                    if (cross < 0)
                        continue;
                    const QList<Placed> more = laid + QList<Placed>{{square, tile}};
                    if (const int main = scoreOfRun(next, square, step);
                        isJoined && main >= 0 && (next.at(square + step) || next.at(square - step)))
                        moves[keyOf(more)] =
                            main + across + cross + (more.size() == rackSize ? allTilesBonus : 0);
                    extend(more, next, square + step, step, rest, across + cross, isJoined);
                }
            }
        }

        void search(const Tiles& rack)
        {
            for (int at = 0; at < grid.size() * grid.size(); ++at) {
                for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)})
                    extend({}, grid, {at % grid.size(), at / grid.size()}, step, rack, 0, false);
            }
        }
    };

    static std::shared_ptr<const Engine> english()
    {
        static const auto engine =
            *Engine::make(*WordRepository::builtIn(), standardTileSet(), Squares::standard());
        return engine;
    }

private slots:
    void findsWhatBruteForceFinds()
    {
        const QChar ch = *pairTile(u'C', u'H');
        const TileSet set{{{u'A', 9}, {u'C', 5}, {u'H', 5}, {ch, 4}, {u'?', 5}},
                          {{u'A', 1}, {u'C', 3}, {u'H', 4}, {ch, 9}}};
        int compared = 0;
        for (quint64 seed = 0; seed < 6; ++seed) {
            Random random(seed);
            QSet<QString> words;
            QList<WordEntry> entries;
            while (words.size() < 90) {
                QString word;
                for (qsizetype length = 2 + random.below(7); length > 0; --length)
                    word += QChar("aach"[random.below(4)]);
                entries.append(WordEntry{word});
                words.insert(word.toUpper());
            }
            QString signs;
            for (int at = 0; at < 49; ++at)
                signs += QChar(".....=-\"'"[random.below(9)]) + QString(at % 7 == 6 ? "\n" : "");
            const auto engine =
                *Engine::make(WordRepository::fromList({entries}, {.familyFilter = false}), set,
                              *Squares::parse(signs));
            Grid grid(7);
            Position position(*engine, WordLevel::Withheld, grid);
            MoveFinder finder;
            for (int turn = 0; turn < 7; ++turn) {
                Tiles rack = engine->letters.fullBag();
                random.shuffle(rack);
                rack.resize(turn == 0 ? rackSize : 1 + random.below(5));
                BruteForce brute{*engine, words, grid};
                brute.search(rack);
                const QList<Move> moves = finder.find(position, rack, {}, MoveFinder::all);
                QMap<QString, int> found;
                for (const Move& move : moves) {
                    QList<Placed> tiles;
                    for (const QPoint square : move.squares())
                        tiles.append({square, move.word[(square - move.start).manhattanLength()]});
                    found[brute.keyOf(tiles)] = move.score;
                    QCOMPARE(layingOf(tiles, grid, engine->squares, engine->letters)->move.score,
                             move.score);
                }
                QCOMPARE(found.size(), moves.size());
                QCOMPARE(found, brute.moves);
                compared += int(moves.size());
                const Move played = moves.value(moves.isEmpty() ? 0 : random.below(moves.size()));
                grid.lay(played);
                position.lay(played);
            }
        }
        QVERIFY(compared > 2000);
    }

    void pruningNeverChangesTheBestMoves()
    {
        const Engine& engine = *english();
        MoveFinder finder;
        for (quint64 seed = 0; seed < 12; ++seed) {
            Match match(engine.letters, 15, 2, Random(seed));
            Position position(engine, WordLevel::Offered, match.grid());
            while (!match.isOver()) {
                const View view = match.view(match.seatToMove());
                const Outlook outlook = view.outlook(engine.letters);
                Position fresh(engine, WordLevel::Offered, view.grid);
                const QList<Move> all = finder.find(fresh, view.rack, outlook, MoveFinder::all);
                for (const qsizetype count : {1, 12}) {
                    const QList<Move> best = finder.find(position, view.rack, outlook, count);
                    QVERIFY(std::ranges::equal(best, all.mid(0, count), &Move::isSameAs));
                }
                const Move move = finder.best(position, view.rack, outlook);
                QVERIFY(match.play(move));
                position.lay(move);
            }
        }
    }

    void eachStrengthBeatsTheOneBelow()
    {
        using enum Strength;
        for (const auto& [pair, games] : {std::pair{std::array{Clever, Gentle}, 20},
                                          {{Expert, Clever}, 20},
                                          {{Expert, Greedy}, 600}})
            QVERIFY(selfPlay(*english(), pair, games, Random(1), {.threads = 2}).sides[0].wins >
                    0.6 * games);
    }

    void threadsDoNotChangeMastersMove()
    {
        const Engine& engine = *english();
        const View view = Match(engine.letters, 15, 2, Random(5)).view(0);
        const Position position(engine, WordLevel::Offered, view.grid);
        QVERIFY(simulatedMove(position, view, Random(1), {50, 1})
                    .isSameAs(simulatedMove(position, view, Random(1), {50, 3})));
    }

    void masterWinsEndgamesThatExpertDoesNot()
    {
        const Engine& engine = *english();
        int gained = 0;
        for (quint64 seed = 0; seed < 12; ++seed) {
            for (const bool looksAhead : {false, true}) {
                Match match(engine.letters, 15, 2, Random(seed));
                MoveFinder finder;
                while (!match.isOver()) {
                    const View view = match.view(match.seatToMove());
                    Position position(engine, WordLevel::Offered, view.grid);
                    const bool isMaster = looksAhead && view.inBag == 0 && match.seatToMove() == 0;
                    QVERIFY(match.play(computerMove(isMaster ? Strength::Master : Strength::Expert,
                                                    position, finder, view, Random(), {60})));
                }
                gained += (looksAhead ? 1 : -1) * match.view(0).lead;
            }
        }
        QVERIFY2(gained > 24, qPrintable(QString::number(gained)));
    }
};

WORDHALL_TEST(BoardEngineTest)

} // namespace wordhall

#include "board_engine_test.moc"
