#pragma once

#include "formats/table.h"
#include "formats/word_list.h"

#include <QMap>

namespace wordhall {

/// A part of a file that may hold the list, with what its format says about it.
struct Sheet {
    QString name;
    /// Its blocks, unless it is a `text`, whose lines are cut out only as they are read.
    Table table;
    QString text;
    bool isMarkdown = false;
    /// Paragraphs between its lists are not entries, however many they are.
    bool holdsLists = false;
    /// Every row is an entry, letter for letter.
    bool isLiteral = false;
    std::optional<bool> hasHeader;
    /// The first row holds keys that the user did not write as a header.
    bool isHeaderMadeUp = false;
    QMap<int, ColumnRole> roles;
    std::optional<Layout> layout;
    QStringList notices;
};

/// What an importer finds in a file. Its texts are normalised.
struct Document {
    QString title;
    QString language;
    /// The likeliest first.
    QList<Sheet> sheets;
    /// As the preview shows it; empty for plain text.
    QString format;
};

} // namespace wordhall
