#pragma once

#include "formats/blocks.h"
#include "formats/document.h"
#include "formats/read_guard.h"

namespace wordhall {

/// One of the parts into which "#" divides a file.
struct Part {
    int line = 1;
    Difficulty difficulty = Difficulty::Unset;
    /// How many dividers stand above it.
    int dividers = 0;
    int rows = 0;
    QStringView firstRow;
    /// Its first row is the rest of a line that starts with "#".
    bool opensOnDividerLine = false;
    /// So many of its first rows are headings.
    int headings = 0;
};

/// Which "#" signs divide. The others belong to comments or clues.
enum class Dividers { None, OwnLines, LineStarts, LineEnds, Anywhere };

/// Gives a sheet's blocks with their parts, and with each label as a heading of its own.
class Outline {
public:
    explicit Outline(const Sheet& sheet) : m_sheet(&sheet), m_blocks(sheet.text, &sheet.table) {}

    /// Looks for three parts. The refusal says what was found instead, if the sheet is divided at
    /// all.
    std::optional<ReadRefused> findParts();
    /// Three or none, below perhaps one that holds a title and has no difficulty.
    const QList<Part>& parts() const { return m_parts; }
    /// Takes "Pets" in "Pets: cat, dog, owl" for a label, if most lines of the sample are like
    /// that.
    bool findLabels(const Blocks& sample);

    bool next(Block& block);
    /// The first blocks, without moving on.
    Blocks sample() const;
    int percent() const { return m_blocks.percent(); }

private:
    bool nextPiece(Block& block);
    void cutAtDivider(Block& block, bool startsLine);
    void cutAtLabel(Block& block);
    QList<Part> scanParts(Dividers dividers) const;

    const Sheet* m_sheet;
    BlockReader m_blocks;
    Dividers m_dividers = Dividers::None;
    bool m_takesAnyLabel = false;
    /// What is left of a line that was cut.
    QStringView m_rest;
    QList<Part> m_parts;
    int m_dividersPassed = 0;
    int m_part = 0;
    int m_rowsInPart = 0;
};

ReadRefused wrongPartCount(qsizetype count);
ReadRefused emptyPart(const Part& part);

} // namespace wordhall
