#pragma once

#include "games/board/board_play.h"
#include "games/board/draft.h"

#include <QDeadlineTimer>
#include <QWidget>

namespace wordhall {

namespace Ui {
class BoardTable;
}

class EndingBar;

/// The board, the rack and the score sheet of a game that is being played.
class BoardTable : public QWidget {
    Q_OBJECT

public:
    explicit BoardTable(QWidget* parent = nullptr);
    ~BoardTable() override;

    void bind(BoardPlay& play);
    EndingBar& ending() const;
    /// Whose past turns may be looked at now, racks and all.
    QList<int> openSeats() const;

    void type(const QString& letter);
    void erase() { m_draft.erase(); }
    void recall();
    void enter();

signals:
    void reviewOffered(bool isPossible);
    void reviewRequested(std::optional<qsizetype> turn);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectBoard();
    void showGame();
    void showScores(const board::Record& record);
    void showBag();
    void showDraft();
    QString newsOf(const board::Record& record) const;
    void submit(const Result<board::Laying>& laying);
    Result<board::Laying> laying() const;
    bool isOwnTurn() const;

    void clickTile(int tile);
    void clickSquare(QPoint square);
    void drop(int tile, QPoint global);
    /// Asks what a blank stands for first.
    void withLetterFor(int tile, const std::function<void(board::Tile)>& lay);

    std::unique_ptr<Ui::BoardTable> m_form;
    BoardPlay* m_play = nullptr;
    board::Draft m_draft;
    Random m_random = Random::unseeded();
    /// The turn whose rack is in the draft, and what to say while no tile is laid.
    qsizetype m_shownTurn = -1;
    QString m_news;
    /// Among several people, a rack shows only once its owner has asked for it.
    bool m_isRevealed = false;
    /// The second half of a double click or key press must not show the next rack.
    QDeadlineTimer m_coverStays;
};

} // namespace wordhall
