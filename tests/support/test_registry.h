#pragma once

#include "model/core/string_utils.h"

#include <QTest>

#include <functional>
#include <memory>

namespace meadow::test {

/// The timeout in milliseconds for an expected event. It expires only in a failing test.
inline constexpr int waitTimeoutMs = 60'000;

using TestFactory = std::function<std::unique_ptr<QObject>()>;

/// Registers `factory` for main() under the base name of `file`.
bool registerTest(const char *file, TestFactory factory);

using ApplicationFactory = std::function<std::unique_ptr<QCoreApplication>()>;

/// Runs the test class whose file stem is the first command-line argument. The remaining arguments
/// are passed to Qt Test.
int runRegisteredTest(const ApplicationFactory &createApplication);

} // namespace meadow::test

#define MEADOW_TEST(Class)                                                                         \
    const bool is##Class##Registered =                                                             \
        meadow::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });
