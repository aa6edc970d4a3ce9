#pragma once

#include "ui/finder/found_words_model.h"
#include "ui/page_info.h"

#include <QFutureWatcher>

namespace wordhall {

namespace Ui {
class FinderPage;
}

/// Searches as the user types. Each search runs on another thread, and only the latest is shown.
PageInfo finderPageInfo();

class FinderPage : public Page {
    Q_OBJECT

public:
    explicit FinderPage(Storage& storage);
    ~FinderPage() override;

    void open(const Launch& launch) override;
    void present() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpTable();
    WordSource lastSource() const;
    Result<Rack> rack() const;
    Result<WordQuery> query() const;
    void search();
    void takeResult(int index);
    void showWordCard();
    void showWords(const QList<ScoredWord>& words);
    void copy();

    std::unique_ptr<Ui::FinderPage> m_form;
    FoundWordsModel m_model;
    std::optional<RackSolver> m_solver;
    /// The racks of the player's timed games, whose clocks have stopped while they are here.
    QStringList m_timedTiles;
    int m_sortColumn = FoundWordsModel::Score;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
    QFutureWatcher<FoundWords> m_running;
    bool m_busy = false;
    bool m_outdated = false;
};

} // namespace wordhall
