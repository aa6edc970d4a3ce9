#include "support/test_registry.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace wordhall::testing {
namespace {

std::map<QString, TestFactory>& registry()
{
    static std::map<QString, TestFactory> factories;
    return factories;
}

} // namespace

bool registerTest(const char* sourceFile, TestFactory factory)
{
    registry()[QFileInfo(QString::fromUtf8(sourceFile)).baseName()] = std::move(factory);
    return true;
}

int runTests(QStringList arguments)
{
    // No test may touch the developer's own scores.
    const QTemporaryDir home;
    qputenv("WORDHALL_HOME", home.path().toLocal8Bit());

    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registry().contains(wanted)) {
        qCritical() << "No test class is registered for" << wanted;
        return 2;
    }
    int failures = 0;
    for (const auto& [name, factory] : registry()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(factory().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace wordhall::testing
