#pragma once

#include "ui/pages/finder/finder_search.h"
#include "ui/shell/page_info.h"

namespace wordhall {

namespace Ui {
class FinderPage;
}

PageInfo finderPageInfo();

/// Searches as the user types.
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
    void showResult(const FoundWords& found);
    void showWordCard();
    void showWords(const QList<ScoredWord>& words);
    void copy();

    std::unique_ptr<Ui::FinderPage> m_form;
    FoundWordsModel m_model;
    std::optional<RackSolver> m_solver;
    /// The racks of the player's timed games, whose clocks have stopped while they are here.
    QStringList m_timedTiles;
    /// Until then, a rack's words go by length, and a pattern's familiar ones come first.
    bool m_isOrderChosen = false;
    int m_sortColumn = FoundWordsModel::Score;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
    FinderSearch m_search;
};

} // namespace wordhall
