#pragma once

#include "storage/stores/score_store.h"

#include <QFrame>

#include <array>

class QLabel;

namespace wordhall {

/// One score table, as five rows that are there even when empty.
class TopFive : public QWidget {
    Q_OBJECT

public:
    explicit TopFive(QWidget* parent = nullptr);

    /// The entry with `highlightedId` stands out.
    void setTable(const ScoreTable& table, const QString& highlightedId = {});

private:
    struct Row {
        QLabel* place;
        QLabel* name;
        QLabel* score;
        QLabel* date;
    };

    std::array<Row, ScoreStore::tableSize> m_rows{};
};

} // namespace wordhall
