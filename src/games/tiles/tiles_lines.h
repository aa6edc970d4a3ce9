#pragma once

#include "core/json_text.h"
#include "games/tiles/submit_outcome.h"
#include "words/hooks.h"

namespace wordhall {

// Words and their scores for scripts, and so in English whatever the settings.

/// Says the list a stretch at a time. `hooks` is empty, or has one entry for each offered word.
void sayWords(const std::function<void(const QString&)>& say, const OfferedWords& offered,
              const Alphabet& alphabet, const QList<Hooks>& hooks = {});
/// Adds "words" and "hidden" to an object and closes it. `write` takes whatever is ready.
void endWithWords(JsonText& json, const std::function<void(const QString&)>& write,
                  const OfferedWords& offered, const Alphabet& alphabet,
                  const QList<Hooks>& hooks = {});

QString hiddenWordsLine(qsizetype hidden);
QString submitLine(SubmitOutcome outcome);

} // namespace wordhall
