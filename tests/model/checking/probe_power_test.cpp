#include "model/assignment/assignment.h"
#include "model/checking/probe_plan.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <random>

namespace meadow::test {

/// Tests detection of the minimum probability deviation that docs/checking.md specifies.
class ProbePowerTest : public QObject
{
    Q_OBJECT

    /// Maps the neighbor names to the probability of fleeing and a weight for each direction.
    using Behavior = std::function<std::pair<double, std::array<double, 4>>(const QStringList &)>;

    /// Returns the analysis of harness output sampled from `behavior`, for the planned choices in
    /// which a Plip can flee.
    static AnalysisReport simulateProbe(const Behavior &behavior, unsigned seed)
    {
        static const QStringList plan =
            QString(planCreatureProbe(getEditions(), 0, 1000)).split('\n');
        std::mt19937 random(seed);
        QString report;
        for (const QString &command : plan) {
            const QStringList fields = command.split('\t');
            const QStringList names = fields.value(2).split(',');
            if (fields.first() != "choose" || fields.at(1).toDouble() >= 1
                || !names.contains("clorus") || !names.contains("empty"))
                continue;
            const auto addRecord = [&](const QString &action, int count) {
                if (count > 0)
                    report += QString("Plip\tchoose\t%1\t%2\t%3\t%1\t%4\n")
                                  .arg(fields.at(1), fields.at(2), action)
                                  .arg(count);
            };
            auto [probability, weights] = behavior(names);
            int moveCount = std::binomial_distribution(fields.at(3).toInt(), probability)(random);
            addRecord("STAY\t-", fields.at(3).toInt() - moveCount);
            for (int directionIndex = 0; directionIndex < 4; ++directionIndex)
                weights.at(directionIndex) *= names.at(directionIndex) == "empty" ? 1 : 0;
            for (int directionIndex = 0; directionIndex < 4 && moveCount > 0; ++directionIndex) {
                const int count = std::binomial_distribution(
                    moveCount,
                    weights.at(directionIndex)
                        / std::reduce(weights.begin() + directionIndex, weights.end()))(random);
                addRecord("MOVE\t" + getKeyword(allDirections.at(directionIndex)), count);
                moveCount -= count;
            }
        }
        return compareOutputs({{.pastedText = report, .isProbe = true}}, getEditions().front());
    }

private slots:
    void unbiasedCreatureHasNoFindings()
    {
        for (unsigned seed = 0; seed < 20; ++seed)
            QCOMPARE(joinFindingTexts(simulateProbe(
                         [](const QStringList &) {
                             return std::pair(0.5, std::array{1.0, 1.0, 1.0, 1.0});
                         },
                         seed)),
                     "");
    }

    void fivePointBiasInAnyClassIsDetected()
    {
        const QStringList names{"clorus", "empty", "impassible", "plip", "samplecreature"};
        unsigned seed = 0;
        for (qsizetype firstIndex = 0; firstIndex < names.size(); ++firstIndex) {
            for (const QString &secondName : names.mid(firstIndex)) {
                const QStringList faultyClass{"clorus", "empty", names.at(firstIndex), secondName};
                const double faultyProbability = ++seed % 2 == 0 ? 0.45 : 0.55;
                const AnalysisReport report = simulateProbe(
                    [&](const QStringList &neighbors) {
                        return std::pair(std::ranges::is_permutation(neighbors, faultyClass)
                                             ? faultyProbability
                                             : 0.5,
                                         std::array{1.0, 1.0, 1.0, 1.0});
                    },
                    seed);
                VERIFY_CONTAINS(joinFindingTexts(report), "should happen 50%");
            }
        }
        QCOMPARE(seed, 15);
    }

    void fivePointBiasInOneDirectionIsDetected()
    {
        for (unsigned seed = 0; seed < 5; ++seed) {
            const AnalysisReport report = simulateProbe(
                [](const QStringList &neighbors) {
                    const bool isFaulty = neighbors.count("empty") == 2
                                          && neighbors.at(0) == "empty"
                                          && neighbors.at(3) == "empty";
                    return std::pair(0.5, isFaulty ? std::array{0.55, 0.0, 0.0, 0.45}
                                                   : std::array{1.0, 1.0, 1.0, 1.0});
                },
                seed);
            VERIFY_CONTAINS(joinFindingTexts(report), "directions of a Plip's MOVE are not random");
        }
    }

    void probeReportSubmittedAsTraceFails()
    {
        QCOMPARE(
            compareOutputs({{.pastedText = "Plip\tnew\t1\tplip\t?\nend\n", .isRequiredRun = true}},
                           getEditions().front())
                .verdict,
            AnalysisReport::Verdict::Failed);
    }
};

MEADOW_TEST(ProbePowerTest)

} // namespace meadow::test

#include "probe_power_test.moc"
