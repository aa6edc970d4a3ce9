#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace wordhall::testing {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

bool registerTest(const char* sourceFile, TestFactory factory);

/// Runs the class from the file that the first argument names, such as "decoder_test", and hands
/// the other arguments to Qt Test. With no arguments it runs every class.
int runTests(QStringList arguments);

} // namespace wordhall::testing

#define WORDHALL_TEST(Class)                                                                       \
    [[maybe_unused]] static const bool registered##Class =                                         \
        wordhall::testing::registerTest(__FILE__, [] { return std::make_unique<Class>(); });
