#pragma once

#include "ui/widgets/illustrations.h"
#include "ui/widgets/motion.h"

#include <QWidget>

namespace wordhall {

class Preferences;

PictureKind chosenPicture(const Preferences& preferences);

class HangmanPicture : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Graphic")

public:
    explicit HangmanPicture(QWidget* parent = nullptr);

    void setScene(PictureKind kind, int misses, bool solved);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PictureKind m_kind = PictureKind::Balloons;
    int m_misses = 0;
    bool m_solved = false;
    Motion m_step{this};
    Motion m_finale{this};
};

} // namespace wordhall
