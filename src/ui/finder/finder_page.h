#pragma once

#include "ui/finder/found_words_model.h"
#include "ui/page.h"

#include <QFutureWatcher>

namespace wordhall {

namespace Ui {
class FinderPage;
}

/// Searches as the user types. Each search runs on another thread, and only the latest is shown.
class FinderPage : public Page {
    Q_OBJECT

public:
    explicit FinderPage(Storage& storage);
    ~FinderPage() override;

    bool open(const Launch& launch) override;
    void present() override;

private:
    void search();
    void takeResults();
    void showWords(const QList<ScoredWord>& words);
    void copy();

    std::unique_ptr<Ui::FinderPage> m_form;
    FoundWordsModel m_model;
    std::optional<RackSolver> m_solver;
    QFutureWatcher<QList<ScoredWord>> m_running;
    bool m_busy = false;
    bool m_outdated = false;
};

} // namespace wordhall
