#include "ui/theme/system_look.h"

#include <QGuiApplication>
#include <QSettings>
#include <QStyleHints>
#include <QTimer>

#ifdef WORDHALL_DBUS
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif
#ifdef Q_OS_WIN
#include <qt_windows.h>
// Windows defines this away, and the files batched after this one use it as a name.
#undef near
#endif

namespace wordhall {

SystemLook::SystemLook(QObject* parent) : QObject(parent)
{
    qGuiApp->installEventFilter(this);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            &SystemLook::mayHaveChanged);
#endif
    askPortal();
}

bool SystemLook::eventFilter(QObject* watched, QEvent* event)
{
    const bool paletteChanged =
        watched == qGuiApp && event->type() == QEvent::ApplicationPaletteChange;
    if (paletteChanged || (watched->isWindowType() && event->type() == QEvent::ThemeChange) ||
        event->type() == QEvent::ApplicationStateChange)
        QTimer::singleShot(0, this, &SystemLook::mayHaveChanged);
    return false;
}

ThemeKind SystemLook::kind() const
{
#ifdef Q_OS_WIN
    HIGHCONTRASTW contrast{sizeof(HIGHCONTRASTW)};
    if (SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0) &&
        (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0)
        return ThemeKind::HighContrast;
    const QSettings personalise(
        R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
        QSettings::NativeFormat);
    if (personalise.value("AppsUseLightTheme", 1).toInt() == 0)
        return ThemeKind::Dark;
#endif
    // Wordhall sets its palette on QWidget alone, so this one is still the desktop's.
    const QPalette desktop = QGuiApplication::palette();
    const QColor window = desktop.color(QPalette::Window);
    if (m_portalContrast ||
        (window == Qt::black && desktop.color(QPalette::WindowText) == Qt::white))
        return ThemeKind::HighContrast;
    if (m_portalScheme != 0)
        return m_portalScheme == 1 ? ThemeKind::Dark : ThemeKind::Light;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark)
        return ThemeKind::Dark;
#endif
    return window.lightness() < 128 ? ThemeKind::Dark : ThemeKind::Light;
}

#ifdef WORDHALL_DBUS

void SystemLook::askPortal()
{
    // With no address, libdbus would start a bus of its own and hold up the first window.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    const QString service = QStringLiteral("org.freedesktop.portal.Desktop");
    const QString path = QStringLiteral("/org/freedesktop/portal/desktop");
    const QString settings = QStringLiteral("org.freedesktop.portal.Settings");
    const QString group = QStringLiteral("org.freedesktop.appearance");
    QDBusConnection bus = QDBusConnection::sessionBus();
    // The slot is found by its types' names, and Qt 6.4 has not registered this one yet.
    qRegisterMetaType<QDBusVariant>();
    bus.connect(service, path, settings, "SettingChanged", this,
                SLOT(takePortalSetting(QString, QString, QDBusVariant)));
    for (const QString& key : {QStringLiteral("color-scheme"), QStringLiteral("contrast")}) {
        QDBusMessage call = QDBusMessage::createMethodCall(service, path, settings, "Read");
        call << group << key;
        auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(call), this);
        connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher, group, key] {
            if (const QDBusPendingReply<QDBusVariant> reply = *watcher; reply.isValid())
                takePortalSetting(group, key, reply.value());
            watcher->deleteLater();
        });
    }
}

void SystemLook::takePortalSetting(const QString& group, const QString& key,
                                   const QDBusVariant& value)
{
    if (group != u"org.freedesktop.appearance")
        return;
    // "Read" wraps its answer in one more variant than the signal does.
    QVariant setting = value.variant();
    if (setting.metaType() == QMetaType::fromType<QDBusVariant>())
        setting = setting.value<QDBusVariant>().variant();
    if (key == u"color-scheme")
        m_portalScheme = setting.toUInt();
    if (key == u"contrast")
        m_portalContrast = setting.toUInt() == 1;
    emit mayHaveChanged();
}

#else

void SystemLook::askPortal() {}

#endif

} // namespace wordhall
