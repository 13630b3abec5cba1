#include "model/automaton/random_initializer.h"

#include "model/conditions/rule_explainer.h"
#include "model/core/parallel.h"
#include "model/core/string_utils.h"

#include <cmath>

namespace meadow {

namespace {

constexpr int cellsPerInitTile = 1 << 17;

/// Rounds `sum` to 12 decimals: the handout compares with 0.3, which differs from the double 0.1 +
/// 0.2.
double removeRoundingError(double sum)
{
    return std::round(sum * 1e12) / 1e12;
}

} // namespace

inline double RandomInitializer::sampleValue(JavaRandom &random) const
{
    return m_initOptions.usesNextFloat ? random.nextFloat() : random.nextDouble();
}

template <typename Observer>
size_t RandomInitializer::selectThreshold(JavaRandom &random, Observer observeValue) const
{
    size_t exceededCount = 0;
    if (m_initOptions.samplesPerThreshold) {
        while (exceededCount < m_thresholds.size()
               && observeValue(sampleValue(random)) >= m_thresholds[exceededCount].upperBound)
            ++exceededCount;
        return exceededCount;
    }
    // Branchless, because branches on random values are unpredictable.
    const double randomValue = sampleValue(random);
    for (const Threshold &threshold : m_thresholds)
        exceededCount += observeValue(randomValue) >= threshold.upperBound ? 1 : 0;
    return exceededCount;
}

RandomInitializer::RandomInitializer(const AutomatonRuleSet &rules, int size, qint64 seed,
                                     std::span<CellState> cells)
    : m_rules(rules)
    , m_initOptions(rules.getOptions().initOptions)
    , m_seed(seed)
    , m_size(size)
    , m_firstSampledIndex(
          rules.getOptions().isInitiallyEmpty({}, size) && !m_initOptions.samplesEdges ? 1 : 0)
{
    double total = 0;
    std::vector<CellState> initialStates;
    for (const int typeIndex : rules.getLivingTypeIndices()) {
        if (rules.getSpecies(typeIndex).initialFraction == 0)
            continue;
        total = removeRoundingError(total + rules.getSpecies(typeIndex).initialFraction);
        m_thresholds.push_back({total, typeIndex});
        initialStates.push_back(
            rules.getStateTable().getState(typeIndex, rules.getSpecies(typeIndex).getInitialAge()));
    }
    initialStates.push_back(rules.getNewbornState(rules.getEmptyTypeIndex()));

    const int lineStride = m_initOptions.isColumnMajor ? 1 : size;
    const int cellStride = m_initOptions.isColumnMajor ? size : 1;
    const int firstIndex = m_firstSampledIndex;
    const int lineCount = std::max(0, size - 2 * firstIndex);
    m_lineGenerators.resize(lineCount);
    // If every cell consumes the same number of random values, each tile can skip to its offset in
    // the sequence.
    const int tileCount =
        m_initOptions.samplesPerThreshold ? 1 : 1 + lineCount * lineCount / cellsPerInitTile;
    parallelFor(tileCount, [=, this, states = initialStates.data()](int tileIndex) {
        JavaRandom random(seed);
        random.skip(static_cast<quint64>(lineCount * tileIndex / tileCount) * lineCount
                    * (m_initOptions.usesNextFloat ? 1 : 2));
        std::vector<size_t> selectedIndices(lineCount);
        for (int line = lineCount * tileIndex / tileCount;
             line < lineCount * (tileIndex + 1) / tileCount; ++line) {
            m_lineGenerators[line] = random;
            // Two separate loops, because a byte store may alias the thresholds and force them to
            // be reloaded.
            for (size_t &thresholdIndex : selectedIndices)
                thresholdIndex = selectThreshold(random, std::identity());
            std::ranges::for_each(
                selectedIndices,
                [states, cellStride,
                 lineCells = &cells[(firstIndex + line) * lineStride + firstIndex * cellStride],
                 offset = qsizetype{0}](size_t thresholdIndex) mutable {
                    lineCells[std::exchange(offset, offset + cellStride)] = states[thresholdIndex];
                });
        }
    });
}

DecisionExplanation RandomInitializer::explainCell(Position position) const
{
    if (m_rules.getOptions().isInitiallyEmpty(position, m_size))
        return {.introduction =
                    tr("Under these rules the edges start empty, although they can come alive.")};
    const int line =
        (m_initOptions.isColumnMajor ? position.column : position.row) - m_firstSampledIndex;
    const int indexInLine =
        (m_initOptions.isColumnMajor ? position.row : position.column) - m_firstSampledIndex;
    JavaRandom random = m_lineGenerators[line];
    for (int skippedCount = 0; skippedCount < indexInLine; ++skippedCount)
        selectThreshold(random, std::identity());
    std::vector<double> randomValues;
    const size_t selectedIndex = selectThreshold(
        random, [&](double randomValue) { return randomValues.emplace_back(randomValue); });

    DecisionExplanation explanation;
    const QString ordinal =
        QString::number(line * (m_size - 2 * m_firstSampledIndex) + indexInLine + 1);
    const QString seed = QString::number(m_seed);
    if (m_initOptions.samplesPerThreshold || randomValues.empty()) {
        explanation.introduction =
            tr("This is square number %1 to be filled from new Random(%2).").arg(ordinal, seed);
    } else {
        explanation.introduction =
            tr("Call number %1 of %2 on new Random(%3) gave x = %4.")
                .arg(ordinal, m_initOptions.usesNextFloat ? u"nextFloat()"_s : u"nextDouble()"_s,
                     seed, formatExactDecimal(randomValues.front()));
    }

    explanation.ruleEvaluations = evaluateThresholds(randomValues, selectedIndex);
    return explanation;
}

QList<RuleEvaluation> RandomInitializer::evaluateThresholds(const std::vector<double> &randomValues,
                                                            size_t selectedIndex) const
{
    QList<RuleEvaluation> evaluations;
    const RuleExplainer explainer({}, {});
    for (size_t index = 0; index <= m_thresholds.size(); ++index) {
        const bool isLast = index == m_thresholds.size();
        const CellType &cellType = m_rules.getCellTypes().at(
            isLast ? m_rules.getEmptyTypeIndex() : m_thresholds[index].typeIndex);
        RuleEvaluation evaluation{
            .condition =
                isLast ? u"else"_s : u"x<"_s + formatExactDecimal(m_thresholds[index].upperBound),
            .action = cellType.getSymbolString()};
        if (index <= selectedIndex)
            evaluation.status = index == selectedIndex ? RuleEvaluation::Status::True
                                                       : RuleEvaluation::Status::False;
        if (index <= selectedIndex && !isLast) {
            const Comparison comparison{{{.variable = Term::Variable::Random}},
                                        ComparisonOperator::Less,
                                        {{m_thresholds[index].upperBound}}};
            evaluation.evaluationText = explainer.formatComparison(
                {&comparison, {randomValues[index]}, {1}, index == selectedIndex});
        }
        if (index == selectedIndex) {
            evaluation.description = isLast
                                         ? tr("The square starts empty.")
                                         : tr("The %1 starts here.").arg(cellType.getDisplayName());
        }
        evaluations += evaluation;
    }
    return evaluations;
}

} // namespace meadow
