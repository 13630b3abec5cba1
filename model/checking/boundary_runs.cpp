#include "model/checking/boundary_runs.h"

#include "model/builtin/builtin_registry.h"

namespace meadow {

namespace {

class BoundaryRunMessages
{
    Q_DECLARE_TR_FUNCTIONS(meadow::BoundaryRunMessages)
};

constexpr qsizetype maxSteppedRunCount = 3;

} // namespace

QList<RunRequest> listBoundaryRuns(const RuleSet &rules, const QList<RunParameters> &requiredRuns)
{
    QList<RunParameters> runs = getEdition(rules).exampleRuns;
    // Size 130 is just above the typical capacities of fixed-size arrays.
    runs += {{1, 1, 1}, {2, 1, 1}, {maxTinySize, 2, 2}, {130, 2, 1}};
    QList<RunRequest> requests;
    for (const RunParameters &run : std::as_const(runs)) {
        if (!requiredRuns.contains(run))
            requests += RunRequest{run};
    }
    return requests;
}

QList<RunRequest> listSingleSteps(const QList<RunParameters> &runs)
{
    QList<RunRequest> requests;
    for (const RunParameters &run : runs.mid(0, maxSteppedRunCount)) {
        if (run.cycleCount < 2)
            continue;
        // The step from cycle 1 covers the rare neighborhoods of a random initial state, and the
        // step from `run.cycleCount` covers high ages.
        for (const int startCycle : {1, run.cycleCount})
            requests += {.run = {run.size, 1, run.seed}, .startCycle = startCycle};
    }
    return requests;
}

QStringList checkEdgeCaseSeeds(const StudentProgram &program, const Assignment &assignment,
                               const ProgressReporter &progress)
{
    constexpr int size = 12;
    const auto runOnce = [&](const RunRequest &request) {
        return program.captureTranscript(request, assignment.rules, progress).output;
    };
    const auto isCorrect = [&](const ProgramOutput &output) {
        return analyzeOutputs({output}, assignment, progress).verdict
               <= AnalysisReport::Verdict::Format;
    };
    QStringList warnings;
    if (const RunParameters run{size, 1, 1'234'567'890'123'456'789}; !isCorrect(runOnce({run})))
        warnings +=
            BoundaryRunMessages::tr(
                "Warning: your program fails with a seed beyond 32 bits, as in the run %1. Java's Random takes a long.")
                .arg(run.toString());
    if (const RunParameters run{size, 1, -7}; !isCorrect(runOnce({run})))
        warnings += BoundaryRunMessages::tr(
                        "Warning: your program fails with a negative seed, as in the run %1.")
                        .arg(run.toString());
    if (const RunParameters run{size, 0, 1}; !isCorrect(runOnce({run})))
        warnings +=
            BoundaryRunMessages::tr(
                "Warning: your program fails with 0 cycles, as in the run %1. It should print only the start.")
                .arg(run.toString());
    const RunRequest unseededRequest{.run = {size, 1}, .omitsSeed = true};
    if (const ProgramOutput output = runOnce(unseededRequest); !isCorrect(output))
        warnings += BoundaryRunMessages::tr(
            "Warning: your program fails when the seed is omitted. The handout suggests making it optional.");
    else if (output.pastedText == runOnce(unseededRequest).pastedText)
        warnings += BoundaryRunMessages::tr(
            "Warning: when the seed is omitted, your program starts from the same world each time. The handout asks for a different one.");
    return warnings.isEmpty()
               ? QStringList{BoundaryRunMessages::tr(
                     "A 64-bit seed, a negative seed and an omitted seed were tried too, and work.")}
               : warnings;
}

} // namespace meadow
