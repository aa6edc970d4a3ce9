#include "storage/pack_library.h"

#include "core/wall_clock.h"
#include "storage/json_lists.h"
#include "storage/pack_merge.h"

#include <QDate>
#include <QLocale>
#include <QUuid>

namespace wordhall {
namespace {

bool isSoundPacks(const QJsonObject& json)
{
    return isListOf(json["packs"], [](const QJsonValue& pack) {
        return pack["id"].isString() && bool(packFromJson(pack.toObject()));
    });
}

QList<WordPack> packsFromJson(const QJsonObject& json)
{
    QList<WordPack> packs;
    for (const auto& item : json["packs"].toArray()) {
        if (const Result<WordPack> pack = packFromJson(item.toObject()))
            packs.append(*pack);
    }
    return packs;
}

void putPack(QJsonObject& json, const WordPack& pack)
{
    QJsonArray packs = json.value("packs").toArray();
    if (const qsizetype at = indexOfId(packs, pack.id); at >= 0)
        packs[at] = packToJson(pack);
    else
        packs.append(packToJson(pack));
    json["packs"] = packs;
}

} // namespace

bool isSamePack(const WordPack& left, const WordPack& right)
{
    return left.title == right.title && left.language == right.language && left.rows == right.rows;
}

PackLibrary::PackLibrary(Storage& storage)
    : FileStore(storage, "packs", "packs.json", {"wordhall-packs", 1, isSoundPacks})
{
}

QList<WordPack> PackLibrary::packs()
{
    return packsFromJson(file().read());
}

std::optional<WordPack> PackLibrary::pack(const QString& id)
{
    for (const WordPack& known : packs()) {
        if (known.id == id)
            return known;
    }
    return std::nullopt;
}

QString PackLibrary::freeTitle(const QString& title)
{
    QStringList taken;
    for (const WordPack& known : packs()) {
        if (!known.rows.isEmpty())
            taken += known.title;
    }
    return unusedName(title, [&taken](const QString& other) { return taken.contains(other); });
}

QString PackLibrary::datedTitle()
{
    //: %1 is today's date.
    return freeTitle(tr("Words of %1").arg(QLocale().toString(wall_clock::today(), "d MMM")));
}

QString PackLibrary::save(WordPack pack)
{
    if (pack.id.isEmpty())
        pack.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    file().update([pack](QJsonObject& json) { putPack(json, pack); });
    return pack.id;
}

WordPack PackLibrary::saveEdits(const WordPack& original, const WordPack& edited)
{
    file().update([original, edited](QJsonObject& json) {
        const QJsonArray packs = json.value("packs").toArray();
        const qsizetype at = indexOfId(packs, edited.id);
        const WordPack stored = at < 0 ? original : *packFromJson(packs.at(at).toObject());
        putPack(json, mergePackEdits(original, edited, stored));
    });
    return pack(edited.id).value_or(edited);
}

void PackLibrary::remove(const QString& id)
{
    file().update([id](QJsonObject& json) {
        QJsonArray packs = json.value("packs").toArray();
        if (const qsizetype at = indexOfId(packs, id); at >= 0)
            packs.removeAt(at);
        json["packs"] = packs;
    });
}

QString PackLibrary::import(WordPack pack)
{
    for (const WordPack& known : packs()) {
        if (isSamePack(known, pack))
            return known.id;
    }
    if (this->pack(pack.id))
        pack.id.clear();
    return save(pack);
}

void PackLibrary::merge(const QJsonObject& other)
{
    for (const WordPack& incoming : packsFromJson(other))
        import(incoming);
}

} // namespace wordhall
