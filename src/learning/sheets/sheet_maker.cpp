#include "learning/sheets/sheet_maker.h"

#include "core/letter_case.h"
#include "learning/sheets/crossword.h"
#include "learning/sheets/letter_puzzles.h"
#include "learning/sheets/word_search.h"
#include "words/built_in_data.h"
#include "words/course.h"
#include "words/languages.h"
#include "words/meanings.h"
#include "words/spelling/spelling_word.h"

#include <algorithm>
#include <tuple>

namespace wordhall {
namespace {

/// English counts everywhere, since children know its rude words in any language.
WordTrie unwelcomeWords(const Alphabet& alphabet)
{
    WordTrie trie;
    const auto add = [&](const QString& word) {
        constexpr int shortest = 3;
        if (const QString keys = alphabet.keysOf(word); keys.size() >= shortest)
            trie.add(keys);
    };
    for (const QString& word : wordDataLines(commonWordData, "blocked.txt"))
        add(word);
    for (const QString& language : builtInLanguages()) {
        if (language != u"en" && language != alphabet.language())
            continue;
        for (const QString& word : wordDataLines(language, "blocked.txt"))
            add(word);
        const Result<const Lexicon*> lexicon = builtInLexicon(language);
        for (WordId id = 0; lexicon && id < (*lexicon)->size(); ++id) {
            if (!mayBeDrawn((*lexicon)->role(id)))
                add((*lexicon)->word(id));
        }
    }
    return trie;
}

QString printedClue(const WordEntry& entry, const QString& language)
{
    const bool usesSentence = entry.clue.isEmpty() && fitsSentence(entry.word, entry.sentence);
    return withWordHidden(usesSentence ? entry.sentence : entry.clue, entry.word, language,
                          QStringLiteral("_____"));
}

void numberCrossword(QList<SheetItem>& items)
{
    std::sort(items.begin(), items.end(), [](const SheetItem& left, const SheetItem& right) {
        return std::tuple(left.run.start.y(), left.run.start.x(), left.run.step.y()) <
               std::tuple(right.run.start.y(), right.run.start.x(), right.run.step.y());
    });
    for (qsizetype at = 0, number = 0; at < items.size(); ++at) {
        number += int(at == 0 || items.at(at).run.start != items.at(at - 1).run.start);
        items[at].number = int(number);
    }
}

} // namespace

Result<SheetRecipe> parseRecipe(const QString& kind, const QString& level)
{
    const qsizetype known = sheetKindNames().indexOf(kind.toLower());
    if (known < 0) {
        return Problem{.cause = QCoreApplication::translate(
                                    "Sheet", "There is no sheet “%1”. Choose one of: %2.")
                                    .arg(kind, sheetKindNames().join(", "))};
    }
    const Difficulty difficulty = level.isEmpty()
                                      ? Difficulty::Medium
                                      : enumFromName<Difficulty>(level).value_or(Difficulty::Unset);
    if (difficulty == Difficulty::Unset) {
        return Problem{.cause = QCoreApplication::translate(
                           "Sheet", "--difficulty must be easy, medium or hard.")};
    }
    return SheetRecipe{SheetKind(known), difficulty};
}

SheetMaker::SheetMaker(WordRepository words)
    : m_words(std::move(words)), m_ids(m_words.secrets(Tier::Everyday)),
      m_unwelcome(unwelcomeWords(m_words.alphabet()))
{
}

int SheetMaker::capacityOf(SheetKind kind)
{
    return kind == SheetKind::WordSearch || kind == SheetKind::Crossword ? 70 : 300;
}

Worksheet SheetMaker::make(const SheetRecipe& recipe, Random random) const
{
    Worksheet sheet{recipe.kind, recipe.level};
    const QList<WordEntry> entries = choose(recipe, random, sheet);
    const auto runsLeftwards = [](const WordEntry& entry) { return entry.word.isRightToLeft(); };
    sheet.isRightToLeft =
        2 * std::count_if(entries.begin(), entries.end(), runsLeftwards) > entries.size();
    if (recipe.kind == SheetKind::WordSearch || recipe.kind == SheetKind::Crossword)
        addGrid(entries, random, sheet);
    else
        addLines(entries, random, sheet);
    for (QString& row : sheet.grid) {
        // Letter by letter, so that no cell grows or takes a final form.
        for (QChar& letter : row)
            letter = recipe.isLowerCase
                         ? lowerCased(QString(letter), m_words.alphabet().language()).front()
                         : letter;
    }
    return sheet;
}

QList<WordEntry> SheetMaker::choose(const SheetRecipe& recipe, Random& random,
                                    Worksheet& sheet) const
{
    QList<WordId> ids = m_ids;
    const qsizetype asked =
        recipe.wordCount > 0 ? std::min<qsizetype>(recipe.wordCount, ids.size()) : ids.size();
    const qsizetype taken = std::min<qsizetype>(asked, capacityOf(recipe.kind));
    random.shuffle(ids);
    std::sort(ids.begin() + taken, ids.begin() + asked);
    if (!recipe.shuffles || !isPuzzle(recipe.kind))
        std::sort(ids.begin(), ids.begin() + taken);
    QList<WordEntry> entries;
    for (qsizetype at = 0; at < asked; ++at) {
        if (at < taken)
            entries.append(m_words.entry(ids.at(at)));
        else
            sheet.unplaced.append(m_words.entry(ids.at(at)).asWritten());
    }
    return entries;
}

void SheetMaker::addGrid(const QList<WordEntry>& entries, Random& random, Worksheet& sheet) const
{
    const Alphabet& alphabet = m_words.alphabet();
    QStringList words;
    for (const WordEntry& entry : entries)
        words.append(alphabet.keysOf(entry.word));
    const LetterGrid grid =
        sheet.kind == SheetKind::Crossword
            ? layOutCrossword(words, random)
            : layOutWordSearch(words, alphabet.keyboardFor(words.join(QString())), sheet.level,
                               m_unwelcome, random);
    sheet.grid = grid.rows;
    for (qsizetype at = 0; at < entries.size(); ++at) {
        const WordEntry& entry = entries.at(at);
        QString clue = printedClue(entry, alphabet.language());
        if (clue.isEmpty() && sheet.kind == SheetKind::Crossword)
            clue = hintFor(entry, alphabet.language());
        if (const std::optional<GridRun>& run = grid.runs.at(at))
            sheet.items.append({entry.asWritten(), clue, {}, *run});
        else
            sheet.unplaced.append(entry.asWritten());
    }
    if (sheet.kind == SheetKind::Crossword)
        addCrosswordHelp(random, sheet);
    else
        sheet.bank = bankOf(sheet);
}

void SheetMaker::addCrosswordHelp(Random& random, Worksheet& sheet) const
{
    numberCrossword(sheet.items);
    // With no clues at all, the puzzle is to fit the printed words into the grid.
    const bool hasClues = sheet.hasClues();
    if (!hasClues || sheet.level == Difficulty::Easy)
        sheet.bank = bankOf(sheet);
    const int givenEvery = sheet.level == Difficulty::Easy ? 1 : 3;
    for (qsizetype at = 0; at < sheet.items.size(); ++at) {
        SheetItem& item = sheet.items[at];
        if (sheet.level != Difficulty::Hard && at % givenEvery == 0)
            sheet.givenCells.append(item.run.start);
        if (hasClues && item.clue.isEmpty())
            item.letters = mixed(item.answer, Difficulty::Medium, random);
    }
}

void SheetMaker::addLines(const QList<WordEntry>& entries, Random& random, Worksheet& sheet) const
{
    const QString& language = m_words.alphabet().language();
    for (const WordEntry& entry : entries) {
        SheetItem item{entry.asWritten(), printedClue(entry, language)};
        if (sheet.kind == SheetKind::Test)
            item.clue = questionFor(entry, language).sentence;
        else if (sheet.kind == SheetKind::Missing && item.clue.isEmpty())
            item.clue = hintFor(entry, language);
        if (sheet.kind == SheetKind::Missing)
            item.letters = withLettersMissing(item.answer, sheet.level, random);
        else if (sheet.kind == SheetKind::Scramble)
            item.letters = mixed(item.answer, sheet.level, random);
        if (isPuzzle(sheet.kind) && item.letters.isEmpty()) {
            sheet.unplaced.append(item.answer);
            continue;
        }
        item.number = int(sheet.items.size()) + 1;
        sheet.items.append(std::move(item));
    }
    // Without a clue, "c_t" could be any of three words.
    const bool lacksClue = sheet.kind == SheetKind::Missing &&
                           std::ranges::any_of(sheet.items, &QString::isEmpty, &SheetItem::clue);
    if (isPuzzle(sheet.kind) && (sheet.level == Difficulty::Easy || lacksClue))
        sheet.bank = bankOf(sheet);
    for (const CourseLesson& lesson : sheet.kind == SheetKind::Homework
                                          ? Course::of(language).lessons()
                                          : QList<CourseLesson>()) {
        if (std::ranges::is_permutation(entries, lesson.entries(), {}, &WordEntry::word,
                                        &WordEntry::word))
            sheet.rule = lesson.rule;
    }
}

QList<SheetLetter> SheetMaker::mixed(const QString& word, Difficulty level, Random& random) const
{
    const Alphabet& alphabet = m_words.alphabet();
    // A capital would give the first letter away.
    return scrambled(
        lowerCased(word, alphabet.language()), level, random,
        [&](const QString& text) { return !m_unwelcome.occursIn(alphabet.keysOf(text)); });
}

QStringList SheetMaker::bankOf(const Worksheet& sheet) const
{
    const Alphabet& alphabet = m_words.alphabet();
    QList<std::pair<QString, QString>> sorted;
    for (const SheetItem& item : sheet.items)
        sorted.append({alphabet.sortKey(alphabet.keysOf(item.answer)), item.answer});
    std::sort(sorted.begin(), sorted.end());
    QStringList bank;
    for (const auto& word : std::as_const(sorted))
        bank.append(word.second);
    return bank;
}

} // namespace wordhall
