#pragma once

#include "formats/text_decoder.h"
#include "formats/word_list.h"

namespace wordhall {

/// A word pack as its author typed it: rows may still be empty, repeated or invalid.
struct WordPack {
    QString id;
    QString title;
    QString language;
    QList<WordEntry> rows;

    bool operator==(const WordPack&) const = default;
};

/// Entries as an author would type them, with each word in its written spelling.
QList<WordEntry> asPackRows(QList<WordEntry> entries);

/// {"id", "title", "language", "entries": [{"word", "clue", "difficulty", "sentence", "category"}]}
/// The last two are left out where they are empty.
QJsonObject packToJson(const WordPack& pack);
Result<WordPack> packFromJson(const QJsonObject& json);

/// In the oldest version that holds the pack, so that earlier releases can open it.
QByteArray writePackFile(const WordPack& pack);
Result<WordPack> parsePackFile(const QByteArray& bytes, const QString& fileName);

} // namespace wordhall
