#include "formats/three_part_file.h"

#include "formats/packs/pack_file.h"

#include <algorithm>

namespace wordhall {
namespace {

QString tableRow(const WordEntry& entry)
{
    QStringList cells{entry.word, entry.clue.simplified(), entry.sentence, entry.category};
    return u'"' + cells.replaceInStrings("\"", "\"\"").join("\"\t\"") + u'"';
}

QByteArray partsText(const QList<WordEntry>& entries, bool isTable)
{
    QString text;
    for (const Difficulty difficulty : {Difficulty::Hard, Difficulty::Medium, Difficulty::Easy}) {
        if (isTable)
            text += "# " + enumName(difficulty) + "\nword\tclue\tsentence\tcategory\n";
        else if (difficulty != Difficulty::Hard)
            text += "#\n";
        for (const WordEntry& entry : asPackRows(entries)) {
            if (entry.difficulty == difficulty)
                text +=
                    (isTable ? tableRow(entry)
                             : QString(entry.word + u'\t' + entry.clue.simplified()).trimmed()) +
                    u'\n';
        }
    }
    return text.toUtf8();
}

} // namespace

QByteArray writeThreePartFile(const QList<WordEntry>& entries)
{
    QList<WordEntry> hardestFirst = entries;
    std::stable_sort(
        hardestFirst.begin(), hardestFirst.end(),
        [](const WordEntry& a, const WordEntry& b) { return a.difficulty > b.difficulty; });
    // The plain form suits other programs too. Where it would be misjudged, as a list of phrases
    // would be, headings and header rows leave nothing to guess.
    const QByteArray plain = partsText(entries, false);
    const Result<WordList> readBack = parseWordList(plain, {}, {}, Parts::Required);
    return readBack && readBack->entries == hardestFirst ? plain : partsText(entries, true);
}

} // namespace wordhall
