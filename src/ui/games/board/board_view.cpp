#include "ui/games/board/board_view.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPixmapCache>

#include <cmath>

namespace wordhall {
namespace {

/// The edge that bears the coordinates, in squares.
constexpr qreal boardEdge = 0.45;

QColor boardColour()
{
    return theme().kind == ThemeKind::Light ? blend(theme().paper, theme().wood, 0.2)
                                            : theme().surface;
}

QString premiumName(board::Premium premium)
{
    return premium.word > 1
               ? QStringList{BoardView::tr("double word"), BoardView::tr("triple word")}.at(
                     premium.word - 2)
               : QStringList{{}, BoardView::tr("double letter"), BoardView::tr("triple letter")}.at(
                     premium.letter - 1);
}

} // namespace

void paintSquare(QPainter& painter, const QRectF& rect, board::Premium premium, bool isCentre)
{
    const Theme& colours = theme();
    const bool isLight = colours.kind == ThemeKind::Light;
    const QColor plain = isLight ? blend(colours.surface, colours.paper, 0.5)
                         : colours.kind == ThemeKind::Dark ? colours.line
                                                           : colours.spent;
    const int factor = premium.letter * premium.word;
    const QColor tint =
        premium.word > 1 ? colours.balloons.first() : colours.balloons.value(3, colours.near);
    const qreal strength = factor == 1 || colours.kind == ThemeKind::HighContrast ? 0
                           : isLight ? (factor == 3 ? 0.72 : 0.3)
                                     : (factor == 3 ? 0.55 : 0.25);
    paintBox(painter, rect, rect.width() * 0.14, blend(plain, tint, strength));
    painter.setPen(colours.ink);
    painter.setFont(Theme::font(qRound(rect.width() * (isCentre ? 0.6 : 0.38)), true));
    //: On a square: the factor, and the first letter of "word" or of "letter".
    const QString label = premium.word > 1 ? BoardView::tr("%1W") : BoardView::tr("%1L");
    if (isCentre || factor > 1)
        painter.drawText(rect, Qt::AlignCenter, isCentre ? QStringLiteral("★") : label.arg(factor));
}

BoardView::BoardView(QWidget* parent) : TileSurface(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_drop.setDuration(2 * Theme::animationMs);
}

void BoardView::showGrid(const board::Squares& squares, const board::Grid& grid,
                         const board::Move& marked)
{
    if (!marked.isSameAs(m_marked))
        m_drop.play();
    m_squares = squares;
    m_grid = grid;
    m_marked = marked;
    update();
}

void BoardView::showScore(const std::optional<board::Move>& move)
{
    m_scored = move;
    update();
}

qreal BoardView::pitch() const
{
    return std::max(1.0,
                    std::floor(std::min(width(), height()) / (m_grid.size() + boardEdge + 0.15)));
}

QRectF BoardView::frame() const
{
    const qreal side = std::round(pitch() * (m_grid.size() + boardEdge + 0.15));
    return {QPointF(std::round((width() - side) / 2), std::round((height() - side) / 2)),
            QSizeF(side, side)};
}

QRectF BoardView::squareRect(QPoint square) const
{
    const qreal gap = std::max(1.0, std::round(pitch() * 0.06));
    const QPointF place(isMirrored() ? m_grid.size() - 1 - square.x() : square.x(), square.y());
    return {frame().topLeft() + QPointF(1, 1) * std::round(pitch() * boardEdge) + place * pitch(),
            QSizeF(pitch() - gap, pitch() - gap)};
}

QPoint BoardView::squareAt(QPointF point) const
{
    const QPointF from = (point - squareRect({}).center()) / pitch();
    return {qRound(isMirrored() ? -from.x() : from.x()), qRound(from.y())};
}

QString BoardView::describe(QPoint square) const
{
    const int laid = draft() ? draft()->tileOn(square) : -1;
    const board::Tile tile = laid >= 0 ? draft()->tiles().at(laid).tile : m_grid.at(square);
    const QString premium = premiumName(m_squares.at(square));
    return board::Move{square, true}.place() + ", " +
           (tile                ? letters().word({tile})
            : premium.isEmpty() ? tr("empty")
                                : premium);
}

QSize BoardView::minimumSizeHint() const
{
    return {theme().px(280), theme().px(280)};
}

void BoardView::click(QPointF point)
{
    if (m_grid.contains(squareAt(point)))
        emit squareClicked(squareAt(point));
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    const int right = isMirrored() ? -1 : 1;
    const QHash<int, QPoint> steps{{Qt::Key_Left, {-right, 0}},
                                   {Qt::Key_Right, {right, 0}},
                                   {Qt::Key_Up, {0, -1}},
                                   {Qt::Key_Down, {0, 1}}};
    if (steps.contains(event->key()) && !event->modifiers().testFlag(Qt::AltModifier))
        emit arrowPressed(steps.value(event->key()));
    else if (event->key() == Qt::Key_Space)
        emit turnPressed();
    else
        QWidget::keyPressEvent(event);
}

QPixmap BoardView::emptyBoard() const
{
    const QString key = QString::asprintf("board %d %d %g %g ", int(theme().kind),
                                          int(isMirrored()), pitch(), devicePixelRatioF()) +
                        tr("%1W") + tr("%1L") + m_squares.text();
    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;
    picture = QPixmap((frame().size() * devicePixelRatioF()).toSize());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(theme().paper);
    QPixmapCache::setCacheLimit(
        std::max(QPixmapCache::cacheLimit(), picture.width() * picture.height() / 100));
    QPainter painter(&picture);
    painter.translate(-frame().topLeft());
    paintBox(painter, frame(), pitch() * 0.3, boardColour());
    for (int row = 0; row < m_grid.size(); ++row) {
        for (int column = 0; column < m_grid.size(); ++column)
            paintSquare(painter, squareRect({column, row}), m_squares.at({column, row}),
                        QPoint(column, row) == m_squares.centre());
        painter.setPen(theme().mutedInk);
        painter.setFont(Theme::font(qRound(pitch() * 0.3)));
        const QRectF square = squareRect({row, row});
        painter.drawText(QRectF(square.left(), frame().top(), square.width(), pitch() * boardEdge),
                         Qt::AlignCenter, QChar(u'A' + row));
        painter.drawText(QRectF(frame().left(), square.top(), pitch() * boardEdge, square.height()),
                         Qt::AlignCenter | Qt::TextDontClip, QString::number(row + 1));
    }
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

void BoardView::paintWordFrame(QPainter& painter, const board::Move& move) const
{
    const qreal line = std::max(2.0, pitch() * 0.07);
    const QRectF word = squareRect(move.start)
                            .united(squareRect(move.square(int(move.word.size()) - 1)))
                            .adjusted(-line, -line, line, line);
    paintBox(painter, word, pitch() * 0.2, {}, theme().accent, line);
    const QString score = QString::number(move.score);
    const qreal high = std::max<qreal>(theme().px(16), pitch() * 0.46);
    QRectF badge(0, 0, high * (0.5 + 0.45 * qreal(score.size())), high);
    badge.moveCenter(word.topRight() + QPointF(high, -high) * 0.15);
    badge.moveTopRight({std::min<qreal>(badge.right(), width()), std::max(badge.top(), 0.0)});
    paintBox(painter, badge, high / 2, theme().accent);
    painter.setPen(theme().onAccent);
    painter.setFont(Theme::font(qRound(high * 0.68), true));
    painter.drawText(badge, Qt::AlignCenter, score);
}

void BoardView::paintCursor(QPainter& painter) const
{
    if (!draft()->cursor())
        return;
    if (m_grid.contains(*draft()->cursor()) && !draft()->isFree(*draft()->cursor()) && hasFocus())
        paintFocusRing(painter, squareRect(*draft()->cursor()), pitch() * 0.16);
    if (const std::optional<QPoint> next = draft()->nextSquare()) {
        const QRectF rect = squareRect(*next);
        paintTile(painter, rect, {{}, TileLook::Cursor});
        const qreal tip = isMirrored() ? 0.36 : 0.64;
        if (draft()->goesDown())
            paintStroke(painter, rect, {{0.3, 0.42}, {0.5, 0.64}, {0.7, 0.42}}, theme().accent,
                        pitch() * 0.09);
        else
            paintStroke(painter, rect, {{1.06 - tip, 0.3}, {tip, 0.5}, {1.06 - tip, 0.7}},
                        theme().accent, pitch() * 0.09);
    }
}

void BoardView::paintEvent(QPaintEvent*)
{
    if (m_grid.size() == 0)
        return;
    QPainter painter(this);
    painter.drawPixmap(frame().topLeft(), emptyBoard());
    const QList<QPoint> dropping = m_marked.squares();
    for (int at = 0; at < m_grid.size() * m_grid.size(); ++at) {
        const QPoint square(at % m_grid.size(), at / m_grid.size());
        if (!m_grid.at(square))
            continue;
        const qsizetype order = dropping.indexOf(square);
        const qreal landed =
            order < 0 ? 1 : std::clamp(m_drop.progress() * 2.2 - qreal(order) * 0.2, 0.0, 1.0);
        painter.setOpacity(landed);
        paintBoardTile(painter, squareRect(square).translated(0, (landed - 1) * pitch() / 2),
                       m_grid.at(square), letters());
    }
    painter.setOpacity(1);
    const bool isLaying = draft() && !draft()->placed().isEmpty();
    for (int index = 0; isLaying && index < draft()->tiles().size(); ++index) {
        if (const board::Draft::Held& held = draft()->tiles().at(index);
            held.square && !isDragged(index)) {
            paintBoardTile(painter, squareRect(*held.square), held.tile, letters());
            paintBox(painter, squareRect(*held.square), pitch() * 0.16, {}, theme().near,
                     std::max(2.0, pitch() * 0.08));
        }
    }
    if (draft())
        paintCursor(painter);
    if (const board::Move framed = isLaying ? m_scored.value_or(board::Move()) : m_marked;
        framed.lays())
        paintWordFrame(painter, framed);
}

} // namespace wordhall
