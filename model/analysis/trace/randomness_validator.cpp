#include "model/analysis/trace/randomness_validator.h"

#include "model/analysis/criteria.h"
#include "model/analysis/trace/likelihood_ratio.h"
#include "model/analysis/trace/tic_violation.h"
#include "model/builtin/huglife_edition.h"
#include "model/core/string_utils.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace meadow {

/// The partitions of the samples into classes, simplest description first.
enum class SampleGrouping { All, OneCount, AllCounts, Positions, Energy };

namespace {

// The sum of both significance levels is below the false positive rate of 1 in 10,000 stated in
// docs/checking.md.
constexpr double overallSignificanceLevel = 5e-5;
constexpr double classSignificanceLevel = 4e-5;

constexpr int energyBucketCount = 32;
constexpr double energyBucketWidth = 0.125;
/// The number of subsets of the four directions with at least two elements.
constexpr int directionMaskCount = 11;
/// A class is reported only if its rate is this many standard deviations from the overall rate.
constexpr double minDistinctScore = 5;

constexpr int classGroupingCount = 4;

/// Returns an upper bound on the class count that does not depend on the samples, as the union
/// bound requires.
double countClasses(SampleGrouping grouping, qsizetype typeCount)
{
    const auto nameCount = static_cast<double>(typeCount + 1);
    switch (grouping) {
    case SampleGrouping::All:
        return 1;
    case SampleGrouping::OneCount:
        return 5 * nameCount;
    case SampleGrouping::AllCounts:
        return nameCount * (nameCount + 1) * (nameCount + 2) * (nameCount + 3) / 24;
    case SampleGrouping::Positions:
        return std::pow(nameCount, 4);
    case SampleGrouping::Energy:
        break;
    }
    return energyBucketCount;
}

QList<Direction> listDirections(int mask)
{
    QList<Direction> directions;
    for (const Direction direction : allDirections) {
        if ((mask >> static_cast<int>(direction) & 1) != 0)
            directions += direction;
    }
    return directions;
}

} // namespace

struct RandomnessValidator::RuleGroup
{
    double getRate() const
    {
        return static_cast<double>(matchCount) / static_cast<double>(trialCount);
    }

    SampleGrouping grouping = SampleGrouping::All;
    std::array<int, 4> key{};
    SequentialLikelihoodRatioTest test;
    qint64 trialCount = 0;
    qint64 matchCount = 0;
    double probability = 0;
    const ExampleFactory *exampleFactory = nullptr;
};

void RandomnessValidator::observeRule(const Sample &sample, double probability, bool hasFired,
                                      const ExampleFactory &exampleFactory)
{
    const auto bucket = static_cast<int>(
        std::clamp(sample.energy / energyBucketWidth, 0.0, energyBucketCount - 1.0));
    RuleCounts &counts = m_samplesByRule[{sample.typeIndex, sample.ruleIndex}]
                                        [{sample.neighborTypeIndices, bucket, probability}];
    if (counts.trialCount == 0)
        counts.exampleFactory = exampleFactory;
    counts.trialCount += sample.count;
    counts.matchCount += hasFired ? sample.count : 0;
}

void RandomnessValidator::observeDirection(const Sample &sample, const NeighborNames &neighbors,
                                           Direction chosenDirection,
                                           const ExampleFactory &exampleFactory)
{
    const ActionSpec &actionSpec =
        m_rules.getSpecies(sample.typeIndex)->rules[sample.ruleIndex].action;
    const unsigned mask = actionSpec.computeLegalMask(neighbors);
    if (actionSpec.selectsFirstTarget || std::popcount(mask) < 2
        || allowsFixedDirection(m_rules, sample.typeIndex, actionSpec.type))
        return;
    DirectionCounts &counts =
        m_samplesByAction[{sample.typeIndex, actionSpec.type}][static_cast<int>(mask)];
    if (!counts.exampleFactory)
        counts.exampleFactory = exampleFactory;
    counts.countsByDirection.at(static_cast<size_t>(chosenDirection)) += sample.count;
    counts.ruleIndices += sample.ruleIndex;
}

QList<Finding> RandomnessValidator::listFindings() const
{
    QList<Finding> findings;
    const auto addFinding = [&](const std::optional<Finding> &finding) {
        if (finding)
            findings += *finding;
    };
    for (const auto &[key, samples] : m_samplesByRule)
        addFinding(checkRule(key.first, key.second, samples));
    for (const auto &[key, samples] : m_samplesByAction)
        addFinding(checkDirections(key.first, key.second, samples));
    return findings;
}

