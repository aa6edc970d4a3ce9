#pragma once

#include "formats/word_list.h"

#include <QJsonObject>

namespace wordhall {

/// A word pack as its author typed it: rows may still be empty, repeated or invalid.
struct WordPack {
    QString id;
    QString title;
    QString language;
    QList<WordEntry> rows;

    bool operator==(const WordPack&) const = default;
};

/// {"id", "title", "language", "entries": [{"word", "clue", "difficulty"}]}
QJsonObject packToJson(const WordPack& pack);
Result<WordPack> packFromJson(const QJsonObject& json);

/// A .wordhall file: that object, with "format": "wordhall-pack" and "version": 1.
QByteArray writePackFile(const WordPack& pack);
Result<WordPack> parsePackFile(const QByteArray& bytes, const QString& fileName);

} // namespace wordhall
