#pragma once

#include <QVariantAnimation>

class QWidget;

namespace wordhall {

/// A short run from 0 to 1 that repaints a widget. At rest, or with animations off, it reads 1.
class Motion : public QVariantAnimation {
public:
    explicit Motion(QWidget* widget);

    void play();
    qreal progress() const { return state() == Running ? currentValue().toReal() : 1; }
};

} // namespace wordhall
