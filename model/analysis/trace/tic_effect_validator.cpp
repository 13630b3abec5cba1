#include "model/analysis/trace/tic_effect_validator.h"

#include "model/analysis/criteria.h"

#include <cmath>

namespace meadow {

namespace {

/// The tolerance scales with large energies, for which a float has less absolute precision.
bool isNear(double first, double second)
{
    return std::abs(first - second) <= energyTolerance * std::max(1.0, std::abs(second) / 10);
}

class TicEffectValidator
{
public:
    TicEffectValidator(const HugLifeRuleSet &rules, int typeIndex, const TraceRecord &tic,
                       const TicContext &context)
        : m_rules(rules)
        , m_typeIndex(typeIndex)
        , m_species(*rules.getSpecies(typeIndex))
        , m_tic(tic)
        , m_context(context)
    {
    }

    std::vector<TicViolation> validateEffects()
    {
        if (!isNear(m_tic.energyAfterChoice, m_tic.energyBefore))
            addEnergyViolation(TicViolation::EnergyChangedInChoice,
                               FindingId::EnergyChangedInChoice, m_tic.energyBefore,
                               m_tic.energyAfterChoice);
        if (m_tic.action != ActionType::Die && m_tic.hasCallback())
            checkEnergy();
        if (m_tic.action != ActionType::Die && m_tic.scope != TraceRecord::Scope::Choice
            && m_tic.isColorKnown)
            checkColor();
        return std::move(m_violations);
    }

private:
    void addEnergyViolation(int key, FindingId id, double expected, double actual)
    {
        m_violations.push_back({key, id, criteria::energy, [&tic = m_tic, expected, actual] {
                                    return FindingArguments{
                                        {Argument::Action, getKeyword(tic.action)},
                                        {Argument::EnergyAfterChoice, tic.energyAfterChoice},
                                        {Argument::Expected, expected},
                                        {Argument::Actual, actual}};
                                }});
    }

    /// Distinguishes clamping at 0 from an incorrect cost that also results in exactly 0.
    bool isClampedAtZero() const
    {
        return m_tic.energyAfter == 0
               && (m_context.typicalEnergyDelta
                       ? m_tic.energyAfterChoice + *m_context.typicalEnergyDelta < -energyTolerance
                       : m_tic.energyAfterChoice != 0);
    }

    void checkEnergy()
    {
        const EnergyParameters &energyParameters = m_species.energyParameters;
        const double energyDelta = energyParameters.computeGain(
            m_tic.action, m_tic.energyAfterChoice, m_tic.otherEnergy.value_or(0));
        const double unclamped = m_tic.energyAfterChoice + energyDelta;
        const double expected = energyParameters.clampEnergy(unclamped);
        const bool isReplication = m_tic.action == ActionType::Replicate;
        if (m_tic.isChildSameAsParent) {
            m_violations.push_back(
                {TicViolation::ChildIsParent, FindingId::ChildIsParent, criteria::children});
            return;
        }
        const bool isChildEnergyCorrect =
            !isReplication || isNear(m_tic.otherEnergy.value_or(NAN), -energyDelta);
        if (isNear(m_tic.energyAfter, expected) && isChildEnergyCorrect)
            return;

        const int deltaKey = TicViolation::EnergyDelta + static_cast<int>(m_tic.action);
        if (isReplication && !(isChildEnergyCorrect && isNear(m_tic.energyAfter, unclamped))) {
            m_violations.push_back(
                {deltaKey, FindingId::ReplicationEnergy, criteria::children,
                 [&tic = m_tic, expected, energyDelta] {
                     return FindingArguments{
                         {Argument::EnergyAfterChoice, tic.energyAfterChoice},
                         {Argument::Expected, expected},
                         {Argument::Actual, tic.energyAfter},
                         {Argument::ExpectedChildEnergy, -energyDelta},
                         {Argument::ActualChildEnergy, tic.otherEnergy.value_or(NAN)}};
                 }});
        } else if (isNear(m_tic.energyAfter, unclamped) && unclamped > expected) {
            addEnergyViolation(TicViolation::AboveMaxEnergy, FindingId::EnergyAboveMax, expected,
                               m_tic.energyAfter);
        } else if (isNear(m_tic.energyAfter, unclamped)) {
            addEnergyViolation(TicViolation::BelowMinEnergy, FindingId::EnergyBelowMin, expected,
                               m_tic.energyAfter);
        } else if (expected < 0 && isClampedAtZero()) {
            addEnergyViolation(TicViolation::ClampedAtZero, FindingId::EnergyClampedAtZero,
                               expected, m_tic.energyAfter);
        } else {
            addEnergyViolation(deltaKey, FindingId::EnergyDelta, expected, m_tic.energyAfter);
        }
    }

    std::array<int, 3> computeColor(double energy) const
    {
        const std::unique_ptr<Creature> creature = m_rules.getPrototype(m_typeIndex).clone();
        creature->setEnergy(energy);
        const Rgb color = creature->color();
        return {static_cast<int>(color >> 16), static_cast<int>(color >> 8 & 0xFF),
                static_cast<int>(color & 0xFF)};
    }

    void checkColor()
    {
        const bool dependsOnEnergy = m_species.colorParameters.perEnergy != std::array<double, 3>{};
        const bool isDefined =
            !dependsOnEnergy
            || (m_tic.energyAfter >= 0
                && m_tic.energyAfter <= m_species.energyParameters.maxEnergy.value_or(HUGE_VAL));
        if (!isDefined || m_species.colorParameters.redDrift > 0)
            return;
        const std::array<int, 3> actual = m_tic.color.value_or(std::array{-9, -9, -9});
        const auto isClose = [&](const std::array<int, 3> &other) {
            return std::ranges::equal(actual, other, [](int first, int second) {
                return std::abs(qint64{first} - second) <= 1;
            });
        };
        const std::array<int, 3> expected = computeColor(m_tic.energyAfter);
        const bool isLastValueTruncated =
            m_context.isLastLine
            && QString::number(expected[2]).startsWith(QString::number(actual[2]));
        if (isClose({expected[0], expected[1], isLastValueTruncated ? actual[2] : expected[2]}))
            return;
        const auto makeArguments = [&tic = m_tic, expected] {
            FindingArguments arguments{
                {Argument::EnergyAfter, tic.energyAfter},
                {Argument::Expected, QList<qint64>(expected.begin(), expected.end())}};
            if (tic.color)
                arguments.setValue(Argument::Actual,
                                   QList<qint64>(tic.color->begin(), tic.color->end()));
            return arguments;
        };
        const bool isEnergyTruncated =
            dependsOnEnergy && isClose(computeColor(std::trunc(m_tic.energyAfter)));
        m_violations.push_back(
            {TicViolation::Color,
             isEnergyTruncated ? FindingId::ColorEnergyTruncated : FindingId::ColorWrong,
             criteria::color, makeArguments});
    }

    const HugLifeRuleSet &m_rules;
    int m_typeIndex;
    const CreatureSpecies &m_species;
    const TraceRecord &m_tic;
    TicContext m_context;
    std::vector<TicViolation> m_violations;
};

} // namespace

std::vector<TicViolation> validateTicEffects(const HugLifeRuleSet &rules, int typeIndex,
                                             const TraceRecord &tic, const TicContext &context)
{
    return TicEffectValidator(rules, typeIndex, tic, context).validateEffects();
}

} // namespace meadow
