#include "model/core/java_random.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

/// The expected values were printed by OpenJDK 17.
class JavaRandomTest : public QObject
{
    Q_OBJECT

private slots:
    void nextDoubleMatchesJava()
    {
        QVERIFY(JavaRandom(42).nextDouble() == 0.7275636800328681);
        QVERIFY(JavaRandom(-7).nextDouble() == 0.2691218093260761);
        QVERIFY(JavaRandom(std::numeric_limits<qint64>::min()).nextDouble() == 0.730967787376657);
    }

    void nextFloatMatchesJava() { QVERIFY(JavaRandom(42).nextFloat() == 0.7275637F); }

    void boundedNextIntMatchesJava()
    {
        JavaRandom random(3);
        QList<int> actual;
        // With the bound 2^30 + 1, rejection sampling discards about half of the values.
        for (const int bound : {1, 2, 3, 4, 11, 1073741825, 1073741825, 1073741825, 1073741825, 7})
            actual += random.nextInt(bound);
        QCOMPARE(actual, (QList{0, 1, 0, 3, 1, 488197459, 757666882, 142793614, 64032981, 3}));
    }
};

MEADOW_TEST(JavaRandomTest)

} // namespace meadow::test

#include "java_random_test.moc"
