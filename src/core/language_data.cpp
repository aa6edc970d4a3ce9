#include "core/language_data.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

// Resources in a static library are linked only if something names them, outside any namespace.
static void linkWordTables()
{
    Q_INIT_RESOURCE(word_tables);
}

namespace wordhall {

QJsonObject wordTable(const QString& name)
{
    linkWordTables();
    QFile file(":/words/" + name);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object()
                                          : QJsonObject();
}

const QJsonObject& otherAlphabets()
{
    static const QJsonObject table = wordTable("alphabets.json");
    return table;
}

const QJsonObject& listWords()
{
    static const QJsonObject table = wordTable("list_words.json");
    return table;
}

QJsonObject languageData(const QString& code)
{
    const bool isCode = std::ranges::all_of(code, [](QChar unit) { return unit.isLetter(); });
    const QJsonObject own = isCode ? wordTable(code + "/language.json") : QJsonObject();
    return own.isEmpty() ? otherAlphabets()[code].toObject() : own;
}

QString bareLanguageCode(QStringView locale)
{
    static const QRegularExpression code(QStringLiteral("^[a-z]{2,3}(?![a-z])"));
    return code.match(locale.trimmed().left(4).toString().toLower()).captured();
}

} // namespace wordhall
