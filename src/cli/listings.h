#pragma once

#include "storage/score_store.h"
#include "words/hooks.h"

#include <QJsonArray>

namespace wordhall::cli {

/// "1: feeze - 17 points", under a heading. `hooks` has one for each word, or none.
void printWords(const QList<ScoredWord>& words, const Alphabet& alphabet,
                const QList<Hooks>& hooks = {});
QJsonArray wordsToJson(const QList<ScoredWord>& words, const Alphabet& alphabet,
                       const QList<Hooks>& hooks = {});
void printTable(const ScoreTable& table);

} // namespace wordhall::cli
