#pragma once

#include "games/board/draft.h"
#include "ui/widgets/tile_face.h"

#include <QLabel>
#include <QPointer>
#include <QWidget>

namespace wordhall {

TileFace faceOf(board::Tile tile, const board::Letters& letters);
/// A blank that stands for a letter bears a ring, since a small tile shows no value.
void paintBoardTile(QPainter& painter, const QRectF& rect, board::Tile tile,
                    const board::Letters& letters);

/// The board or the rack: somewhere that a draft's tiles are clicked, and dragged from.
class TileSurface : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Without a draft nothing can be moved.
    void bind(const board::Letters& letters, board::Draft* draft);

signals:
    void dropped(int tile, QPoint global);

protected:
    /// The draft's tile there, or -1.
    virtual int tileAt(QPointF point) const = 0;
    virtual void click(QPointF point) = 0;
    virtual qreal pitch() const = 0;

    const board::Letters& letters() const { return *m_letters; }
    const board::Draft* draft() const { return m_draft; }
    bool isDragged(int tile) const { return m_ghost && tile == m_pressedTile; }

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    const board::Letters* m_letters = nullptr;
    board::Draft* m_draft = nullptr;
    QPointF m_pressedAt;
    int m_pressedTile = -1;
    /// The tile under the pointer, which may leave this widget.
    QPointer<QLabel> m_ghost;
};

} // namespace wordhall
