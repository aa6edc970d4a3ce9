#include "words/languages.h"

#include "core/language_data.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>
#include <QMutex>

#include <algorithm>
#include <climits>
#include <map>

namespace wordhall {
namespace {

constexpr QStringView latinLetters = u"ABCDEFGHIJKLMNOPQRSTUVWXYZ";

QList<LanguageTile> tilesFromJson(const QJsonObject& json)
{
    QList<LanguageTile> tiles;
    for (auto tile = json.constBegin(); tile != json.constEnd(); ++tile) {
        const QJsonArray numbers = tile.value().toArray();
        tiles.append({tile.key(), numbers.at(0).toInt(), numbers.at(1).toInt()});
    }
    return tiles;
}

Language languageFromJson(const QJsonObject& json)
{
    Language language{json["name"].toString(), json["letters"].toString(latinLetters.toString())};
    language.source = json["source"].toString();
    const QJsonObject folds = json["folds"].toObject();
    for (const QString& letter : folds.keys())
        language.folds[letter.at(0)] = folds[letter].toString();
    const QJsonObject tileSets = json["tileSets"].toObject();
    for (const QString& name : tileSets.keys())
        language.tileSets[name] = tilesFromJson(tileSets[name].toObject());
    const QJsonObject varieties = json["varieties"].toObject();
    for (const QString& name : varieties.keys())
        language.varieties[name] = varieties[name].toVariant().toStringList();
    return language;
}

} // namespace

const Language& languageInfo(QStringView code)
{
    static QMutex mutex;
    static std::map<QString, Language> known;
    const QMutexLocker locker(&mutex);
    const auto [entry, isNew] = known.try_emplace(code.toString());
    if (isNew)
        entry->second = languageFromJson(languageData(entry->first));
    return entry->second;
}

QStringList builtInLanguages()
{
    static const QStringList codes = [] {
        otherAlphabets(); // Links the tables in.
        QMultiMap<int, QString> byPosition;
        for (const QString& code : QDir(":/words").entryList(QDir::Dirs, QDir::Unsorted))
            byPosition.insert(wordTable(code + "/language.json")["position"].toInt(INT_MAX), code);
        return byPosition.values();
    }();
    return codes;
}

QStringList knownLanguages()
{
    return builtInLanguages() + otherAlphabets().keys();
}

QString nativeLanguageName(const QString& code)
{
    if (const QString& own = languageInfo(code).name; !own.isEmpty())
        return own;
    const QLocale locale(code);
    const QString name = locale.language() == QLocale::C ? QString() : locale.nativeLanguageName();
    return name.isEmpty() ? code : name.left(1).toUpper() + name.mid(1);
}

QString lettersOfLanguage(QStringView code)
{
    return languageInfo(code).letters;
}

QString languageOfScript(QChar::Script script)
{
    static const QMap<QChar::Script, QString> codes = [] {
        QMap<QChar::Script, QString> found{{QChar::Script_Latin, QStringLiteral("en")}};
        for (const QString& code : otherAlphabets().keys()) {
            if (otherAlphabets()[code]["standsForScript"].toBool())
                found[lettersOfLanguage(code).back().script()] = code;
        }
        return found;
    }();
    return codes.value(script);
}

} // namespace wordhall
