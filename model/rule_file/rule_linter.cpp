#include "model/rule_file/rule_linter.h"

#include "model/automaton/automaton_rule_set.h"
#include "model/conditions/reachability.h"
#include "model/core/string_utils.h"
#include "model/huglife/huglife_rule_set.h"
#include "model/simulation/lesson.h"

#include <QSet>

#include <cmath>

namespace meadow {

namespace {

/// Returns the contexts of a cell of `typeIndex` whose neighbors have any of `neighborSymbols`.
ContextDomain makeAutomatonDomain(const AutomatonRuleSet &rules, int typeIndex,
                                  const QSet<char> &neighborSymbols)
{
    ContextDomain domain{.neighborCount = static_cast<int>(rules.getOptions().neighborhood.count()),
                         .allowsFewerNeighbors = rules.getOptions().boundaryMode
                                                 == AutomatonOptions::BoundaryMode::Live,
                         .maxAge = rules.getStateTable().getStateRange(typeIndex).span,
                         .trackedNames = {hashName(rules.getCellTypes().at(typeIndex).symbol)}};
    for (const CellType &cellType : rules.getCellTypes()) {
        if (neighborSymbols.contains(cellType.symbol))
            domain.neighborNames.push_back(hashName(cellType.symbol));
    }
    return domain;
}

/// Returns, for each of `rules`, false if it is proven never to be the first match in `domain`.
/// `isFeasible` is called for each rule match and returns whether its context can occur.
template <typename Rule, typename FeasibilityCheck>
std::vector<bool> findReachableRules(const std::vector<Rule> &rules, const ContextDomain &domain,
                                     FeasibilityCheck isFeasible)
{
    std::vector<const Condition *> conditions(rules.size());
    std::ranges::transform(rules, conditions.begin(),
                           [](const Rule &rule) { return &rule.condition; });
    std::vector<bool> isReachable(rules.size());
    const bool isExhaustive = forEachReachableRule(
        conditions, domain, [&](int ruleIndex, const EvaluationContext &context) {
            isReachable[ruleIndex] = isFeasible(ruleIndex, context) || isReachable[ruleIndex];
        });
    return isExhaustive ? isReachable : std::vector<bool>(rules.size(), true);
}

std::vector<bool> findReachableRules(const AutomatonRuleSet &rules, int typeIndex,
                                     const QSet<char> &neighborSymbols)
{
    // A neighborhood that includes the center always contains at least one cell of type
    // `typeIndex`.
    const NameHash selfHash = hashName(rules.getCellTypes().at(typeIndex).symbol);
    const bool isSelfCounted = rules.getOptions().neighborhood[NeighborhoodDiagram::centerIndex];
    return findReachableRules(
        rules.getSpecies(typeIndex).rules, makeAutomatonDomain(rules, typeIndex, neighborSymbols),
        [=](int, const EvaluationContext &context) {
            return !isSelfCounted || std::ranges::count(context.neighbors, selfHash) > 0;
        });
}

/// Collects the symbols of the cell types that can occur in a run.
class OccurrenceAnalyzer final : public RuleSet::Visitor
{
public:
    explicit OccurrenceAnalyzer(const RunConfig &config)
        : m_hasRandomStart(!config.initialState)
        , m_densities(config.densities)
    {
        symbols += config.rules->getCellTypes().at(config.rules->getEmptyTypeIndex()).symbol;
        if (config.initialState)
            addPlacements(config.initialState->placements);
        if (config.edits) {
            for (const auto &[cycle, edit] : config.edits->byCycle)
                addPlacements(edit.flattenLayers().placements);
        }
    }

    void visitRuleSet(const AutomatonRuleSet &rules) override
    {
        for (const int typeIndex : rules.getLivingTypeIndices()) {
            if (m_hasRandomStart && rules.getSpecies(typeIndex).initialFraction > 0)
                symbols += rules.getCellTypes().at(typeIndex).symbol;
        }
        // A new symbol can make further rules reachable, so this iterates to a fixed point.
        for (qsizetype previousCount = 0; previousCount < symbols.size();) {
            previousCount = symbols.size();
            for (int typeIndex = 0; typeIndex < rules.getCellTypes().size(); ++typeIndex)
                addNewborns(rules, typeIndex);
        }
    }

    /// A creature's child has the parent's species, so the rules add no symbol.
    void visitRuleSet(const HugLifeRuleSet &rules) override
    {
        const Densities densities =
            m_densities.isEmpty() ? rules.getDefaultDensities() : m_densities;
        for (const auto &[symbol, fraction] : densities.asKeyValueRange()) {
            if (m_hasRandomStart && fraction > 0)
                symbols += symbol;
        }
    }

    QSet<char> symbols;

private:
    void addPlacements(const std::vector<Placement> &placements)
    {
        for (const Placement &placement : placements)
            symbols += placement.symbol;
    }

    void addNewborns(const AutomatonRuleSet &rules, int typeIndex)
    {
        const Species &species = rules.getSpecies(typeIndex);
        const auto createsNewSymbol = [this](const TransitionRule &rule) {
            return rule.action.type == RuleAction::Type::Becomes
                   && !symbols.contains(rule.action.symbol);
        };
        if (!symbols.contains(species.cellType.symbol)
            || std::ranges::none_of(species.rules, createsNewSymbol))
            return;
        const std::vector<bool> isReachable = findReachableRules(rules, typeIndex, symbols);
        for (size_t ruleIndex = 0; ruleIndex < species.rules.size(); ++ruleIndex) {
            if (isReachable[ruleIndex] && createsNewSymbol(species.rules[ruleIndex]))
                symbols += species.rules[ruleIndex].action.symbol;
        }
    }

