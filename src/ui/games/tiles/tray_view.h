#pragma once

#include "formats/tile_files.h"
#include "games/tiles/tile_tray.h"
#include "ui/widgets/motion.h"
#include "ui/widgets/tile_face.h"

#include <QWidget>

#include <optional>

namespace wordhall {

/// The word being made, above the rack. Tiles are clicked or dragged between the two, and slide to
/// their places. The arrow keys lay a tile whose letter is not on the keyboard.
class TrayView : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "StaticText")

public:
    explicit TrayView(QWidget* parent = nullptr);

    TileTray& tray() { return m_tray; }
    /// With no values the tiles show none.
    void setTiles(const QString& tiles, const LetterNumbers& values);
    /// Clears the word, leaving its image to rise if it was accepted and to shake if not.
    void dismissWord(bool accepted);

    /// Where a tile comes to rest.
    QRectF tileRect(int tile) const;
    QRectF wordSlot(qsizetype place) const { return slotRect(0, place); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// A blank cannot be laid until its letter is chosen.
    void blankChosen(int tile, int place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Grip {
        int tile;
        QPointF pressedAt;
        QPointF moved;
        bool isDragging = false;
    };

    qreal pitch() const;
    QRectF slotRect(int row, qsizetype place) const;
    qsizetype placeAt(qreal x) const;
    /// -1 if there is none.
    int tileAt(QPointF point) const;
    QRectF shownRect(int tile) const;
    TileFace faceOf(int tile) const;
    void slide();
    void lay(int tile, qsizetype place);
    void toggle(int tile);
    void paintDismissedWord(QPainter& painter) const;

    TileTray m_tray;
    LetterNumbers m_values;
    /// For each tile, where it was last painted, and where its slide began.
    QList<QRectF> m_painted;
    QList<QRectF> m_from;
    std::optional<Grip> m_grip;
    /// The place on the rack that the arrow keys are at, or -1 until they are used.
    qsizetype m_cursor = -1;
    QList<TileFace> m_dismissed;
    Motion m_slide{this};
    Motion m_dismissal{this};
};

} // namespace wordhall
