#pragma once

#include <QWidget>

#include <functional>

namespace wordhall {

/// A game's illustration.
class CardArt : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Graphic")

public:
    explicit CardArt(QWidget* parent = nullptr);

    void setGame(const QString& id);
    /// It lies on the page itself rather than on a card.
    void setOnPaper() { m_isOnPaper = true; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::function<void(QPainter&, const QRect&)> m_paint;
    bool m_isOnPaper = false;
};

/// Fills the backdrop, and leaves the painter to draw round the origin in a space of 260 by 180.
void beginCardArt(QPainter& painter, const QRect& area, const QColor& backdrop);

} // namespace wordhall
