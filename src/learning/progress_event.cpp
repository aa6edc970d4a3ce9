#include "learning/progress_event.h"

#include "games/shared/save_fields.h"

#include <QDateTime>

#include <algorithm>

namespace wordhall {

QJsonObject ProgressEvent::toJson() const
{
    QJsonObject json{{"id", id},
                     {"kind", kind == Kind::Game ? "game" : "round"},
                     {"player", player},
                     {"game", game},
                     {"won", won},
                     {"score", score},
                     {"date", date.toString(Qt::ISODate)},
                     {"time", time}};
    const auto addText = [&json](const char* key, const QString& text) {
        if (!text.isEmpty())
            json[QLatin1String(key)] = text;
    };
    addText("words", words);
    addText("language", language);
    addText("source", source);
    addText("attempt", attempt);
    addText("day", day.toString(Qt::ISODate));
    addText("marks", marks);
    addText("list", list);
    addText("lesson", lesson);
    addText("sender", senderId);
    addText("senderName", senderName);
    if (outOf != 0)
        json["of"] = outOf;
    if (sittingNumber != 0)
        json["sitting"] = sittingNumber;
    if (isSoFar)
        json["soFar"] = true;
    if (wasShown)
        json["shown"] = true;
    if (wasLeft)
        json["left"] = true;
    if (!secret.word.isEmpty())
        json["secret"] = secretToJson(secret);
    if (abandoned)
        json["abandoned"] = true;
    if (!isFirstAttempt)
        json["again"] = true;
    if (misses != 0)
        json["misses"] = misses;
    return json;
}

ProgressEvent ProgressEvent::fromJson(const QJsonObject& json)
{
    return {.id = json["id"].toString(),
            .kind = json["kind"] == "game" ? Kind::Game : Kind::Round,
            .player = json["player"].toString(),
            .game = json["game"].toString(),
            .words = json["words"].toString(),
            .language = json["language"].toString(),
            .secret = entryFromJson(json["secret"]),
            .won = json["won"].toBool(),
            .score = savedNumber(json["score"]),
            .date = dateOfRecord(json),
            .time = json["time"].toInteger(),
            .abandoned = json["abandoned"].toBool(),
            .source = json["source"].toString(),
            .attempt = json["attempt"].toString(),
            .isFirstAttempt = !json["again"].toBool(),
            .misses = savedNumber(json["misses"]),
            .day = QDate::fromString(json["day"].toString(), Qt::ISODate),
            .marks = json["marks"].toString(),
            .list = json["list"].toString(),
            .outOf = savedNumber(json["of"]),
            .wasShown = json["shown"].toBool(),
            .wasLeft = json["left"].toBool(),
            .sittingNumber = savedNumber(json["sitting"]),
            .isSoFar = json["soFar"].toBool(),
            .senderId = json["sender"].toString(),
            .senderName = json["senderName"].toString(),
            .lesson = json["lesson"].toString()};
}

QDate dateOfRecord(const QJsonValue& record)
{
    const QDate date = QDate::fromString(record["date"].toString(), Qt::ISODate);
    constexpr qint64 year9000 = 221'845'392'000'000;
    const qint64 time = std::clamp<qint64>(record["time"].toInteger(), 0, year9000);
    return date.isValid() ? date : QDateTime::fromMSecsSinceEpoch(time).date();
}

} // namespace wordhall
