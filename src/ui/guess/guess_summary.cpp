#include "ui/guess/guess_summary.h"

#include <QCoreApplication>

namespace wordhall {
namespace {

struct GuessSummary {
    Q_DECLARE_TR_FUNCTIONS(GuessSummary)
};

} // namespace

ResultPanel::Summary summaryOf(const LevelGame& game)
{
    const LevelRound& round = game.round();
    ResultPanel::Summary summary{.score = game.totalScore(), .asksName = false};
    // A game that was ended in mid-word still owes the player that word.
    summary.word = round.isSolved()
                       ? hardestOf(game.playedWords()).value_or(PlayedWord{round.secret()}).entry
                       : round.secret();
    if (game.rules().oneWord) {
        summary.heading =
            round.isSolved() ? GuessSummary::tr("Solved!") : GuessSummary::tr("Not this time");
        summary.figures = {{QString::number(round.tries().size()) + u'/' +
                                QString::number(LevelRound::allowedTries),
                            GuessSummary::tr("Tries")}};
        return summary;
    }
    const QString heading = game.isWon()             ? GuessSummary::tr("All five levels, %1!")
                            : game.wordsSolved() > 0 ? GuessSummary::tr("Well played, %1!")
                                                     : GuessSummary::tr("Good try, %1!");
    summary.heading = heading.arg(game.player());
    summary.figures = {{QString::number(game.level()), GuessSummary::tr("Level reached")},
                       {QString::number(game.wordsSolved()), GuessSummary::tr("Solved")},
                       {QString::number(game.wordsMissed()), GuessSummary::tr("Missed")}};
    QStringList scores;
    for (const int score : game.levelScores())
        scores.append(QString::number(score));
    summary.details = GuessSummary::tr("By level: %1").arg(scores.join(" + "));
    return summary;
}

} // namespace wordhall