double RandomnessValidator::divideAmongTests(double significanceLevel) const
{
    return significanceLevel
           / static_cast<double>(m_rules.listRules().size()
                                 + 3 * m_rules.getLivingTypeIndices().size());
}

std::vector<RandomnessValidator::RuleGroup>
RandomnessValidator::groupSamples(const RuleSamples &samples) const
{
    std::map<std::pair<SampleGrouping, std::array<int, 4>>, RuleGroup> groups;
    for (const auto &sample : samples) {
        const RuleInput &input = sample.first;
        const RuleCounts &counts = sample.second;
        const auto addToGroup = [&](SampleGrouping grouping, const std::array<int, 4> &key) {
            RuleGroup &group = groups
                                   .try_emplace({grouping, key},
                                                RuleGroup{.grouping = grouping,
                                                          .key = key,
                                                          .probability = input.probability,
                                                          .exampleFactory = &counts.exampleFactory})
                                   .first->second;
            const auto context = static_cast<int>(input.probability * 1e6);
            const std::vector probabilities{1 - input.probability, input.probability};
            group.test.recordOutcome(context, probabilities, 0,
                                     counts.trialCount - counts.matchCount);
            group.test.recordOutcome(context, probabilities, 1, counts.matchCount);
            group.trialCount += counts.trialCount;
            group.matchCount += counts.matchCount;
        };
        std::array sortedTypeIndices = input.neighborTypeIndices;
        std::ranges::sort(sortedTypeIndices);
        addToGroup(SampleGrouping::All, {});
        for (int typeIndex = 0; typeIndex < m_rules.getCellTypes().size(); ++typeIndex)
            addToGroup(
                SampleGrouping::OneCount,
                {typeIndex, static_cast<int>(std::ranges::count(sortedTypeIndices, typeIndex))});
        addToGroup(SampleGrouping::AllCounts, sortedTypeIndices);
        addToGroup(SampleGrouping::Positions, input.neighborTypeIndices);
        addToGroup(SampleGrouping::Energy, {input.energyBucket});
    }
    std::vector<RuleGroup> result;
    result.reserve(groups.size());
    for (auto &entry : groups)
        result.push_back(std::move(entry.second));
    return result;
}

FindingId RandomnessValidator::identifyGroup(const RuleGroup &group,
                                             FindingArguments &arguments) const
{
    const auto getName = [this](int typeIndex) {
        return typeIndex < 0 ? u"?"_s : m_rules.getCellTypes().at(typeIndex).name;
    };
    const std::array<int, 4> &key = group.key;
    switch (group.grouping) {
    case SampleGrouping::All:
        return FindingId::ProbabilityWrong;
    case SampleGrouping::OneCount:
        arguments.setValue(Argument::Neighbors, getName(key[0]));
        arguments.setValue(Argument::NeighborCount, key[1]);
        return FindingId::ProbabilityByCount;
    case SampleGrouping::AllCounts:
    case SampleGrouping::Positions:
        arguments.setValue(Argument::Neighbors, QStringList{getName(key[0]), getName(key[1]),
                                                            getName(key[2]), getName(key[3])});
        return group.grouping == SampleGrouping::AllCounts ? FindingId::ProbabilityByNeighbors
                                                           : FindingId::ProbabilityByPositions;
    case SampleGrouping::Energy:
        break;
    }
    arguments.setValue(Argument::Energy, key[0] * energyBucketWidth);
    return FindingId::ProbabilityByEnergy;
}

