#pragma once

#include <QSettings>

namespace wordhall {

constexpr int settingsVersion = 1;

inline bool isNewerSettingsFile(const QString& path)
{
    return QSettings(path, QSettings::IniFormat).value("version").toInt() > settingsVersion;
}

} // namespace wordhall
