#include "model/automaton/simd/compiled_rules.h"

#include "model/automaton/automaton_rule_set.h"
#include "model/automaton/linear_form.h"
#include "model/automaton/simd/netlist_builder.h"

#include <algorithm>
#include <bit>

namespace meadow {

namespace {

/// Limits compilation time to a few milliseconds.
constexpr int maxGateRequestCount = 100'000;

class StepCompiler
{
    using Wire = NetlistBuilder::Wire;
    using Bus = NetlistBuilder::Bus;

public:
    explicit StepCompiler(const AutomatonRuleSet &rules)
        : m_rules(rules)
        , m_typeCount(static_cast<int>(rules.getCellTypes().size()))
        , m_isInside(m_builder.addInput(1).front())
        , m_state(m_builder.addInput(std::bit_width(1U | getMaxState(m_typeCount - 1))))
        , m_neighborCounts(m_typeCount)
        , m_birthWires(m_typeCount)
    {
    }

    std::optional<CompiledRules> compileRules()
    {
        for (int typeIndex = 0; typeIndex < m_typeCount; ++typeIndex)
            addSpeciesRules(typeIndex);
        const Bus nextState = makeNextState();
        if (m_builder.getGateRequestCount() > maxGateRequestCount)
            return std::nullopt;
        return CompiledRules{static_cast<int>(m_state.size()),
                             m_builder.buildNetlist(m_speciesMasks),
                             m_builder.buildNetlist(nextState)};
    }

private:
    CellState getMaxState(int typeIndex) const
    {
        return m_rules.getStateTable().getState(typeIndex, INT_MAX);
    }

    Wire makeStateLessThan(int state)
    {
        return m_builder.makeGreaterThan(NetlistBuilder::makeConstantBus(state), m_state);
    }

    Wire makeTypeTest(int typeIndex)
    {
        return m_builder.makeAnd(
            !makeStateLessThan(m_rules.getStateTable().getStateRange(typeIndex).first),
            makeStateLessThan(getMaxState(typeIndex) + 1));
    }

    const Bus &getNeighborCount(int typeIndex)
    {
        if (m_neighborCounts[typeIndex].empty()) {
            m_neighborCounts[typeIndex] = m_builder.addInput(CompiledRules::neighborCountBitWidth);
            // Only BoundaryMode::Live reads cells outside the grid.
            const bool readsOutsideGrid =
                m_rules.getOptions().boundaryMode == AutomatonOptions::BoundaryMode::Live;
            m_speciesMasks.push_back(readsOutsideGrid
                                         ? m_builder.makeAnd(makeTypeTest(typeIndex), m_isInside)
                                         : makeTypeTest(typeIndex));
        }
        return m_neighborCounts[typeIndex];
    }

    void addSpeciesRules(int typeIndex)
    {
        const std::vector<TransitionRule> &rules = m_rules.getSpecies(typeIndex).rules;
        Wire isUnmatched = makeTypeTest(typeIndex);
        Wire isTrue;
        for (size_t index = 0; index < rules.size(); ++index) {
            const auto &[condition, action, description] = rules[index];
            const bool isLast = index + 1 == rules.size();
            isTrue = m_builder.makeOr(isTrue, isLast ? NetlistBuilder::makeConstantWire(true)
                                                     : compileCondition(condition, typeIndex));
            // Merge consecutive rules with the same action to reduce the gate count.
            if (!isLast && rules[index + 1].action == action)
                continue;
            const Wire isMatched = m_builder.makeAnd(isUnmatched, isTrue);
            isUnmatched = m_builder.makeAnd(isUnmatched, !std::exchange(isTrue, {}));
            if (action.type == RuleAction::Type::Becomes) {
                Wire &isBorn = m_birthWires[m_rules.findTypeIndex(action.symbol)];
                isBorn = m_builder.makeOr(isBorn, isMatched);
            } else if (action.type == RuleAction::Type::Ages) {
                m_ageIncrement = m_builder.makeOr(
                    m_ageIncrement,
                    m_builder.makeAnd(isMatched, makeStateLessThan(getMaxState(typeIndex))));
            }
        }
    }

