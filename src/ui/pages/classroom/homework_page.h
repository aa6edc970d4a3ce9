#pragma once

#include "learning/classroom/homework.h"
#include "ui/shell/page.h"

#include <memory>

namespace wordhall {

namespace Ui {
class HomeworkPage;
}

/// Where a pupil sees how far their homework is, and saves its results.
class HomeworkPage : public Page {
    Q_OBJECT

public:
    explicit HomeworkPage(Storage& storage);
    ~HomeworkPage() override;

    void open(const Launch& launch) override;
    void present() override;

private:
    void showResults();

    std::unique_ptr<Ui::HomeworkPage> m_form;
    /// The latest first.
    QList<WordPack> m_homework;
    QList<ProgressEvent> m_events;
    WordSource m_source;
    HomeworkResults m_results;
};

} // namespace wordhall
