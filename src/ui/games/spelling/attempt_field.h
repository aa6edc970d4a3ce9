#pragma once

#include "ui/widgets/tile_face.h"

#include <QLineEdit>

namespace wordhall {

/// A word's letters as tiles, each in the case that it has.
QList<TileFace> tilesAsWritten(const QString& text, TileLook look);

/// A text field that shows its letters as tiles. It has one open slot, so it never tells how long
/// the word is. Being a line edit, it has dead keys, input methods and a screen reader's echo.
class AttemptField : public QLineEdit {
    Q_OBJECT

public:
    explicit AttemptField(QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent*) override {}
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    /// The typed letters, with the open slot among them at the cursor.
    QList<TileFace> faces() const;
    QRectF tileRect(qsizetype index, qsizetype count) const;

    /// What an input method is still composing.
    QString m_composing;
};

} // namespace wordhall
