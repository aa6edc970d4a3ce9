#pragma once

#include "ui/widgets/tile_face.h"

#include <QAbstractButton>

namespace wordhall {

/// A key of a LetterKeyboard.
class TileButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit TileButton(const TileFace& face, QWidget* parent = nullptr);

    const TileFace& face() const { return m_face; }
    void setFace(const TileFace& face);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    TileFace m_face;
};

} // namespace wordhall
