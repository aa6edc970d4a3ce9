#pragma once

#include "formats/result.h"
#include "words/lexicon.h"

namespace wordhall {

/// A language's dictionary, opened once and kept for the life of the program.
Result<const Lexicon*> builtInLexicon(const QString& language);

/// A file embedded from resources/words, such as "en/blocked.txt". Empty if there is none.
QByteArray embeddedWordData(const QString& name);

/// The licence notices of a language's word data.
QString wordDataLicence(const QString& language);

} // namespace wordhall
