#include "storage/stores/deck_store.h"

#include "games/shared/save_fields.h"
#include "storage/migrations/release_1.h"
#include "storage/storage.h"

#include <algorithm>

namespace wordhall {
namespace {

/// Stands for every player of release 1.0, who all drew from the same decks.
constexpr QStringView sharedDecks = u"shared";

bool isSoundDecks(const QJsonObject& json)
{
    return json["decks"].isObject() || !json.contains("decks");
}

QString deckOf(QStringView owner, const QString& deck)
{
    return owner.toString() + u'|' + deck;
}

void migrateDecks(QJsonObject& json, int)
{
    if (!json.value("decks").isObject())
        return;
    const QJsonObject old = json.value("decks").toObject();
    QJsonObject decks;
    for (const QString& deck : old.keys())
        decks[deckOf(sharedDecks, release1::sourceKey(deck))] = old[deck];
    json["decks"] = decks;
}

StoredFile::Change onDecks(const StoredFile::Change& edit)
{
    return [edit](QJsonObject& json) {
        QJsonObject decks = json.take("decks").toObject();
        edit(decks);
        json["decks"] = decks;
    };
}

} // namespace

DeckStore::DeckStore(Storage& storage)
    : FileStore(storage, "decks", "decks.json", {"wordhall-decks", 2, isSoundDecks, migrateDecks})
{
}

QStringList DeckStore::history(const Profile& player, const QString& deck)
{
    const QJsonObject decks = file().read().value("decks").toObject();
    QStringList owners = player.allIds();
    if (std::any_of(owners.begin(), owners.end(), release1::isPlayerId))
        owners.append(sharedDecks.toString());
    for (const QString& owner : std::as_const(owners)) {
        if (decks.contains(deckOf(owner, deck)))
            return savedStrings(decks[deckOf(owner, deck)]);
    }
    return {};
}

void DeckStore::setHistory(const Profile& player, const QString& deck, const QStringList& words)
{
    file().updateSoon(onDecks([key = deckOf(player.id, deck), words](QJsonObject& decks) {
        decks[key] = QJsonArray::fromStringList(words);
    }));
}

Store::Contents DeckStore::contents()
{
    Contents contents = FileStore::contents();
    const QJsonObject stored = contents.json.value("decks").toObject();
    QJsonObject decks;
    for (const QString& key : stored.keys()) {
        const QString present =
            deckOf(storage().players().presentId(key.section(u'|', 0, 0)), key.section(u'|', 1));
        decks[present] = stored.contains(present) ? stored[present] : stored[key];
    }
    contents.json["decks"] = decks;
    return contents;
}

void DeckStore::merge(const QJsonObject& other)
{
    file().update(onDecks([incoming = other["decks"].toObject()](QJsonObject& decks) {
        for (const QString& deck : incoming.keys()) {
            if (!decks.contains(deck))
                decks[deck] = incoming[deck];
        }
    }));
}

void DeckStore::erasePlayer(const Profile& player)
{
    file().update(onDecks([player](QJsonObject& decks) {
        for (const QString& key : decks.keys()) {
            if (player.owns(key.section(u'|', 0, 0)) || player.owns(missedWordsOwner(key)))
                decks.remove(key);
        }
    }));
}

} // namespace wordhall
