#include "model/automaton/builtin_species.h"
#include "model/simulation/series_downsampling.h"
#include "model/simulation/time_series.h"
#include "tests/support/generators.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <rapidcheck.h>

namespace meadow::test {

class TimelineTest : public QObject
{
    Q_OBJECT

private slots:
    void seekStaysWithinMemoryBudget()
    {
        const RunConfig config{makeFoxesRules(), 200, 300, 9};
        QStringList grids;
        for (const auto state = config.makeInitialState(); state->getCycle() <= config.cycleCount;
             state->stepCycle())
            grids += formatGridText(*state);

        const qsizetype budgetBytes = 5 * config.makeInitialState()->estimateByteSize();
        Timeline timeline(config, budgetBytes);
        QVERIFY(rc::check([&] {
            const int cycle = generateInt(0, config.cycleCount);
            RC_ASSERT(formatGridText(timeline.computeTransition({cycle})->getCurrentState())
                      == grids.at(cycle));
            RC_ASSERT(timeline.getKeyframeByteCount() <= budgetBytes);
        }));
        QVERIFY(timeline.getKeyframeByteCount() > budgetBytes / 2);
    }

    void seekCanBeCancelled()
    {
        Timeline timeline({makeFoxesRules(), 30, 1000, 1});
        QVERIFY_THROWS_EXCEPTION(
            CancelledException,
            timeline.computeTransition(
                {1000}, ProgressReporter([](double fraction) { return fraction < 0.5; })));
        QCOMPARE(timeline.computeTransition({1000})->getTime().cycle, 1000);
    }

    void timeSeriesRangeQueryMatchesLinearScan()
    {
        QVERIFY(rc::check([] {
            TimeSeries series;
            JavaRandom random(generateSeed());
            for (int remainingCount = generateInt(1, 700); remainingCount > 0; --remainingCount)
                series.appendValue(random.nextFloat());
            const int first = generateInt(0, series.getSize());
            const int end = generateInt(first, series.getSize());
            TimeSeries::MinMax expected;
            for (int cycle = first; cycle < end; ++cycle)
                expected.includeRange({series.getValue(cycle), series.getValue(cycle)});
            RC_ASSERT(series.computeMinMax(first, end) == expected);
        }));
    }

    void downsamplingPreservesPeak()
    {
        TimeSeries series;
        for (int cycle = 0; cycle < 100'000; ++cycle)
            series.appendValue(cycle == 54'321 ? 99.0F : 1.0F);
        const QList<QPointF> points =
            downsampleSeries(series, series.getSize(), series.getSize(), 100);
        QCOMPARE(points.size(), 101);
        QVERIFY(points.contains(QPointF(54'000, 99)));
    }
};

MEADOW_TEST(TimelineTest)

} // namespace meadow::test

#include "timeline_test.moc"
