#include "formats/word_list_reader.h"

#include "core/limits.h"
#include "formats/lists/list_builder.h"
#include "formats/lists/word_file.h"

namespace wordhall {

Result<WordList> readWordList(const QString& path, const ReadOptions& options)
{
    const Result<QByteArray> bytes = readFileBytes(path, limits::wordFileBytes);
    return bytes ? parseWordList(*bytes, path, options) : bytes.problem();
}

Result<WordList> parseWordList(const QByteArray& bytes, const QString& fileName,
                               const ReadOptions& options)
{
    return parseWordFile(bytes, fileName, options, PartsWanted::Optional);
}

WordList cleanEntries(const QList<WordEntry>& rows, const QString& language)
{
    ListBuilder builder(language);
    builder.reserve(rows.size());
    int rowNumber = 0;
    for (const WordEntry& row : rows)
        builder.addRow(++rowNumber, row);
    return builder.finish();
}

} // namespace wordhall
