#pragma once

#include "formats/read_choices.h"

#include <QJsonObject>

namespace wordhall {

/// What the user settled about a file, as it is kept with the file's name.
QJsonObject choicesToJson(const ReadChoices& choices);
ReadChoices choicesFromJson(const QJsonValue& json);

} // namespace wordhall
