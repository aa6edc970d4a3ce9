#include "ui/pages/today/daily_card.h"

#include "ui/shell/page_info.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace wordhall {
namespace {

using TileRows = QList<QList<TileFace>>;

TileRows rowsOfMarks(const QString& marks)
{
    constexpr qsizetype longestRow = 7;
    TileRows rows;
    for (const QString& line : marks.section(u' ', 0, 0).split(u'\n', Qt::SkipEmptyParts)) {
        QList<TileFace> faces;
        for (const char32_t mark : line.toUcs4()) {
            if (!QChar::isMark(mark))
                faces.append({{},
                              mark == U'🟩' || mark == U'●' || mark == U'⭐' ? TileLook::Right
                              : mark == U'🟡' || mark == U'◐'               ? TileLook::Elsewhere
                                                                              : TileLook::Absent});
        }
        const qsizetype length = (faces.size() - 1) / ((faces.size() - 1) / longestRow + 1) + 1;
        for (qsizetype first = 0; first < faces.size(); first += length)
            rows.append(faces.mid(first, length));
    }
    return rows;
}

TileRows rowsOfEmblem(const HelpLine& emblem)
{
    TileRows rows;
    const QStringList marks = emblem.marks.split(u'/');
    for (const QString& letters : emblem.letters.split(u'/'))
        rows.append(markedTiles(letters, marks.at(rows.size())));
    return rows;
}

} // namespace

DailyCard::DailyCard(QWidget* parent) : QAbstractButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void DailyCard::setPuzzle(const DailyPuzzle& puzzle)
{
    m_puzzle = puzzle;
    m_rows = rowsOfMarks(puzzle.marks);
    if (m_rows.isEmpty())
        m_rows =
            rowsOfEmblem(pageInfo(gameOfMode(puzzle.mode.id)->id).emblems.value(puzzle.mode.id));
    else if (!puzzle.result)
        m_rows.append({{{}, TileLook::Cursor}});
    setObjectName(puzzle.mode.id + "Button");
    setAccessibleName(puzzle.mode.title + ": " + puzzle.status());
    setAccessibleDescription(puzzle.mode.explanation);
    update();
}

QSize DailyCard::sizeHint() const
{
    return {theme().px(120), theme().px(84)};
}

void DailyCard::paintPicture(QPainter& painter, const QRectF& area) const
{
    const qsizetype columns = std::ranges::max(m_rows, {}, &QList<TileFace>::size).size();
    const qreal pitch = std::min(area.width() / qreal(std::max<qsizetype>(columns, 4)),
                                 area.height() / qreal(m_rows.size()));
    QPointF corner =
        area.center() - QPointF(qreal(columns) - 0.1, qreal(m_rows.size()) - 0.1) * pitch / 2;
    for (const QList<TileFace>& row : m_rows) {
        for (qsizetype at = 0; at < row.size(); ++at)
            paintTile(painter, {corner + QPointF(pitch * qreal(at), 0), QSizeF(0.9, 0.9) * pitch},
                      row.at(at));
        corner.ry() += pitch;
    }
}

void DailyCard::paintEvent(QPaintEvent*)
{
    const Theme& look = theme();
    const bool isOpen = !m_puzzle.result || m_puzzle.result->isSoFar;
    QPainter painter(this);
    paintBox(painter, rect(), look.px(Theme::radius),
             blend(isOpen ? look.accentWash : look.surface, look.accent,
                   isDown()       ? 0.16
                   : underMouse() ? 0.07
                                  : 0),
             isOpen ? look.accent : look.outline, look.px(isOpen ? 2 : 1));
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintFocusRing(painter, rect(), look.px(Theme::radius));
    const bool isLarge = height() > look.px(150) && width() > look.px(170);
    const int line = look.px(isLarge ? 24 : 18);
    const QRect inner = rect().marginsRemoved(QMargins(1, 1, 1, 1) * look.px(isLarge ? 14 : 7));
    paintPicture(painter, inner.adjusted(0, 0, 0, -2 * line - look.px(isLarge ? 10 : 3)));
    const auto write = [&](const QString& text, int linesUp, int size, const QColor& ink) {
        painter.setFont(Theme::font(look.px(size), true));
        painter.setPen(ink);
        painter.drawText(QRect(inner.left(), inner.bottom() - linesUp * line, inner.width(), line),
                         Qt::AlignCenter | Qt::TextDontClip,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, inner.width()));
    };
    write(m_puzzle.mode.title, 2, isLarge ? 19 : 14, look.ink);
    write(m_puzzle.status(), 1, isLarge ? 15 : 13, isOpen ? look.accent : look.mutedInk);
}

void DailyCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace wordhall
