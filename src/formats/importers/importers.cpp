#include "formats/importers/importers.h"

#include "formats/packs/pack_file.h"
#include "formats/text/binary_kinds.h"
#include "formats/text/text_normalizer.h"

#include <array>

namespace wordhall {
namespace {

std::optional<Document> importPlainText(ImportSource& source)
{
    if (source.archive())
        return std::nullopt;
    const bool isMarkdown = source.fileName().endsWith(u".md", Qt::CaseInsensitive) ||
                            (u'\n' + source.text().left(1 << 16)).count(u"\n## ") > 1;
    return Document{.sheets = {{.text = source.text(), .isMarkdown = isMarkdown}}};
}

std::optional<Document> importPack(ImportSource& source)
{
    const bool isPack =
        source.content().startsWith(u'{') && source.content().contains(u"\"wordhall-pack\"");
    if (!isPack && source.options().layout != Layout::Pack)
        return std::nullopt;
    const Result<WordPack> pack = parsePackFile(source.bytes(), source.fileName());
    if (!pack)
        throw ReadRefused{pack.problem().cause, pack.problem().line};
    Sheet sheet = literalSheet(Layout::Pack);
    int line = 0;
    for (const WordEntry& row : pack->rows)
        addEntryRow(sheet, ++line, row);
    return Document{plainLine(pack->title), pack->language, {sheet}};
}

struct Importer {
    const char* format;
    /// For file dialogs. The content decides, never the suffix.
    const char* patterns;
    std::optional<Document> (*import)(ImportSource& source);
};

constexpr std::array<Importer, 11> importers{{
    {"Excel", "*.xlsx *.xlsm", importExcel},
    {"Word", "*.docx", importWord},
    {"OpenDocument", "*.ods *.odt", importOpenDocument},
    {"HTML", "*.html *.htm", importHtml},
    {"KVTML", "*.kvtml", importKvtml},
    {"Wordhall", "*.wordhall", importPack},
    {"JSON", "*.json *.jsonl", importJson},
    {"Anki", "*.txt", importAnki},
    {"Quizlet", "*.txt", importQuizlet},
    {"Hunspell", "*.dic", importHunspell},
    {"", "*.txt *.TXT *.csv *.tsv *.md", importPlainText},
}};

} // namespace

Document importDocument(ImportSource& source)
{
    // Markup read as lines or words is only noise, so a text layout never overrides it.
    const std::optional<Layout> layout = source.options().layout;
    const auto demanded = layout == Layout::Kvtml  ? importKvtml
                          : layout == Layout::Pack ? importPack
                                                   : nullptr;
    for (const Importer& importer : importers) {
        if (auto document =
                !demanded || importer.import == demanded ? importer.import(source) : std::nullopt) {
            source.dropBytes();
            document->format = importer.format;
            return std::move(*document);
        }
    }
    throw archiveAdvice(source.bytes());
}

QStringList wordFilePatterns()
{
    QStringList patterns;
    for (const Importer& importer : importers)
        patterns += QString(importer.patterns).split(u' ');
    patterns.sort(Qt::CaseInsensitive);
    patterns.removeDuplicates();
    return patterns;
}

Sheet literalSheet(Layout layout)
{
    using enum ColumnRole;
    return {.isLiteral = true,
            .roles = {{0, Word}, {1, Clue}, {2, Sentence}, {3, Category}, {4, Difficulty}},
            .layout = layout};
}

void addEntryRow(Sheet& sheet, int line, const WordEntry& entry)
{
    int column = 0;
    sheet.table.startRow(line);
    for (const QString& text :
         {entry.word, entry.clue, entry.sentence, entry.category, enumName(entry.difficulty)})
        sheet.table.addCell(column++, normalizedText(text));
}

} // namespace wordhall
