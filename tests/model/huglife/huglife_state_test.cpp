#include "model/huglife/builtin_creatures.h"
#include "model/huglife/energy_equation_formatter.h"
#include "model/session/rule_edit_session.h"
#include "model/sweep/sweep_parameter.h"
#include "tests/support/generators.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <rapidcheck.h>

namespace meadow::test {

/// A Creature subclass with no rule list, as in the handout. chooseAction() always returns the
/// constructor's `action`.
class FixedActionCreature final : public Creature
{
public:
    explicit FixedActionCreature(Action action)
        : m_action(action)
    {
    }

    const CellType &getCellType() const override
    {
        static const CellType muleType{"mule", "mules", 'm', 0x886644, "deer"};
        return muleType;
    }
    Action chooseAction(const NeighborNames &, JavaRandom &) override { return m_action; }
    void move() override { setEnergy(energy() - 0.25); }
    void stay(JavaRandom &) override {}
    void attack(const Creature &) override {}
    std::unique_ptr<Creature> replicate() override { return nullptr; }
    std::unique_ptr<Creature> clone() const override
    {
        return std::make_unique<FixedActionCreature>(*this);
    }

private:
    Action m_action;
};

class HugLifeStateTest : public QObject
{
    Q_OBJECT

    std::shared_ptr<const HugLifeRuleSet> m_rules = makeHugLifeRules();

    RunConfig generateConfig() const
    {
        const auto generateDensity = [] { return generateInt(0, 25) / 100.0; };
        return {m_rules,
                generateInt(1, 12),
                30,
                generateSeed(),
                nullptr,
                {{'p', generateDensity()},
                 {'c', generateDensity()},
                 {'s', generateDensity()},
                 {'#', generateDensity()}}};
    }

    static RunConfig makeFixedActionConfig(Action action)
    {
        const auto rules = std::make_shared<HugLifeRuleSet>(
            RuleSet::Metadata(),
            HugLifeRuleSet::Prototypes{std::make_shared<FixedActionCreature>(action),
                                       std::make_shared<Plip>()});
        return makeConfigFromWorld(rules, "3\nmule 0 0\nplip 2 2\nimpassible 1 0");
    }

    static double computeTotalEnergy(const SimulationState &state)
    {
        double total = 0;
        for (const Placement &placement : state.toInitialState().placements)
            total += placement.attribute.value_or(0);
        return total;
    }

private slots:
    void creatureWithoutRulesHasNoEditableParameters()
    {
        const RunConfig config = makeFixedActionConfig({ActionType::Stay});
        QCOMPARE(SweepParameter::listParameters(config).size(), 1);
        RuleEditSession editor;
        editor.loadRules(config.rules, {});
        VERIFY_CONTAINS(editor.getText(), "no list of rules");
    }
    void everyCreatureIsQueuedExactlyOnce()
    {
        QVERIFY(rc::check([this] {
            const auto transition =
                computeTransitionAt(generateConfig(), {generateInt(1, 30), generateInt(0, 40)});
            const SimulationState &state = transition->getCurrentState();
            const QueueSnapshot queue = state.getQueueSnapshot(INT_MAX).value_or(QueueSnapshot());
            QSet<qint64> creatureIds;
            for (const Position position : queue.positions)
                creatureIds += state.findCreature(position).value_or(CreatureIdentity()).id;
            RC_ASSERT(!creatureIds.contains(0));
            RC_ASSERT(creatureIds.size() == queue.positions.size());
            RC_ASSERT(formatGridText(state).count(QRegularExpression("[pcs]"))
                      == queue.positions.size());
        }));
    }

