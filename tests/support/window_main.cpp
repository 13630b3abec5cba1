#include "tests/support/test_registry.h"

#include <QApplication>

int main(int argc, char **argv)
{
    return meadow::test::runRegisteredTest(
        [&] { return std::make_unique<QApplication>(argc, argv); });
}
