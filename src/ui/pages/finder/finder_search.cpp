#include "ui/pages/finder/finder_search.h"

#include "ui/widgets/background_task.h"

#include <QPromise>
#include <QtConcurrentRun>

#include <utility>

namespace wordhall {

namespace {

void runSearch(QPromise<FoundWords>& promise, const FinderSearch::Order& order)
{
    const RackSolver& solver = order.solver;
    const QList<ScoredWord> all = order.rack.tiles().isEmpty()
                                      ? solver.search(order.query)
                                      : solver.solve(order.rack, order.query);
    const OfferedWords offered(all, solver.words());
    FoundWords found{FoundWordsModel::sorted(offered.words, order.sortColumn, order.sortOrder,
                                             solver.alphabet())};
    found.hidden = offered.hidden;
    promise.addResult(found);
    if (promise.isCanceled() || found.words.isEmpty())
        return;
    found.hooks = hooksOf(found.words, solver);
    promise.addResult(found);
}

} // namespace

FinderSearch::FinderSearch()
{
    connect(&m_running, &QFutureWatcherBase::resultReadyAt, this, &FinderSearch::takeResult);
    connect(&m_running, &QFutureWatcherBase::finished, this, &FinderSearch::startNext);
}

void FinderSearch::start(const Order& order)
{
    stop();
    m_next = order;
    if (!m_isBusy)
        startNext();
}

void FinderSearch::stop()
{
    m_next.reset();
    if (m_isBusy)
        m_running.cancel();
}

void FinderSearch::startNext()
{
    const std::optional<Order> order = std::exchange(m_next, std::nullopt);
    m_isBusy = order.has_value();
    if (order)
        m_running.setFuture(
            QtConcurrent::run(&backgroundPool(), [wanted = *order](QPromise<FoundWords>& promise) {
                runSearch(promise, wanted);
            }));
}

void FinderSearch::takeResult(int index)
{
    if (m_running.isCanceled())
        return;
    const FoundWords found = m_running.resultAt(index);
    if (found.hooks.isEmpty())
        emit wordsFound(found);
    else
        emit hooksFound(found.hooks);
}

} // namespace wordhall
