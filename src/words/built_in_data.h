#pragma once

#include "core/result.h"
#include "words/lexicon.h"

namespace wordhall {

/// A language's dictionary, opened once and kept for the life of the program.
Result<const Lexicon*> builtInLexicon(const QString& language);

/// Languages other than English are files beside the program, because their licences differ.
/// Empty if there is no such file.
QString languageFilePath(const QString& name);

/// A file embedded from resources/words, such as "en/blocked.txt". Empty if there is none.
QByteArray embeddedWordData(const QString& name);

/// The licence notices of a language's word data.
QString wordDataLicence(const QString& language);

} // namespace wordhall
