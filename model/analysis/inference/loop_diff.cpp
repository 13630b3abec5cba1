#include "model/analysis/inference/loop_diff.h"

#include "model/core/string_utils.h"

namespace meadow {

namespace {

class LoopDiff
{
public:
    LoopDiff(const ProgramHypothesis &hypothesis, const AutomatonRuleSet &reference)
        : m_loop(hypothesis.loop)
        , m_actual(hypothesis.loop.options)
        , m_expected(reference.getOptions())
    {
        compareInitialization();
        compareBoundaryMode();
        compareNeighborhood();
        compareUpdateOrder();
        if (hypothesis.isStatic)
            differences += {.finding = {FindingId::WorldStatic}, .correctedLoop = m_loop};
    }

    QList<RuleDifference> differences;

private:
    template <typename Corrector>
    void addDifference(const Finding &finding, Corrector correctOptions)
    {
        LoopHypothesis correctedLoop = m_loop;
        correctOptions(correctedLoop.options);
        differences += {.finding = finding, .correctedLoop = correctedLoop};
    }

    void addInitDifference(FindingId id, const FindingArguments &arguments = {})
    {
        differences += {.finding = {id, arguments}};
    }

    void compareInitialization()
    {
        const AutomatonOptions::InitOptions &actual = m_actual.initOptions;
        const AutomatonOptions::InitOptions &expected = m_expected.initOptions;
        const bool isFillOrderSwapped = actual.isColumnMajor != expected.isColumnMajor;
        if (m_loop.isTransposed)
            addInitDifference(isFillOrderSwapped ? FindingId::StepTransposed
                                                 : FindingId::OutputTransposed);
        else if (isFillOrderSwapped)
            addInitDifference(FindingId::StartTransposed);
        if (actual.samplesEdges != expected.samplesEdges)
            addInitDifference(FindingId::StartSamplesEdges);
        if (actual.samplesPerThreshold != expected.samplesPerThreshold)
            addInitDifference(FindingId::StartSamplesPerTest);
        if (actual.usesNextFloat != expected.usesNextFloat)
            addInitDifference(FindingId::StartRandomMethod,
                              {{Argument::Expected, getRandomMethodName(expected)},
                               {Argument::Actual, getRandomMethodName(actual)}});
        if (m_expected.boundaryMode != AutomatonOptions::BoundaryMode::Empty
            && m_actual.boundaryMode != AutomatonOptions::BoundaryMode::Empty
            && actual.hasEmptyEdges != expected.hasEmptyEdges)
            addInitDifference(FindingId::StartEdges);
    }

    static QString getRandomMethodName(const AutomatonOptions::InitOptions &initOptions)
    {
        return initOptions.usesNextFloat ? u"nextFloat"_s : u"nextDouble"_s;
    }

    void compareBoundaryMode()
    {
        if (m_actual.boundaryMode == m_expected.boundaryMode)
            return;
        const std::array ids{FindingId::EdgesEmpty,
                             m_expected.boundaryMode == AutomatonOptions::BoundaryMode::Empty
                                 ? FindingId::EdgesAlive
                                 : FindingId::EdgesNotWrapped,
                             FindingId::EdgesWrapped};
        addDifference(
            {ids.at(static_cast<size_t>(m_actual.boundaryMode))},
            [this](AutomatonOptions &options) { options.boundaryMode = m_expected.boundaryMode; });
    }

    void compareNeighborhood()
    {
        if (m_actual.neighborhood[NeighborhoodDiagram::centerIndex]
            != m_expected.neighborhood[NeighborhoodDiagram::centerIndex]) {
            addDifference({m_actual.neighborhood[NeighborhoodDiagram::centerIndex]
                               ? FindingId::SelfCounted
                               : FindingId::SelfNotCounted},
                          [](AutomatonOptions &options) {
                              options.neighborhood.flip(NeighborhoodDiagram::centerIndex);
                          });
        }
        for (const bool isOmitted : {true, false}) {
            QList<qint64> printedIndices;
            AutomatonOptions::NeighborhoodMask differenceMask;
            for (int neighborIndex = 0; neighborIndex < 9; ++neighborIndex) {
                if (neighborIndex == NeighborhoodDiagram::centerIndex
                    || m_actual.neighborhood[neighborIndex] == isOmitted
                    || m_expected.neighborhood[neighborIndex] != isOmitted)
                    continue;
                differenceMask.set(neighborIndex);
                printedIndices +=
                    m_loop.isTransposed ? neighborIndex % 3 * 3 + neighborIndex / 3 : neighborIndex;
            }
            if (differenceMask.none())
                continue;
            addDifference({isOmitted ? FindingId::NeighborsOmitted : FindingId::NeighborsAdded,
                           {{Argument::Neighbors, printedIndices}}},
                          [differenceMask](AutomatonOptions &options) {
                              options.neighborhood ^= differenceMask;
                          });
        }
    }

    void compareUpdateOrder()
    {
        if (m_actual.firstInPlaceCycle == m_expected.firstInPlaceCycle)
            return;
        FindingId id = FindingId::UpdateSynchronous;
        if (m_actual.firstInPlaceCycle)
            id = m_actual.firstInPlaceCycle == 1 ? FindingId::UpdateInPlace
                                                 : FindingId::GridsAliased;
        addDifference({id}, [this](AutomatonOptions &options) {
            options.firstInPlaceCycle = m_expected.firstInPlaceCycle;
        });
    }

    const LoopHypothesis &m_loop;
    const AutomatonOptions &m_actual;
    const AutomatonOptions &m_expected;
};

} // namespace

QList<RuleDifference> listLoopDifferences(const ProgramHypothesis &hypothesis,
                                          const AutomatonRuleSet &reference)
{
    return LoopDiff(hypothesis, reference).differences;
}

} // namespace meadow
