#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

namespace wordhall {

enum class ThemeKind { Light, Dark, HighContrast };

/// What an early reader has chosen.
struct ReadingAids {
    /// Tiles and keys show small letters.
    bool lowerCase = false;
    bool beginnersTypeface = false;
    bool wideSpacing = false;

    bool operator==(const ReadingAids&) const = default;
};

/// Every colour and size of the interface.
struct Theme {
    ThemeKind kind = ThemeKind::Light;

    QColor paper;
    QColor surface;
    QColor ink;
    QColor mutedInk;
    /// Hairlines round cards.
    QColor line;
    /// The outline of a control or an empty slot, which must stand out from both backgrounds.
    QColor outline;
    QColor accent;
    QColor onAccent;
    QColor accentWash;
    QColor danger;
    QColor tile;
    QColor onTile;
    QColor key;
    /// A key or letter that is not in the word.
    QColor spent;
    /// A letter that belongs elsewhere.
    QColor near;
    QColor sky;
    QColor hill;
    QColor wood;
    QList<QColor> balloons;
    /// In high contrast every control has an outline, so focus has a colour and width of its own.
    QColor focus;
    int focusWidth = 2;

    /// Grows with the window, so that a 4K screen is not a sea of small print.
    qreal scale = 1;
    bool animated = true;
    ReadingAids aids;

    static constexpr int grid = 8;
    static constexpr int target = 40;
    static constexpr int radius = 10;
    static constexpr int bodyText = 15;
    static constexpr int animationMs = 260;

    static Theme of(ThemeKind kind);
    /// The same in every theme, and dark enough for a white letter.
    static QColor avatarColour(int number);

    int px(int size) const { return qRound(size * scale); }
    /// Once, before the first font is used.
    static void loadFonts();
    /// From one tile of a word to the next, in tiles.
    qreal tilePitch() const { return aids.wideSpacing ? 1.25 : 1.1; }
    /// At an exact pixel size; pass it through px() for interface text.
    static QFont font(int pixelSize, bool bold = false);
    QPalette palette() const;
};

/// The theme that widgets paint with. ThemeController sets it.
const Theme& theme();
void setTheme(const Theme& theme);

QColor blend(const QColor& base, const QColor& tint, qreal amount);

} // namespace wordhall
