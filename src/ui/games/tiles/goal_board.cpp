#include "ui/games/tiles/goal_board.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "ui/widgets/tile_face.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QPixmap>

#include <algorithm>
#include <cmath>

namespace wordhall {
namespace {

/// A cell is drawn once and then stamped, because a full board has three hundred of them.
struct GoalStamp {
    QPixmap picture;
    QColor ink;

    GoalStamp(int size, qreal pixelRatio, const QColor& fill, const QColor& border, QColor letters)
        : picture(QSize(size, size) * pixelRatio), ink(letters)
    {
        picture.setDevicePixelRatio(pixelRatio);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintBox(painter, QRectF(0, 0, size, size), size * 0.18, fill, border);
    }
};

} // namespace

GoalBoard::GoalBoard(QWidget* parent) : QWidget(parent)
{
    // A click picks a slot but leaves the keys with the tiles.
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    m_arrival.setDuration(3 * Theme::animationMs);
}

QSize GoalBoard::minimumSizeHint() const
{
    return {theme().px(240), theme().px(160)};
}

void GoalBoard::setGoal(const QList<GoalSlot>& goal, bool isRightToLeft)
{
    const QList<GoalSlot> before = std::exchange(m_goal, goal);
    m_isRightToLeft = isRightToLeft;
    if (before == goal)
        return;
    for (qsizetype slot = 0; before.size() == goal.size() && slot < goal.size(); ++slot) {
        if (goal.at(slot).state == GoalSlot::State::Found &&
            before.at(slot).state == GoalSlot::State::Open) {
            m_newest = slot;
            m_arrival.play();
        }
    }
    if (before.size() != goal.size())
        m_picked = -1;
    arrange();
}

GoalBoard::Arrangement GoalBoard::arranged(int cell, int extraLeading) const
{
    const bool hasHeadings = cell >= theme().px(20);
    const int gap = cell / 2;
    const int line = cell + std::max(2, cell / 4) + extraLeading;
    const int heading = hasHeadings ? theme().px(22) : 0;
    const int margin = theme().px(3);
    Arrangement layout{cell};
    int x = 0;
    int y = margin;
    int length = 0;
    for (const GoalSlot& slot : m_goal) {
        const int wordWidth = slot.length * cell;
        if (slot.length != length) {
            y += length == 0 ? 0 : line + cell / 5;
            if (hasHeadings)
                layout.headings.append({slot.length, QRectF(margin, y, width(), heading)});
            y += heading;
            x = margin;
            length = slot.length;
        } else if (x + wordWidth > width() - margin) {
            y += line;
            x = margin;
        }
        layout.words.append(QRectF(x, y, wordWidth, cell));
        x += wordWidth + gap;
    }
    layout.height = y + cell + margin;
    return layout;
}

void GoalBoard::arrange()
{
    constexpr int smallestCell = 8;
    const int longest = m_goal.isEmpty() ? 1 : m_goal.first().length;
    int cell = std::max(smallestCell, std::min(theme().px(44), width() / longest - 1));
    do {
        m_layout = arranged(cell, 0);
    } while (m_layout.height > height() && --cell >= smallestCell);
    for (int extra = 1; extra <= cell / 4 && arranged(cell, extra).height <= height(); ++extra)
        m_layout = arranged(cell, extra);
    update();
}

void GoalBoard::resizeEvent(QResizeEvent*)
{
    arrange();
}

void GoalBoard::paintHeadings(QPainter& painter) const
{
    painter.setFont(Theme::font(theme().px(13)));
    for (const auto& [length, room] : m_layout.headings) {
        int all = 0;
        int found = 0;
        for (const GoalSlot& slot : m_goal) {
            all += int(slot.length == length);
            found += int(slot.length == length && slot.state == GoalSlot::State::Found);
        }
        painter.setPen(found == all ? theme().accent : theme().mutedInk);
        painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter,
                         tr("%n letter(s)", nullptr, length) +
                             QStringLiteral("  ·  %1/%2").arg(found).arg(all));
    }
}

