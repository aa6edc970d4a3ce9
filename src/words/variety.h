#pragma once

#include <QString>

#include <map>

namespace wordhall {

/// Each secret that has a twin in this variety of the language, with that twin.
std::map<QString, QString> respellings(const QString& language, const QString& variety);

/// Like the default locale, this holds for the whole program. It is safe on any thread.
void setVarietyOfTexts(const QString& language, const QString& variety);
QString varietyOfTexts(const QString& language);
/// A built-in meaning, sentence or clue in the reader's variety. It keeps `headword` as it is.
QString inOwnVariety(const QString& text, const QString& language, const QString& headword = {});

} // namespace wordhall