    bool m_hasRandomStart;
    Densities m_densities;
};

/// Returns the names of the species that can never occur in the run of `config`.
QStringList listAbsentSpecies(const RunConfig &config)
{
    OccurrenceAnalyzer analyzer(config);
    config.rules->acceptVisitor(analyzer);
    QStringList names;
    for (const CellType &cellType : config.rules->getCellTypes()) {
        if (cellType.isLiving() && !analyzer.symbols.contains(cellType.symbol))
            names += cellType.name;
    }
    return names;
}

class RuleLinter final : public RuleSet::Visitor
{
    Q_DECLARE_TR_FUNCTIONS(meadow::RuleLinter)

public:
    void visitRuleSet(const AutomatonRuleSet &rules) override
    {
        QSet<char> allSymbols;
        for (const CellType &cellType : rules.getCellTypes())
            allSymbols += cellType.symbol;
        for (int typeIndex = 0; typeIndex < rules.getCellTypes().size(); ++typeIndex)
            addUnreachableWarnings(typeIndex, findReachableRules(rules, typeIndex, allSymbols));
    }

    void visitRuleSet(const HugLifeRuleSet &rules) override
    {
        ContextDomain domain{.neighborCount = 4};
        for (const CellType &cellType : rules.getCellTypes())
            domain.neighborNames.push_back(hashName(cellType.name));
        domain.trackedNames = domain.neighborNames;
        for (const int typeIndex : rules.getLivingTypeIndices()) {
            if (const CreatureSpecies *species = rules.getSpecies(typeIndex))
                lintCreature(typeIndex, *species, domain);
        }
    }

    QList<RuleDiagnostic> warnings;

private:
    void lintCreature(int typeIndex, const CreatureSpecies &species, ContextDomain domain)
    {
        std::vector<bool> isBlocked(species.rules.size());
        domain.maxEnergy = species.energyParameters.maxEnergy.value_or(HUGE_VAL);
        const std::vector<bool> isReachable = findReachableRules(
            species.rules, domain, [&](int ruleIndex, const EvaluationContext &context) {
                const ActionSpec &actionSpec = species.rules[ruleIndex].action;
                if (isDirectional(actionSpec.type)
                    && std::ranges::none_of(
                        context.neighbors,
                        std::bind_front(&ActionSpec::isLegalTarget, &actionSpec)))
                    isBlocked[ruleIndex] = true;
                return true;
            });
        addUnreachableWarnings(typeIndex, isReachable);
        for (int ruleIndex = 0; ruleIndex < std::ssize(isBlocked); ++ruleIndex) {
            if (!isBlocked[ruleIndex])
                continue;
            warnings += {
                {typeIndex, ruleIndex, u"then"_s},
                species.rules[ruleIndex].action.type == ActionType::Attack
                    ? tr("Warning: this rule can fire with nothing to attack, which would stop the run. Have it count its prey.")
                    : tr("Warning: this rule can fire with no empty square, which would stop the run. Put a rule for #empty<1 before it.")};
        }
    }

    void addUnreachableWarnings(int typeIndex, const std::vector<bool> &isReachable)
    {
        for (int ruleIndex = 0; ruleIndex < std::ssize(isReachable); ++ruleIndex) {
            if (!isReachable[ruleIndex])
                warnings += {
                    {typeIndex, ruleIndex, u"when"_s},
                    tr("Warning: this rule can never fire. It never holds, or an earlier rule always comes first.")};
        }
    }
};

} // namespace

QList<RuleDiagnostic> lintRules(const RuleSet &rules)
{
    RuleLinter linter;
    rules.acceptVisitor(linter);
    return linter.warnings;
}

QList<RuleDiagnostic> lintSpecies(const RunConfig &config, RuleSetLookup &findBundledRules)
{
    const QStringList absentNames = config.overrides ? QStringList() : listAbsentSpecies(config);
    if (absentNames.isEmpty())
        return {};
    const std::shared_ptr<const RuleSet> bundledRules =
        findBundledRules(config.rules->getMetadata().name);
    const QStringList exemptNames =
        bundledRules && bundledRules->hasSameEngine(*config.rules)
            ? listAbsentSpecies(Lesson{config}.withRules(bundledRules).config)
            : QStringList();
    const QString message =
        config.initialState || !config.densities.isEmpty()
            ? RuleLinter::tr(
                  "Warning: this species can never appear. This world starts without it, and no rule can create it. Paint it into the world.")
            : RuleLinter::tr(
                  "Warning: this species can never appear. Its share is 0, and no rule can create it. Give it a share, or paint it.");
    QList<RuleDiagnostic> warnings;
    for (const int typeIndex : config.rules->getLivingTypeIndices()) {
        const QString &name = config.rules->getCellTypes().at(typeIndex).name;
        if (absentNames.contains(name) && !exemptNames.contains(name))
            warnings += {{typeIndex, -1, u"name"_s}, message};
    }
    return warnings;
}

} // namespace meadow