    void replicationAndAttackConserveEnergy()
    {
        int checkedCount = 0;
        QVERIFY(rc::check([&] {
            Timeline timeline(generateConfig());
            const int cycle = generateInt(1, 6);
            const auto cycleTransition = timeline.computeTransition({cycle});
            for (int tic = 1; tic <= std::ssize(cycleTransition->getTics()); ++tic) {
                if (!cycleTransition->getTics()[tic - 1].hasOther())
                    continue;
                const auto transition = timeline.computeTransition({cycle, tic});
                RC_ASSERT(std::abs(computeTotalEnergy(transition->getCurrentState())
                                   - computeTotalEnergy(*transition->getPreviousState()))
                          < 1e-9);
                ++checkedCount;
            }
        }));
        QVERIFY(checkedCount > 200);
    }

    void randomSeeksMatchSequentialRun()
    {
        QVERIFY(rc::check([this] {
            const RunConfig config = generateConfig();
            Timeline timeline(config, 1);
            for (int seekIndex = 0; seekIndex < 4; ++seekIndex)
                timeline.computeTransition({generateInt(0, 30), generateInt(0, 9)});
            const auto sequentialState = config.makeInitialState();
            sequentialState->stepToCycle(generateInt(1, 30));
            RC_ASSERT(
                timeline.computeTransition({sequentialState->getCycle(), SimulationTime::lastTic})
                    ->getCurrentState()
                    .toInitialState()
                == sequentialState->toInitialState());
        }));
    }

    void childIsQueuedBeforeParentAndHasParentId()
    {
        const auto transition = computeTransitionAt(
            makeConfigFromWorld(m_rules, "2\nplip 0 0 1.5\nimpassible 0 1"), {1});
        const QueueSnapshot queue =
            transition->getCurrentState().getQueueSnapshot(9).value_or(QueueSnapshot());
        QVERIFY(queue.positions == (QList<Position>{{1, 1}, {1, 0}}));
        QVERIFY(transition->getCurrentState().findCreature({1, 1})
                == (CreatureIdentity{2, 1, 1, 0}));
        QCOMPARE(transition->getTics().size(), 1U);
    }

    void attackIsExplained()
    {
        const auto transition = computeTransitionAt(
            makeConfigFromWorld(m_rules, "3\nplip 1 2 0.65\nclorus 1 1 0.91"), {1});
        const CellExplanation explanation = transition->explainCell({0, 1});
        QCOMPARE(explanation.title, "Why clorus 2 ate plip 1 at (1,2) (2 tics here, latest first)");
        const DecisionExplanation &attackDecision = explanation.decisions.first();
        QCOMPARE(formatRuleEvaluations(attackDecision),
                 (QStringList{"no #empty<1: 3 empty squares are nearby.",
                              "yes #plip>0: 1 plip is nearby. The clorus attacks.",
                              "- energy>1:", "- else:"}));
        QCOMPARE(attackDecision.notes,
                 (QStringList{"It can only choose TOP, but still calls nextInt(1).",
                              "It eats plip 1 at (1,2), whose energy was 0.85.",
                              "Energy: 0.91 + 0.85 = 1.76."}));
        QCOMPARE(
            attackDecision.annotation,
            "at (1,1) clorus ATTACK TOP because not(#empty<1) but #plip>0; energy 0.91+0.85=1.76");
        VERIFY_CONTAINS(formatRuleEvaluations(explanation.decisions.last()).at(2),
                        "The random number is 0.7309; this rule needs less than 0.5.");
    }

    void starvationIsExplained()
    {
        const RunConfig config = makeConfigFromWorld(m_rules, "1\nclorus 0 0 0.005");
        VERIFY_CONTAINS(
            computeTransitionAt(config, {1})->explainCell({}).decisions.first().notes.join(' '),
            "0.005 - 0.010 = -0.005. That is below 0");
        const CellExplanation explanation = computeTransitionAt(config, {2})->explainCell({});
        QCOMPARE(explanation.title, "Why clorus 1 starved at (0,0)");
        QCOMPARE(
            formatRuleEvaluations(explanation.decisions.first()),
            QStringList{
                "yes energy<0: Its energy is -0.01, which is less than 0. The clorus starves."});
    }

