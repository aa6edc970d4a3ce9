#include "formats/three_part_file.h"

#include "core/limits.h"
#include "formats/lists/word_file.h"

#include <algorithm>

namespace wordhall {
namespace {

enum class PartStyle { Plain, Table };

QString quotedCell(QString text)
{
    return u'"' + text.replace(u'"', QLatin1String("\"\"")) + u'"';
}

QString entryLine(const WordEntry& entry, PartStyle style)
{
    const QString clue = entry.clue.simplified();
    if (style == PartStyle::Table)
        return quotedCell(entry.word) + u'\t' + quotedCell(clue);
    return clue.isEmpty() ? entry.word : entry.word + u'\t' + clue;
}

QByteArray partsText(const QList<WordEntry>& entries, PartStyle style)
{
    QString text;
    for (const Difficulty difficulty : {Difficulty::Hard, Difficulty::Medium, Difficulty::Easy}) {
        if (style == PartStyle::Table)
            text += QStringLiteral("# %1\nword\tclue\n").arg(difficultyName(difficulty));
        else if (difficulty != Difficulty::Hard)
            text += QLatin1String("#\n");
        for (const WordEntry& entry : entries) {
            if (entry.difficulty == difficulty)
                text += entryLine(entry, style) + u'\n';
        }
    }
    return text.toUtf8();
}

} // namespace

Result<WordList> readThreePartFile(const QString& path, const ReadOptions& options,
                                   UndividedList undivided)
{
    const Result<QByteArray> bytes = readFileBytes(path, limits::wordFileBytes);
    return bytes ? parseThreePartFile(*bytes, path, options, undivided) : bytes.problem();
}

Result<WordList> parseThreePartFile(const QByteArray& bytes, const QString& fileName,
                                    const ReadOptions& options, UndividedList undivided)
{
    return parseWordFile(bytes, fileName, options,
                         undivided == UndividedList::Accept ? PartsWanted::IfDivided
                                                            : PartsWanted::Always);
}

QByteArray writeThreePartFile(const QList<WordEntry>& entries)
{
    QList<WordEntry> hardestFirst = entries;
    std::stable_sort(
        hardestFirst.begin(), hardestFirst.end(),
        [](const WordEntry& a, const WordEntry& b) { return a.difficulty > b.difficulty; });
    // The plain form suits other programs too. Where it would be misjudged, as a list of phrases
    // would be, headings and header rows leave nothing to guess.
    QByteArray plain = partsText(entries, PartStyle::Plain);
    const Result<WordList> readBack = parseThreePartFile(plain, {});
    if (readBack && readBack->entries == hardestFirst)
        return plain;
    return partsText(entries, PartStyle::Table);
}

} // namespace wordhall
