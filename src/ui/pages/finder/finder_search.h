#pragma once

#include "ui/pages/finder/found_words_model.h"

#include <QFutureWatcher>

#include <optional>

namespace wordhall {

/// Runs one search at a time on another thread, and tells only of the latest that was asked for.
class FinderSearch : public QObject {
    Q_OBJECT

public:
    struct Order {
        RackSolver solver;
        /// With no tiles, every word is searched.
        Rack rack;
        WordQuery query;
        int sortColumn = FoundWordsModel::Score;
        Qt::SortOrder sortOrder = Qt::DescendingOrder;
    };

    FinderSearch();

    void start(const Order& order);
    void stop();

signals:
    void wordsFound(const wordhall::FoundWords& found);
    /// Follows wordsFound(), with the hooks of each of its words.
    void hooksFound(const QList<wordhall::Hooks>& hooks);

private:
    void startNext();
    void takeResult(int index);

    QFutureWatcher<FoundWords> m_running;
    std::optional<Order> m_next;
    bool m_isBusy = false;
};

} // namespace wordhall