    Bus makeNextState()
    {
        Bus nextState = m_builder.makeAdder(m_state, {m_ageIncrement});
        nextState.resize(m_state.size());
        Wire isReplaced;
        for (const Wire isBorn : m_birthWires)
            isReplaced = m_builder.makeOr(isReplaced, isBorn);
        const auto hasBit = [&](int newbornTypeIndex, size_t bitIndex) {
            return (m_rules.getNewbornState(newbornTypeIndex) >> bitIndex & 1) == 1;
        };
        for (size_t bitIndex = 0; bitIndex < nextState.size(); ++bitIndex) {
            Wire &bit = nextState[bitIndex];
            bit = m_builder.makeAnd(bit, !isReplaced);
            for (int typeIndex = 0; typeIndex < m_typeCount; ++typeIndex)
                bit = hasBit(typeIndex, bitIndex) ? m_builder.makeOr(bit, m_birthWires[typeIndex])
                                                  : bit;
            if (m_rules.getOptions().boundaryMode == AutomatonOptions::BoundaryMode::Empty)
                bit = hasBit(m_rules.getEmptyTypeIndex(), bitIndex)
                          ? m_builder.makeOr(bit, !m_isInside)
                          : m_builder.makeAnd(bit, m_isInside);
        }
        return nextState;
    }

    /// Returns the wire that computes `condition`. The result is valid only for cells of type
    /// `typeIndex`.
    Wire compileCondition(const Condition &condition, int typeIndex)
    {
        if (condition.isAlways() || m_builder.getGateRequestCount() > maxGateRequestCount)
            return NetlistBuilder::makeConstantWire(true);
        if (condition.type == Condition::Type::Compare)
            return compileComparison(condition.comparison, typeIndex);
        if (condition.type == Condition::Type::Not)
            return !compileCondition(condition.operands.front(), typeIndex);
        const bool isConjunction = condition.type == Condition::Type::And;
        Wire isTrue = NetlistBuilder::makeConstantWire(isConjunction);
        for (const Condition &operand : condition.operands) {
            const Wire operandWire = compileCondition(operand, typeIndex);
            isTrue = isConjunction ? m_builder.makeAnd(isTrue, operandWire)
                                   : m_builder.makeOr(isTrue, operandWire);
        }
        return isTrue;
    }

    Wire compileComparison(const Comparison &comparison, int typeIndex)
    {
        // Move each term to the side on which its coefficient is not negative.
        Bus left;
        Bus right;
        const auto addTerm = [&](const Bus &variable, qint64 factor) {
            Bus &side = factor > 0 ? left : right;
            side = m_builder.makeAdder(side, m_builder.makeMultiplier(variable, std::abs(factor)));
        };
        const LinearForm form(comparison, m_rules.getCellTypes());
        for (int countedTypeIndex = 0; countedTypeIndex < m_typeCount; ++countedTypeIndex) {
            if (form.neighborCoefficients[countedTypeIndex] != 0)
                addTerm(getNeighborCount(countedTypeIndex),
                        form.neighborCoefficients[countedTypeIndex]);
        }
        addTerm(m_state, form.ageCoefficient);
        addTerm(NetlistBuilder::makeConstantBus(1),
                form.constant
                    - form.ageCoefficient * m_rules.getStateTable().getStateRange(typeIndex).first);

        const bool isTrueIfEqual = compareValues(0, comparison.comparisonOperator, 0);
        const bool isTrueIfGreater = compareValues(1, comparison.comparisonOperator, 0);
        if (isTrueIfGreater != compareValues(0, comparison.comparisonOperator, 1))
            return isTrueIfGreater ? m_builder.makeGreaterThan(left, right, isTrueIfEqual)
                                   : !m_builder.makeGreaterThan(left, right, !isTrueIfEqual);
        const Wire isGreater = m_builder.makeGreaterThan(left, right);
        const Wire isEqual =
            m_builder.makeAnd(m_builder.makeGreaterThan(left, right, true), !isGreater);
        return isTrueIfEqual ? isEqual : !isEqual;
    }

    const AutomatonRuleSet &m_rules;
    int m_typeCount;
    NetlistBuilder m_builder;
    Wire m_isInside;
    Bus m_state;
    std::vector<Bus> m_neighborCounts; ///< Neighbor count buses, indexed by type index; each is
                                       ///< empty until a rule uses that count.
    std::vector<Wire>
        m_speciesMasks; ///< Species mask wires, in the order of the neighbor count inputs.
    std::vector<Wire> m_birthWires; ///< The birth wire of each species, indexed by type index.
    Wire m_ageIncrement;
};

} // namespace

std::optional<CompiledRules> CompiledRules::compileRules(const AutomatonRuleSet &rules)
{
    return StepCompiler(rules).compileRules();
}

} // namespace meadow
