#include "model/huglife/builtin_creatures.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

/// Tests each creature against the values in the handout.
class CreaturesTest : public QObject
{
    Q_OBJECT

    /// `symbols` lists the top, bottom, left and right neighbors.
    static NeighborNames makeNeighborNames(const QByteArray &symbols)
    {
        const auto rules = makeHugLifeRules();
        NeighborNames names{};
        std::ranges::transform(symbols, names.begin(), [&](char symbol) {
            return hashName(rules->getCellTypes().at(rules->findTypeIndex(symbol)).name);
        });
        return names;
    }

    static QString formatTestAction(const Action &action)
    {
        const auto *direction = std::get_if<Direction>(&action.target);
        return getKeyword(action.type)
               + (direction ? QString(' ') + getKeyword(*direction) : QString());
    }

private slots:
    void plipActionsUpdateEnergy()
    {
        JavaRandom random;
        Plip plip(1.2);
        QCOMPARE(plip.name(), "plip");
        plip.move();
        QCOMPARE(plip.energy(), 1.05);
        plip.stay(random);
        QCOMPARE(plip.energy(), 1.25);
        const std::unique_ptr<Creature> child = plip.replicate();
        QCOMPARE(plip.energy(), 0.625);
        QCOMPARE(child->energy(), 0.625);

        Plip nearMaxEnergyPlip(1.9);
        nearMaxEnergyPlip.stay(random);
        QVERIFY(nearMaxEnergyPlip.energy() == 2);
    }

    void clorusActionsUpdateEnergy()
    {
        JavaRandom random;
        Clorus clorus(2);
        QCOMPARE(clorus.name(), "clorus");
        clorus.move();
        QCOMPARE(clorus.energy(), 1.97);
        clorus.stay(random);
        QCOMPARE(clorus.energy(), 1.96);
        clorus.attack(Plip(2));
        QCOMPARE(clorus.energy(), 3.96);
        QCOMPARE(clorus.replicate()->energy(), 1.98);
    }

    void colorsMatchHandout()
    {
        const auto makeRgb = [](Rgb red, Rgb green, Rgb blue) {
            return red << 16 | green << 8 | blue;
        };
        QCOMPARE(Plip(0).color(), makeRgb(99, 63, 76));
        QCOMPARE(Plip(1).color(), makeRgb(99, 159, 76));
        QCOMPARE(Plip(2).color(), makeRgb(99, 255, 76));
        QCOMPARE(Clorus(7).color(), makeRgb(34, 0, 231));
        QCOMPARE(SampleCreature().color(), makeRgb(155, 61, 76));
    }

    void rulesApplyInOrder_data()
    {
        QTest::addColumn<char>("creatureSymbol");
        QTest::addColumn<double>("energy");
        QTest::addColumn<QByteArray>("neighbors");
        QTest::addColumn<QString>("action");
        QTest::newRow("no room before replicating") << 'p' << 2.0 << QByteArray("c#pp") << "STAY";
        QTest::newRow("replicating before fleeing")
            << 'p' << 1.01 << QByteArray("cc.c") << "REPLICATE LEFT";
        QTest::newRow("exactly 1 is not enough") << 'p' << 1.0 << QByteArray("....") << "STAY";
        QTest::newRow("no room before attacking") << 'c' << 1.0 << QByteArray("pppp") << "STAY";
        QTest::newRow("attacking before replicating")
            << 'c' << 5.0 << QByteArray(".p..") << "ATTACK BOTTOM";
        QTest::newRow("replicating before moving")
            << 'c' << 1.01 << QByteArray("sc#.") << "REPLICATE RIGHT";
        QTest::newRow("moving") << 'c' << 1.0 << QByteArray(".sc#") << "MOVE TOP";
        QTest::newRow("the one way out") << 's' << 1.0 << QByteArray("##.#") << "MOVE LEFT";
    }

    void rulesApplyInOrder()
    {
        QFETCH(const char, creatureSymbol);
        QFETCH(const double, energy);
        QFETCH(const QByteArray, neighbors);
        const auto rules = makeHugLifeRules();
        const std::unique_ptr<Creature> creature =
            rules->getPrototype(rules->findTypeIndex(creatureSymbol)).clone();
        creature->setEnergy(energy);
        JavaRandom random(1);
        for (int trial = 0; trial < 20; ++trial)
            QTEST(formatTestAction(creature->chooseAction(makeNeighborNames(neighbors), random)),
                  "action");
    }

    void plipFleesHalfOfTrialsInUniformDirection()
    {
        Plip plip(1);
        JavaRandom random(5);
        const NeighborNames neighbors = makeNeighborNames(".cc.");
        QMap<QString, int> actionCounts;
        for (int trial = 0; trial < 10'000; ++trial)
            ++actionCounts[formatTestAction(plip.chooseAction(neighbors, random))];
        QCOMPARE(actionCounts.keys(), (QStringList{"MOVE RIGHT", "MOVE TOP", "STAY"}));
        QVERIFY(std::abs(actionCounts["STAY"] - 5000) < 200);
        QVERIFY(std::abs(actionCounts["MOVE TOP"] - 2500) < 180);
    }
};

MEADOW_TEST(CreaturesTest)

} // namespace meadow::test

#include "creatures_test.moc"
