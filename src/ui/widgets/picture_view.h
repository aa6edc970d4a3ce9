#pragma once

#include <QPixmap>
#include <QWidget>

namespace wordhall {

/// A word's picture, as a clue. It hides itself where the word has none.
class PictureView : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Graphic")

public:
    explicit PictureView(QWidget* parent = nullptr);

    /// An empty word hides it.
    void setWord(const QString& word, const QString& language);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPixmap m_picture;
};

} // namespace wordhall
