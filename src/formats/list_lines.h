#pragma once

#include "formats/word_list.h"

namespace wordhall {

/// A stretch of a word file: all of it, or one of three parts.
struct ListSection {
    QStringView text;
    int firstLine = 1;
    Difficulty difficulty = Difficulty::Unset;
};

struct ListLine {
    QStringView text;
    int number = 0;
    /// The line is one run of letters, as nearly all lines of a large list are.
    bool isBareWord = false;
    bool isComment = false;
};

/// Walks through the lines that hold something. A quoted cell may span several.
class LineReader {
public:
    explicit LineReader(const ListSection& section);

    bool next(ListLine& line);
    /// Like next(), but passes over comments.
    bool nextContent(ListLine& line);
    /// What has not been read yet.
    ListSection rest() const { return m_rest; }

private:
    void take(qsizetype length);

    ListSection m_rest;
};

/// Whether the line starts with "//", or with a "#" that does not number it.
bool isCommentLine(QStringView line);

} // namespace wordhall
