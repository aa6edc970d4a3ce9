#pragma once

#include "games/tiles/submit_outcome.h"
#include "words/hooks.h"

#include <QJsonObject>

namespace wordhall {

// Words and their scores for scripts, and so in English whatever the settings.

/// Says the list a stretch at a time. `hooks` is empty, or has one entry for each offered word.
void sayWords(const std::function<void(const QString&)>& say, const OfferedWords& offered,
              const Alphabet& alphabet, const QList<Hooks>& hooks = {});
/// `owner` with "words" and "hidden".
QJsonObject withWords(QJsonObject owner, const OfferedWords& offered, const Alphabet& alphabet,
                      const QList<Hooks>& hooks = {});
QString hiddenWordsLine(qsizetype hidden);
QString submitLine(SubmitOutcome outcome);

} // namespace wordhall
