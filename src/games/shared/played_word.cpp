#include "games/shared/played_word.h"

#include "games/shared/save_fields.h"

#include <QJsonObject>

namespace wordhall {

std::optional<PlayedWord> hardestOf(const QList<PlayedWord>& words)
{
    std::optional<PlayedWord> hardest;
    for (const PlayedWord& word : words) {
        if (!hardest || !word.solved || (hardest->solved && word.misses >= hardest->misses))
            hardest = word;
    }
    return hardest;
}

QJsonArray playedWordsToJson(const QList<PlayedWord>& words)
{
    QJsonArray json;
    for (const PlayedWord& word : words) {
        QJsonObject object = secretToJson(word.entry);
        object["solved"] = word.solved;
        object["misses"] = word.misses;
        object["seat"] = word.seat;
        json.append(object);
    }
    return json;
}

QList<PlayedWord> playedWordsFromJson(const QJsonValue& json, const Alphabet& alphabet)
{
    QList<PlayedWord> words;
    for (const auto& item : json.toArray()) {
        const QJsonValue saved = item;
        if (const std::optional<WordEntry> entry = secretFromJson(saved, alphabet)) {
            words.append({*entry, saved["solved"].toBool(), savedNumber(saved["misses"]),
                          savedNumber(saved["seat"], 0, 1)});
        }
    }
    return words;
}

} // namespace wordhall
