#include "../formats/office_samples.h"
#include "formats/table_reader.h"
#include "formats/word_list_reader.h"
#include "fuzz_checks.h"

using namespace wordhall;
using namespace wordhall::fuzzing;
using namespace wordhall::testing;

namespace {

/// A checksum keeps a fuzzer out of an archive, so the input is packed here. Its first byte chooses
/// the importer.
QByteArray fileAround(char kind, const QByteArray& content)
{
    switch (kind) {
    case 'x': {
        const qsizetype split = content.indexOf('\n');
        return zipOf(excelMembers(content.left(split), content.mid(split + 1)));
    }
    case 'w':
        return wordFileOf(content);
    case 's':
        return openDocumentOf("spreadsheet", content);
    case 't':
        return openDocumentOf("text", content);
    case 'h':
        return "<html>" + content;
    case 'a':
        return "#html:true\n" + content;
    case 'd':
        return "9\n" + content;
    default:
        return content;
    }
}

ReadChoices choicesFor(size_t size)
{
    ReadChoices choices;
    if (size % 5 == 0)
        choices.separator = Separator(size / 5 % separatorCount);
    if (size % 7 == 0)
        choices.hasHeader = size % 2 == 0;
    if (size % 11 == 0)
        choices.encoding = encodingNames().at(qsizetype(size) / 11 % encodingNames().size());
    for (size_t rest = size % 3 == 0 ? size / 3 : 0; rest > 0; rest /= 6)
        choices.columns += ColumnRole(rest % 6);
    return choices;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    if (size == 0)
        return 0;
    const QByteArray file = fileAround(char(data[0]), inputBytes(data + 1, size - 1));
    const QString name = data[0] == 'd' ? fileName + ".dic" : fileName;
    for (const ReadChoices& choices : {ReadChoices(), choicesFor(size)}) {
        const Result<WordList> list =
            parseWordList(file, name, {.choices = choices, .isPreview = size % 2 == 0});
        if (!list) {
            FUZZ_CHECK(list.problem().file == name && !list.problem().cause.isEmpty());
            continue;
        }
        FUZZ_CHECK(!list->reading.doubtfulRows.contains(QString()));
        FUZZ_CHECK(!list->title.contains(u'\x1B'));
        for (const WordEntry& entry : QList<WordEntry>(list->entries)) {
            FUZZ_CHECK(!entry.word.isEmpty() && entry.word.size() <= limits::entryLength);
            for (const QString& text :
                 {entry.asWritten(), entry.clue, entry.sentence, entry.category})
                FUZZ_CHECK(text == text.simplified() && !text.contains(u'\x1B'));
        }
    }
    const Result<QList<NamedTable>> tables = parseTables(file, name);
    FUZZ_CHECK(!tables || tables->first().table.columnCount() <= Table::mostColumns);
    return 0;
}
