#include "storage/stores/pack_library.h"

#include "core/wall_clock.h"
#include "formats/packs/pack_file.h"
#include "storage/files/json_lists.h"

#include <QDate>
#include <QHash>
#include <QLocale>
#include <QUuid>

namespace wordhall {
namespace {

/// A row is known by its word, and by how many rows before it hold the same one.
using PackRowKey = std::pair<QString, int>;

struct KeyedRows {
    QList<PackRowKey> order;
    QHash<PackRowKey, WordEntry> rows;

    explicit KeyedRows(const QList<WordEntry>& entries)
    {
        QHash<QString, int> seen;
        for (const WordEntry& entry : entries) {
            order.append({entry.word, seen[entry.word]++});
            rows.insert(order.last(), entry);
        }
    }

    bool hasUnchanged(const PackRowKey& key, const WordEntry& row) const
    {
        return rows.contains(key) && rows.value(key) == row;
    }
};

template <typename Whole, typename... Fields>
Whole mergeFields(const Whole& original, Whole mine, const Whole& theirs, Fields... fields)
{
    const auto merge = [&](auto field) {
        if (mine.*field == original.*field)
            mine.*field = theirs.*field;
    };
    (merge(fields), ...);
    return mine;
}

/// Joins two edits of one pack. Where both changed the same cell, `mine` wins.
WordPack mergePackEdits(const WordPack& original, const WordPack& mine, const WordPack& theirs)
{
    WordPack merged = mergeFields(original, mine, theirs, &WordPack::title, &WordPack::language);
    if (theirs.rows == original.rows)
        return merged;
    const KeyedRows before(original.rows);
    const KeyedRows here(mine.rows);
    const KeyedRows there(theirs.rows);
    merged.rows.clear();
    // A row that one side deleted stays only if the other side changed it.
    for (const PackRowKey& key : here.order) {
        const WordEntry row = here.rows.value(key);
        if (there.rows.contains(key)) {
            merged.rows.append(mergeFields(before.rows.value(key), row, there.rows.value(key),
                                           &WordEntry::clue, &WordEntry::difficulty,
                                           &WordEntry::written, &WordEntry::sentence,
                                           &WordEntry::category));
        } else if (!before.hasUnchanged(key, row)) {
            merged.rows.append(row);
        }
    }
    for (const PackRowKey& key : there.order) {
        if (!here.rows.contains(key) && !before.hasUnchanged(key, there.rows.value(key)))
            merged.rows.append(there.rows.value(key));
    }
    return merged;
}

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
