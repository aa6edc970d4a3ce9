#pragma once

#include "core/result.h"
#include "words/lexicon.h"

namespace wordhall {

/// The folder of resources/words that holds what all languages share.
inline const QString commonWordData = QStringLiteral("common");

/// A language's dictionary, opened once and kept for the life of the program.
Result<const Lexicon*> builtInLexicon(const QString& language);

/// Word data lies in files beside the programs, which share it. Empty if there is no such file.
QString languageFilePath(const QString& name);

/// A file of resources/words/`folder`, such as "blocked.txt" of "en". Empty if there is none.
QByteArray wordData(const QString& folder, const QString& name);
QStringList wordDataLines(const QString& folder, const QString& name);

/// The licence notices of a language's word data, or of the common data.
QString wordDataLicence(const QString& folder);

} // namespace wordhall
