#include "ui/home/card_art.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "ui/widgets/illustrations.h"
#include "ui/widgets/tile_face.h"

namespace wordhall {
namespace {

// Both are drawn round the origin, in a space 260 wide and 180 high.
void paintGuessArt(QPainter& painter)
{
    using enum TileLook;
    const QStringList words{"SOLAR", "RADIO", "PIANO"};
    const QList<QList<TileLook>> looks{{Absent, Elsewhere, Absent, Elsewhere, Absent},
                                       {Absent, Elsewhere, Absent, Elsewhere, Right},
                                       {Right, Right, Right, Right, Right}};
    for (int row = 0; row < words.size(); ++row) {
        for (int column = 0; column < words.at(row).size(); ++column) {
            paintTile(painter, QRectF(-113 + 46 * column, -67 + 46 * row, 42, 42),
                      {words.at(row).at(column), looks.at(row).at(column)});
        }
    }
}

void paintTilesArt(QPainter& painter)
{
    struct Tossed {
        const char* letter;
        int value;
        QPointF centre;
        qreal angle;
    };
    constexpr Tossed tossed[] = {{"Z", 10, {-66, -40}, -16}, {"E", 1, {2, -48}, 7},
                                 {"K", 5, {70, -36}, 19},    {"J", 8, {-78, 32}, 0},
                                 {"U", 1, {-26, 32}, 0},     {"D", 2, {26, 32}, 0},
                                 {"O", 1, {78, 32}, 0}};
    paintBox(painter, {-112, 44, 224, 24}, 7, theme().wood.darker(120));
    for (const Tossed& tile : tossed) {
        painter.save();
        painter.translate(tile.centre);
        painter.rotate(tile.angle);
        paintTile(painter, {-24, -24, 48, 48}, {tile.letter, TileLook::Wood, tile.value});
        painter.restore();
    }
    paintBox(painter, {-116, 56, 232, 14}, 6, theme().wood);
}

} // namespace

CardArt::CardArt(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CardArt::setGame(Screen screen, const QString& title)
{
    m_screen = screen;
    setAccessibleName(tr("Picture of %1").arg(title));
    update();
}

QSize CardArt::sizeHint() const
{
    return {theme().px(120), theme().px(64)};
}

void CardArt::paintEvent(QPaintEvent*)
{
    const Theme& look = theme();
    QPainter painter(this);
    if (m_screen == Screen::Hangman) {
        paintHangmanScene(painter, rect(), PictureKind::Balloons, 0, true);
    } else {
        const bool plain = look.kind == ThemeKind::HighContrast;
        const QColor backdrop = m_screen == Screen::Guess ? blend(look.surface, look.near, 0.12)
                                                          : blend(look.surface, look.accent, 0.2);
        painter.fillRect(rect(), plain ? look.surface : backdrop);
        painter.translate(QRectF(rect()).center());
        const qreal scale = std::min(width() / 260.0, height() / 180.0);
        painter.scale(scale, scale);
        (m_screen == Screen::Guess ? paintGuessArt : paintTilesArt)(painter);
        painter.resetTransform();
    }
    paintCorners(painter, rect(), look.px(Theme::radius), look.surface);
}

} // namespace wordhall
