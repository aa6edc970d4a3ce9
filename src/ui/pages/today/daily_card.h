#pragma once

#include "session/daily_puzzles.h"
#include "ui/widgets/tile_face.h"

#include <QAbstractButton>

namespace wordhall {

/// One daily puzzle, with a picture of how it stands.
class DailyCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit DailyCard(QWidget* parent = nullptr);

    void setPuzzle(const DailyPuzzle& puzzle);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintPicture(QPainter& painter, const QRectF& area) const;

    DailyPuzzle m_puzzle;
    QList<QList<TileFace>> m_rows;
};

} // namespace wordhall
