#include "ui/games/tiles/solo_page.h"
#include "ui/games/tiles/tiles_page.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "ui/widgets/card_art.h"
#include "ui/widgets/tile_face.h"

namespace wordhall {
namespace {

bool isAtATable(const QString& mode)
{
    return findMode(mode).value_or(ModeInfo()).kind == ModeInfo::Kind::Table;
}

std::unique_ptr<Page> makeTilesPage(Storage& storage, const QString& mode)
{
    return isAtATable(mode) ? makePage<TilesPage>(storage, mode)
                            : makePage<SoloPage>(storage, mode);
}

QList<HelpLine> tilesHelp(const QString& mode)
{
    if (!isAtATable(mode) || mode == game::race) {
        return {
            {"AOPNI", "wwwww", PageText::tr("Make words from the eight tiles.")},
            {"PIANO", "rrrrr", PageText::tr("Familiar words fill the slots. Others are a bonus.")},
            {"8>4", "r w",
             mode == game::race ? PageText::tr("Long words score most. Beat the clock!")
                                : PageText::tr("Long words raise your rank most.")}};
    }
    return {{"AOPNI", "wwwww", PageText::tr("Tick 2 to 4 players. Each is dealt eight tiles.")},
            {"PIANO", "rrrrr", findMode(mode).value_or(ModeInfo()).explanation},
            {"19>12", "rr ww", PageText::tr("The most words wins, whatever the points.")}};
}

void paintTilesArt(QPainter& painter, const QRect& area)
{
    beginCardArt(painter, area, blend(theme().surface, theme().accent, 0.2));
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

PageInfo tilesPageInfo()
{
    return {game::tiles,
            tilesGame().title,
            PageInfo::Place::Game,
            Qt::CTRL | Qt::Key_3,
            makeTilesPage,
            tilesHelp,
            paintTilesArt,
            {{game::solo, {"PIANO", "rrrrr"}},
             {game::race, {"2:00", "w ww"}},
             {game::tiles, {"19>12", "rr ww"}},
             {game::challenge, {"1234", "rwww"}},
             {game::dailyRack, {"AEIR/NSTL", "wwww/wwww"}}}};
}

} // namespace wordhall
