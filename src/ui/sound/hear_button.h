#pragma once

#include <QPushButton>

class QPainter;

namespace wordhall {

void paintLoudspeaker(QPainter& painter, const QRectF& square, const QColor& ink);

/// A round loudspeaker button that says a word. Where there is no voice, it says how to get one.
class HearButton : public QPushButton {
    Q_OBJECT

public:
    explicit HearButton(QWidget* parent = nullptr);

    /// With no word the button hides. The word is never shown, nor given to a screen reader.
    void setWord(const QString& word, const QString& language);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void explainSilence();

    QString m_word;
    QString m_language;
    bool m_isWaiting = false;
};

} // namespace wordhall
