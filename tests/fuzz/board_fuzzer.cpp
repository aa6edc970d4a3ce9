#include "formats/word_list_reader.h"
#include "fuzz_checks.h"
#include "games/board/coach.h"
#include "games/board/gcg.h"

using namespace wordhall;
using namespace wordhall::board;
using namespace wordhall::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    static const auto engine = *Engine::make(
        WordRepository::fromList(*parseWordList("at\nhouse\nhouses\nso\nto", fileName)),
        standardTileSet(), Squares::standard());
    const QString text = QString::fromUtf8(inputBytes(data, size));
    if (const Result<Squares> squares = Squares::parse(text))
        FUZZ_CHECK(Squares::parse(squares->text())->text() == squares->text());
    if (const Result<Grid> grid = Grid::parse(text, engine->letters))
        FUZZ_CHECK(grid->size() == text.count(u'/') + 1);
    if (const Result<GcgGame> game = parseGcg(text, engine))
        FUZZ_CHECK(lessonsOf(*game->engine, game->record, {0, 1}).size() <=
                   game->record.turns.size());
    return 0;
}
