#include "ui/games/hangman/hangman_page.h"
#include "ui/widgets/illustrations.h"

namespace wordhall {
namespace {

QList<HelpLine> hangmanHelp(const QString&)
{
    return {{"PIANO", "__w_w", PageText::tr("Click or type letters to uncover the word.")},
            {"BLS", "aaa", PageText::tr("Seven wrong guesses lose the word.")},
            {"PIANO", "rrrrr", PageText::tr("Solve it for 100 points, plus 30 per guess left.")}};
}

void paintHangmanArt(QPainter& painter, const QRect& area)
{
    paintHangmanScene(painter, area, PictureKind::Balloons, 0, true);
}

} // namespace

PageInfo hangmanPageInfo()
{
    return {game::hangman,
            hangmanGame().title,
            PageInfo::Place::Game,
            Qt::CTRL | Qt::Key_1,
            makePage<HangmanPage>,
            hangmanHelp,
            paintHangmanArt,
            {{game::hangman, {"PIANO", "__w_w"}},
             {game::practice, {"PI?NO", "wweww"}},
             {game::twoPlayers, {"1↔2", "w r"}},
             {game::computer, {"01101", "arrar"}},
             {game::daily, {" ? ? / XZQ ", "_w_w_/ aaa "}}}};
}

} // namespace wordhall
