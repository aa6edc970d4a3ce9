#pragma once

#include <QByteArray>
#include <QString>

namespace wordhall {

/// A PNG image that shows exactly this word; empty if there is none.
QByteArray pictureOf(const QString& word, const QString& language);

/// Whether another familiar word is said the same way, as "there" is for "their".
bool soundsLikeAnother(const QString& word, const QString& language);

/// Whether the word is said differently in its different senses, as "live" is.
bool hasTwoSounds(const QString& word, const QString& language);

} // namespace wordhall
