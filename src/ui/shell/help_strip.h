#pragma once

#include "ui/shell/page.h"

#include <QFrame>

namespace wordhall {

namespace Ui {
class HelpStrip;
}

/// Explains a screen in three illustrated lines: above it while play goes on, or in its place.
class HelpStrip : public QFrame {
    Q_OBJECT

public:
    explicit HelpStrip(QWidget* parent = nullptr);
    ~HelpStrip() override;

    /// The name under which a launch's help is remembered as seen; empty outside the games.
    static QString topicOf(const Launch& launch);
    void explain(const Launch& launch);
    /// Lays the lines out one below another, to fill the window, and takes the focus.
    void setFillsWindow(bool fills);

signals:
    void dismissed();

private:
    std::unique_ptr<Ui::HelpStrip> m_form;
};

} // namespace wordhall
