#include "model/checking/probe_plan.h"

#include "model/builtin/huglife_edition.h"
#include "model/core/string_utils.h"
#include "model/huglife/rule_probability.h"

#include <bit>
#include <cmath>
#include <map>
#include <set>

namespace meadow {

namespace {

/// The energy offset from a threshold; large enough to change the value in single precision.
constexpr double thresholdOffset = 0.001;
constexpr int minCallCount = 4;
constexpr int lifetimeCallCount = 200;
/// Above this type count, a creature of another type is used as a neighbor only if the probed
/// creature's rules reference that type.
constexpr qsizetype maxExhaustiveKindCount = 6;

using Arrangement = std::array<quint8, 4>;

class ProbePlanner
{
public:
    ProbePlanner(const HugLifeRuleSetList &editions, int typeIndex)
        : m_editions(editions)
        , m_rules(*editions.front())
        , m_typeIndex(typeIndex)
        , m_species(*m_rules.getSpecies(typeIndex))
    {
        listArrangements();
        listEnergies();
    }

    QByteArray writePlan(int timeoutMs)
    {
        addCommand({"creature", m_rules.getClassName(m_typeIndex).toUtf8()});
        if (isDefaultConstructed(m_rules, m_typeIndex))
            addCommand({"default"});
        for (const double energy : m_energies)
            addCommand({"new", formatEnergy(energy)});
        planCallbacks();
        planLifetime();
        planChoices();
        addCommand({"sample", QByteArray::number(timeoutMs)});
        return m_plan;
    }

private:
    /// The key of one statistical test: an edition's rule and a neighborhood class.
    using SampleClass = std::tuple<const HugLifeRuleSet *, int, Arrangement, unsigned>;

    void addCommand(const QByteArrayList &fields) { m_plan += fields.join('\t') + '\n'; }

    static QByteArray formatEnergy(double energy) { return formatExactDecimal(energy).toLatin1(); }

    QByteArray formatArrangement(const Arrangement &arrangement) const
    {
        QByteArrayList names;
        for (const quint8 typeIndex : arrangement)
            names += m_rules.getCellTypes().at(typeIndex).name.toUtf8();
        return names.join(',');
    }

    bool isNamedByRules(int typeIndex) const
    {
        const QString &name = m_rules.getCellTypes().at(typeIndex).name;
        return std::ranges::any_of(m_species.rules, [&](const CreatureRule &rule) {
            return rule.action.prey == name
                   || std::ranges::count(rule.condition.listTerms(), name, &Term::countedName) > 0;
        });
    }

    /// Sorts the simplest arrangements first, since a finding's example is its first occurrence.
    void listArrangements()
    {
        std::vector<quint8> typeIndices;
        for (int typeIndex = 0; typeIndex < m_rules.getCellTypes().size(); ++typeIndex) {
            if (m_rules.getCellTypes().size() <= maxExhaustiveKindCount
                || !m_rules.isCreature(typeIndex) || typeIndex == m_typeIndex
                || isNamedByRules(typeIndex))
                typeIndices.push_back(static_cast<quint8>(typeIndex));
        }
        const size_t radix = typeIndices.size();
        for (size_t code = 0; code < radix * radix * radix * radix; ++code)
            m_arrangements.push_back({typeIndices[code % radix], typeIndices[code / radix % radix],
                                      typeIndices[code / radix / radix % radix],
                                      typeIndices[code / radix / radix / radix]});
        std::ranges::sort(m_arrangements, {}, [this](const Arrangement &arrangement) {
            const auto builtinCreatureCount =
                std::ranges::count_if(arrangement, [this](int typeIndex) {
                    return m_rules.isCreature(typeIndex) && !isStudentCreature(m_rules, typeIndex);
                });
            return std::tuple(builtinCreatureCount,
                              -std::ranges::count(arrangement, m_rules.getEmptyTypeIndex()),
                              arrangement);
        });
    }

    /// Returns the energy at which both sides of `comparison` are equal, if there is exactly one.
    static std::optional<double> solveForEnergy(const Comparison &comparison,
                                                const NeighborNames &neighbors)
    {
        double slope = 0;
        double offset = 0;
        for (const auto &[expression, sign] :
             {std::pair(&comparison.left, 1), std::pair(&comparison.right, -1)}) {
            for (const Term &term : *expression) {
                if (term.variable == Term::Variable::Energy)
                    slope += sign * term.factor;
                else if (term.variable == Term::Variable::Count)
                    offset += sign * term.factor
                              * static_cast<double>(std::ranges::count(neighbors, term.nameHash));
                else if (term.variable == Term::Variable::One)
                    offset += sign * term.factor;
            }
        }
        return slope == 0 ? std::nullopt : std::optional(-offset / slope + 0.0);
    }

