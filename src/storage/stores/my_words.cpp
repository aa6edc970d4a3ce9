#include "storage/stores/my_words.h"

#include "storage/files/json_lists.h"

#include <QSet>

#include <set>

namespace wordhall {
namespace {

bool isSoundMyWords(const QJsonObject& json)
{
    return isListOf(json["words"], [](const QJsonValue& item) {
        const QString word = item["word"].toString();
        return item["language"].isString() && !word.isEmpty();
    });
}

std::pair<QString, QString> keyOfMyWord(const QJsonValue& item)
{
    return {item["language"].toString(), item["word"].toString()};
}

} // namespace

MyWords::MyWords(Storage& storage)
    : FileStore(storage, "myWords", "my-words.json", {"wordhall-my-words", 1, isSoundMyWords})
{
}

QMap<QString, MyWords::Status> MyWords::changes(const QString& language)
{
    QMap<QString, Status> changes;
    for (const QJsonValue item : file().read().value("words").toArray()) {
        if (item["language"] == language)
            changes[item["word"].toString()] =
                item["hidden"].toBool() ? Status::Hidden : Status::Added;
    }
    return changes;
}

void MyWords::setStatus(const QString& language, const QStringList& words, Status status)
{
    QStringList chosen = words;
    chosen.removeAll(QString());
    chosen.removeDuplicates();
    file().update([language, chosen, status](QJsonObject& json) {
        const QSet<QString> replaced(chosen.begin(), chosen.end());
        QJsonArray items;
        for (const QJsonValue item : json.value("words").toArray()) {
            if (item["language"] != language || !replaced.contains(item["word"].toString()))
                items.append(item);
        }
        for (const QString& word : status == Status::Unchanged ? QStringList() : chosen) {
            items.append(QJsonObject{
                {"language", language}, {"word", word}, {"hidden", status == Status::Hidden}});
        }
        json["words"] = items;
    });
}

void MyWords::merge(const QJsonObject& other)
{
    file().update([incoming = other["words"].toArray()](QJsonObject& json) {
        QJsonArray items = json.value("words").toArray();
        std::set<std::pair<QString, QString>> decided;
        for (const QJsonValue item : std::as_const(items))
            decided.insert(keyOfMyWord(item));
        for (const QJsonValue item : incoming) {
            if (decided.insert(keyOfMyWord(item)).second)
                items.append(item);
        }
        json["words"] = items;
    });
}

} // namespace wordhall
