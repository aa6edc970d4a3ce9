#pragma once

#include <QJsonObject>

namespace wordhall {

/// One of the small tables in resources/words that the programs carry. Empty if there is none.
QJsonObject wordTable(const QString& name);
/// The languages that have no dictionary.
const QJsonObject& otherAlphabets();
/// What each language calls the things that lists are made of, by topic.
const QJsonObject& listWords();
/// A language's description, wherever it stands. Empty for an unknown one.
QJsonObject languageData(const QString& code);

/// "pt" for "pt_BR", "sr" for "sr@latin"; empty for anything that is not a language code.
QString bareLanguageCode(QStringView locale);

} // namespace wordhall
