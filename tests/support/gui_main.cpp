#include "support/test_registry.h"

#include "session/start_up.h"

#include <QApplication>

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    // The developer's own desktop theme must not reach the tests.
    qunsetenv("DBUS_SESSION_BUS_ADDRESS");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    wordhall::startUp();
    return wordhall::testing::runTests(QCoreApplication::arguments());
}
