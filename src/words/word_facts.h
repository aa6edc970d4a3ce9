#pragma once

#include <QByteArray>
#include <QStringList>

namespace wordhall {

/// A PNG image that shows exactly this word; empty if there is none.
QByteArray pictureOf(const QString& word, const QString& language);

/// The other familiar words that are said the same way, as "there" is for "their".
QStringList soundAlikesOf(const QString& word, const QString& language);

/// Whether the word is said differently in its different senses, as "live" is.
bool hasTwoSounds(const QString& word, const QString& language);

} // namespace wordhall
