#include "games/board/engine/position.h"

#include <algorithm>
#include <bit>

namespace wordhall::board {

Position::Position(const Engine& engine, WordLevel level, const Grid& grid)
    : m_engine(&engine), m_level(level), m_size(grid.size()), m_isEmpty(grid.isEmpty()),
      m_lines(size_t(2) * m_size)
{
    for (int row = 0; row < m_size; ++row) {
        for (int column = 0; column < m_size; ++column) {
            m_lines[row].premiums[column] = m_lines[m_size + column].premiums[row] =
                engine.squares.at({column, row});
            put({column, row}, grid.at({column, row}));
        }
    }
    for (int along = 0; along < 2 * m_size && !m_isEmpty; ++along) {
        for (int at = 0; at < m_size; ++at)
            findFitting(along, at);
    }
}

void Position::put(QPoint square, Tile tile)
{
    for (const auto& [index, at] :
         {std::pair(square.y(), square.x()), std::pair(m_size + square.x(), square.y())}) {
        Line& line = m_lines[index];
        line.tiles[at] = tile;
        line.crossed &= ~(1U << at);
        line.isStale = true;
    }
}

void Position::lay(const Move& move)
{
    if (!move.lays())
        return;
    if (std::exchange(m_isEmpty, false))
        m_lines[m_size / 2].isStale = m_lines[m_size + m_size / 2].isStale = true;
    const auto findAtEnds = [this](QPoint square, bool isDown) {
        const int along = isDown ? m_size + square.x() : square.y();
        for (const int step : {-1, 1}) {
            int at = isDown ? square.y() : square.x();
            while (at >= 0 && m_lines[along].tiles[at])
                at += step;
            if (at >= 0 && at < m_size)
                findFitting(along, at);
        }
    };
    for (quint32 rest = move.laid; rest != 0; rest &= rest - 1)
        put(move.square(std::countr_zero(rest)), move.word[std::countr_zero(rest)]);
    for (quint32 rest = move.laid; rest != 0; rest &= rest - 1)
        findAtEnds(move.square(std::countr_zero(rest)), !move.isDown);
    findAtEnds(move.start, move.isDown);
}

void Position::findFitting(int along, int at)
{
    const Line::Each<Tile>& tiles = m_lines[along].tiles;
    int first = at;
    int end = at + 1;
    while (first > 0 && tiles[first - 1])
        --first;
    while (tiles[end])
        ++end;
    if (tiles[at] || end - first == 1)
        return;
    WordMap::Key key = 0;
    int score = 0;
    for (int place = first; place < end; ++place) {
        key += WordMap::keyOf(letterOf(tiles[place]));
        score += m_engine->letters.value(tiles[place]);
    }
    const WordMap& words = m_engine->words;
    quint64 fitting = 0;
    for (quint64 rest = words.completions(key); rest != 0; rest &= rest - 1) {
        const auto letter = Tile(std::countr_zero(rest));
        const WordMap::Anagrams found = words.anagrams(key + WordMap::keyOf(letter));
        for (int index = 0; index < found.count; ++index) {
            const Tile* const word = found.word(index) - first;
            int place = first;
            while (place < end && (place == at || word[place] == letterOf(tiles[place])))
                ++place;
            fitting |= quint64(place == end && found.level(index) <= m_level) << letter;
        }
    }
    const int square = along % m_size;
    Line& across = m_lines[along < m_size ? m_size + at : at];
    across.fitting[square] = fitting;
    across.crossScores[square] = score;
    across.crossed |= 1U << square;
    across.isStale = true;
}

const std::vector<Line>& Position::lines()
{
    for (int index = 0; index < 2 * m_size; ++index) {
        if (std::exchange(m_lines[index].isStale, false))
            findSpans(index);
    }
    return m_lines;
}

void Position::findSpans(int index)
{
    Line& line = m_lines[index];
    line.spans.clear();
    const Letters& letters = m_engine->letters;
    quint32 anchors = line.crossed | quint32(m_isEmpty && index % m_size == m_size / 2)
                                         << m_size / 2;
    for (int at = 0; at < m_size; ++at)
        anchors |= quint32(line.tiles[at] != 0) << at;
    for (int start = 0; anchors >> start != 0 && start < m_size - 1; ++start) {
        if ((start > 0 && line.tiles[start - 1]) || (anchors >> start & 0xFF) == 0)
            continue;
        Span span{.start = quint8(start), .line = quint8(index), .wordFactor = 1};
        int onBoard = 0;
        int across = 0;
        // The factors of the letter, and of the word across, for each empty square so far.
        std::array<Premium, rackSize> empties;
        const auto insertFactor = [&](int count) {
            auto factor = qint16(empties[count].letter * (span.wordFactor + empties[count].word));
            for (int place = 0; place < count; ++place)
                factor = std::min(factor, std::exchange(span.factors[place],
                                                        std::max(span.factors[place], factor)));
            span.factors[count] = factor;
        };
        for (int at = start; at < m_size; ++at) {
            if (const Tile tile = line.tiles[at]) {
                span.key += WordMap::keyOf(letterOf(tile));
                onBoard += letters.value(tile);
            } else {
                const bool isCrossed = line.crossed >> at & 1;
                if (span.tiles == rackSize || (isCrossed && line.fitting[at] == 0))
                    break;
                const Premium premium = line.premiums[at];
                empties[span.tiles++] = {premium.letter, quint8(isCrossed ? premium.word : 0)};
                span.crossed |= quint32(isCrossed) << at;
                across += isCrossed ? line.crossScores[at] * premium.word : 0;
                span.wordFactor = qint16(span.wordFactor * premium.word);
                for (int count = premium.word > 1 ? 0 : span.tiles - 1; count < span.tiles; ++count)
                    insertFactor(count);
            }
            // One tile that makes words in both directions is a move across, and not a second one
            // down.
            const bool isTwin = span.tiles == 1 && span.crossed != 0 && index >= m_size;
            if (line.tiles[at + 1] || span.tiles == 0 || at == start || isTwin ||
                ((anchors >> start) & ((2U << (at - start)) - 1)) == 0)
                continue;
            span.length = quint8(at + 1 - start);
            span.base =
                onBoard * span.wordFactor + across + (span.tiles == rackSize ? allTilesBonus : 0);
            line.spans.push_back(span);
        }
    }
}

} // namespace wordhall::board
