#include "model/analysis/inference/rule_search.h"
#include "model/automaton/builtin_species.h"
#include "tests/support/inference_fixtures.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

/// The observations are exhaustive, so every solution is equivalent to the mutant.
class RuleSearchTest : public QObject
{
    Q_OBJECT

    /// Returns the result of `studentRules` for every combination of 8 neighbors and, for an
    /// animal, every age up to 6.
    static std::vector<Observation> enumerateObservations(const AutomatonRuleSet &studentRules,
                                                          int typeIndex)
    {
        std::vector<Observation> observations;
        const int ageCount = studentRules.getSpecies(typeIndex).isAnimal() ? 7 : 1;
        for (int index = 0; index < 9 * 9 * 9; ++index) {
            const auto foxCount = static_cast<quint8>(index / 81);
            const auto rabbitCount = static_cast<quint8>(index / 9 % 9);
            const auto grassCount = static_cast<quint8>(index % 9);
            const int emptyCount = 8 - foxCount - rabbitCount - grassCount;
            for (int age = 0; age < ageCount && emptyCount >= 0; ++age) {
                for (const bool isInitialOccupant : {false, true}) {
                    Observation observation{
                        {foxCount, rabbitCount, grassCount, static_cast<quint8>(emptyCount)},
                        age,
                        isInitialOccupant,
                        0,
                        1};
                    observation.nextTypeIndex =
                        observation.evaluateRules(studentRules, typeIndex).second;
                    observations.push_back(observation);
                }
            }
        }
        return observations;
    }

    static std::vector<MutatedSpeciesRules>
    searchForMutant(const QList<std::pair<QString, QString>> &replacements, int typeIndex,
                    SearchLimits limits = {1, 100}, qint64 workBudget = 100'000'000)
    {
        const auto reference = makeFoxesRules();
        PredicateTable predicates(*reference);
        SearchBudget budget{workBudget};
        return searchRules(*reference, typeIndex,
                           enumerateObservations(*makeFoxesMutant(replacements), typeIndex),
                           predicates, limits, budget);
    }

private slots:
    void singleMutationIsRecovered_data()
    {
        QTest::addColumn<int>("typeIndex");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("expectedRules");
        QTest::addColumn<int>("expectedCost");
        const auto addRow = [](const char *name, int typeIndex, const char *from, const char *to,
                               const char *rules, int cost) {
            QTest::newRow(name) << typeIndex << from << to << rules << cost;
        };
        addRow("equivalent", EmptyIndex, "#G>4", "#G>=5",
               "#R>2 -> X; #G>4 -> R; #G>0 -> G; else -> .", 0);
        addRow("boundary", RabbitIndex, "#X>=#R", "#X>#R",
               "#G<1 -> .; #X>#R -> .; age>=3 -> .; else -> R", 10);
        addRow("missing rule", FoxIndex, "#X>5", "#X>8", "#R<1 -> .; age>=5 -> .; else -> X", 10);
        addRow("threshold", FoxIndex, "age>=5", "age>=4",
               "#X>5 -> .; #R<1 -> .; age>=4 -> .; else -> X", 11);
        addRow("factor", GrassIndex, "#G>2*#R", "2*#G>#R", "2*#G>#R -> R; #G>#R -> G; else -> .",
               12);
        addRow("order", EmptyIndex, "#R>2", "#R>2 and #G<5",
               "#G>4 -> R; #R>2 -> X; #G>0 -> G; else -> .", 12);
        addRow("species", EmptyIndex, "#R>2", "#X>2", "#X>2 -> X; #G>4 -> R; #G>0 -> G; else -> .",
               13);
        addRow("added operand", RabbitIndex, "#X>=#R", "#X>=#R and #X>0",
               "#G<1 -> .; #X>=#R and #X>0 -> .; age>=3 -> .; else -> R", 17);
    }

    void singleMutationIsRecovered()
    {
        QFETCH(const int, typeIndex);
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        const MutatedSpeciesRules best = searchForMutant({{from, to}}, typeIndex).front();
        QTEST(formatSpeciesRules(best), "expectedRules");
        QTEST(best.cost, "expectedCost");
        QCOMPARE(best.mismatchCount, 0);
    }

    void tiedSolutionsFollowInCostOrder()
    {
        QStringList solutions;
        for (const MutatedSpeciesRules &solution : searchForMutant({{"#G>4", "#G>3"}}, EmptyIndex))
            solutions += QString::number(solution.cost) + ": " + formatSpeciesRules(solution);
        QCOMPARE(solutions, (QStringList{"10: #R>2 -> X; #G>=4 -> R; #G>0 -> G; else -> .",
                                         "11: #R>2 -> X; #G>3 -> R; #G>0 -> G; else -> ."}));
    }

    void birthAgeOffsetIsRecovered()
    {
        const MutatedSpeciesRules best =
            searchForMutant({{"symbol = \"R\"", "symbol = \"R\"\nbirth_age = 1\nstart_age = 0"}},
                            RabbitIndex)
                .front();
        QCOMPARE(formatSpeciesRules(best), "#G<1 -> .; #X>=#R -> .; age>=3 -> .; else -> R");
        QCOMPARE(std::pair(best.birthAgeOffset, best.initialAgeOffset), std::pair(1, 0));
        QCOMPARE(best.cost, 13);
    }

    void maxMutationCountLimitsSearchDepth()
    {
        const QList<std::pair<QString, QString>> replacements{{"#R>2", "#R>=2"}, {"#G>0", "#G>1"}};
        const MutatedSpeciesRules partial =
            searchForMutant(replacements, EmptyIndex, {1, 100}).front();
        QCOMPARE(formatSpeciesRules(partial), "#R>=2 -> X; #G>4 -> R; #G>0 -> G; else -> .");
        // The mismatches are #G==1 with #R==0 (8 values of #X) or #R==1 (7 values), for newborns
        // and initial occupants.
        QCOMPARE(partial.mismatchCount, 2 * 15);

        const MutatedSpeciesRules best =
            searchForMutant(replacements, EmptyIndex, {2, 100}).front();
        QCOMPARE(formatSpeciesRules(best), "#R>=2 -> X; #G>4 -> R; #G>1 -> G; else -> .");
        QCOMPARE(std::pair(best.cost, best.mismatchCount), std::pair(21, 0));
    }

    void referenceIsReturnedIfCostOrWorkIsExhausted()
    {
        for (const auto &[maxCost, workBudget] : {std::pair(9, 1'000'000), std::pair(100, 0)}) {
            const MutatedSpeciesRules best =
                searchForMutant({{"#G>0", "#G>1"}}, EmptyIndex, {1, maxCost}, workBudget).front();
            // The mismatches are #G==1 with #R from 0 to 2 (8, 7 and 6 values of #X), for newborns
            // and initial occupants.
            QCOMPARE(std::pair(best.cost, best.mismatchCount), std::pair(0, 2 * 21));
        }
    }
};

MEADOW_TEST(RuleSearchTest)

} // namespace meadow::test

#include "rule_search_test.moc"
