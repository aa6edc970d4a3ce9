#include "formats/importers/importers.h"
#include "formats/messages.h"
#include "formats/packs/pack_file.h"

#include <utility>

namespace wordhall {

std::optional<Document> importPack(ImportSource& source)
{
    const bool isPack =
        source.content().startsWith(u'{') && source.content().contains(u"\"wordhall-pack\"");
    if (!isPack && source.options().layout != Layout::Pack)
        return std::nullopt;
    const Result<WordPack> pack = parsePackFile(source.bytes(), source.fileName());
    if (!pack)
        throw ReadRefused{pack.problem().cause, pack.problem().line};
    const QString& chosen = source.options().language;
    WordList list = cleanEntries(pack->rows, chosen.isEmpty() ? pack->language : chosen);
    list.title = plainLine(pack->title);
    list.layout = Layout::Pack;
    return Document{.list = std::move(list)};
}

} // namespace wordhall
