#pragma once

#include "storage/files/stored_format.h"

#include <QVariant>

namespace wordhall {

/// QSettings' INI files. QSettings never writes the real file, because it would wait for its lock
/// without limit and say nothing of a failure.
StoredEncoding settingsEncoding();
QString settingsFormatName();

QJsonValue settingToJson(const QVariant& value);
QVariant settingFromJson(const QJsonValue& json);

} // namespace wordhall
