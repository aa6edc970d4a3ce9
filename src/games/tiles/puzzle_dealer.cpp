#include "games/tiles/puzzle_dealer.h"

#include "core/letter_case.h"
#include "words/built_in_data.h"
#include "words/languages.h"

#include <algorithm>

namespace wordhall {
namespace {

Familiarity goalReach(const WordRepository& words, Tier tier)
{
    // Someone chose each word of a shorter list, and nothing can grade another language's words.
    constexpr qsizetype dictionarySize = 20'000;
    if (!words.isBuiltIn() && (words.listedCount() < dictionarySize ||
                               !builtInLanguages().contains(words.alphabet().language())))
        return Familiarity::Obscure;
    return tier == Tier::Everyday ? Familiarity::Common : Familiarity::Uncommon;
}

} // namespace

PuzzleDealer::PuzzleDealer(const WordRepository& words, Tier tier)
    : m_solver(words, {}), m_reach(goalReach(words, tier)), m_deck(words, eightLetterWords())
{
}

QList<WordId> PuzzleDealer::eightLetterWords() const
{
    const Lexicon* lexicon = words().lexicon();
    const WordId end = lexicon ? lexicon->size() : WordId(words().listedCount());
    QList<WordId> ids;
    QString keys;
    for (WordId id = 0; id < end; ++id) {
        // The flags rule out nearly all of a dictionary before any word is read.
        if (lexicon && !lexicon->mayBeGoal(id))
            continue;
        const QString word = words().word(id);
        const bool isNearLength = word.size() <= Puzzle::rackSize && word.size() > 5;
        if (isNearLength && alphabet().spell(word, keys) && keys.size() == Puzzle::rackSize &&
            words().familiarity(id) <= m_reach)
            ids.append(id);
    }
    return ids;
}

bool PuzzleDealer::isGoal(const ScoredWord& word) const
{
    if (word.familiarity > m_reach || alphabet().keysOf(word.word).size() < Puzzle::shortestGoal)
        return false;
    const Lexicon* lexicon = words().lexicon();
    if (!lexicon)
        return !words().isSensitive(word.word);
    const std::optional<WordId> id = lexicon->find(word.word);
    return id && lexicon->mayBeGoal(*id);
}

bool PuzzleDealer::spellsSomethingAsLaid(const Puzzle& puzzle) const
{
    for (qsizetype start = 0; start < Puzzle::rackSize; ++start) {
        for (qsizetype length = 3; start + length <= Puzzle::rackSize; ++length) {
            const QString run = puzzle.rack.mid(start, length);
            if ((length > Puzzle::shortestGoal && puzzle.indexOf(run) >= 0) ||
                words().isSensitive(lowerCased(run, alphabet().language())))
                return true;
        }
    }
    return false;
}

std::optional<Puzzle> PuzzleDealer::puzzleFrom(const QString& longWord, Random& random) const
{
    Puzzle puzzle{alphabet().keysOf(longWord)};
    const Rack rack(puzzle.rack);
    const QList<ScoredWord> likely = m_solver.solve(
        rack, {.minLength = Puzzle::shortestGoal, .commonOnly = m_reach <= Familiarity::Uncommon});
    const qsizetype goals = std::count_if(likely.begin(), likely.end(),
                                          [this](const ScoredWord& word) { return isGoal(word); });
    // An Everyday rack should be finished at one sitting.
    const int mostGoals = m_reach == Familiarity::Common ? 42 : Puzzle::mostGoals;
    if (goals < Puzzle::fewestGoals || goals > mostGoals)
        return std::nullopt;

    // No letter has a value here, so the solver's order is Z to A.
    const QList<ScoredWord> all = m_solver.solve(rack);
    for (auto word = all.rbegin(); word != all.rend(); ++word)
        puzzle.words.append(
            {word->word, alphabet().keysOf(word->word), word->familiarity, isGoal(*word)});
    std::stable_sort(puzzle.words.begin(), puzzle.words.end(),
                     [](const PuzzleWord& left, const PuzzleWord& right) {
                         return left.keys.size() > right.keys.size();
                     });
    if (puzzle.longestWord() < 0)
        return std::nullopt;
    constexpr int mostShuffles = 50;
    for (int shuffles = 0; shuffles < mostShuffles && spellsSomethingAsLaid(puzzle); ++shuffles)
        random.shuffle(puzzle.rack);
    return puzzle;
}

Result<Puzzle> PuzzleDealer::deal(Random& random)
{
    // Twice through, because the deck may be reshuffled on the way.
    constexpr qsizetype mostDraws = 6000;
    for (qsizetype left = std::min(2 * m_deck.secrets().size(), mostDraws); left > 0; --left) {
        if (std::optional<Puzzle> puzzle = puzzleFrom(m_deck.draw(random).word, random))
            return std::move(*puzzle);
    }
    return Problem{.cause = tr("These words make no rack for Solo or Race, which needs an "
                               "eight-letter word with %1 to %2 familiar words in it.")
                                .arg(Puzzle::fewestGoals)
                                .arg(Puzzle::mostGoals)};
}

Result<Puzzle> PuzzleDealer::dealFor(QDate day) const
{
    const QString tierMark = m_reach == Familiarity::Common ? "\t0" : "\t1";
    QStringList racks = wordDataLines(alphabet().language(), "racks.txt").filter(tierMark);
    const quint64 calendarSeed = 0x54696c6573 + quint64(m_reach);
    Random(calendarSeed).shuffle(racks);
    const auto dayNumber = quint64(day.toJulianDay());
    Random random(calendarSeed * dayNumber);
    const QString word =
        racks.value(qsizetype(dayNumber % quint64(std::max<qsizetype>(1, racks.size()))));
    if (std::optional<Puzzle> puzzle = puzzleFrom(word.section(u'\t', 0, 0), random))
        return std::move(*puzzle);
    return PuzzleDealer(*this).deal(random);
}

} // namespace wordhall
