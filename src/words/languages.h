#pragma once

#include <QMap>
#include <QStringList>

namespace wordhall {

struct LanguageTile {
    /// One letter, or two as in Spanish CH.
    QString face;
    int count = 0;
    int value = 0;
};

/// A built-in language's language.json, or a row of alphabets.json for any other.
struct Language {
    QString name;
    /// Its own letters in its own order, upper case.
    QString letters;
    /// Letters that others reveal, as Hebrew מ reveals its final form.
    QMap<QChar, QString> folds;
    /// By name; a built-in language has at least "standard".
    QMap<QString, QList<LanguageTile>> tileSets;
    /// Other ways to spell than the secrets' own, each with the territories that use it.
    QMap<QString, QStringList> varieties;
    /// The word list that its dictionary is chiefly made from.
    QString source;
};

/// A to Z and nothing else if the language is unknown.
const Language& languageInfo(QStringView code);

/// The languages that come with a dictionary and a tile set.
QStringList builtInLanguages();

/// Those, and then every language that has a row in alphabets.json.
QStringList knownLanguages();

/// "Deutsch" for "de".
QString nativeLanguageName(const QString& code);

/// A language's own letters in its own order, upper case. A to Z if the language is unknown.
QString lettersOfLanguage(QStringView code);

/// The language whose alphabet stands for a script; empty for a script without a short one.
QString languageOfScript(QChar::Script script);

} // namespace wordhall
