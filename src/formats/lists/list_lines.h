#pragma once

#include "formats/word_list.h"

namespace wordhall {

/// What a heading says about the entries below it.
struct EntryGroup {
    Difficulty difficulty = Difficulty::Unset;
    QString category;
};

/// A stretch of a word file: all of it, or one of three parts.
struct ListSection {
    QStringView text;
    int firstLine = 1;
    EntryGroup group;
};

struct ListLine {
    QStringView text;
    int number = 0;
    /// The line is one run of letters, as nearly all lines of a large list are.
    bool isBareWord = false;
    bool isComment = false;
};

/// Walks through the lines that hold something, which a code fence or "sep=;" does not. A quoted
/// cell may span several lines.
class LineReader {
public:
    explicit LineReader(const ListSection& section);

    bool next(ListLine& line);
    /// Like next(), but passes over comments.
    bool nextContent(ListLine& line);
    /// Passes over a stretch of lines that are one ASCII word each, and returns how many. It is
    /// several times faster than next(), as it has no branch that depends on a word's length.
    qsizetype skipAsciiWords();
    /// What has not been read yet.
    const ListSection& rest() const { return m_rest; }

private:
    void take(qsizetype length);

    ListSection m_rest;
};

/// Tells the user about the first few lines that did not become rows of their own.
class LineNotes {
public:
    explicit LineNotes(QStringList& notices) : m_notices(notices) {}

    void comment(const ListLine& line);
    void joinedLine(const ListLine& line);

private:
    QStringList& m_notices;
    int m_comments = 0;
    int m_joinedLines = 0;
};

/// The first line that is not empty or a comment; an empty one if there is none.
ListLine firstContentLine(QStringView text);

/// Whether the line starts with "//", or with a "#" that neither numbers it nor heads a column.
bool isCommentLine(QStringView line);
/// Whether a comment holds more than its signs.
bool saysSomething(QStringView comment);

} // namespace wordhall
