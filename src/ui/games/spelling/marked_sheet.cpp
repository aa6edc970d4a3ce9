#include "ui/games/spelling/marked_sheet.h"

#include "ui/games/spelling/attempt_field.h"
#include "ui/games/spelling/difference_view.h"
#include "ui/sound/speaker.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace wordhall {

class MarkedSheet::RowPainter : public QStyledItemDelegate {
public:
    explicit RowPainter(MarkedSheet& sheet) : QStyledItemDelegate(&sheet), m_sheet(sheet) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        const bool isOneRow = attemptAt(index).isRight || attemptAt(index).typed.isEmpty();
        return {0, theme().px(isOneRow ? 52 : 104)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme& colours = theme();
        const SpellingAttempt attempt = attemptAt(index);
        const qreal grid = colours.px(Theme::grid);
        const QRectF row = option.rect;
        painter->save();
        if (option.state.testFlag(QStyle::State_HasFocus))
            paintBox(*painter, row, grid, colours.accentWash, colours.accent);
        if (index.row() > 0)
            painter->fillRect(row.adjusted(grid, 0, -grid, 1 - row.height()), colours.line);
        paintVerdict(*painter, {row.left() + 2 * grid, row.center().y() - grid, 2 * grid, 2 * grid},
                     attempt.isRight);
        const QRectF room = row.adjusted(6 * grid, grid, -grid, -grid);
        if (attempt.isRight || attempt.typed.isEmpty()) {
            paintWord(*painter, room, spellingOf(attempt.entry));
        } else {
            paintDifference(*painter, room,
                            differenceFrom(attempt.entry, attempt.typed, m_sheet.m_language),
                            room.height(), Qt::AlignLeft);
        }
        painter->restore();
    }

private:
    SpellingAttempt attemptAt(const QModelIndex& index) const
    {
        return m_sheet.m_attempts.value(index.row());
    }

    static void paintVerdict(QPainter& painter, const QRectF& square, bool isRight)
    {
        const qreal line = theme().px(3);
        if (isRight) {
            paintStroke(painter, square, {{0, 0.55}, {0.35, 0.9}, {1, 0.1}}, theme().accent, line);
        } else {
            paintStroke(painter, square, {{0.1, 0.1}, {0.9, 0.9}}, theme().danger, line);
            paintStroke(painter, square, {{0.1, 0.9}, {0.9, 0.1}}, theme().danger, line);
        }
    }

    static void paintWord(QPainter& painter, const QRectF& room, const QString& word)
    {
        QList<TileFace> faces = tilesAsWritten(word, TileLook::Wood);
        if (word.isRightToLeft())
            std::reverse(faces.begin(), faces.end());
        const qreal size = std::min(room.height(), room.width() / (1.1 * qreal(faces.size())));
        QRectF tile(room.left() + size / 20, room.center().y() - size / 2, size, size);
        for (const TileFace& face : std::as_const(faces)) {
            paintTile(painter, tile, face);
            tile.translate(1.1 * size, 0);
        }
    }

    const MarkedSheet& m_sheet;
};

MarkedSheet::MarkedSheet(QWidget* parent) : QListWidget(parent)
{
    setItemDelegate(new RowPainter(*this));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto sayWord = [this](const QModelIndex& index) {
        speaker().say(questionFor(m_attempts.value(index.row()).entry, m_language).spokenWord,
                      m_language);
    };
    connect(this, &QListWidget::clicked, this, sayWord);
    connect(this, &QListWidget::activated, this, sayWord);
}

void MarkedSheet::setAttempts(const QList<SpellingAttempt>& attempts, const QString& language)
{
    clear();
    m_attempts = attempts;
    m_language = language;
    for (const SpellingAttempt& attempt : attempts)
        addItem(describeAttempt(attempt, language));
}

} // namespace wordhall