void GoalBoard::paintEvent(QPaintEvent*)
{
    const Theme& look = theme();
    const int cell = m_layout.cell;
    const int size = cell - std::max(1, cell / 14);
    const qreal ratio = devicePixelRatioF();
    const GoalStamp open(size, ratio, {}, {}, look.ink);
    const GoalStamp found(size, ratio, look.tile, blend(look.tile, look.onTile, 0.15), look.onTile);
    const GoalStamp bright(size, ratio, look.accent, {}, look.onAccent);
    const GoalStamp missed(size, ratio, {}, {}, look.mutedInk);

    QPainter painter(this);
    paintHeadings(painter);
    painter.setFont(Theme::font(qRound(size * (size < 22 ? 0.72 : 0.58)), true));
    const QFontMetricsF metrics(painter.font());
    for (qsizetype at = 0; at < m_goal.size(); ++at) {
        const GoalSlot& slot = m_goal.at(at);
        const QRectF box = m_layout.words.at(at);
        const QRectF outline = box.adjusted(0, 0, size - cell, size - cell);
        if (slot.state == GoalSlot::State::Missed)
            paintBox(painter, outline, size * 0.18, {}, blend(look.line, look.outline, 0.5));
        else if (slot.state == GoalSlot::State::Open)
            paintBox(painter, outline, size * 0.18, look.paper,
                     look.kind == ThemeKind::Light ? look.line : look.outline);
        for (int place = 0; place < slot.length; ++place) {
            // The letters of a new word arrive one after another, and stay bright for a moment.
            const qreal age = at == m_newest ? m_arrival.progress() * 1.5 - place * 0.06 : 1;
            const bool isOpen = slot.state == GoalSlot::State::Open;
            const bool isBright = age < 1 || slot.length == m_goal.first().length;
            const GoalStamp& stamp = slot.state == GoalSlot::State::Missed ? missed
                                     : isOpen || age < 0                   ? open
                                     : isBright                            ? bright
                                                                           : found;
            const QPointF corner(
                box.x() + cell * (m_isRightToLeft ? slot.length - 1 - place : place), box.y());
            painter.drawPixmap(corner, stamp.picture);
            if (const QString letter = shownGlyph({slot.letters.value(place)});
                !letter.isEmpty() && age >= 0) {
                painter.setPen(stamp.ink);
                painter.drawText(corner + QPointF(size - metrics.horizontalAdvance(letter),
                                                  size + metrics.capHeight()) /
                                              2,
                                 letter);
            } else {
                const QRectF dash(size * 0.24, size * 0.72, size * 0.52, std::max(1, size / 16));
                painter.fillRect(dash.translated(corner).toRect(), look.outline);
            }
        }
    }
    if (m_picked >= 0) {
        const qreal ring = look.px(3);
        const QRectF around =
            slotRect(m_picked).adjusted(-ring, -ring, ring + size - cell, ring + size - cell);
        if (hasFocus())
            paintFocusRing(painter, around, size * 0.18 + ring);
        else
            paintBox(painter, around, size * 0.18 + ring, {}, look.accent, look.px(2));
    }
}

qsizetype GoalBoard::slotNear(QPointF point, qreal reach) const
{
    qsizetype nearest = -1;
    for (qsizetype slot = 0; slot < m_layout.words.size(); ++slot) {
        const QRectF box = slotRect(slot);
        const qreal across = std::max({box.left() - point.x(), point.x() - box.right(), 0.0});
        const qreal down = std::max({box.top() - point.y(), point.y() - box.bottom(), 0.0});
        if (std::hypot(across, down) < reach) {
            reach = std::hypot(across, down);
            nearest = slot;
        }
    }
    return nearest;
}

void GoalBoard::pickWord(int word)
{
    const auto slot = std::find_if(m_goal.cbegin(), m_goal.cend(),
                                   [word](const GoalSlot& each) { return each.word == word; });
    m_picked = slot == m_goal.cend() ? -1 : slot - m_goal.cbegin();
    update();
}

void GoalBoard::pick(qsizetype slot)
{
    if (slot < 0 || slot >= m_goal.size())
        return;
    m_picked = slot;
    update();
    emit picked(pickedWord());
}

void GoalBoard::focusInEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        pick(std::max<qsizetype>(0, m_picked));
    update();
}

void GoalBoard::mousePressEvent(QMouseEvent* event)
{
    pick(slotNear(event->position(), theme().px(Theme::target) / 2.0));
}

void GoalBoard::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_picked >= 0 && slotRect(m_picked).contains(event->position()))
        emit activated(pickedWord());
}

void GoalBoard::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_goal.isEmpty() || event->modifiers().testFlag(Qt::AltModifier))
        return QWidget::keyPressEvent(event);
    const qsizetype from = std::max<qsizetype>(0, m_picked);
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        pick(from + (key == Qt::Key_Left ? -1 : 1));
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        qsizetype other = from;
        while (other >= 0 && other < m_goal.size() && slotRect(other).y() == slotRect(from).y())
            other += key == Qt::Key_Up ? -1 : 1;
        // Then along that line, to the word that lies nearest.
        const auto distance = [&](qsizetype slot) {
            const bool isOnLine =
                slot >= 0 && slot < m_goal.size() && slotRect(slot).y() == slotRect(other).y();
            return isOnLine ? std::abs(slotRect(slot).x() - slotRect(from).x()) : width();
        };
        const int step = key == Qt::Key_Up ? -1 : 1;
        while (other >= 0 && other < m_goal.size() && distance(other + step) < distance(other))
            other += step;
        pick(other);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_picked >= 0) {
        emit activated(pickedWord());
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace wordhall
