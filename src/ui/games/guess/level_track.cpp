#include "ui/games/guess/level_track.h"

#include "games/guess/level_game.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

namespace wordhall {

void LevelTrack::setProgress(int level, int wordsSolved)
{
    m_level = level;
    m_solved = wordsSolved;
    setAccessibleName(tr("%1 of %2 words solved in this level")
                          .arg(wordsSolved - LevelGame::wordsPerLevel * (level - 1))
                          .arg(LevelGame::wordsPerLevel));
    update();
}

void LevelTrack::paintEvent(QPaintEvent*)
{
    const Theme& look = theme();
    QPainter painter(this);
    // Each level is a block of 2 × 2 small tiles, with half a tile's gap between blocks.
    const qreal pitch = std::min(height() / 2.0, width() / (2.5 * LevelGame::levelCount - 0.5));
    const qreal size = pitch * 0.84;
    const qreal stride = (width() - pitch - size) / (LevelGame::levelCount - 1);
    const qreal top = (height() - pitch - size) / 2;
    for (int word = 0; word < LevelGame::levelCount * LevelGame::wordsPerLevel; ++word) {
        const int level = word / LevelGame::wordsPerLevel;
        const int row = word % LevelGame::wordsPerLevel / 2;
        const QRectF tile(level * stride + word % 2 * pitch, top + row * pitch, size, size);
        if (word < m_solved)
            paintBox(painter, tile, size / 4, look.accent);
        else if (level + 1 == m_level)
            paintBox(painter, tile, size / 4, {}, look.accent, 1.5 * look.scale);
        else
            paintBox(painter, tile, size / 4, blend(look.surface, look.outline, 0.3));
    }
}

} // namespace wordhall
