#pragma once

#include "ui/theme/theme.h"

#include <QObject>

#ifdef WORDHALL_DBUS
#include <QDBusVariant>
#endif

namespace wordhall {

/// Finds out whether the desktop is light, dark or high-contrast, and notices when that changes.
/// Qt 6.4 has no call for this, so each platform is asked in its own way.
class SystemLook : public QObject {
    Q_OBJECT

public:
    explicit SystemLook(QObject* parent = nullptr);

    ThemeKind kind() const;

signals:
    void mayHaveChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

#ifdef WORDHALL_DBUS
private slots:
    void takePortalSetting(const QString& group, const QString& key, const QDBusVariant& value);
#endif

private:
    void askPortal();

    /// From the desktop portal: 0 for no preference, 1 for dark, 2 for light.
    uint m_portalScheme = 0;
    bool m_portalContrast = false;
};

} // namespace wordhall
