#pragma once

#include "games/board/record.h"

#include <QTableWidget>

namespace wordhall {

/// Every turn so far, in a column for each seat.
class ScoreSheet : public QTableWidget {
    Q_OBJECT

public:
    explicit ScoreSheet(QWidget* parent = nullptr);

    void showRecord(const board::Record& record, const board::Letters& letters);
    void markTurn(qsizetype turn);

signals:
    void turnChosen(qsizetype turn);

private:
    QList<QTableWidgetItem*> m_turns;
};

} // namespace wordhall
