#pragma once

#include "formats/word_list.h"

#include <QPoint>
#include <QStringList>

#include <optional>

namespace wordhall {

enum class SheetKind { WordSearch, Crossword, Missing, Scramble, Practice, Test, Homework };

/// The others show their words, or in a test's key say them.
inline bool isPuzzle(SheetKind kind)
{
    return kind < SheetKind::Practice;
}
inline bool needsKey(SheetKind kind)
{
    return isPuzzle(kind) || kind == SheetKind::Test;
}

/// As the command line gives them, in the order of SheetKind.
QStringList sheetKindNames();

/// The cells of one word in a grid. Column 0 is where a line of the list's script begins.
struct GridRun {
    QPoint start;
    QPoint step;
    int length = 0;

    QPoint cell(int at) const { return start + step * at; }
    QPoint end() const { return cell(length - 1); }
    bool holds(QPoint point) const;

    bool operator==(const GridRun&) const = default;
};

/// Words laid out in rows of letters.
struct LetterGrid {
    static constexpr QChar empty = u'.';

    QStringList rows;
    /// For each word that was asked for; absent where it did not fit.
    QList<std::optional<GridRun>> runs;
};

/// One letter of a word that is set out in boxes, or a gap or sign between its letters.
struct SheetLetter {
    QString text;
    bool isLetter = true;
    /// Left for the pupil to write.
    bool isHidden = false;

    bool operator==(const SheetLetter&) const = default;
};

struct SheetItem {
    /// The word as its list writes it.
    QString answer;
    /// It never spells the answer, except in a test, where it is the sentence to read out.
    QString clue;
    /// Missing letters: the word with gaps. Scrambled words: its letters, mixed.
    QList<SheetLetter> letters;
    GridRun run;
    int number = 0;

    bool operator==(const SheetItem&) const = default;
};

/// One copy of a puzzle, with its answers and with nothing of how it is drawn.
struct Worksheet {
    SheetKind kind = SheetKind::WordSearch;
    Difficulty level = Difficulty::Medium;
    bool isRightToLeft = false;
    QList<SheetItem> items;
    QStringList grid;
    /// The cells of a crossword whose letters are printed.
    QList<QPoint> givenCells;
    /// Words that are printed as a help, in alphabetical order.
    QStringList bank;
    /// Words for which the sheet had no place.
    QStringList unplaced;
    /// If the words are a lesson's.
    QString rule;

    bool hasClues() const;

    bool operator==(const Worksheet&) const = default;
};

/// A sentence that names the words; empty if there are none.
QString unplacedMessage(const QStringList& words);

} // namespace wordhall
