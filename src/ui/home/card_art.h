#pragma once

#include "ui/page.h"

namespace wordhall {

/// A game's illustration.
class CardArt : public QWidget {
    Q_OBJECT

public:
    explicit CardArt(QWidget* parent = nullptr);

    void setGame(Screen screen, const QString& title);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Screen m_screen = Screen::Hangman;
};

} // namespace wordhall
