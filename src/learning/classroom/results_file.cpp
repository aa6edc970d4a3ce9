#include "learning/classroom/results_file.h"

#include "core/limits.h"
#include "formats/text_decoder.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace wordhall {
namespace {

constexpr int resultsVersion = 1;
constexpr qint64 resultsFileBytes = 10 * limits::mebibyte;

struct ResultsFile {
    Q_DECLARE_TR_FUNCTIONS(ResultsFile)
};

QJsonObject attemptToJson(const ProgressEvent& event)
{
    return {{"id", event.id},
            {"mode", event.game},
            {"word", event.secret.word},
            {"typed", event.attempt},
            {"right", event.won},
            {"first", event.isFirstAttempt},
            {"shown", event.wasShown},
            {"date", event.date.toString(Qt::ISODate)},
            {"time", event.time}};
}

std::optional<ProgressEvent> attemptFromJson(const QJsonValue& json)
{
    ProgressEvent event{.id = json["id"].toString(),
                        .game = json["mode"].toString(),
                        .secret = {json["word"].toString()},
                        .won = json["right"].toBool(),
                        .date = QDate::fromString(json["date"].toString(), Qt::ISODate),
                        .time = json["time"].toInteger(-1),
                        .attempt = json["typed"].toString(),
                        .isFirstAttempt = json["first"].toBool(),
                        .wasShown = json["shown"].toBool()};
    const bool isWhole = !event.id.isEmpty() && isSpellingAttempt(event) &&
                         !event.secret.word.isEmpty() && json["typed"].isString() &&
                         json["right"].isBool() && json["first"].isBool() && event.date.isValid() &&
                         event.time >= 0;
    if (!isWhole || event.secret.word.size() > limits::entryLength ||
        event.attempt.size() > limits::clueLength)
        return std::nullopt;
    return event;
}

} // namespace

QByteArray writeResultsFile(const HomeworkResults& results)
{
    QJsonArray attempts;
    for (const ProgressEvent& event : results.attempts)
        attempts.append(attemptToJson(event));
    return QJsonDocument(QJsonObject{{"format", resultsFileSuffix.toString()},
                                     {"version", resultsVersion},
                                     {"homework", results.homework},
                                     {"title", results.title},
                                     {"language", results.language},
                                     {"id", results.sender.id},
                                     {"name", results.sender.name},
                                     {"results", attempts}})
        .toJson();
}

Result<HomeworkResults> parseResultsFile(const QByteArray& bytes, const QString& fileName)
{
    const Result<QJsonObject> read =
        guardedRead(fileName, [&bytes] { return jsonObjectIn(bytes); });
    if (!read)
        return read.problem();
    const QJsonObject& json = *read;
    const auto damaged = [&fileName](const QString& field) {
        return Problem{fileName, 0, ResultsFile::tr("The results are damaged at “%1”.").arg(field)};
    };
    if (json["format"].toString() != resultsFileSuffix)
        return Problem{fileName, 0, ResultsFile::tr("This is not a file of homework results.")};
    if (json["version"].toDouble() > resultsVersion) {
        return Problem{fileName, 0,
                       ResultsFile::tr("These results were saved by a newer version of Wordhall. "
                                       "Update Wordhall to open them.")};
    }
    if (json["version"].toInt() != resultsVersion)
        return damaged("version");
    for (const QString key : {"homework", "title", "language", "id", "name"}) {
        if (!json[key].isString() || (key == u"id" && json[key].toString().isEmpty()))
            return damaged(key);
    }
    if (!json["results"].isArray())
        return damaged("results");

    HomeworkResults results{json["homework"].toString(),
                            json["title"].toString(),
                            json["language"].toString(),
                            {json["id"].toString(), json["name"].toString()}};
    for (const auto& value : json["results"].toArray()) {
        const std::optional<ProgressEvent> attempt = attemptFromJson(value);
        if (!attempt)
            return damaged(QStringLiteral("results[%1]").arg(results.attempts.size()));
        results.attempts.append(*attempt);
    }
    return results;
}

Result<HomeworkResults> readResultsFile(const QString& path)
{
    const Result<QByteArray> bytes = readFileBytes(path, resultsFileBytes);
    if (!bytes)
        return bytes.problem();
    return parseResultsFile(*bytes, path);
}

bool looksLikeResultsFile(const QString& path)
{
    if (path.endsWith(resultsFileSuffix, Qt::CaseInsensitive))
        return true;
    // Reading from a pipe would use up its first bytes.
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           file.read(200).contains("\"wordhall-results\"");
}

} // namespace wordhall
