#include "tests/support/test_registry.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    return meadow::test::runRegisteredTest(
        [&] { return std::make_unique<QCoreApplication>(argc, argv); });
}
