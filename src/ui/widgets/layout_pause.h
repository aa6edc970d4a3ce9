#pragma once

#include <QLayout>
#include <QWidget>

namespace wordhall {

/// While it lives, showing widgets beside `inner` does not lay out the page again for each of them.
/// The page is then laid out once, before it is next painted.
class LayoutPause {
public:
    LayoutPause(const QWidget& page, const QWidget& inner)
    {
        for (const QWidget* at = inner.parentWidget(); page.isAncestorOf(at);
             at = at->parentWidget()) {
            if (QLayout* layout = at->layout(); layout && layout->isEnabled()) {
                layout->setEnabled(false);
                m_paused.append(layout);
            }
        }
    }
    ~LayoutPause()
    {
        for (QLayout* layout : std::as_const(m_paused))
            layout->setEnabled(true);
    }
    Q_DISABLE_COPY_MOVE(LayoutPause)

private:
    QList<QLayout*> m_paused;
};

} // namespace wordhall
