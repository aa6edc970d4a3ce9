#pragma once

#include "formats/read_choices.h"

namespace wordhall {

/// The character of a separator that makes spreadsheet cells; null for the others.
QChar cellDelimiter(Separator separator);

/// Decorations that are only safe to remove when most lines of the file have them, because
/// "7 up" and "Apollo 13" are entries to report, not "up" and "apollo".
struct Decorations {
    bool looseMarkers = false;
    bool figures = false;
};

struct BareLine {
    QStringView text;
    bool hadMarker = false;
    bool hadFigure = false;
};

/// The line without numbering, bullet, empty cells and trailing figures.
BareLine bareLine(QStringView line, Decorations decorations);

/// A word without the quotes or emphasis around it.
QStringView unwrappedWord(QStringView word);

struct SplitLine {
    QStringView head;
    Separator separator = Separator::None;
    QStringView tail;
};

/// Splits at `preferred` if the line has it, else at the first punctuation that separates.
SplitLine splitLine(QStringView line, Separator preferred = Separator::None);

enum class LineKind {
    Word,
    /// Two or three words and no punctuation.
    Phrase,
    /// More words than that.
    Run,
    /// Words between commas, semicolons or tabs.
    List,
    /// "cat, dog": a list of two, or a word with a one-word clue.
    Pair,
    /// Probably a word and a clue, but it could be a list.
    LikelyClue,
    Clue,
};
constexpr size_t lineKindCount = size_t(LineKind::Clue) + 1;

struct LineShape {
    LineKind kind = LineKind::Word;
    Separator separator = Separator::None;
    /// Reading every word as an entry might tear a phrase apart.
    bool mayHoldPhrase = false;
    bool hasFigureCell = false;
    /// Its first words start alike, as in "fall fallen faller".
    bool isWordFamily = false;
};

bool startsWithArticle(QStringView text);

/// `line` is the text of a BareLine.
LineShape shapeOf(QStringView line);

} // namespace wordhall
