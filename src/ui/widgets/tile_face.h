#pragma once

#include <QPainter>

namespace wordhall {

/// Each look differs in shape or marking as well as in colour.
enum class TileLook {
    /// A gap, hyphen or apostrophe: text with no tile.
    Separator,
    /// An outline, which may hold a faint hint of a letter.
    Empty,
    /// The empty slot that the next letter goes into.
    Cursor,
    Wood,
    Key,
    /// Filled, with a bar under the letter.
    Right,
    /// Round.
    Elsewhere,
    /// Flat, with a cross.
    Absent,
    /// A letter that the player never found: a dashed outline.
    Missed,
    /// A letter or a gap over a dash, which cannot be taken for a try.
    Clue,
};

struct TileFace {
    QString glyph;
    TileLook look = TileLook::Empty;
    /// A tile's points, shown in its corner; negative for none.
    int value = -1;
    /// The letter's case is part of a spelling, so an early reader's tiles must not lower it.
    bool keepsCase = false;

    bool operator==(const TileFace&) const = default;
};

struct TileColours {
    /// Invalid where the background shows through.
    QColor fill;
    QColor ink;
};

TileColours tileColours(TileLook look);
/// In small letters, for an early reader who has chosen them.
QString shownGlyph(const TileFace& face);
void paintTile(QPainter& painter, const QRectF& rect, const TileFace& face);
QList<TileFace> woodTiles(const QString& letters);
/// A mark for each letter: w wood, r right, e elsewhere, a absent, _ empty, space for text.
QList<TileFace> markedTiles(const QString& letters, const QString& marks);

} // namespace wordhall
