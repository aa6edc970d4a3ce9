#include "ui/games/board/board_page.h"
#include "ui/games/board/board_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/card_art.h"

#include <QPainter>

namespace wordhall {
namespace {

QList<HelpLine> boardHelp(const QString& mode)
{
    return {
        {"TAXI", "wwww",
         PageText::tr("Lay a word that joins the board. Every word it makes must be real.")},
        {"3×", "r ",
         PageText::tr("Coloured squares multiply a letter or a word. All seven tiles add 50.")},
        mode == game::dailyBoard
            ? HelpLine{"84%", "rr ",
                       PageText::tr(
                           "After each turn the best move is laid. Come as near to it as you can.")}
            : HelpLine{"→?", "rw",
                       PageText::tr("Space turns the arrow. A letter that you lack takes a blank. "
                                    "Click a word for its meaning.")}};
}

void paintBoardArt(QPainter& painter, const QRect& area)
{
    beginCardArt(painter, area, blend(theme().surface, theme().wood, 0.28));
    const QStringList cells{"=.Z.'", "PIANO", ".-P.\""};
    for (int row = 0; row < cells.size(); ++row) {
        for (int column = 0; column < cells.at(row).size(); ++column) {
            const QChar sign = cells.at(row).at(column);
            const QRectF square(-118 + column * 48, -70 + row * 48, 44, 44);
            if (sign.isLetter())
                paintTile(painter, square, {sign, TileLook::Wood});
            else
                paintSquare(painter, square, board::Premium::of(sign), false);
        }
    }
}

} // namespace

PageInfo boardPageInfo()
{
    return {game::board,
            boardGame().title,
            PageInfo::Place::Game,
            Qt::CTRL | Qt::Key_5,
            makePage<BoardPage>,
            boardHelp,
            paintBoardArt,
            {{game::board, {"TAXI", "wwww"}},
             {game::dailyBoard, {" Z   /PIANO/ P   ", "_w___/wwwww/_w___"}}}};
}

} // namespace wordhall
