#include "model/analysis/inference/predicate_table.h"

#include "model/conditions/condition_formatter.h"

#include <cstdlib>

namespace meadow {

namespace {

constexpr int maxInsertedAge = 12;

Term makeConstantTerm(int value)
{
    return {static_cast<double>(value)};
}

} // namespace

PredicateTable::PredicateTable(const AutomatonRuleSet &rules)
    : m_rules(rules)
{
    const auto addPredicate = [this](const Term &left, ComparisonOperator comparisonOperator,
                                     const Term &right, int cost) {
        m_insertablePredicates.push_back(
            {internComparison({{left}, comparisonOperator, {right}}), MutationType::None, cost});
    };
    for (int typeIndex = 0; typeIndex < rules.getCellTypes().size(); ++typeIndex) {
        // Students rarely count empty cells, so predicates on the empty type have a higher cost.
        const int emptyTypePenalty = typeIndex == rules.getEmptyTypeIndex() ? 3 : 0;
        for (int count = 0; count < 8; ++count) {
            addPredicate(makeCountTerm(typeIndex), ComparisonOperator::Greater,
                         makeConstantTerm(count), emptyTypePenalty + (count == 0 ? 0 : 1));
            addPredicate(makeCountTerm(typeIndex), ComparisonOperator::Less,
                         makeConstantTerm(count + 1), emptyTypePenalty + (count == 0 ? 0 : 1));
        }
        for (int count = 1; count < 5; ++count) {
            addPredicate(makeCountTerm(typeIndex), ComparisonOperator::Equal,
                         makeConstantTerm(count), emptyTypePenalty + 3);
            addPredicate(makeCountTerm(typeIndex), ComparisonOperator::NotEqual,
                         makeConstantTerm(count), emptyTypePenalty + 3);
        }
    }
    for (const int first : rules.getLivingTypeIndices()) {
        for (const int second : rules.getLivingTypeIndices()) {
            if (first == second)
                continue;
            addPredicate(makeCountTerm(first), ComparisonOperator::Greater, makeCountTerm(second),
                         2);
            addPredicate(makeCountTerm(first), ComparisonOperator::GreaterOrEqual,
                         makeCountTerm(second), 2);
        }
    }
    for (int age = 1; age <= maxInsertedAge; ++age) {
        addPredicate({.variable = Term::Variable::Age}, ComparisonOperator::GreaterOrEqual,
                     makeConstantTerm(age), 1);
        addPredicate({.variable = Term::Variable::Age}, ComparisonOperator::Less,
                     makeConstantTerm(age), 2);
    }
}

Term PredicateTable::makeCountTerm(int typeIndex) const
{
    const CellType &cellType = m_rules.getCellTypes().at(typeIndex);
    return {1, Term::Variable::Count, cellType.getSymbolString(), hashName(cellType.symbol)};
}

int PredicateTable::internComparison(const Comparison &comparison)
{
    const QString text = formatCondition(Condition{Condition::Type::Compare, comparison});
    if (const auto it = m_indices.constFind(text); it != m_indices.cend())
        return *it;
    m_predicates.push_back({comparison, LinearForm(comparison, m_rules.getCellTypes()), text});
    return *m_indices.insert(text, static_cast<int>(m_predicates.size()) - 1);
}

bool PredicateTable::evaluatePredicate(int predicateIndex,
                                       const std::array<quint8, 9> &neighborCounts, int age) const
{
    const LinearForm &linearForm = m_predicates[predicateIndex].linearForm;
    qint64 value = linearForm.constant + linearForm.ageCoefficient * age;
    for (size_t typeIndex = 0; typeIndex < linearForm.neighborCoefficients.size(); ++typeIndex)
        value += linearForm.neighborCoefficients[typeIndex] * neighborCounts[typeIndex];
    return compareValues(static_cast<double>(value),
                         m_predicates[predicateIndex].comparison.comparisonOperator, 0);
}

const std::vector<PredicateTable::Variant> &PredicateTable::getVariants(int predicateIndex)
{
    std::optional<std::vector<Variant>> &cachedVariants = m_predicates[predicateIndex].variants;
    if (cachedVariants)
        return *cachedVariants;
    const Comparison &original = m_predicates[predicateIndex].comparison;
    std::vector<Variant> variants;
    mutateOperator(original, variants);
    for (const auto side : {&Comparison::left, &Comparison::right}) {
        for (size_t termIndex = 0; termIndex < std::min<size_t>((original.*side).size(), 8);
             ++termIndex)
            mutateTerm(original, side, termIndex, variants);
    }
    mutateSides(original, variants);
    return cachedVariants.emplace(std::move(variants));
}

void PredicateTable::addVariant(const Comparison &comparison, MutationType mutationType,
                                int extraCost, std::vector<Variant> &variants)
{
    variants.push_back(
        {internComparison(comparison), mutationType, getMutationCost(mutationType) + extraCost});
}

void PredicateTable::mutateOperator(const Comparison &original, std::vector<Variant> &variants)
{
    using enum ComparisonOperator;
    const auto getOperatorSign = [](ComparisonOperator comparisonOperator) {
        return (compareValues(1, comparisonOperator, 0) ? 1 : 0)
               - (compareValues(0, comparisonOperator, 1) ? 1 : 0);
    };
    for (const ComparisonOperator comparisonOperator :
         {Less, LessOrEqual, GreaterOrEqual, Greater, Equal, NotEqual}) {
        if (comparisonOperator == original.comparisonOperator)
            continue;
        const int signProduct =
            getOperatorSign(comparisonOperator) * getOperatorSign(original.comparisonOperator);
        MutationType mutationType =
            signProduct > 0 ? MutationType::Boundary : MutationType::ReversedComparison;
        if (signProduct == 0)
            mutationType = MutationType::Operator;
        addVariant({original.left, comparisonOperator, original.right}, mutationType, 0, variants);
    }
}

void PredicateTable::mutateTerm(const Comparison &original, LinearExpression Comparison::*side,
                                size_t termIndex, std::vector<Variant> &variants)
{
    const Term &term = (original.*side)[termIndex];
    const auto addTermVariant = [&](const Term &replacement, MutationType mutationType,
                                    int extraCost) {
        Comparison mutated = original;
        (mutated.*side)[termIndex] = replacement;
        addVariant(mutated, mutationType, extraCost, variants);
    };
    const auto replaceFactor = [](Term scaledTerm, double factor) {
        scaledTerm.factor = factor;
        return scaledTerm;
    };

    if (term.variable == Term::Variable::One) {
        for (const int offset : {1, -1, 2, -2, 3, -3, 4, -4, 5, 6, 7, 8}) {
            if (term.factor + offset >= 0)
                addTermVariant(replaceFactor(term, term.factor + offset), MutationType::Threshold,
                               std::min(std::abs(offset) - 1, 2));
        }
    } else if (term.variable == Term::Variable::Count) {
        const int factorCost = term.factor == 1 ? 3 : 0;
        for (const double factor : {1.0, term.factor - 1, term.factor + 1}) {
            if (factor > 0 && factor != term.factor)
                addTermVariant(replaceFactor(term, factor), MutationType::Factor, factorCost);
        }
        for (int typeIndex = 0; typeIndex < m_rules.getCellTypes().size(); ++typeIndex) {
            if (makeCountTerm(typeIndex).nameHash != term.nameHash)
                addTermVariant(replaceFactor(makeCountTerm(typeIndex), term.factor),
                               MutationType::Species,
                               typeIndex == m_rules.getEmptyTypeIndex() ? 2 : 0);
        }
    }
    if ((original.*side).size() > 1) {
        Comparison reduced = original;
        (reduced.*side).erase((reduced.*side).begin() + static_cast<qsizetype>(termIndex));
        addVariant(reduced, MutationType::DroppedOperand, 0, variants);
    }
}

void PredicateTable::mutateSides(const Comparison &original, std::vector<Variant> &variants)
{
    const auto isConstant = [](const Term &term) { return term.variable == Term::Variable::One; };
    if (std::ranges::any_of(original.left, isConstant)
        || std::ranges::any_of(original.right, isConstant))
        return;
    for (const int offset : {1, -1}) {
        Comparison shifted = original;
        shifted.right.push_back(makeConstantTerm(offset));
        addVariant(shifted, MutationType::Threshold, 3, variants);
    }
    if (original.left.size() != 1 || original.right.size() != 1
        || original.left[0].factor == original.right[0].factor)
        return;
    Comparison swapped = original;
    std::swap(swapped.left[0].factor, swapped.right[0].factor);
    addVariant(swapped, MutationType::Factor, 0, variants);
    addVariant({swapped.right, swapped.comparisonOperator, swapped.left}, MutationType::Species, 0,
               variants);
}

} // namespace meadow
