#include "formats/lists/word_file.h"

#include "core/limits.h"
#include "formats/lists/kvtml_reader.h"
#include "formats/lists/list_parts.h"
#include "formats/lists/text_list.h"
#include "formats/messages.h"
#include "formats/packs/pack_file.h"
#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

std::optional<Layout> structuredLayoutOf(QStringView text)
{
    const QStringView firstLine = firstContentLine(text).text.trimmed();
    if (firstLine.isEmpty())
        return std::nullopt;
    text = QStringView(firstLine.begin(), text.end());
    if (text.startsWith(u"<?xml") || text.startsWith(u"<kvtml") || text.startsWith(u"<!"))
        return Layout::Kvtml;
    if (text.startsWith(u'{') && withoutLeading(text.sliced(1), u" \t\n").startsWith(u'"'))
        return Layout::Pack;
    return std::nullopt;
}

Result<WordList> packAsList(const QByteArray& bytes, const QString& fileName,
                            const QString& language)
{
    const Result<WordPack> pack = parsePackFile(bytes, fileName);
    if (!pack)
        return pack.problem();
    WordList list = cleanEntries(pack->rows, language.isEmpty() ? pack->language : language);
    list.title = pack->title;
    list.layout = Layout::Pack;
    return list;
}

Result<WordList> textAsList(QStringView text, const QString& fileName, const ReadOptions& options,
                            PartsWanted wanted, ReadProgress& progress)
{
    const bool needsParts = wanted != PartsWanted::Optional;
    const Result<ListParts> found = splitIntoParts(text, fileName, progress);
    if (!found && needsParts)
        return found.problem();
    const ListParts parts = found ? *found : ListParts();
    if (parts.sections.isEmpty() && wanted == PartsWanted::Always && !isFiller(text))
        return partCountProblem(fileName, 1);

    ListBuilder builder(options.language);
    builder.list().title = parts.title;
    builder.list().notices = parts.notices;
    const bool isDivided = !parts.sections.isEmpty();
    readTextSections(isDivided ? parts.sections : QList{ListSection{text}}, options.layout,
                     isDivided && needsParts ? Repeats::OncePerSection : Repeats::OncePerFile,
                     builder, progress);
    WordList list = builder.finish();

    for (const ListSection& part : parts.sections) {
        const auto isInPart = [&part](const WordEntry& entry) {
            return entry.difficulty == part.difficulty;
        };
        if (needsParts && std::none_of(list.entries.cbegin(), list.entries.cend(), isInPart))
            return emptyPartProblem(fileName, part.firstLine, part.difficulty);
    }
    return list;
}

Problem noWordsProblem(const WordList& list, const QString& fileName)
{
    if (list.skipped.isEmpty())
        return {fileName, 0, Formats::tr("The file holds no words.")};
    const SkippedEntry& first = list.skipped.first();
    return {fileName, first.line,
            Formats::tr("The file holds no usable words. “%1” was skipped. %2")
                .arg(first.text, first.reason)};
}

Result<WordList> decodeAndParse(const QByteArray& bytes, const QString& fileName,
                                const ReadOptions& options, PartsWanted wanted)
{
    const Result<DecodedText> decoded = decodeText(bytes, fileName);
    if (!decoded)
        return decoded.problem();
    const QString& text = decoded->text;
    ReadProgress progress(options.progress, text);
    progress.beginPass(0, 100);

    // Markup read as lines or words is only noise, so a text layout never overrides it.
    const bool asksForMarkup = options.layout == Layout::Kvtml || options.layout == Layout::Pack;
    const std::optional<Layout> markup = asksForMarkup ? options.layout : structuredLayoutOf(text);
    Result<WordList> list =
        markup == Layout::Kvtml  ? parseKvtml(text, fileName, options.language, progress)
        : markup == Layout::Pack ? packAsList(bytes, fileName, options.language)
                                 : textAsList(text, fileName, options, wanted, progress);
    if (!list)
        return list;
    if (list->entries.isEmpty())
        return noWordsProblem(*list, fileName);
    list->encoding = decoded->encoding;
    list->notices = decoded->notices + list->notices;
    progress.finish();
    return list;
}

} // namespace

Result<WordList> parseWordFile(const QByteArray& bytes, const QString& fileName,
                               const ReadOptions& options, PartsWanted wanted)
{
    if (bytes.size() > limits::wordFileBytes)
        return tooLargeProblem(fileName, limits::wordFileBytes);
    return guardedRead(fileName, [&] { return decodeAndParse(bytes, fileName, options, wanted); });
}

} // namespace wordhall
