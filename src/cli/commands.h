#pragma once

#include "cli/request.h"

namespace wordhall::cli {

ExitStatus runModes(const Request& request);
ExitStatus runPlay(const Request& request);
ExitStatus runHangman(const Request& request);
ExitStatus runGuess(const Request& request);
ExitStatus runTiles(const Request& request);
ExitStatus runSpell(const Request& request);
ExitStatus runCourse(const Request& request);
ExitStatus runReview(const Request& request);
ExitStatus runSolve(const Request& request);
ExitStatus runMoves(const Request& request);
ExitStatus runCoach(const Request& request);
ExitStatus runSelfPlay(const Request& request);
ExitStatus runPuzzle(const Request& request);
ExitStatus runWords(const Request& request);
ExitStatus runScores(const Request& request);
ExitStatus runDefine(const Request& request);
ExitStatus runPlayers(const Request& request);
ExitStatus runSheet(const Request& request);
ExitStatus runReport(const Request& request);
ExitStatus runPin(const Request& request);
ExitStatus runBackup(const Request& request);
ExitStatus runRestore(const Request& request);

void printTable(const ScoreTable& table);

/// Gives the commands' messages one translation context.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Terminal)
};

} // namespace wordhall::cli
