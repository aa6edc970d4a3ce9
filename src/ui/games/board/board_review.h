#pragma once

#include "games/board/coach.h"

#include <QWidget>

#include <memory>

namespace wordhall {

namespace Ui {
class BoardReview;
}

/// The coach: each turn on the board, as it was played and as it could have been.
class BoardReview : public QWidget {
    Q_OBJECT

public:
    explicit BoardReview(QWidget* parent = nullptr);
    ~BoardReview() override;

    /// Opens on `turn`, or else on the one that cost most. False if no coached seat has moved yet.
    bool review(const std::shared_ptr<const board::Engine>& engine, const board::Record& record,
                const QList<int>& coached, std::optional<qsizetype> turn = {});

signals:
    void closed();

private:
    void showTurn(qsizetype turn);
    void showMove();

    std::unique_ptr<Ui::BoardReview> m_form;
    std::shared_ptr<const board::Engine> m_engine;
    board::Record m_record;
    QList<board::Lesson> m_lessons;
    QList<board::Lesson> m_costliest;
    qsizetype m_shown = 0;
};

/// A line on each of the words that run through a square.
QString meaningsAt(QPoint square, const board::Grid& grid, const board::Engine& engine);

} // namespace wordhall
