#pragma once

#include "core/result.h"
#include "words/entry_table.h"
#include "words/lexicon.h"

namespace wordhall {

/// The folder of resources/words that holds what all languages share.
inline const QString commonWordData = QStringLiteral("common");

/// A language's dictionary, opened once and kept for the life of the program.
Result<const Lexicon*> builtInLexicon(const QString& language);

/// What a language's entries.txt says about a word, in its order.
QList<EntryRow> builtInEntry(const QString& word, const QString& language);
/// The text of its first row of one kind; empty if there is none.
QString builtInFact(const QString& word, const QString& language, char kind);

/// Word data lies in files beside the programs, which share it. Empty if there is no such file.
QString languageFilePath(const QString& name);

/// A file of resources/words/`folder`, such as "blocked.txt" of "en". Empty if there is none.
QByteArray wordData(const QString& folder, const QString& name);
QStringList wordDataLines(const QString& folder, const QString& name);

/// The licence notices of a language's word data, or of the common data.
QString wordDataLicence(const QString& folder);

} // namespace wordhall
