#include "ui/games/spelling/attempt_field.h"

#include "core/limits.h"
#include "ui/theme/theme.h"

#include <QInputMethodEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace wordhall {

QList<TileFace> tilesAsWritten(const QString& text, TileLook look)
{
    QList<TileFace> faces;
    for (const QChar unit : text) {
        if ((unit.isMark() || unit.isLowSurrogate()) && !faces.isEmpty()) {
            faces.last().glyph += unit;
        } else {
            faces.append({.glyph = unit,
                          .look = unit.isSpace() ? TileLook::Separator : look,
                          .keepsCase = true});
        }
    }
    return faces;
}

AttemptField::AttemptField(QWidget* parent) : QLineEdit(parent)
{
    setMaxLength(limits::entryLength + 16);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(false);
    setCursor(Qt::ArrowCursor);
    // The system must not correct the spelling.
    setInputMethodHints(Qt::ImhNoPredictiveText | Qt::ImhNoAutoUppercase);
    connect(this, &QLineEdit::selectionChanged, this, &QLineEdit::deselect);
    connect(this, &QLineEdit::cursorPositionChanged, this, qOverload<>(&QWidget::update));
    connect(this, &QLineEdit::textChanged, this, qOverload<>(&QWidget::update));
}

QSize AttemptField::sizeHint() const
{
    return {theme().px(160), theme().px(Theme::target)};
}

QList<TileFace> AttemptField::faces() const
{
    const TileFace slot{.glyph = m_composing,
                        .look = hasFocus() ? TileLook::Cursor : TileLook::Empty,
                        .keepsCase = true};
    return tilesAsWritten(text().left(cursorPosition()), TileLook::Wood) + QList<TileFace>{slot} +
           tilesAsWritten(text().mid(cursorPosition()), TileLook::Wood);
}

QRectF AttemptField::tileRect(qsizetype index, qsizetype count) const
{
    const qreal size = std::floor(std::min(
        {width() / (qreal(count) * theme().tilePitch()), height() / 1.1, qreal(theme().px(96))}));
    const qreal pitch = std::floor(size * theme().tilePitch());
    const auto column = qreal(text().isRightToLeft() ? count - 1 - index : index);
    return {std::round((width() - qreal(count) * pitch + pitch - size) / 2) + column * pitch,
            std::round((height() - size) / 2), size, size};
}

void AttemptField::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QList<TileFace> tiles = faces();
    for (qsizetype at = 0; at < tiles.size(); ++at)
        paintTile(painter, tileRect(at, tiles.size()), tiles.at(at));
}

void AttemptField::inputMethodEvent(QInputMethodEvent* event)
{
    m_composing = event->preeditString().right(1);
    QLineEdit::inputMethodEvent(event);
    update();
}

void AttemptField::mousePressEvent(QMouseEvent* event)
{
    // A click on a letter puts the slot after it, ready to rub it out.
    const QList<TileFace> tiles = faces();
    int position = 0;
    for (qsizetype at = 0; at < tiles.size(); ++at) {
        position += int(tiles.at(at).glyph.size());
        if (tileRect(at, tiles.size()).contains(event->position()))
            break;
    }
    setCursorPosition(position);
}

} // namespace wordhall
