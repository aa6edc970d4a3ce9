#include "formats/word_list_reader.h"

#include "core/limits.h"
#include "formats/entries/list_builder.h"
#include "formats/importers/importers.h"
#include "formats/judge/sheet_reader.h"
#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

ReadRefused noWordsIn(const WordList& list)
{
    if (list.skipped.isEmpty())
        return {Formats::tr("The file holds no words.")};
    const SkippedEntry& first = list.skipped.first();
    return {Formats::tr("The file holds no usable words. “%1” was skipped. %2")
                .arg(first.text, first.reason),
            first.line};
}

/// Whether it is more than a cover sheet or a few instructions.
bool holdsWords(const WordList& list)
{
    const QList<WordEntry> first = list.entries.first(50);
    const auto words = std::ranges::count_if(first, [](const WordEntry& entry) {
        return spacedWordCount(entry.word) <= 3 && !entry.word.endsWith(u'.');
    });
    return words > 1 && words * 2 > first.size() && list.size() > list.skippedCount;
}

/// The chosen sheet, else the first with words, else the one with most entries.
WordList readBestSheet(const Document& document, const ReadOptions& options, Parts parts)
{
    QStringList names;
    for (const Sheet& sheet : document.sheets)
        names += sheet.name;
    const QString& chosen = options.choices.sheet;
    if (!chosen.isEmpty() && !names.contains(chosen))
        throw ReadRefused{Formats::tr("There is no sheet “%1”. The file has: %2.")
                              .arg(excerpt(chosen), excerpt(names.join(", ")))};
    std::optional<WordList> best;
    for (const Sheet& sheet : document.sheets) {
        if ((!chosen.isEmpty() && sheet.name != chosen) || (best && holdsWords(*best)))
            continue;
        WordList list = readSheet(sheet, options, parts);
        list.reading.sheets = names.size() > 1 ? names : QStringList();
        list.reading.sheet = sheet.name;
        if (!best || holdsWords(list) || list.size() > best->size())
            best = std::move(list);
    }
    // A document's remaining text is not worth a notice, but another table or sheet is.
    const auto isOtherTable = [&best](const Sheet& sheet) {
        const int rows = sheet.table.rowCount();
        return rows > 1 && sheet.table.kind(rows - 1) == BlockKind::Row &&
               sheet.name != best->reading.sheet;
    };
    if (chosen.isEmpty() && std::ranges::any_of(document.sheets, isOtherTable))
        best->notices += Formats::tr("Only “%1” was read. The file has: %2.")
                             .arg(excerpt(best->reading.sheet), excerpt(names.join(", ")));
    return std::move(best).value_or(WordList());
}

WordList importAndRead(ImportSource source, Parts parts)
{
    const Document document = importDocument(source);
    ReadOptions options = source.options();
    options.language = options.language.isEmpty() ? document.language : options.language;
    options.progress = [&source](int percent) {
        source.report(percent);
        return true;
    };
    WordList list = readBestSheet(document, options, parts);
    if (list.size() == 0 && !options.isPreview)
        throw noWordsIn(list);
    if (list.title.isEmpty())
        list.title = document.title;
    list.encoding = source.decoded().encoding;
    list.notices = source.decoded().notices + list.notices;
    list.reading.format = document.format;
    source.report(100);
    return list;
}

} // namespace

Result<WordList> readWordList(const QString& path, const ReadOptions& options, Parts parts)
{
    Result<QByteArray> bytes = readFileBytes(path, limits::wordFileBytes);
    return bytes ? parseWordList(std::move(*bytes), path, options, parts) : bytes.problem();
}

Result<WordList> parseWordList(QByteArray bytes, const QString& fileName,
                               const ReadOptions& options, Parts parts)
{
    return guardedRead(fileName, [&] {
        return importAndRead({std::move(bytes), fileName, options}, parts);
    });
}

WordList cleanEntries(const QList<WordEntry>& rows, const QString& language)
{
    ListBuilder builder(language);
    int rowNumber = 0;
    for (const WordEntry& row : rows)
        builder.addRow(++rowNumber, row);
    return builder.finish();
}

} // namespace wordhall
