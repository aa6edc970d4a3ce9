#include "formats/importers/importers.h"

#include "formats/text/binary_kinds.h"

#include <array>
#include <utility>

namespace wordhall {
namespace {

constexpr std::array<Importer, 11> importers{{
    {"Excel", "xlsx xlsm", importExcel},
    {"Word", "docx", importWord},
    {"OpenDocument", "ods odt", importOpenDocument},
    {"HTML", "html htm", importHtml},
    {"KVTML", "kvtml", importKvtml},
    {"Wordhall", "wordhall", importPack},
    {"JSON", "json jsonl", importJson},
    {"Anki", "txt", importAnki},
    {"Quizlet", "txt", importQuizlet},
    {"Hunspell", "dic", importHunspell},
    {"", "txt TXT csv tsv md", importPlainText},
}};

} // namespace

ImportedDocument importDocument(ImportSource& source)
{
    // Markup read as lines or words is only noise, so a text layout never overrides it.
    const std::optional<Layout> layout = source.options().layout;
    const auto demanded = layout == Layout::Kvtml  ? importKvtml
                          : layout == Layout::Pack ? importPack
                                                   : nullptr;
    for (const Importer& importer : importers) {
        if (demanded && importer.import != demanded)
            continue;
        if (std::optional<Document> document = importer.import(source))
            return {QLatin1String(importer.name), std::move(*document)};
    }
    throw ReadRefused{binaryKindAdvice(source.bytes())};
}

QStringList wordFilePatterns()
{
    QStringList patterns;
    for (const Importer& importer : importers) {
        for (const QString& suffix : QString::fromLatin1(importer.suffixes).split(u' '))
            patterns += "*." + suffix;
    }
    patterns.sort(Qt::CaseInsensitive);
    patterns.removeDuplicates();
    return patterns;
}

} // namespace wordhall
