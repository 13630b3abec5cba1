#include "tests/support/step_gate.h"

#include "model/huglife/creature.h"
#include "model/huglife/huglife_rule_set.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <condition_variable>
#include <mutex>

namespace meadow::test {

struct StepGate::State
{
    void passGate()
    {
        std::unique_lock lock(mutex);
        ++stepCount;
        if (!isBlocked())
            return;
        if (!openCondition.wait_for(lock, std::chrono::milliseconds(2 * waitTimeoutMs),
                                    [this] { return !isBlocked(); }))
            maxStepCount.reset();
    }

    bool isBlocked() const { return maxStepCount && stepCount > *maxStepCount; }

    std::mutex mutex;
    std::condition_variable openCondition;
    int stepCount = 0;
    std::optional<int> maxStepCount; ///< The number of steps allowed before blocking; nullopt while
                                     ///< the gate is open.
};

namespace {

class GatedCreature final : public Creature
{
public:
    explicit GatedCreature(std::shared_ptr<StepGate::State> gateState)
        : m_gateState(std::move(gateState))
    {
    }

    const CellType &getCellType() const override
    {
        static const CellType cellType{"gated", "gated", 'g', 0x886644, "deer"};
        return cellType;
    }
    Action chooseAction(const NeighborNames &, JavaRandom &) override
    {
        m_gateState->passGate();
        return {ActionType::Stay};
    }
    void move() override {}
    void stay(JavaRandom &) override { setEnergy(energy() + 1); }
    void attack(const Creature &) override {}
    std::unique_ptr<Creature> replicate() override { return nullptr; }
    std::unique_ptr<Creature> clone() const override
    {
        return std::make_unique<GatedCreature>(*this);
    }

private:
    std::shared_ptr<StepGate::State> m_gateState;
};

} // namespace

StepGate::StepGate()
    : m_state(std::make_shared<State>())
{
}

RunConfig StepGate::makeConfig(int size, int cycleCount) const
{
    return makeConfigFromWorld(
        std::make_shared<HugLifeRuleSet>(
            RuleSet::Metadata(),
            HugLifeRuleSet::Prototypes{std::make_shared<GatedCreature>(m_state)}),
        QString("%1\ngated 0 0").arg(size), cycleCount);
}

void StepGate::closeAfterSteps(int stepCount)
{
    const std::scoped_lock lock(m_state->mutex);
    m_state->stepCount = 0;
    m_state->maxStepCount = stepCount;
}

bool StepGate::waitUntilBlocked() const
{
    return QTest::qWaitFor(
        [this] {
            const std::scoped_lock lock(m_state->mutex);
            return m_state->isBlocked();
        },
        waitTimeoutMs);
}

void StepGate::openGate()
{
    const std::scoped_lock lock(m_state->mutex);
    m_state->maxStepCount.reset();
    m_state->openCondition.notify_all();
}

int StepGate::getStepCount() const
{
    const std::scoped_lock lock(m_state->mutex);
    return m_state->stepCount;
}

} // namespace meadow::test
