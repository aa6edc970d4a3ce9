#include "ui/widgets/motion.h"

#include "ui/theme/theme.h"

#include <QWidget>

namespace wordhall {

Motion::Motion(QWidget* widget)
{
    setStartValue(0.0);
    setEndValue(1.0);
    setDuration(Theme::animationMs);
    connect(this, &QVariantAnimation::valueChanged, widget, qOverload<>(&QWidget::update));
}

void Motion::play()
{
    stop();
    if (theme().animated)
        start();
}

} // namespace wordhall
