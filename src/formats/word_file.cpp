#include "formats/word_file.h"

#include "core/limits.h"
#include "formats/importers/importers.h"
#include "formats/judge/sheet_reader.h"
#include "formats/messages.h"
#include "formats/text/text_scan.h"

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

Problem noWordsProblem(const WordList& list)
{
    if (list.skipped.isEmpty())
        return {{}, 0, Formats::tr("The file holds no words.")};
    const SkippedEntry& first = list.skipped.first();
    return {{},
            first.line,
            Formats::tr("The file holds no usable words. “%1” was skipped. %2")
                .arg(first.text, first.reason)};
}

/// Whether it is more than a cover sheet or a few instructions.
bool holdsWords(const WordList& list)
{
    constexpr qsizetype examined = 50;
    const qsizetype count = std::min(list.size(), examined);
    qsizetype words = 0;
    for (qsizetype index = 0; index < count; ++index) {
        const QString word = list.entries.word(index).toString();
        words += spacedWordCount(word) <= 3 && !word.endsWith(u'.');
    }
    return words > 1 && words * 2 > count && list.size() > list.skippedCount;
}

/// The chosen sheet, else the first with words.
Result<WordList> readBestSheet(const Document& document, const ReadOptions& options,
                               PartsWanted wanted, ReadProgress& progress)
{
    QStringList names;
    for (const Sheet& sheet : document.sheets)
        names += sheet.name;
    const QString& chosen = options.choices.sheet;
    if (!chosen.isEmpty() && !names.contains(chosen))
        return Problem{{},
                       0,
                       Formats::tr("There is no sheet “%1”. The file has: %2.")
                           .arg(excerpt(chosen), excerpt(names.join(", ")))};

    std::optional<Result<WordList>> best;
    for (const Sheet& sheet : document.sheets) {
        if (!chosen.isEmpty() && sheet.name != chosen)
            continue;
        Result<WordList> list = readSheet(sheet, options, wanted, progress);
        if (list) {
            list->reading.sheets = names.size() > 1 ? names : QStringList();
            list->reading.sheet = sheet.name;
        }
        if (list && holdsWords(*list))
            return list;
        if (!best || (list && list->size() > (*best ? (*best)->size() : 0)))
            best = std::move(list);
    }
    return best ? std::move(*best) : WordList();
}

Result<WordList> readDocument(const Document& document, ReadOptions options, PartsWanted wanted,
                              ReadProgress& progress)
{
    if (options.language.isEmpty())
        options.language = document.language;
    Result<WordList> list = readBestSheet(document, options, wanted, progress);
    if (!list)
        return list;
    if (list->title.isEmpty())
        list->title = document.title;
    // A document's remaining text is not worth a notice, but another table or sheet is.
    const auto isOtherTable = [&list](const Sheet& sheet) {
        return sheet.table.rowCount() > 1 &&
               sheet.table.kind(sheet.table.rowCount() - 1) == BlockKind::Row &&
               sheet.name != list->reading.sheet;
    };
    if (options.choices.sheet.isEmpty() &&
        std::any_of(document.sheets.cbegin(), document.sheets.cend(), isOtherTable)) {
        list->notices +=
            Formats::tr("Only “%1” was read. The file has: %2.")
                .arg(excerpt(list->reading.sheet), excerpt(list->reading.sheets.join(", ")));
    }
    return list;
}

Result<WordList> importAndRead(QByteArray bytes, const QString& fileName,
                               const ReadOptions& options, PartsWanted wanted)
{

    ReadProgress progress(options.progress);
    ImportSource source(std::move(bytes), fileName, options, progress);

    const int importPercent = source.archive() ? 70 : 20;
    progress.beginPass(0, importPercent);
    ImportedDocument imported = importDocument(source);
    progress.beginPass(importPercent, 100);
    Result<WordList> list = readDocument(imported.document, options, wanted, progress);
    if (!list || (list->size() == 0 && !options.isPreview)) {
        Problem problem = list ? noWordsProblem(*list) : list.problem();
        problem.file = fileName;
        return problem;
    }
    list->encoding = source.decoded().encoding;
    list->notices = source.decoded().notices + list->notices;
    list->reading.format = imported.format;
    list->reading.isEncoded = !source.archive();
    progress.finish();
    return list;
}

} // namespace

Result<WordList> readWordFile(const QString& path, const ReadOptions& options, PartsWanted wanted)
{
    Result<QByteArray> bytes = readFileBytes(path, limits::wordFileBytes);
    return bytes ? parseWordFile(std::move(*bytes), path, options, wanted) : bytes.problem();
}

Result<WordList> parseWordFile(QByteArray bytes, const QString& fileName,
                               const ReadOptions& options, PartsWanted wanted)
{
    if (bytes.size() > limits::wordFileBytes)
        return tooLargeProblem(fileName, limits::wordFileBytes);
    return guardedRead(fileName,
                       [&] { return importAndRead(std::move(bytes), fileName, options, wanted); });
}

} // namespace wordhall
