#include "games/board/engine/move_finder.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace wordhall::board {
namespace {

int pointsOn(const std::array<qint16, 8>& factors, const std::array<qint16, 8>& values)
{
    int sum = 0;
    for (size_t at = 0; at < factors.size(); ++at)
        sum += factors[at] * values[at];
    return sum;
}

int factorAt(const Line& line, const Span& span, int at)
{
    const Premium premium = line.premiums[at];
    return premium.letter * (span.wordFactor + (line.crossed >> at & 1 ? premium.word : 0));
}

} // namespace

bool isBetter(const Move& one, const Move& other)
{
    const auto order = [](const Move& move) {
        return std::tuple(-move.worth, -move.score, move.isDown, move.start.y(), move.start.x());
    };
    return order(one) != order(other) ? order(one) < order(other) : one.word < other.word;
}

int Outlook::worthOfKeeping(int leaveWorth, int tiles, int value) const
{
    constexpr int costOfAnotherTurn = 10;
    if (!weighsLeaves || inBag > 0)
        return weighsLeaves ? leaveWorth : 0;
    return worthOfPoint * (tiles == 0 ? 2 * othersHold : -2 * value - costOfAnotherTurn);
}

void MoveFinder::listChoices(const Tiles& rack)
{
    Tiles sorted = rack;
    const Letters& letters = m_engine->letters;
    std::ranges::sort(sorted, {}, [&letters](Tile tile) {
        return tile == blank ? std::numeric_limits<int>::min() : -letters.value(tile) * 256 - tile;
    });
    for (auto& choices : m_choices)
        choices.clear();
    m_rackCount = int(rack.size());
    m_startWorth = m_engine->leaves.worth(m_engine->leaves.start());
    addChoices(sorted.begin(), sorted.end(), {}, m_engine->leaves.start(), 0);
    for (int count = 1; count <= m_rackCount; ++count) {
        const auto& choices = m_choices[count];
        std::ranges::transform(choices, m_keys[count].begin(), &Choice::key);
        for (const int blanks : {1, 2})
            m_firstWithBlanks[count][blanks - 1] = int(
                std::ranges::lower_bound(choices, blanks, {}, &Choice::blanks) - choices.begin());
    }
}

void MoveFinder::addChoices(const Tile* next, const Tile* end, const Choice& choice,
                            const LeaveValues::Sums& kept, int keptValue)
{
    const LeaveValues& leaves = m_engine->leaves;
    if (next == end) {
        m_choices[choice.count].emplace_back(choice).keptWorth = m_outlook.worthOfKeeping(
            leaves.worth(kept) - m_startWorth, m_rackCount - choice.count, keptValue);
        return;
    }
    const Tile tile = *next;
    const int value = m_engine->letters.value(tile);
    int copies = 1;
    while (next + copies != end && next[copies] == tile)
        ++copies;
    Choice more = choice;
    for (int used = 0; used < copies; ++used) {
        LeaveValues::Sums sums = leaves.with(kept, tile, 0);
        for (int copy = 1; copy < copies - used; ++copy)
            sums = leaves.with(sums, tile, copy);
        addChoices(next + copies, end, more, sums, keptValue + value * (copies - used));
        more.values[more.count - more.blanks] = qint16(value);
        more.tiles[more.count++] = tile;
        more.key += WordMap::keyOf(tile);
        more.letters |= tile == blank ? ~quint64(0) : quint64(1) << tile;
        more.blanks += tile == blank;
    }
    addChoices(next + copies, end, more, kept, keptValue);
}

quint64 MoveFinder::choicesThatSpell(WordMap::Key key, int count)
{
    Spelling& known = m_spellings[key >> 56];
    if (known.turn != m_turn || known.key != key) {
        known.turn = m_turn;
        known.key = key;
        known.knownSizes = 0;
    }
    if (!(known.knownSizes >> count & 1)) {
        const WordMap& words = m_engine->words;
        quint64 found = 0;
        const auto [withOne, withTwo] = m_firstWithBlanks[count];
        int index = int(m_choices[count].size());
        for (; index > withTwo; --index)
            found = found * 2 + 1;
        while (index > withOne)
            found = found * 2 + quint64(words.mayAlmostSpell(key + m_keys[count][--index]));
        while (index > 0)
            found = found * 2 + quint64(words.maySpell(key + m_keys[count][--index]));
        known.choices[count] = found;
        known.knownSizes |= 1 << count;
    }
    return known.choices[count];
}

