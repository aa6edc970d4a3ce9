#pragma once

#include "ui/widgets/motion.h"
#include "ui/widgets/tile_face.h"

#include <QWidget>

namespace wordhall {

/// A word as tiles, as large as its space allows, wrapped where that makes them larger.
class TileRow : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "StaticText")
    Q_PROPERTY(int largestTile MEMBER m_largestTile)
    Q_PROPERTY(bool leftAligned MEMBER m_leftAligned)

public:
    explicit TileRow(QWidget* parent = nullptr);

    const QList<TileFace>& faces() const { return m_faces; }
    /// Tiles whose letter or mark has changed flip over.
    void setFaces(const QList<TileFace>& faces);
    /// Tiles run right to left once one shows such a letter. This says so before any does.
    void setRightToLeft(bool rightToLeft);
    /// Turns the tiles up one by one, in turn with the other `seats` - 1 rows.
    void dealIn(int seat, int seats);
    void shake() { m_shake.play(); }
    void celebrate() { m_cheer.play(); }

    QList<QRectF> tileRects() const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The number of tiles on each line.
    QList<int> wrapInto(int columns) const;
    void paintConfetti(QPainter& painter, const QRectF& tile, int index) const;

    int m_largestTile = 104;
    bool m_leftAligned = false;
    bool m_rightToLeft = false;
    QList<TileFace> m_faces;
    QList<TileFace> m_previous;
    int m_seat = 0;
    int m_seats = 1;
    Motion m_flip{this};
    Motion m_shake{this};
    Motion m_cheer{this};
    Motion m_deal{this};
};

} // namespace wordhall