    void listThresholds(const CreatureSpecies &species)
    {
        for (const CreatureRule &rule : species.rules) {
            for (const Comparison *comparison : rule.condition.listComparisons()) {
                for (const Arrangement &arrangement : m_arrangements) {
                    if (const std::optional<double> energy =
                            solveForEnergy(*comparison, m_rules.getNeighborNames(arrangement)))
                        m_thresholds.insert(*energy);
                }
            }
        }
    }

    void listEnergies()
    {
        for (const auto &edition : m_editions)
            listThresholds(*edition->getSpecies(m_typeIndex));
        // Typical energies come first, so that findings use them as examples. The smallest energies
        // become negative after an action's cost is subtracted.
        std::vector<double> energies{0.5, 1.5, 1, 0.3, 0.8, 0.02, 0.005, 0, 1.9, 2, 3.5, 10, 1000};
        for (const double threshold : m_thresholds)
            energies.insert(energies.end(),
                            {threshold, threshold + thresholdOffset, threshold - thresholdOffset});
        const EnergyParameters &energyParameters = m_species.energyParameters;
        if (energyParameters.maxEnergy)
            energies.insert(energies.end(), {*energyParameters.maxEnergy,
                                             *energyParameters.maxEnergy - thresholdOffset});
        for (const double energy : energies) {
            if (energy >= 0 && energyParameters.clampEnergy(energy) == energy
                && std::ranges::count(m_energies, energy) == 0)
                m_energies.push_back(energy);
        }
    }

    std::vector<double> computeProbabilities(const HugLifeRuleSet &edition,
                                             const Arrangement &arrangement, double energy) const
    {
        return computeRuleProbabilities(*edition.getSpecies(m_typeIndex),
                                        edition.getNeighborNames(arrangement), energy);
    }

    /// Returns a rule that can select `action`, or null if any edition has no such rule.
    const CreatureRule *findRuleForAction(ActionType action, const Arrangement &arrangement,
                                          double energy) const
    {
        const CreatureRule *result = nullptr;
        for (const auto &edition : m_editions) {
            const std::vector<CreatureRule> &rules = edition->getSpecies(m_typeIndex)->rules;
            const std::vector<double> probabilities =
                computeProbabilities(*edition, arrangement, energy);
            result = nullptr;
            for (size_t index = 0; index < rules.size(); ++index) {
                if (probabilities[index] != 0 && rules[index].action.type == action)
                    result = &rules[index];
            }
            if (!result)
                break;
        }
        return result;
    }

    /// Returns whether the rules can select `action` at `energy`.
    bool planCallback(ActionType action, double energy, double preyEnergy)
    {
        for (const Arrangement &arrangement : m_arrangements) {
            const CreatureRule *rule = findRuleForAction(action, arrangement, energy);
            const unsigned mask =
                rule && isDirectional(action)
                    ? rule->action.computeLegalMask(m_rules.getNeighborNames(arrangement))
                    : 0;
            if (!rule || (isDirectional(action) && mask == 0))
                continue;
            const int directionIndex = mask == 0 ? 0 : std::countr_zero(mask);
            if (action == ActionType::Attack
                && !canHaveEnergy(arrangement.at(directionIndex), preyEnergy))
                return false;
            addCommand(
                {"call", formatEnergy(energy), formatArrangement(arrangement),
                 QString(getKeyword(action)).toLower().toLatin1(),
                 mask == 0 ? "-" : QString(getKeyword(allDirections.at(directionIndex))).toLatin1(),
                 formatEnergy(preyEnergy)});
            return true;
        }
        return false;
    }

    bool canHaveEnergy(int typeIndex, double energy) const
    {
        return std::ranges::all_of(m_editions, [&](const auto &edition) {
            return !edition->getSpecies(typeIndex)
                   || edition->getSpecies(typeIndex)->energyParameters.clampEnergy(energy)
                          == energy;
        });
    }

