#pragma once

#include "ui/games/board/tile_surface.h"

namespace wordhall {

class RackView : public TileSurface {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "StaticText")

public:
    using TileSurface::TileSurface;

    QRectF slotRect(qsizetype place) const;
    qsizetype placeAt(QPointF point) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void tileClicked(int tile);

protected:
    int tileAt(QPointF point) const override;
    void click(QPointF point) override;
    qreal pitch() const override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace wordhall