const QList<Move>& MoveFinder::find(Position& position, const Tiles& rack, const Outlook& outlook,
                                    qsizetype count)
{
    m_engine = &position.engine();
    m_level = position.level();
    m_outlook = outlook;
    m_wanted = count;
    m_floor = std::numeric_limits<int>::min();
    m_found.clear();
    ++m_turn;
    listChoices(rack);
    const Choice& whole = m_choices[rack.size()].first();
    std::array<int, rackSize + 1> bestKept{};
    for (int tiles = 1; tiles <= rack.size(); ++tiles)
        bestKept[tiles] = std::ranges::max(m_choices[tiles], {}, &Choice::keptWorth).keptWorth;

    // A list of spans for each ceiling, to the nearest two points.
    constexpr int steps = 128;
    constexpr int stepWorth = 2 * worthOfPoint;
    std::array<int, steps> firstAt;
    firstAt.fill(-1);
    const std::vector<Line>& lines = position.lines();
    int ranked = 0;
    for (const Line& line : lines) {
        quint32 closed = 0;
        for (quint32 rest = line.crossed; rest != 0; rest &= rest - 1)
            closed |= quint32((line.fitting[std::countr_zero(rest)] & whole.letters) == 0)
                      << std::countr_zero(rest);
        m_ranked.resize(std::max(m_ranked.size(), size_t(ranked) + line.spans.size()));
        // With no branch, since nothing foretells which spans are open.
        for (const Span& span : line.spans) {
            m_ranked[ranked] = {&span,
                                (span.base + pointsOn(span.factors, whole.values)) * worthOfPoint +
                                    bestKept[span.tiles]};
            ranked += int((span.crossed & closed) == 0) & int(span.tiles <= m_rackCount);
        }
    }
    for (int at = 0; at < ranked; ++at)
        m_ranked[at].next =
            std::exchange(firstAt[std::clamp(m_ranked[at].ceiling / stepWorth, 0, steps - 1)], at);
    for (int step = steps - 1; step >= 0 && (step == steps - 1 || (step + 1) * stepWorth > m_floor);
         --step) {
        for (int at = firstAt[step]; at >= 0; at = m_ranked[at].next) {
            if (m_ranked[at].ceiling >= m_floor)
                trySpan(lines[m_ranked[at].span->line], *m_ranked[at].span);
        }
    }
    std::ranges::sort(m_found, isBetter);
    return m_found;
}

void MoveFinder::trySpan(const Line& line, const Span& span)
{
    const Choice* const choices = m_choices[span.tiles].data();
    quint64 promising = 0;
    for (quint64 rest = choicesThatSpell(span.key, span.tiles); rest != 0; rest &= rest - 1) {
        const Choice& choice = choices[std::countr_zero(rest)];
        promising |= quint64((span.base + pointsOn(span.factors, choice.values)) * worthOfPoint +
                                 choice.keptWorth >=
                             m_floor)
                     << std::countr_zero(rest);
    }
    for (; promising != 0; promising &= promising - 1) {
        const Choice& choice = choices[std::countr_zero(promising)];
        bool fits = true;
        for (quint32 crossed = span.crossed; crossed != 0; crossed &= crossed - 1)
            fits &= (line.fitting[std::countr_zero(crossed)] & choice.letters) != 0;
        if (Tiles blanks; fits)
            tryBlanks(line, span, choice, span.key + choice.key, blanks);
    }
}

