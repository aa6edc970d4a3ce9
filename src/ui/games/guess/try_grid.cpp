#include "ui/games/guess/try_grid.h"

#include "ui/games/guess/guess_faces.h"
#include "ui/theme/theme.h"
#include "ui/widgets/tile_row.h"

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

constexpr int largestGridTile = 76;

} // namespace

TryGrid::TryGrid(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (int row = 0; row <= GuessRound::mostTries; ++row) {
        m_rows.append(new TileRow(this));
        m_rows.last()->setObjectName(row == 0 ? "word" : "try" + QString::number(row));
        m_rows.last()->setProperty("largestTile", largestGridTile);
    }
    wordRow()->setFocusPolicy(Qt::StrongFocus);
}

QSize TryGrid::sizeHint() const
{
    return {theme().px(240), theme().px(144)};
}

void TryGrid::setRound(const GuessRound& round, const QString& typed)
{
    for (TileRow* row : std::as_const(m_rows))
        row->setRightToLeft(Alphabet::isRightToLeft(round.secret().word));
    wordRow()->setFaces(secretFaces(round));
    wordRow()->setAccessibleName(tr("Word: %1").arg(spokenFaces(wordRow()->faces())));
    for (int index = 0; index < round.allowedTries(); ++index) {
        TileRow* row = tryRow(index);
        row->setFaces(tryFaces(round, index, typed));
        row->setAccessibleName(
            tr("Try %1: %2").arg(QString::number(index + 1), spokenFaces(row->faces())));
    }
    m_rowCount = 1 + round.allowedTries();
    m_rowsInUse = 1 + round.tries().size() + (round.isOver() ? 0 : 1);
    m_isLastTry = !round.isOver() && round.triesLeft() == 1;
    arrange();
}

void TryGrid::resizeEvent(QResizeEvent*)
{
    arrange();
}

void TryGrid::arrange()
{
    // In a low window the rows still to come give way, rather than the tiles shrink below the keys.
    const int gap = theme().px(2);
    const int fitting = (height() - gap) / theme().px(Theme::target + 1);
    // At the last try the top row gives way too, since the row being typed shows its letters.
    const int first = m_isLastTry && fitting < m_rowCount ? 1 : 0;
    const int count = int(std::clamp<qsizetype>(fitting, m_rowsInUse - first, m_rowCount - first));
    wordRow()->setFocusProxy(first > 0 ? m_rows.at(m_rowCount - 1) : nullptr);
    m_rows.at(m_rowCount - 1)->setFocusPolicy(first > 0 ? Qt::StrongFocus : Qt::NoFocus);
    const int letters = std::max(1, int(wordRow()->faces().size()));
    // A long phrase keeps high rows, in which it can wrap.
    const int byWidth = width() / letters >= theme().px(32) ? width() / letters + 1 : height();
    const int pitch =
        std::min({(height() - gap) / count, byWidth, theme().px(largestGridTile * 11 / 10)});
    const int top = (height() - gap - pitch * count) / 2;
    for (int row = 0; row < m_rows.size(); ++row) {
        const int line = row - first;
        m_rows.at(row)->setVisible(line >= 0 && line < count);
        m_rows.at(row)->setGeometry(0, top + line * pitch + (row > 0 ? gap : 0), width(), pitch);
    }
    const int size = int(wordRow()->tileRects().value(0).width());
    if (std::exchange(m_tileSize, size) != size)
        emit tileSizeChanged(size);
}

} // namespace wordhall
