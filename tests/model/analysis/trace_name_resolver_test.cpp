#include "model/analysis/trace/trace_name_resolver.h"
#include "model/huglife/builtin_creatures.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class TraceNameResolverTest : public QObject
{
    Q_OBJECT

    /// Returns a trace of three tics: a Plip next to a Clorus, the Clorus next to the Plip, and a
    /// Plip with no adjacent creature. The Clorus class reports `clorusName`.
    static Trace makeTrace(const QString &clorusName)
    {
        LineReader input(
            "a.trace",
            QString(
                "# cycle class name x y top bottom left right before action dir afterChoose after childOrPrey rgb\n"
                "1 Plip plip 1 1 %1 empty empty empty 0.5 MOVE LEFT 0.5 0.35 - 99,96,76\n"
                "1 Clorus %1 1 2 empty plip empty empty 1.0 ATTACK BOTTOM 1.0 1.5 0.5 34,0,231\n"
                "1 Plip plip 5 5 empty empty empty empty 0.5 STAY - 0.5 0.7 - 99,130,76\n")
                .arg(clorusName));
        return readTrace(input);
    }

    std::shared_ptr<const HugLifeRuleSet> m_rules = makeHugLifeRules();

private slots:
    void ticIsAmbiguousOnlyNextToSharedName_data()
    {
        QTest::addColumn<QString>("clorusName");
        QTest::addColumn<QList<bool>>("expectedFlags");
        QTest::newRow("correct name") << "clorus" << QList{false, false, false};
        QTest::newRow("unique wrong name") << "Clorus" << QList{false, false, false};
        QTest::newRow("name of the other species") << "plip" << QList{true, true, false};
        QTest::newRow("name of an empty cell") << "empty" << QList{true, true, true};
    }

    void ticIsAmbiguousOnlyNextToSharedName()
    {
        QFETCH(const QString, clorusName);
        const Trace trace = makeTrace(clorusName);
        const TraceNameResolver resolver(trace, *m_rules);
        QList<bool> flags;
        for (const TraceRecord &record : trace.records)
            flags += resolver.isAmbiguous(record);
        QTEST(flags, "expectedFlags");
        QCOMPARE(resolver.resolveClass(trace.records.at(1).classNameIndex),
                 m_rules->findTypeIndex('c'));
    }

    void uniqueWrongNameResolvesToItsClass()
    {
        const Trace trace = makeTrace("hunter");
        const TraceNameResolver resolver(trace, *m_rules);
        QCOMPARE(resolver.getNeighborTypeIndices(trace.records.at(0)).front(),
                 m_rules->findTypeIndex('c'));
        QVERIFY(resolver.hasMisnamedNeighbor(trace.records.at(0)));
        QVERIFY(!resolver.hasMisnamedNeighbor(trace.records.at(1)));
    }
};

MEADOW_TEST(TraceNameResolverTest)

} // namespace meadow::test

#include "trace_name_resolver_test.moc"