    void planCallbacks()
    {
        for (const double energy : m_energies) {
            for (const ActionType action :
                 {ActionType::Stay, ActionType::Move, ActionType::Replicate})
                planCallback(action, energy, 0);
            for (const double preyEnergy : {0.75, 2.0, 0.0, -0.1})
                planCallback(ActionType::Attack, energy, preyEnergy);
        }
    }

    /// Plans consecutive callbacks on one instance, to detect errors in accumulated state.
    void planLifetime()
    {
        constexpr double preyEnergy = 0.6;
        constexpr std::array actions{ActionType::Stay, ActionType::Stay, ActionType::Move,
                                     ActionType::Replicate, ActionType::Attack};
        const EnergyParameters &energyParameters = m_species.energyParameters;
        const double startEnergy = m_energies.empty() ? 0 : m_energies.front();
        JavaRandom random(1);
        double energy = startEnergy;
        for (int callIndex = 0; callIndex < lifetimeCallCount; ++callIndex) {
            const ActionType action = actions.at(random.nextInt(actions.size()));
            if (planCallback(action, energy, preyEnergy))
                energy = energyParameters.clampEnergy(
                    energy + energyParameters.computeGain(action, energy, preyEnergy));
            if (energy < thresholdOffset || energy > 100)
                energy = startEnergy;
        }
    }

    /// Returns each sample class to which a call with these inputs contributes, and the call count
    /// that the class requires.
    std::vector<std::pair<SampleClass, double>> listSampleClasses(const Arrangement &arrangement,
                                                                  double energy) const
    {
        std::vector<std::pair<SampleClass, double>> classes;
        // The handouts are ambiguous if `energy` equals a threshold, so such a call is not counted
        // as a sample.
        if (m_thresholds.contains(energy))
            return classes;
        Arrangement sortedTypeIndices = arrangement;
        std::ranges::sort(sortedTypeIndices);
        for (const auto &edition : m_editions) {
            const std::vector<double> probabilities =
                computeProbabilities(*edition, arrangement, energy);
            for (int index = 0; index < std::ssize(probabilities); ++index) {
                const double probability = probabilities[index];
                const ActionSpec &actionSpec =
                    edition->getSpecies(m_typeIndex)->rules[index].action;
                if (probability == 0 || std::isnan(probability))
                    continue;
                if (probability < 1)
                    classes.push_back(
                        {{edition.get(), index, sortedTypeIndices, 0}, ruleSampleCount});
                if (const unsigned mask =
                        actionSpec.computeLegalMask(edition->getNeighborNames(arrangement));
                    isDirectional(actionSpec.type) && !actionSpec.selectsFirstTarget
                    && std::popcount(mask) > 1)
                    classes.push_back({{edition.get(), index, {}, mask},
                                       directionSampleCount / std::max(probability, 0.1)});
            }
        }
        return classes;
    }

    void planChoices()
    {
        std::vector<std::vector<std::pair<SampleClass, double>>> classesByInput;
        std::map<SampleClass, int> inputCounts;
        for (const double energy : m_energies) {
            for (const Arrangement &arrangement : m_arrangements) {
                for (const auto &entry :
                     classesByInput.emplace_back(listSampleClasses(arrangement, energy)))
                    ++inputCounts[entry.first];
            }
        }
        for (size_t inputIndex = 0; inputIndex < classesByInput.size(); ++inputIndex) {
            double callCount = minCallCount;
            for (const auto &[sampleClass, classCallCount] : classesByInput[inputIndex])
                callCount =
                    std::max(callCount, std::ceil(classCallCount / inputCounts.at(sampleClass)));
            addCommand({"choose", formatEnergy(m_energies[inputIndex / m_arrangements.size()]),
                        formatArrangement(m_arrangements[inputIndex % m_arrangements.size()]),
                        QByteArray::number(static_cast<int>(callCount))});
        }
    }

    const HugLifeRuleSetList &m_editions;
    const HugLifeRuleSet &m_rules;
    int m_typeIndex;
    const CreatureSpecies &m_species;
    std::vector<Arrangement> m_arrangements;
    std::set<double> m_thresholds;
    std::vector<double> m_energies;
    QByteArray m_plan;
};

} // namespace

QByteArray planCreatureProbe(const HugLifeRuleSetList &editions, int typeIndex, int timeoutMs)
{
    return ProbePlanner(editions, typeIndex).writePlan(timeoutMs);
}

} // namespace meadow