void MoveFinder::tryBlanks(const Line& line, const Span& span, const Choice& choice,
                           WordMap::Key key, Tiles& blanks)
{
    const qsizetype left = choice.blanks - blanks.size();
    if (left == 0)
        return tryWords(line, span, choice, key, blanks);
    const WordMap& words = m_engine->words;
    if (left == 1 && !blanks.isEmpty() && !words.mayAlmostSpell(key))
        return;
    // In rising order, so that no set of letters comes twice.
    const quint64 letters =
        m_engine->letters.singles() & ~quint64(0) << (blanks.isEmpty() ? 0 : blanks.last());
    for (quint64 rest = left == 1 ? letters & words.completions(key) : letters; rest != 0;
         rest &= rest - 1) {
        blanks.append(Tile(std::countr_zero(rest)));
        tryBlanks(line, span, choice, key + WordMap::keyOf(blanks.last()), blanks);
        blanks.removeLast();
    }
}

void MoveFinder::tryWords(const Line& line, const Span& span, const Choice& choice,
                          WordMap::Key key, const Tiles& blanks)
{
    const WordMap::Anagrams found = m_engine->words.anagrams(key);
    const int end = span.start + span.length;
    for (int index = 0; index < found.count; ++index) {
        const Tile* const word = found.word(index) - span.start;
        int score = span.base;
        int at = span.start;
        for (; at < end; ++at) {
            const Tile there = line.tiles[at];
            if (there ? letterOf(there) != word[at]
                      : (line.crossed >> at & 1) && !(line.fitting[at] >> word[at] & 1))
                break;
            score += there ? 0 : m_engine->letters.value(word[at]) * factorAt(line, span, at);
        }
        if (at < end || found.level(index) > m_level ||
            score * worthOfPoint + choice.keptWorth < m_floor)
            continue;
        const int size = m_engine->squares.size();
        Move move{span.line < size ? QPoint(span.start, span.line)
                                   : QPoint(span.line - size, span.start),
                  span.line >= size};
        for (at = span.start; at < end; ++at) {
            move.laid |= quint32(!line.tiles[at]) << (at - span.start);
            move.word.append(line.tiles[at] ? line.tiles[at] : word[at]);
        }
        move.score = score;
        move.worth = choice.keptWorth;
        placeBlanks(move, line, span, blanks, 0);
    }
}

void MoveFinder::placeBlanks(Move& move, const Line& line, const Span& span,
                             std::span<const Tile> blanks, int from)
{
    if (blanks.empty()) {
        Move whole = move;
        whole.worth += whole.score * worthOfPoint;
        return keep(whole);
    }
    const Tile letter = blanks.front();
    for (int place = from; place < span.length; ++place) {
        if (move.word[place] != letter || !(move.laid >> place & 1))
            continue;
        const int lost = m_engine->letters.value(letter) * factorAt(line, span, span.start + place);
        move.word[place] |= asBlank;
        move.score -= lost;
        placeBlanks(move, line, span, blanks.subspan(1),
                    blanks.size() > 1 && blanks[1] == letter ? place + 1 : 0);
        move.word[place] = letter;
        move.score += lost;
    }
}

void MoveFinder::keep(const Move& move)
{
    // A heap with the worst on top.
    m_found.append(move);
    if (m_wanted == all)
        return;
    std::ranges::push_heap(m_found, isBetter);
    if (m_found.size() > m_wanted) {
        std::ranges::pop_heap(m_found, isBetter);
        m_found.removeLast();
    }
    if (m_found.size() == m_wanted)
        m_floor = m_found.first().worth;
}

Move MoveFinder::bestExchange() const
{
    const Choice* best = nullptr;
    for (int tiles = m_rackCount; tiles > 0 && m_outlook.inBag >= rackSize; --tiles) {
        for (const Choice& choice : m_choices[tiles])
            best = best && best->keptWorth >= choice.keptWorth ? best : &choice;
    }
    Move move = best ? Move::exchange(Tiles(best->tiles.begin(), best->tiles.begin() + best->count))
                     : Move();
    move.worth = best ? best->keptWorth : m_choices[0].first().keptWorth;
    return move;
}

Move MoveFinder::best(Position& position, const Tiles& rack, const Outlook& outlook)
{
    const QList<Move>& found = find(position, rack, outlook, 1);
    const Move exchange = bestExchange();
    return found.isEmpty() || (exchange.isExchange && exchange.worth > found.first().worth)
               ? exchange
               : found.first();
}

} // namespace wordhall::board
