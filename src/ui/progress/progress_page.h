#pragma once

#include "ui/page.h"

namespace wordhall {

namespace Ui {
class ProgressPage;
}

class ProgressPage : public Page {
    Q_OBJECT

public:
    explicit ProgressPage(Storage& storage);
    ~ProgressPage() override;

    void present() override;

private:
    void showPlayer();
    void showGame();
    void practise();

    std::unique_ptr<Ui::ProgressPage> m_form;
    QList<ProgressEvent> m_events;
};

} // namespace wordhall
