#pragma once

#include "session/daily_puzzles.h"
#include "ui/shell/launch.h"

#include <QWidget>

namespace wordhall {

class DailyCard;

/// A card for each of a day's puzzles.
class DailyCards : public QWidget {
    Q_OBJECT

public:
    explicit DailyCards(QWidget* parent = nullptr);

    void arrange(int rows);
    /// The first that has no result.
    QWidget* suggested() const { return m_suggested; }
    void showDay(Storage& storage, const DailyRecord& record, const WordSource& source, QDate day);

signals:
    void chosen(const wordhall::Launch& launch);

private:
    QList<DailyCard*> m_cards;
    GameRequest m_request;
    QWidget* m_suggested = nullptr;
};

} // namespace wordhall
