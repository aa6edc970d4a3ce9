#include "ui/widgets/avatar.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QCollator>
#include <QIconEngine>
#include <QPainter>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace wordhall {
namespace {

class AvatarEngine : public QIconEngine {
public:
    AvatarEngine(QString initial, int colour) : m_initial(std::move(initial)), m_colour(colour) {}

    QIconEngine* clone() const override { return new AvatarEngine(m_initial, m_colour); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode, QIcon::State) override
    {
        const int side = std::min(area.width(), area.height());
        QRectF tile(0, 0, side, side);
        tile.moveCenter(QRectF(area).center());
        const QColor colour = Theme::avatarColour(m_colour);
        painter->save();
        paintBox(*painter, tile, side * 0.2, colour.darker(135));
        tile.setHeight(side * 0.92);
        paintBox(*painter, tile, side * 0.2, colour);
        painter->setPen(Qt::white);
        painter->setFont(Theme::font(std::max(1, side * 11 / 20), true));
        painter->drawText(tile, Qt::AlignCenter, m_initial);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        painter.end();
        return picture;
    }

private:
    QString m_initial;
    int m_colour;
};

} // namespace

QIcon avatarIcon(const Profile& player)
{
    const QString label = player.label();
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, label);
    return QIcon(
        new AvatarEngine(label.left(characters.toNextBoundary()).toUpper(), player.colour));
}

QList<Profile> sortedByName(QList<Profile> players)
{
    const QCollator collator;
    std::stable_sort(players.begin(), players.end(),
                     [&](const Profile& left, const Profile& right) {
                         return collator(left.label(), right.label());
                     });
    return players;
}

} // namespace wordhall
