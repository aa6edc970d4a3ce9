#pragma once

#include "ui/games/board/tile_surface.h"
#include "ui/widgets/motion.h"

namespace wordhall {

void paintSquare(QPainter& painter, const QRectF& rect, board::Premium premium, bool isCentre);

/// The squares and their tiles, as large as the space allows.
class BoardView : public TileSurface {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Canvas")

public:
    explicit BoardView(QWidget* parent = nullptr);

    /// `marked` is framed, and its tiles drop in if it is new.
    void showGrid(const board::Squares& squares, const board::Grid& grid,
                  const board::Move& marked);
    /// The score of the tiles that are being laid, beside the end of their word.
    void showScore(const std::optional<board::Move>& move);
    const board::Grid& grid() const { return m_grid; }
    QRectF squareRect(QPoint square) const;
    /// It may be off the board.
    QPoint squareAt(QPointF point) const;
    /// For a screen reader.
    QString describe(QPoint square) const;

    QSize minimumSizeHint() const override;

signals:
    void squareClicked(QPoint square);
    void arrowPressed(QPoint step);
    void turnPressed();

protected:
    int tileAt(QPointF point) const override { return draft()->tileOn(squareAt(point)); }
    void click(QPointF point) override;
    qreal pitch() const override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF frame() const;
    QPixmap emptyBoard() const;
    void paintWordFrame(QPainter& painter, const board::Move& move) const;
    void paintCursor(QPainter& painter) const;
    bool isMirrored() const { return Alphabet::isRightToLeft(letters().word({1})); }

    board::Squares m_squares;
    board::Grid m_grid;
    board::Move m_marked;
    std::optional<board::Move> m_scored;
    Motion m_drop{this};
};

} // namespace wordhall
