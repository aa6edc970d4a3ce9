#pragma once

#include "storage/score_store.h"
#include "words/hooks.h"

#include <QJsonArray>

namespace wordhall::cli {

/// `hooks` is empty, or has one entry for each offered word.
void printWords(const OfferedWords& offered, const Alphabet& alphabet,
                const QList<Hooks>& hooks = {});
/// `owner` with "words" and "hidden".
QJsonObject withWords(QJsonObject owner, const OfferedWords& offered, const Alphabet& alphabet,
                      const QList<Hooks>& hooks = {});
/// Empty if none is hidden.
QString hiddenWordsNotice(qsizetype hidden);
void printTable(const ScoreTable& table);

} // namespace wordhall::cli
