#pragma once

#include "ui/print/printout.h"

#include <QWidget>

namespace wordhall {

/// One page of a printout, as large as its space allows.
class PagePreview : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Graphic")

public:
    explicit PagePreview(QWidget* parent = nullptr);

    void showPage(const Printout& printout, int page);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Printout m_printout;
    int m_page = 0;
};

} // namespace wordhall
