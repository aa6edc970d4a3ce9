#include "storage/deck_store.h"

#include "games/save_fields.h"

namespace wordhall {
namespace {

bool isSoundDecks(const QJsonObject& json)
{
    return json["decks"].isObject() || !json.contains("decks");
}

} // namespace

DeckStore::DeckStore(const QString& folder, NoticeSink notify)
    : m_file(folder + "/decks.json", {"wordhall-decks", 1, isSoundDecks}, std::move(notify))
{
}

QStringList DeckStore::history(const QString& deck)
{
    return savedStrings(m_file.read().value("decks")[deck]);
}

void DeckStore::setHistory(const QString& deck, const QStringList& words)
{
    m_file.update([deck, words](QJsonObject& json) {
        QJsonObject decks = json.value("decks").toObject();
        decks[deck] = QJsonArray::fromStringList(words);
        json["decks"] = decks;
    });
}

void DeckStore::merge(const QJsonObject& other)
{
    m_file.update([incoming = other["decks"].toObject()](QJsonObject& json) {
        QJsonObject decks = json.value("decks").toObject();
        for (const QString& deck : incoming.keys()) {
            if (!decks.contains(deck))
                decks[deck] = incoming[deck];
        }
        json["decks"] = decks;
    });
}

} // namespace wordhall
