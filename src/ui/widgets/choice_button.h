#pragma once

#include <QAbstractButton>

#include <functional>

#include "ui/widgets/tile_face.h"

class QLabel;
class QPainter;

namespace wordhall {

/// A large button with a title, a line that explains it, and a note on where it stands.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit ChoiceButton(QWidget* parent = nullptr);

    /// An empty line takes no room.
    void setLines(const QString& title, const QString& explanation, const QString& note = {});
    /// Takes larger type in a large window, for where the choices are all that the page shows.
    void fitWindow();
    /// A picture at its left end, shown while there is room for it beside the lines.
    void setPicture(const std::function<void(QPainter&, const QRect&)>& paint);
    /// A few tiles as its picture.
    void setEmblem(const QList<TileFace>& faces);
    /// Marks it as the current or the suggested choice.
    void setHighlighted(bool highlighted);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLabel* m_title;
    QLabel* m_explanation;
    QLabel* m_note;
    std::function<void(QPainter&, const QRect&)> m_paintPicture;
    bool m_highlighted = false;
};

} // namespace wordhall
