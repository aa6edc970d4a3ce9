#pragma once

#include "storage/stores/preferences.h"
#include "ui/theme/system_look.h"
#include "ui/theme/theme.h"

namespace wordhall {

/// Keeps the application's style, font and palette in step with the preferences, the desktop and
/// the size of the window.
class ThemeController : public QObject {
    Q_OBJECT

public:
    explicit ThemeController(Preferences& preferences, QObject* parent = nullptr);

    void fitWindow(QSize size);
    void setReadingAids(const ReadingAids& aids);

private:
    void refresh();

    Preferences& m_preferences;
    SystemLook m_system;
    qreal m_scale = 1;
    ReadingAids m_aids;
};

} // namespace wordhall
