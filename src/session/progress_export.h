#pragma once

#include "learning/progress_event.h"

namespace wordhall {

/// One player's results, a row for each event.
QByteArray progressCsv(const QString& name, const QList<ProgressEvent>& events);

} // namespace wordhall
