#include "model/automaton/automaton_state.h"
#include "model/automaton/builtin_species.h"
#include "model/automaton/simd/tiled_stepper.h"
#include "tests/support/generators.h"
#include "tests/support/reference_automaton.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <rapidcheck.h>

namespace meadow::test {

class StepperTest : public QObject
{
    Q_OBJECT

    static bool matchesReferenceAutomaton(const std::shared_ptr<const AutomatonRuleSet> &rules,
                                          int size, int cycleCount, qint64 seed)
    {
        const auto state = RunConfig{rules, size, cycleCount, seed}.makeInitialState();
        ReferenceAutomaton reference(*rules, *state);
        while (state->getCycle() < cycleCount && formatGridText(*state) == reference.formatGrid()) {
            state->stepCycle();
            reference.stepCycle();
        }
        return formatGridText(*state) == reference.formatGrid();
    }

    static std::shared_ptr<const AutomatonRuleSet> makeSingleSpeciesRules(const char *condition,
                                                                          RuleAction action)
    {
        const Species species{.cellType = CellType{"a", {}, 'A'},
                              .initialFraction = 1,
                              .rules = {{condition, action}, {"else", RuleAction::makeAge()}}};
        const Species emptySpecies{.cellType = Empty().getSpecies().cellType,
                                   .rules = {{"else", RuleAction::makeStay()}}};
        return std::make_shared<AutomatonRuleSet>(
            RuleSet::Metadata(),
            std::vector{RuleBasedLiving(species), RuleBasedLiving(emptySpecies)});
    }

private slots:
    void foxesRulesMatchReference()
    {
        QVERIFY(makeFoxesRules()->getCompiledRules().has_value());
        QVERIFY(rc::check([] {
            RC_ASSERT(matchesReferenceAutomaton(makeFoxesRules(), generateInt(1, 24), 10,
                                                generateSeed()));
        }));
    }

    void randomRulesMatchReference()
    {
        QVERIFY(rc::check([] {
            const auto rules = generateAutomatonRules();
            RC_ASSERT(rules->getCompiledRules().has_value());
            RC_ASSERT(matchesReferenceAutomaton(rules, generateInt(1, 18), 8, generateSeed()));
        }));
    }

