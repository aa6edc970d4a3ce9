#include "formats/lists/layout_judge.h"

#include "formats/messages.h"

#include <algorithm>
#include <functional>

namespace wordhall {

void LayoutSurvey::addSection(const ListSection& section, ReadProgress& progress)
{
    LineReader reader(section);
    ListLine line;
    while (true) {
        const qsizetype plainWords = reader.skipAsciiWords();
        m_lines += plainWords;
        m_kinds[size_t(LineKind::Word)] += plainWords;
        if (!reader.nextContent(line))
            return;
        progress.reach(line.text.data());
        ++m_lines;
        if (line.isBareWord)
            ++m_kinds[size_t(LineKind::Word)];
        else
            addLine(line.text);
    }
}

void LayoutSurvey::addSurvey(const LayoutSurvey& other)
{
    std::transform(m_kinds.begin(), m_kinds.end(), other.m_kinds.begin(), m_kinds.begin(),
                   std::plus());
    std::transform(m_separators.begin(), m_separators.end(), other.m_separators.begin(),
                   m_separators.begin(), std::plus());
    m_lines += other.m_lines;
    m_marked += other.m_marked;
    m_withFigures += other.m_withFigures;
    m_withPhrases += other.m_withPhrases;
    m_wordFamilies += other.m_wordFamilies;
}

void LayoutSurvey::addLine(QStringView line)
{
    const BareLine bare = bareLine(line, {true, true});
    LineShape shape = shapeOf(bare.text);
    // "1. ice cream" is one item of a numbered list.
    if (shape.kind == LineKind::Phrase && shape.mayHoldPhrase && (bare.hadMarker || bare.hadFigure))
        shape = {};
    ++m_kinds[size_t(shape.kind)];
    if (shape.separator != Separator::None)
        ++m_separators[size_t(shape.separator)];
    m_marked += bare.hadMarker;
    m_withFigures += bare.hadFigure || shape.hasFigureCell;
    m_withPhrases += shape.mayHoldPhrase;
    m_wordFamilies += shape.isWordFamily;
}

LayoutVerdict LayoutSurvey::verdict() const
{
    LayoutVerdict verdict;
    verdict.separator = Separator(std::max_element(m_separators.begin(), m_separators.end()) -
                                  m_separators.begin());
    const auto isUsual = [this](qsizetype count) { return count > 1 && count * 2 > m_lines; };
    verdict.decorations = {isUsual(m_marked), isUsual(m_withFigures)};
    const qsizetype punctuated = linesOf(LineKind::List) + linesOf(LineKind::Pair) +
                                 linesOf(LineKind::LikelyClue) + linesOf(LineKind::Clue);
    verdict.holdsItems = !cellDelimiter(verdict.separator).isNull() &&
                         punctuated >= linesOf(LineKind::Phrase) + linesOf(LineKind::Run);
    verdict.holdsSingleWords = linesOf(LineKind::Word) * 3 >= m_lines * 2;
    chooseLayout(verdict);
    return verdict;
}

void LayoutSurvey::chooseLayout(LayoutVerdict& verdict) const
{
    const qsizetype words = linesOf(LineKind::Word);
    const qsizetype spaced = linesOf(LineKind::Phrase) + linesOf(LineKind::Run);
    const qsizetype lists = linesOf(LineKind::List);
    const qsizetype pairs = linesOf(LineKind::Pair);
    const qsizetype sureClues = linesOf(LineKind::Clue);
    const qsizetype clues = sureClues + linesOf(LineKind::LikelyClue);

    // Lines without a clue fit the clues layout too, so a good minority of clues decides. Mere
    // spaces are weak evidence, and would cut the phrases of a plain list in two.
    const bool isSpaced = verdict.separator == Separator::Space;
    const qsizetype rivals = lists + linesOf(LineKind::Run);
    const bool outweighsPairs = clues * 3 >= pairs || (sureClues > 0 && rivals == 0);
    const bool hasClues = isSpaced ? clues * 2 > m_lines
                                   : clues > 0 && clues + sureClues > rivals && outweighsPairs &&
                                         (clues + pairs) * 5 >= m_lines;
    // Without phrases to protect, a good minority of lists decides in the same way.
    const bool hasLists = (spaced == 0 && (lists + pairs) * 5 >= m_lines) ||
                          (words * 2 == m_lines && rivals + pairs > 0);
    if (hasClues) {
        verdict.layout = Layout::Clues;
        verdict.isDoubtful = sureClues * 3 < clues + pairs + rivals || rivals >= clues;
    } else if (words * 2 >= m_lines && !hasLists) {
        verdict.layout = Layout::Lines;
        verdict.isDoubtful = (words * 2 == m_lines && spaced > 0) || linesOf(LineKind::Run) > 0;
    } else if (words > 1 && words * 5 >= m_lines && linesOf(LineKind::Run) * 4 <= m_lines &&
               (lists + pairs + m_wordFamilies) * 4 < spaced) {
        // Rows of words are about equally long, but names and phrases are not.
        verdict.layout = Layout::Lines;
        verdict.isDoubtful = true;
    } else {
        verdict.layout = Layout::Words;
        const bool mayBePhrases =
            !verdict.holdsItems &&
            (lists + pairs > 0 ? m_withPhrases > 0 : m_withPhrases * 2 >= spaced);
        verdict.isDoubtful = mayBePhrases || clues > 0 || (pairs > 1 && lists == 0);
    }
}

QString layoutChoiceNotice(Layout layout)
{
    if (layout == Layout::Lines)
        return Formats::tr("Each line was read as one entry. If the lines hold several, choose "
                           "the “words” layout.");
    if (layout == Layout::Words)
        return Formats::tr("Each word was read as an entry of its own. To keep phrases or clues, "
                           "choose the “lines” or “clues” layout.");
    return Formats::tr("Each line was read as a word and its clue. If they are all words to play, "
                       "choose the “words” layout.");
}

} // namespace wordhall
