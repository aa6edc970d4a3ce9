#include "formats/three_part_file.h"

#include "formats/packs/pack_file.h"
#include "formats/word_file.h"

#include <algorithm>
#include <numeric>

namespace wordhall {
namespace {

enum class PartStyle { Plain, Table, WideTable };

QString quotedCell(QString text)
{
    return u'"' + text.replace(u'"', QLatin1String("\"\"")) + u'"';
}

QString entryLine(const WordEntry& entry, PartStyle style)
{
    const QString& word = entry.asWritten();
    const QString clue = entry.clue.simplified();
    if (style == PartStyle::Plain)
        return clue.isEmpty() ? word : word + u'\t' + clue;
    QString line = quotedCell(word) + u'\t' + quotedCell(clue);
    if (style == PartStyle::WideTable)
        line += u'\t' + quotedCell(entry.sentence) + u'\t' + quotedCell(entry.category);
    return line;
}

QByteArray partsText(const QList<WordEntry>& entries, PartStyle style)
{
    const QString header =
        style == PartStyle::WideTable ? "word\tclue\tsentence\tcategory" : "word\tclue";
    QString text;
    for (const Difficulty difficulty : {Difficulty::Hard, Difficulty::Medium, Difficulty::Easy}) {
        if (style != PartStyle::Plain)
            text += QStringLiteral("# %1\n%2\n").arg(difficultyName(difficulty), header);
        else if (difficulty != Difficulty::Hard)
            text += QLatin1String("#\n");
        for (const WordEntry& entry : asPackRows(entries)) {
            if (entry.difficulty == difficulty)
                text += entryLine(entry, style) + u'\n';
        }
    }
    return text.toUtf8();
}

PartsWanted partsWantedFor(UndividedList undivided)
{
    return undivided == UndividedList::Accept ? PartsWanted::IfDivided : PartsWanted::Always;
}

} // namespace

Result<WordList> readThreePartFile(const QString& path, const ReadOptions& options,
                                   UndividedList undivided)
{
    return readWordFile(path, options, partsWantedFor(undivided));
}

Result<WordList> parseThreePartFile(const QByteArray& bytes, const QString& fileName,
                                    const ReadOptions& options, UndividedList undivided)
{
    return parseWordFile(bytes, fileName, options, partsWantedFor(undivided));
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
    if (readBack && QList<WordEntry>(readBack->entries) == hardestFirst)
        return plain;
    const bool isWide = std::any_of(entries.begin(), entries.end(), [](const WordEntry& entry) {
        return !entry.sentence.isEmpty() || !entry.category.isEmpty();
    });
    return partsText(entries, isWide ? PartStyle::WideTable : PartStyle::Table);
}

QList<WordEntry> splitByDifficulty(QList<WordEntry> entries)
{
    QList<qsizetype> unset(entries.size());
    std::iota(unset.begin(), unset.end(), 0);
    unset.removeIf(
        [&entries](qsizetype at) { return entries.at(at).difficulty != Difficulty::Unset; });
    std::stable_sort(unset.begin(), unset.end(), [&entries](qsizetype left, qsizetype right) {
        return entries.at(left).word.size() < entries.at(right).word.size();
    });
    for (qsizetype rank = 0; rank < unset.size(); ++rank)
        entries[unset.at(rank)].difficulty = levelDifficulties.at(size_t(3 * rank / unset.size()));
    return entries;
}

} // namespace wordhall
