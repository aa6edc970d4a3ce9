#include "games/board/engine/engine.h"

#include "core/letter_case.h"
#include "core/limits.h"
#include "words/rack.h"

namespace wordhall::board {

Result<std::shared_ptr<const Engine>> Engine::make(const WordRepository& words, const TileSet& set,
                                                   const Squares& squares)
{
    const Result<Letters> letters = Letters::of(set, words.alphabet());
    if (!letters)
        return letters.problem();
    return std::make_shared<const Engine>(Engine{*letters, squares,
                                                 WordMap(words, *letters, squares.size()),
                                                 LeaveValues::learnedFor(*letters), words});
}

WordEntry Engine::entryOf(const QString& keys) const
{
    std::vector<WordId> found;
    if (source.lexicon())
        source.lexicon()->collect(Rack(keys.left(limits::rackTiles)), found);
    for (qsizetype at = 0; at < source.listedCount(); ++at) {
        if (std::abs(source.listedWord(at).size() - keys.size()) <= 2)
            found.push_back(source.firstListedId() + WordId(at));
    }
    std::erase_if(found,
                  [&](WordId id) { return letters.alphabet().keysOf(source.word(id)) != keys; });
    const auto best =
        std::ranges::min_element(found, {}, [this](WordId id) { return source.familiarity(id); });
    return best == found.end() ? WordEntry{lowerCased(keys, letters.alphabet().language())}
                               : source.entry(*best);
}

} // namespace wordhall::board
