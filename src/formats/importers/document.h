#pragma once

#include "formats/tables/table_plan.h"

namespace wordhall {

/// The lines below one heading of a document.
struct Passage {
    QString heading;
    qsizetype start = 0;
    int firstLine = 1;
};

/// A part of a file that may hold the list: a table, or else lines of text.
struct DocumentSheet {
    QString name;
    Table table;
    TableHints hints;
    QString text;
    /// Where `text` is divided by headings.
    QList<Passage> passages;
    /// The lines were the items of a list.
    bool linesAreItems = false;
    /// What to call the layout of a table that has no lines, such as a JSON array.
    std::optional<Layout> layout;
    QStringList notices;
};

/// What an importer finds in a file. Its texts are normalised.
struct Document {
    QString title;
    QString language;
    /// The likeliest first.
    QList<DocumentSheet> sheets;
    /// In place of sheets, from a format that leaves nothing to judge.
    std::optional<WordList> list;
};

} // namespace wordhall
