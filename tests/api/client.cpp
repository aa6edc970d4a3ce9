// A program written against the public classes of release 1.0. It must go on compiling and passing
// as it stands: add to it, and change nothing.

#include "games/hangman/hangman_model.h"
#include "games/levels/level_game.h"
#include "games/tiles/deal.h"
#include "games/tiles/tile_bag.h"
#include "words/rack_solver.h"
#include "words/word_repository.h"

#include <QCoreApplication>

#include <cstdio>

using namespace wordhall;

namespace {

WordRepository listOf(const QList<WordEntry>& entries)
{
    return WordRepository::fromList(WordList{entries}, WordOptions{true, Spelling::Relaxed});
}

bool hangmanPlays()
{
    const WordRepository words = listOf({{"house", "a home", Difficulty::Easy}});
    HangmanModel model(Deck(words, words.secrets(Tier::Everyday)), Random(1), HangmanMode::Classic);
    int hits = 0;
    QObject::connect(&model, &HangmanModel::guessed, &model, [&hits](QChar, GuessOutcome outcome) {
        hits += int(outcome == GuessOutcome::Hit);
    });
    model.start();
    for (const char* letter : {"L", "B", "S"})
        model.guess(letter);
    HangmanModel copy(model.deck(), Random(), model.mode());
    return copy.restore(model.toJson()) && hits == 1 && copy.wrongGuesses() == u"BL" &&
           copy.guessesLeft() == 5 && copy.score() == 10 && copy.round().view().pattern == u"___S_";
}

bool levelGamePlays()
{
    LevelGame game(Random(1));
    QByteArray file = "quixotic # lantern # house";
    QTextStream in(&file);
    in >> game;
    game.start("Al");
    const TryOutcome wrong = game.tryWord("mouse");
    game.tryWord(game.round().secret().word);
    game.stop();
    QString summary;
    QTextStream out(&summary);
    out << game;
    return game.lastRead() && wrong == TryOutcome::Wrong && summary.contains("Total: 40");
}

bool tilesAreDealtAndSolved()
{
    const LetterNumbers values{{u'A', 1}, {u'T', 2}};
    const RackSolver solver(listOf({{"at"}, {"tat"}, {"cat"}}), values, RackSolver::Indexing::None);
    const Result<Rack> rack = solver.parseRack(u"ta?");
    const QList<ScoredWord> words = solver.solve(*rack, WordQuery{{}, 3});
    const TileBag bag(LetterNumbers{{u'A', 8}, {u'T', 8}});
    Random random(1);
    const Result<QList<Hand>> hands = deal_tiles(bag, {"A", "B"}, solver, random, DealStyle::Plain);
    return words.size() == 2 && words.first().word == u"tat" && words.first().score == 3 &&
           solver.solve(Rack("TA")).size() == 1 && bag.count(u'A') == 8 && hands &&
           hands->last().tiles.size() == handSize && !deal_tiles(bag, {"A"}, solver, random);
}

bool dictionaryOpens()
{
    const Result<WordRepository> words = WordRepository::builtIn("en", {.hidden = {"house"}});
    return words && words->isBuiltIn() && words->allWords().size() > 170'000 &&
           words->hiddenWords().size() == 1 &&
           words->word(words->hiddenWords().first()) == u"house" &&
           listOf({{"cat", "a pet"}}).listedEntries().first().clue == u"a pet";
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    int failures = 0;
    for (const auto& [name, passes] : {std::pair{"HangmanModel", &hangmanPlays},
                                       {"LevelGame", &levelGamePlays},
                                       {"deal_tiles", &tilesAreDealtAndSolved},
                                       {"WordRepository", &dictionaryOpens}}) {
        const bool passed = passes();
        std::printf("%s: %s\n", name, passed ? "passed" : "FAILED");
        failures += int(!passed);
    }
    return failures;
}
