#include "formats/word_list_reader.h"

#include "formats/entries/list_builder.h"
#include "formats/word_file.h"

namespace wordhall {

Result<WordList> readWordList(const QString& path, const ReadOptions& options)
{
    return readWordFile(path, options, PartsWanted::Optional);
}

Result<WordList> parseWordList(const QByteArray& bytes, const QString& fileName,
                               const ReadOptions& options)
{
    return parseWordFile(bytes, fileName, options, PartsWanted::Optional);
}

WordList cleanEntries(const QList<WordEntry>& rows, const QString& language)
{
    ListBuilder builder(language);
    int rowNumber = 0;
    for (const WordEntry& row : rows)
        builder.addRow(++rowNumber, row);
    WordList list = builder.finish();
    return list;
}

} // namespace wordhall
