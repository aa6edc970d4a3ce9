#include "ui/pages/progress/stage_bar.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <numeric>

namespace wordhall {

void StageBar::setCounts(const std::array<int, 3>& counts)
{
    m_counts = counts;
    update();
}

void StageBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const std::array fills{theme().outline, theme().near, theme().accent};
    const int total = std::accumulate(m_counts.begin(), m_counts.end(), 0);
    qreal left = 0;
    for (size_t stage = 0; stage < fills.size() && total > 0; ++stage) {
        const qreal length = qreal(width()) * m_counts.at(stage) / total;
        if (length > 2)
            paintBox(painter, {left, 0, length - 2, qreal(height())}, height() / 2.0,
                     fills.at(stage));
        left += length;
    }
}

} // namespace wordhall
