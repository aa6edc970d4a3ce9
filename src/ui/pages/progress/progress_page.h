#pragma once

#include "ui/shell/page.h"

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
    QString playerId() const;
    void readPlayer();
    void showPlayer();
    void showGame();
    void practise();
    void exportResults();

    std::unique_ptr<Ui::ProgressPage> m_form;
    QList<ProgressEvent> m_events;
    /// Owns the reading of a log, so that choosing another player drops it.
    std::unique_ptr<QObject> m_reading;
};

} // namespace wordhall
