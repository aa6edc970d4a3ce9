#include "ui/pages/today/daily_cards.h"

#include "core/wall_clock.h"
#include "storage/storage.h"
#include "ui/pages/today/daily_card.h"

#include <QGridLayout>

namespace wordhall {

DailyCards::DailyCards(QWidget* parent) : QWidget(parent)
{
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    for (const DailyPuzzle& puzzle : dailyPuzzles({}, {}, {})) {
        m_cards.append(new DailyCard(this));
        connect(m_cards.last(), &DailyCard::clicked, this, [this, mode = puzzle.mode.id] {
            m_request.mode = mode;
            emit chosen(Launch::play(m_request));
        });
    }
}

void DailyCards::arrange(int rows)
{
    const auto columns = int(m_cards.size() - 1) / rows + 1;
    for (int at = 0; at < m_cards.size(); ++at)
        findChild<QGridLayout*>()->addWidget(m_cards.at(at), at / columns, at % columns);
}

void DailyCards::showDay(Storage& storage, const DailyRecord& record, const WordSource& source,
                         QDate day)
{
    // Home may stay open past midnight.
    m_request = {.source = source, .day = day == wall_clock::today() ? QDate() : day};
    QList<DailyPuzzle> puzzles = dailyPuzzles(record, source, day);
    addSavedMarks(puzzles, storage, storage.players().current(), source, day);
    for (qsizetype at = 0; at < puzzles.size(); ++at)
        m_cards.at(at)->setPuzzle(puzzles.at(at));
    const auto open =
        std::ranges::find_if(puzzles, [](const DailyPuzzle& puzzle) { return !puzzle.result; });
    m_suggested = m_cards.value(open - puzzles.begin(), m_cards.first());
}

} // namespace wordhall
