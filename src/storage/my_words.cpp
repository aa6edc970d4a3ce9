#include "storage/my_words.h"

#include "storage/json_lists.h"

namespace wordhall {
namespace {

bool isSoundMyWords(const QJsonObject& json)
{
    return isListOf(json["words"], [](const QJsonValue& item) {
        const QString word = item["word"].toString();
        return item["language"].isString() && !word.isEmpty();
    });
}

qsizetype indexOfMyWord(const QJsonArray& items, const QJsonValue& wanted)
{
    for (qsizetype at = 0; at < items.size(); ++at) {
        if (items[at]["word"] == wanted["word"] && items[at]["language"] == wanted["language"])
            return at;
    }
    return -1;
}

} // namespace

MyWords::MyWords(const QString& folder, NoticeSink notify)
    : m_file(folder + "/my-words.json", {"wordhall-my-words", 1, isSoundMyWords}, std::move(notify))
{
}

QMap<QString, MyWords::Status> MyWords::changes(const QString& language)
{
    QMap<QString, Status> changes;
    for (const QJsonValue item : m_file.read().value("words").toArray()) {
        if (item["language"] == language)
            changes[item["word"].toString()] =
                item["hidden"].toBool() ? Status::Hidden : Status::Added;
    }
    return changes;
}

void MyWords::setStatus(const QString& language, const QStringList& words, Status status)
{
    m_file.update([language, words, status](QJsonObject& json) {
        QJsonArray items = json.value("words").toArray();
        for (const QString& word : words) {
            const QJsonObject item{
                {"language", language}, {"word", word}, {"hidden", status == Status::Hidden}};
            if (const qsizetype at = indexOfMyWord(items, item); at >= 0)
                items.removeAt(at);
            if (status != Status::Unchanged)
                items.append(item);
        }
        json["words"] = items;
    });
}

void MyWords::merge(const QJsonObject& other)
{
    m_file.update([incoming = other["words"].toArray()](QJsonObject& json) {
        QJsonArray items = json.value("words").toArray();
        for (const QJsonValue item : incoming) {
            if (indexOfMyWord(items, item) < 0)
                items.append(item);
        }
        json["words"] = items;
    });
}

} // namespace wordhall