    void formattedEnergyEquationIsConsistent()
    {
        const auto makeEquation = [](ActionType action, double energyBefore, double energyAfter) {
            return EnergyEquationFormatter(
                {.energyBefore = energyBefore, .energyAfter = energyAfter, .action = action},
                &Plip().getSpecies()->energyParameters);
        };
        QCOMPARE(makeEquation(ActionType::Move, 1.2, 1.2 - 0.15).formatSpaced(),
                 "1.20 - 0.15 = 1.05");
        QCOMPARE(makeEquation(ActionType::Replicate, 1.05, 0.525).formatSpaced(),
                 "1.050 - 0.525 = 0.525");
        QCOMPARE(makeEquation(ActionType::Move, 0.14999999999999994, 0.14999999999999994 - 0.15)
                     .formatSpaced(),
                 "0.15 - 0.15 = -5.55e-17");
        QCOMPARE(makeEquation(ActionType::Move, 1.0 / 3, 1.0 / 3 - 0.15).formatSpaced(),
                 "0.333333 - 0.150000 ≈ 0.183333");
        QCOMPARE(makeEquation(ActionType::Stay, 1.9, 2).formatCompact(), "1.9+0.2=2.1 held to 2");
    }

    void fullPlipWorldReachesSteadyState()
    {
        const auto state = makeConfigFromWorld(m_rules, "1\nplip 0 0").makeInitialState();
        state->stepToCycle(1'000'000'000);
        QCOMPARE(state->getSteadyStateCycle().value_or(0), 6);
    }

    void customCreatureCanTargetLocation()
    {
        const auto transition =
            computeTransitionAt(makeFixedActionConfig({ActionType::Move, Location{2, 1}}), {1});
        QCOMPARE(formatGridText(transition->getCurrentState()), "..p/..m/.#.");
        QCOMPARE(transition->describeChange(0).annotation, "mule MOVE (2,1); energy 1-0.25=0.75");
        QCOMPARE(formatGridText(computeTransitionAt(makeFixedActionConfig({ActionType::Die}), {1})
                                    ->getCurrentState()),
                 "..p/.../.#.");
    }

    void illegalActionErrorNamesCreature()
    {
        using enum ActionType;
        const QList<std::pair<Action, QString>> testCases{
            {{Move, Direction::Right}, "MOVE to (1,0), which is not empty."},
            {{Move, Direction::Left}, "MOVE to a square outside the world."},
            {{Move, Location{0, INT_MIN}}, "MOVE to a square outside the world."},
            {{Move}, "MOVE with no empty square to go to."},
            {{Replicate, Location{2, 2}}, "REPLICATE to (2,2), which is not empty."},
            {{Replicate, Direction::Top}, "REPLICATE, but made no child of its own kind."},
            {{Attack, Direction::Right}, "ATTACK on (1,0), where there is no other creature."},
            {{Attack, Location{0, 0}}, "ATTACK on (0,0), where there is no other creature."}};
        for (const auto &[action, expectedMessage] : testCases) {
            Timeline timeline(makeFixedActionConfig(action));
            QCOMPARE(captureErrorMessage([&] { timeline.computeTransition({1}); }),
                     "In cycle 1, the mule at (0,0) chose " + expectedMessage);
            QCOMPARE(formatGridText(timeline.computeTransition({0})->getCurrentState()),
                     "..p/.../m#.");
        }
    }

    void randomWorldMatchesDensities()
    {
        const QString grid = formatGridText(
            *RunConfig{m_rules, 100, 0, 3, nullptr, {{'p', 0.4}, {'#', 0.1}}}.makeInitialState());
        QVERIFY(std::abs(grid.count('p') - 4000) < 200);
        QVERIFY(std::abs(grid.count('#') - 1000) < 120);
        QCOMPARE(grid.count('c'), 0);
    }
};

MEADOW_TEST(HugLifeStateTest)

} // namespace meadow::test

#include "huglife_state_test.moc"
