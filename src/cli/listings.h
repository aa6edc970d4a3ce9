#pragma once

#include "storage/score_store.h"
#include "words/rack_solver.h"

#include <QJsonArray>

namespace wordhall::cli {

/// "1: feeze - 17 points", under a heading.
void printWords(const QList<ScoredWord>& words, const Alphabet& alphabet);
QJsonArray wordsToJson(const QList<ScoredWord>& words, const Alphabet& alphabet);
void printTable(const ScoreTable& table);

} // namespace wordhall::cli