std::optional<Finding> RandomnessValidator::checkRule(int typeIndex, int ruleIndex,
                                                      const RuleSamples &samples) const
{
    const std::vector<RuleGroup> groups = groupSamples(samples);
    const double overallRate = groups.front().getRate();
    const RuleGroup *reportedGroup = nullptr;
    double bestScore = -1;
    for (const RuleGroup &group : groups) {
        const bool isOverall = group.grouping == SampleGrouping::All;
        const double significanceLevel =
            isOverall ? overallSignificanceLevel : classSignificanceLevel / classGroupingCount;
        if (!group.test.rejectsNullHypothesis(
                divideAmongTests(significanceLevel)
                / countClasses(group.grouping, m_rules.getCellTypes().size())))
            continue;
        // A class that deviates from `overallRate` identifies the cause more precisely than the
        // aggregate of all samples.
        const double variance =
            std::max(overallRate * (1 - overallRate), 1e-9) / static_cast<double>(group.trialCount);
        const double score = isOverall
                                 ? minDistinctScore
                                 : std::abs(group.getRate() - overallRate) / std::sqrt(variance);
        if (score > bestScore) {
            bestScore = score;
            reportedGroup = &group;
        }
    }
    if (!reportedGroup)
        return std::nullopt;

    const QString condition = getConditionText(typeIndex, ruleIndex);
    FindingArguments arguments{{Argument::Rule, condition},
                               {Argument::RuleId, m_rules.getRuleId(typeIndex, ruleIndex)},
                               {Argument::Expected, reportedGroup->probability},
                               {Argument::Actual, reportedGroup->getRate()},
                               {Argument::Count, reportedGroup->matchCount},
                               {Argument::Total, reportedGroup->trialCount}};
    const FindingId id = identifyGroup(*reportedGroup, arguments);
    Finding finding = makeCreatureFinding(id, std::move(arguments), m_rules, typeIndex, condition);
    finding.count = static_cast<int>(reportedGroup->trialCount);
    finding.example = (*reportedGroup->exampleFactory)();
    return finding;
}

std::optional<Finding> RandomnessValidator::checkDirections(int typeIndex, ActionType action,
                                                            const DirectionSamples &samples) const
{
    SequentialLikelihoodRatioTest overallTest;
    bool hasBiasedClass = false;
    qint64 trialCount = 0;
    QSet<int> ruleIndices;
    auto reportedEntry = samples.begin();
    double maxChiSquare = 0;
    for (auto entry = samples.begin(); entry != samples.end(); ++entry) {
        const auto &[mask, counts] = *entry;
        const QList<Direction> legalDirections = listDirections(mask);
        const std::vector probabilities(legalDirections.size(),
                                        1.0 / static_cast<double>(legalDirections.size()));
        const qint64 total =
            std::reduce(counts.countsByDirection.begin(), counts.countsByDirection.end());
        const double expectedCount = static_cast<double>(total) * probabilities.front();
        SequentialLikelihoodRatioTest classTest;
        double chiSquare = 0;
        for (qsizetype index = 0; index < legalDirections.size(); ++index) {
            const qint64 count =
                counts.countsByDirection.at(static_cast<size_t>(legalDirections.at(index)));
            overallTest.recordOutcome(mask, probabilities, index, count);
            classTest.recordOutcome(mask, probabilities, index, count);
            chiSquare += std::pow(static_cast<double>(count) - expectedCount, 2) / expectedCount;
        }
        hasBiasedClass = hasBiasedClass
                         || classTest.rejectsNullHypothesis(divideAmongTests(classSignificanceLevel)
                                                            / directionMaskCount);
        if (chiSquare > maxChiSquare) {
            maxChiSquare = chiSquare;
            reportedEntry = entry;
        }
        trialCount += total;
        ruleIndices += counts.ruleIndices;
    }
    if (!hasBiasedClass
        && !overallTest.rejectsNullHypothesis(divideAmongTests(overallSignificanceLevel)))
        return std::nullopt;

    QStringList directions;
    QList<qint64> directionCounts;
    for (const Direction direction : listDirections(reportedEntry->first)) {
        directions += getKeyword(direction);
        directionCounts +=
            reportedEntry->second.countsByDirection.at(static_cast<size_t>(direction));
    }
    QStringList criterionKeys;
    for (const int ruleIndex : std::as_const(ruleIndices))
        criterionKeys +=
            criteria::makeKey(m_rules, typeIndex, getConditionText(typeIndex, ruleIndex));
    criterionKeys.sort();
    return Finding{.id = FindingId::DirectionsBiased,
                   .arguments = {{Argument::Species, m_rules.getCellTypes().at(typeIndex).name},
                                 {Argument::ClassName, m_rules.getClassName(typeIndex)},
                                 {Argument::Action, getKeyword(action)},
                                 {Argument::Directions, directions},
                                 {Argument::Actual, directionCounts}},
                   .count = static_cast<int>(trialCount),
                   .example = reportedEntry->second.exampleFactory(),
                   .criterion = criterionKeys.first(),
                   .additionalCriteria = criterionKeys.mid(1)};
}

QString RandomnessValidator::getConditionText(int typeIndex, int ruleIndex) const
{
    return m_rules.listRules().at(m_rules.getRuleId(typeIndex, ruleIndex)).condition;
}

} // namespace meadow
