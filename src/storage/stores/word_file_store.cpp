#include "storage/stores/word_file_store.h"

#include "storage/files/json_lists.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace wordhall {
namespace {

bool isSoundWordFiles(const QJsonObject& json)
{
    return isListOf(json["files"], [](const QJsonValue& file) {
        return file["id"].isString() && file["path"].isString();
    });
}

/// The few smallest hashes of the words. Two lists share about as many of these as of their words.
QJsonArray sketchOf(const WordRepository& words)
{
    constexpr size_t sketchSize = 24;
    std::set<quint32> smallest;
    for (qsizetype at = 0; at < words.listedCount(); ++at) {
        // FNV-1a, because qHash differs between versions of Qt.
        quint32 hash = 2'166'136'261U;
        for (const QChar unit : words.listedWord(at))
            hash = (hash ^ unit.unicode()) * 16'777'619U;
        if (smallest.size() == sketchSize && hash >= *smallest.rbegin())
            continue;
        smallest.insert(hash);
        if (smallest.size() > sketchSize)
            smallest.erase(std::prev(smallest.end()));
    }
    QJsonArray sketch;
    for (const quint32 hash : smallest)
        sketch.append(qint64(hash));
    return sketch;
}

bool wasMoved(const QJsonValue& known, const QString& path, const QJsonArray& sketch)
{
    const QFileInfo before(known["path"].toString());
    if (before.exists())
        return false;
    const QJsonArray old = known["sketch"].toArray();
    // Release 1.0 noted no more than the path.
    if (old.isEmpty())
        return before.fileName() == QFileInfo(path).fileName();
    const auto shared = std::count_if(old.begin(), old.end(), [&sketch](const QJsonValue& hash) {
        return sketch.contains(hash);
    });
    return 2 * shared > std::max(old.size(), sketch.size());
}

template <typename Test>
qsizetype indexOfFile(const QJsonArray& files, Test isWanted)
{
    const auto found = std::find_if(files.begin(), files.end(), isWanted);
    return found == files.end() ? -1 : found - files.begin();
}

qsizetype indexOfPath(const QJsonArray& files, const QString& path)
{
    return indexOfFile(files, [&path](const QJsonValue& file) { return file["path"] == path; });
}

void noteFile(QJsonArray& files, const QString& path, const QJsonArray& sketch)
{
    qsizetype at = indexOfPath(files, path);
    if (at < 0)
        at = indexOfFile(files,
                         [&](const QJsonValue& file) { return wasMoved(file, path, sketch); });
    if (at < 0) {
        const QString id = unusedName(QFileInfo(path).fileName(), [&files](const QString& name) {
            return indexOfId(files, name) >= 0;
        });
        at = files.size();
        files.append(QJsonObject{{"id", id}});
    }
    files[at] = QJsonObject{{"id", files.at(at)["id"]}, {"path", path}, {"sketch", sketch}};
}

} // namespace

WordFileStore::WordFileStore(Storage& storage)
    : FileStore(storage, "wordFiles", "word-files.json",
                {"wordhall-word-files", 1, isSoundWordFiles})
{
}

QString WordFileStore::identify(const QString& path, const WordRepository& words)
{
    const auto note = [absolute = QFileInfo(path).absoluteFilePath(),
                       sketch = sketchOf(words)](QJsonObject& json) {
        QJsonArray files = json.value("files").toArray();
        noteFile(files, absolute, sketch);
        json["files"] = files;
    };
    const QJsonObject before = file().read();
    QJsonObject after = before;
    note(after);
    if (after != before)
        file().update(note);
    return idAt(path);
}

QString WordFileStore::idAt(const QString& path)
{
    const QJsonArray files = file().read().value("files").toArray();
    const qsizetype at = indexOfPath(files, QFileInfo(path).absoluteFilePath());
    return at < 0 ? QString() : files.at(at)["id"].toString();
}

void WordFileStore::rememberReading(const WordSource& source)
{
    const QString path = QFileInfo(source.name).absoluteFilePath();
    WordSource reading = WordSource::file(source.name, source.language, source.layout);
    reading.choices = source.choices;
    if (reading == sourceAt(source.name))
        return;
    file().update([path, json = reading.toJson()](QJsonObject& stored) {
        QJsonObject readings = stored.value("readings").toObject();
        readings[path] = json;
        stored["readings"] = readings;
    });
}

WordSource WordFileStore::sourceAt(const QString& path)
{
    const QJsonValue reading = file().read().value("readings")[QFileInfo(path).absoluteFilePath()];
    const WordSource stored = WordSource::fromJson(reading);
    WordSource source = WordSource::file(path, stored.language, stored.layout);
    source.choices = stored.choices;
    return source;
}

void WordFileStore::merge(const QJsonObject& other)
{
    file().update([other](QJsonObject& json) {
        QJsonArray files = json.value("files").toArray();
        for (const QJsonValue file : other["files"].toArray()) {
            if (indexOfId(files, file["id"].toString()) < 0)
                files.append(file);
        }
        json["files"] = files;
        QJsonObject readings = other["readings"].toObject();
        const QJsonObject here = json.value("readings").toObject();
        for (const QString& path : here.keys())
            readings[path] = here[path];
        if (!readings.isEmpty())
            json["readings"] = readings;
    });
}

} // namespace wordhall
