#pragma once

#include "learning/review_schedule.h"

#include <QWidget>

namespace wordhall {

/// The words that come back next, each with its meaning and its day, as many as there is room for.
class UpcomingWords : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "StaticText")

public:
    explicit UpcomingWords(QWidget* parent = nullptr) : QWidget(parent) {}

    /// The earliest due first.
    void setWords(const QList<WordMemory>& words, QDate today);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        QString word;
        QString meaning;
        QString when;
        bool isDue = false;
    };

    void paintRow(QPainter& painter, const Row& row, QRect room) const;

    QList<Row> m_rows;
};

} // namespace wordhall
