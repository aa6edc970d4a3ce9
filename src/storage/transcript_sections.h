#pragma once

#include "storage/stores/profile.h"

namespace wordhall {

/// Guess the Word's output file in the data folder. Everyone's games share it, so each part has a
/// heading that says whose it is.
inline const QString transcriptName = QStringLiteral("guess-the-word.txt");

QByteArray transcriptHeading(const QString& playerId);
void eraseFromTranscript(const QString& folder, const Profile& player);

} // namespace wordhall
