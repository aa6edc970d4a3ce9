#include "ui/games/guess/guess_page.h"
#include "ui/theme/theme.h"
#include "ui/widgets/card_art.h"
#include "ui/widgets/tile_face.h"

namespace wordhall {
namespace {

QList<HelpLine> guessHelp(const QString& mode)
{
    return {{"PIANO", "w_w_w",
             mode == game::dailyGuess
                 ? PageText::tr("Enter real words, one to a row, until you find it.")
                 : PageText::tr("Enter the whole word. You have five tries.")},
            {"RADIO", "aeaer",
             PageText::tr("Underlined is right, round is elsewhere, crossed is absent.")},
            {"50>10", "rr ww", PageText::tr("The fewer tries you need, the more you score.")}};
}

void paintGuessArt(QPainter& painter, const QRect& area)
{
    beginCardArt(painter, area, blend(theme().surface, theme().near, 0.12));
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

} // namespace

PageInfo guessPageInfo()
{
    return {game::guess,
            guessGame().title,
            PageInfo::Place::Game,
            Qt::CTRL | Qt::Key_2,
            makePage<GuessPage>,
            guessHelp,
            paintGuessArt,
            {{game::guess, {"12345", "rrwww"}},
             {game::survival, {"♥♥♥", "wwa"}},
             {game::dailyGuess, {"?    / ?   /  ?  ", "w____/_w___/__w__"}}}};
}

} // namespace wordhall
