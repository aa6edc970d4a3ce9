#pragma once

#include "games/guess/guess_round.h"

#include <QWidget>

namespace wordhall {

class TileRow;

/// The word as far as it is known, above its tries, in one grid of one tile size.
class TryGrid : public QWidget {
    Q_OBJECT

public:
    explicit TryGrid(QWidget* parent = nullptr);

    /// `typed` are the keys of the try that is being typed.
    void setRound(const GuessRound& round, const QString& typed = {});
    /// The top row, which takes the typing.
    TileRow* wordRow() const { return m_rows.first(); }
    /// Counted from 0.
    TileRow* tryRow(qsizetype index) const { return m_rows.at(index + 1); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void tileSizeChanged(int pixels);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    QList<TileRow*> m_rows;
    qsizetype m_rowCount = 1 + GuessRound::usualTries;
    /// The top row, the tries made, and the one being typed.
    qsizetype m_rowsInUse = 1;
    bool m_isLastTry = false;
    int m_tileSize = 0;
};

} // namespace wordhall
