#include "ui/games/spelling/difference_view.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "ui/widgets/tile_face.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace wordhall {
namespace {

/// Where the columns go. A long phrase wraps into several pairs of rows.
class DifferenceGrid {
public:
    DifferenceGrid(const QRectF& room, const SpellingDifference& difference, qreal largestTile,
                   Qt::Alignment alignment)
    {
        const auto count = int(difference.size());
        int pairs = 1;
        for (int tried = 1; tried <= 3 && count > 0; ++tried) {
            const int columns = (count + tried - 1) / tried;
            const qreal fitting = std::min({room.width() / (columns * pitch), largestTile,
                                            room.height() / (tried * pairPitch - pairGap)});
            if (fitting > m_size * 1.25) {
                m_size = std::floor(fitting);
                m_columns = columns;
                pairs = tried;
            }
        }
        m_bounds.setSize(QSizeF(m_columns * pitch, pairs * pairPitch - pairGap) * m_size);
        m_bounds.moveCenter(room.center());
        if (alignment.testFlag(Qt::AlignLeft))
            m_bounds.moveLeft(room.left());
        for (const MarkedLetter& letter : difference)
            m_isMirrored = m_isMirrored || letter.wanted.isRightToLeft();
    }

    const QRectF& bounds() const { return m_bounds; }

    QRectF typed(int index) const
    {
        const int column = m_isMirrored ? m_columns - 1 - index % m_columns : index % m_columns;
        const int pair = index / m_columns;
        return {std::round(m_bounds.left() + (column + 0.05) * pitch * m_size),
                std::round(m_bounds.top() + pair * pairPitch * m_size), m_size, m_size};
    }
    QRectF wanted(int index) const
    {
        return typed(index).translated(0, std::round((1 + signHeight) * m_size));
    }

private:
    static constexpr qreal pitch = 1.1;
    static constexpr qreal signHeight = 0.44;
    static constexpr qreal pairGap = 0.4;
    static constexpr qreal pairPitch = 2 + signHeight + pairGap;

    qreal m_size = 0;
    int m_columns = 1;
    bool m_isMirrored = false;
    QRectF m_bounds;
};

void paintSignArrow(QPainter& painter, QPointF from, QPointF to, const QColor& ink, qreal size)
{
    painter.setPen(QPen(ink, std::max(1.5, size * 0.05), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(from, to);
    for (const int turn : {-40, 40}) {
        QLineF barb(to, from);
        barb.setLength(size * 0.14);
        barb.setAngle(barb.angle() + turn);
        painter.drawLine(barb);
    }
}

/// `partner` is the column that a swapped letter belongs in, and otherwise its own.
void paintFaultSign(QPainter& painter, SpellingMark mark, const QRectF& above,
                    const QRectF& partner)
{
    const qreal size = above.width();
    const qreal line = std::max(1.5, size * 0.06);
    const QPointF from(above.center().x(), above.bottom() + size * 0.08);
    const QPointF to(partner.center().x(), from.y() + size * 0.28);
    const QRectF square(from - QPointF(size * 0.14, 0), QSizeF(size * 0.28, size * 0.28));
    if (mark == SpellingMark::Missing) {
        paintStroke(painter, square, {{0, 0.5}, {1, 0.5}}, theme().accent, line);
        paintStroke(painter, square, {{0.5, 0}, {0.5, 1}}, theme().accent, line);
    } else if (mark == SpellingMark::Extra) {
        paintStroke(painter, square, {{0.1, 0.1}, {0.9, 0.9}}, theme().danger, line);
        paintStroke(painter, square, {{0.1, 0.9}, {0.9, 0.1}}, theme().danger, line);
    } else if (mark != SpellingMark::Same) {
        paintSignArrow(painter, from, to, theme().ink, size);
    }
}

void paintLetterAsTyped(QPainter& painter, const QRectF& rect, const QString& letter, TileLook look)
{
    const bool isFaultySpace = letter == u" " && look != TileLook::Key && look != TileLook::Wood;
    if (letter != u" " || isFaultySpace)
        paintTile(painter, rect, {.glyph = letter, .look = look, .keepsCase = true});
    if (isFaultySpace) {
        paintStroke(painter, rect, {{0.3, 0.5}, {0.3, 0.62}, {0.7, 0.62}, {0.7, 0.5}},
                    tileColours(look).ink, rect.width() * 0.06);
    }
}

void paintColumns(QPainter& painter, const DifferenceGrid& grid,
                  const SpellingDifference& difference)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    int swapped = 0;
    for (int at = 0; at < difference.size(); ++at) {
        const MarkedLetter& letter = difference.at(at);
        const bool isSame = letter.mark == SpellingMark::Same;
        const bool isSwapped = letter.mark == SpellingMark::Swapped;
        const TileLook faulty = isSwapped ? TileLook::Elsewhere : TileLook::Missed;
        paintLetterAsTyped(painter, grid.typed(at), letter.typed, isSame ? TileLook::Key : faulty);
        if (!letter.wanted.isEmpty()) {
            paintLetterAsTyped(painter, grid.wanted(at), letter.wanted,
                               isSame ? TileLook::Wood : TileLook::Right);
        }
        const int partner = isSwapped ? at + (swapped++ % 2 == 0 ? 1 : -1) : at;
        const bool isBeside = grid.typed(partner).top() == grid.typed(at).top();
        paintFaultSign(painter, letter.mark, grid.typed(at), grid.typed(isBeside ? partner : at));
    }
    painter.restore();
}

} // namespace

void paintDifference(QPainter& painter, const QRectF& room, const SpellingDifference& difference,
                     qreal largestTile, Qt::Alignment alignment)
{
    paintColumns(painter, DifferenceGrid(room, difference, largestTile, alignment), difference);
}

DifferenceView::DifferenceView(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void DifferenceView::setDifference(const SpellingDifference& difference)
{
    if (difference == m_difference)
        return;
    m_difference = difference;
    setAccessibleDescription(describeDifference(difference));
    m_fadeIn.play();
    update();
}

QSize DifferenceView::sizeHint() const
{
    return {theme().px(320), theme().px(64)};
}

void DifferenceView::paintEvent(QPaintEvent*)
{
    if (m_difference.isEmpty())
        return;
    QPainter painter(this);
    painter.setOpacity(m_fadeIn.progress());
    const QString typed = tr("You wrote");
    const QString wanted = tr("The word");
    const QFontMetricsF metrics(font());
    const qreal gap = theme().px(2 * Theme::grid);
    const qreal captions =
        std::max(metrics.horizontalAdvance(typed), metrics.horizontalAdvance(wanted)) + gap;
    // The captions' margin is matched on the right, to keep the word centred, while there is room.
    const qreal spare = width() - 2 * captions - qreal(m_difference.size()) * height() * 0.45;
    const DifferenceGrid grid(QRectF(rect()).adjusted(captions, 0, spare > 0 ? -captions : 0, 0),
                              m_difference, theme().px(88), Qt::AlignHCenter);
    paintColumns(painter, grid, m_difference);
    painter.setPen(theme().mutedInk);
    for (const auto& [caption, row] : {std::pair(typed, grid.typed(0)), {wanted, grid.wanted(0)}}) {
        painter.drawText(QRectF(0, row.top(), grid.bounds().left() - gap / 2, row.height()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, caption);
    }
}

} // namespace wordhall
