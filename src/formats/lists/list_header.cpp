#include "formats/lists/list_preamble.h"
#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

constexpr QStringView wordColumnNames =
    u"word words term terms entry headword lemma answer vocabulary wordlist wort wörter begriff "
    u"mot mots terme palabra palabras término";
constexpr QStringView clueColumnNames =
    u"clue clues hint hints definition definitions meaning meanings description translation "
    u"hinweis tipp bedeutung erklärung beschreibung übersetzung indice définition sens "
    u"traduction pista definición significado descripción traducción";
constexpr QStringView difficultyColumnNames =
    u"difficulty level schwierigkeit stufe difficulté niveau dificultad nivel";
constexpr QStringView otherColumnNames =
    u"count frequency freq rank number no nr id index score points length category notes pos "
    u"häufigkeit anzahl rang fréquence frecuencia";

/// "Word", "spelling word" and "word_en" all name the word column, but prose that uses it does not.
bool namesColumn(QStringView cell, QStringView names)
{
    const QList<QStringView> words = letterRuns(cell);
    if (words.size() > 2 || (words.size() == 2 && isKeyword(words.first(), u"a an the to")))
        return false;
    return std::any_of(words.begin(), words.end(),
                       [names](QStringView word) { return isKeyword(word, names); });
}

QList<QStringView> headerCells(QStringView line, QChar delimiter)
{
    QList<QStringView> cells;
    for (CellReader reader(line, delimiter); !reader.atEnd();)
        cells.append(cellContent(reader.next()));
    return cells;
}

} // namespace

bool isWordColumnName(QStringView name)
{
    return isKeyword(name, wordColumnNames);
}

std::optional<ListColumns> headerColumns(QStringView line, bool overFigures)
{
    const SplitLine split = splitLine(withoutLeading(line, u" \t,;|"));
    ListColumns columns{cellDelimiter(split.separator)};
    QList<QStringView> cells{split.head, split.tail};
    if (!columns.delimiter.isNull())
        cells = headerCells(line, columns.delimiter);
    else if (split.separator == Separator::None)
        cells = line.split(u' ', Qt::SkipEmptyParts);

    int known = 0;
    int firstUnknown = -1;
    int unknown = 0;
    bool allCapitalised = true;
    for (int index = 0; index < cells.size(); ++index) {
        const QStringView cell = cells.at(index);
        if (cell.isEmpty())
            continue;
        if (isFigure(cell))
            return std::nullopt;
        columns.count = index + 1;
        allCapitalised = allCapitalised && cell.front().isUpper();
        ++known;
        if (namesColumn(cell, clueColumnNames)) {
            columns.clue = columns.clue < 0 ? index : columns.clue;
        } else if (namesColumn(cell, difficultyColumnNames)) {
            columns.difficulty = index;
        } else if (namesColumn(cell, otherColumnNames)) {
            continue;
        } else if (columns.word < 0 && namesColumn(cell, wordColumnNames)) {
            columns.word = index;
        } else {
            --known;
            firstUnknown = unknown++ == 0 ? index : firstUnknown;
        }
    }
    if (columns.word >= 0 && known >= 2 && (unknown == 0 || !columns.delimiter.isNull()))
        return columns;
    // "Animal,Description" is a header, but "tip, hint" is a word with its clue.
    const bool isBelievable = overFigures || (allCapitalised && known > 0 && columns.word < 0);
    if (columns.delimiter.isNull() || known + unknown < 2 || !isBelievable)
        return std::nullopt;
    columns.word = columns.word < 0 ? firstUnknown : columns.word;
    return columns.word < 0 ? std::nullopt : std::optional(columns);
}

} // namespace wordhall
