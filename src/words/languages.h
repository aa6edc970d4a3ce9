#pragma once

#include <QStringList>

namespace wordhall {

/// The languages that come with a dictionary and a tile set.
QStringList builtInLanguages();

/// "Deutsch" for "de".
QString nativeLanguageName(const QString& code);

/// A language's own letters in its own order, upper case. A to Z if the language is unknown.
QString lettersOfLanguage(QStringView code);

/// The usual alphabet of a letter's script; empty for scripts without a short one.
QString lettersOfScript(QChar letter);

} // namespace wordhall