    void extremeConstantsMatchReference_data()
    {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<bool>("isCompilable");
        QTest::newRow("every state") << "age>=252" << true;
        QTest::newRow("weights") << "999999*#A+1000000*age>777777*#.+1000000*#A+1000000" << true;
        QStringList comparisons;
        for (int weight = 999'000; weight < 1'000'000; ++weight)
            comparisons += QString("%1*#.>%2*#A").arg(weight).arg(weight - 2);
        QTest::newRow("too much to compile") << comparisons.join(" and ") << false;
    }

    void extremeConstantsMatchReference()
    {
        QFETCH(const QString, condition);
        QFETCH(const bool, isCompilable);
        const auto rules =
            makeSingleSpeciesRules(qPrintable(condition), RuleAction::makeBecome('.'));
        QCOMPARE(rules->getCompiledRules().has_value(), isCompilable);
        QVERIFY(matchesReferenceAutomaton(rules, 9, 260, 1));
    }

    void everyInstructionSetMatchesReference()
    {
        const auto rules = makeFoxesRules();
        const StateTable &states = rules->getStateTable();
        for (const int size : {15, 64, 65, 130}) {
            const AutomatonState initialState(*rules, {rules, size, 3, size});
            ReferenceAutomaton reference(*rules, initialState);
            std::vector<CellState> sourceCells(size * size);
            for (int index = 0; index < size * size; ++index)
                sourceCells[index] = initialState.getCellState(Position::fromIndex(index, size));
            for (int step = 0; step < 3; ++step)
                reference.stepCycle();
            for (const SimdKernels &kernels : getSimdKernels()) {
                std::vector<CellState> targetCells(sourceCells.size());
                QByteArray text(std::ssize(sourceCells), '?');
                QCOMPARE(stepTiles(kernels, rules->getCompiledRules().value_or(CompiledRules()),
                                   rules->getOptions(), size, sourceCells.data(),
                                   targetCells.data(), 3),
                         3);
                kernels.mapStatesToSymbols(targetCells, states.getSymbolRanges(), text.data());
                QVERIFY2(text == reference.formatGrid().remove('/'), kernels.name);
                QCOMPARE(kernels.countInRange(targetCells, states.getStateRange(0)),
                         text.count('X'));
            }
        }
    }

    void batchedStepsMatchSingleSteps()
    {
        QVERIFY(rc::check([] {
            const RunConfig config{generateAutomatonRules(),
                                   generateInt(0, 9) == 0 ? generateInt(512, 1010)
                                                          : generateInt(1, 40),
                                   generateInt(1, 50), generateSeed()};
            const auto &rules = static_cast<const AutomatonRuleSet &>(*config.rules);
            RC_PRE(config.size < 100 || !rules.getOptions().firstInPlaceCycle);
            const auto batchedState = config.makeInitialState();
            const auto singleStepState = config.makeInitialState();
            batchedState->stepToCycle(config.cycleCount);
            while (singleStepState->getCycle() < config.cycleCount)
                singleStepState->stepCycle();
            RC_ASSERT(formatGridText(*batchedState) == formatGridText(*singleStepState));
            RC_ASSERT(batchedState->getSteadyStateCycle()
                      == singleStepState->getSteadyStateCycle());
        }));
    }

    void tiledInitializationMatchesSequential()
    {
        const auto initialState = RunConfig{makeFoxesRules(), 700, 0, -3}.makeInitialState();
        JavaRandom random(-3);
        for (int index = 0; index < 698 * 698; ++index) {
            const double randomValue = random.nextDouble();
            QCOMPARE(
                initialState->getCell(Position::fromIndex(index, 698) + Position{1, 1}).typeIndex,
                (randomValue >= 0.1) + (randomValue >= 0.3) + (randomValue >= 0.6));
        }
    }

    void parallelTilesMatchReference()
    {
        using BoundaryMode = AutomatonOptions::BoundaryMode;
        for (const BoundaryMode boundaryMode :
             {BoundaryMode::Empty, BoundaryMode::Live, BoundaryMode::Wrap}) {
            const auto rules = std::make_shared<AutomatonRuleSet>(
                RuleSet::Metadata(),
                std::vector<RuleBasedLiving>{Fox(), Rabbit(), Grass(), Empty()},
                AutomatonOptions{.boundaryMode = boundaryMode});
            QVERIFY(matchesReferenceAutomaton(rules, 520, 2, 5));
        }
    }

    void explanationMatchesTransition()
    {
        QVERIFY(rc::check([] {
            const auto rules = generateAutomatonRules();
            const int size = generateInt(3, 6);
            const auto transition =
                computeTransitionAt({rules, size, 3, generateSeed()}, {generateInt(0, 3)});
            for (int index = 0; index < size * size; ++index) {
                const Position position = Position::fromIndex(index, size);
                const QString symbol =
                    rules->getCellTypes()
                        .at(transition->getCurrentState().getCell(position).typeIndex)
                        .getSymbolString();
                const CellExplanation explanation = transition->explainCell(position);
                for (const RuleEvaluation &evaluation :
                     explanation.decisions.first().ruleEvaluations) {
                    if (evaluation.status != RuleEvaluation::Status::True)
                        continue;
                    const bool isSurvivor = evaluation.action.size() > 1;
                    const bool isConsistent =
                        isSurvivor ? !transition->isChanged(position) : evaluation.action == symbol;
                    RC_ASSERT(isConsistent);
                }
            }
        }));
    }

    void equalContextsHaveEqualExplanations()
    {
        int repeatCount = 0;
        QVERIFY(rc::check([&] {
            const int size = generateInt(3, 10);
            const auto transition = computeTransitionAt(
                {generateAutomatonRules(), size, 3, generateSeed()}, {generateInt(1, 3)});
            QHash<quint64, QStringList> messagesByContext;
            for (int index = 0; index < size * size; ++index) {
                const Position position = Position::fromIndex(index, size);
                const std::optional<quint64> contextKey = transition->getExplanationKey(position);
                if (!contextKey)
                    continue;
                QStringList messages = transition->explainCell(position).formatLines();
                messages.first().remove(transition->getCurrentState().formatCellPosition(position));
                repeatCount += messagesByContext.contains(*contextKey) ? 1 : 0;
                RC_ASSERT(messagesByContext.value(*contextKey, messages) == messages);
                messagesByContext.insert(*contextKey, messages);
            }
        }));
        QVERIFY(repeatCount > 100);
    }

    void saturatedAgeHasPlusSuffix()
    {
        const RunConfig config{
            makeSingleSpeciesRules("age>=5 and #A>0", RuleAction::makeBecome('.')), 3, 9, 1};
        QCOMPARE(computeTransitionAt(config, {5})->getCurrentState().formatAttribute({1, 1}), "5");
        QCOMPARE(computeTransitionAt(config, {9})->getCurrentState().formatAttribute({1, 1}), "6+");
    }

    void moreThan255StatesAreRejected()
    {
        QCOMPARE(captureErrorMessage(
                     [] { makeSingleSpeciesRules("age>=252", RuleAction::makeBecome('.')); }),
                 "");
        VERIFY_CONTAINS(captureErrorMessage([] {
                            makeSingleSpeciesRules("age>=253", RuleAction::makeBecome('.'));
                        }),
                        "at most 255 states");
    }
};

MEADOW_TEST(StepperTest)

} // namespace meadow::test

#include "stepper_test.moc"
