#pragma once

#include "formats/document.h"
#include "formats/importers/import_source.h"

namespace wordhall {

/// The document from the first importer that takes the file.
Document importDocument(ImportSource& source);

/// "*.txt", "*.xlsx" and so on.
QStringList wordFilePatterns();

// An importer gives nothing if the file is of another kind, and throws ReadRefused if it is
// damaged. To add a format, write its importer and give it a row in importers.cpp.
std::optional<Document> importExcel(ImportSource& source);
std::optional<Document> importWord(ImportSource& source);
std::optional<Document> importOpenDocument(ImportSource& source);
std::optional<Document> importHtml(ImportSource& source);
std::optional<Document> importKvtml(ImportSource& source);
std::optional<Document> importJson(ImportSource& source);
std::optional<Document> importAnki(ImportSource& source);
std::optional<Document> importQuizlet(ImportSource& source);
std::optional<Document> importHunspell(ImportSource& source);

/// For a format that says what each of its texts is.
Sheet literalSheet(Layout layout);
void addEntryRow(Sheet& sheet, int line, const WordEntry& entry);
/// The text of a piece of HTML, with spaces for its line breaks.
QString htmlAsPlainText(const QString& html);

} // namespace wordhall
