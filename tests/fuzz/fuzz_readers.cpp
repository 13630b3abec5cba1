// A libFuzzer target. MEADOW_READER selects the reader; docs/development.md lists the commands.

#include "model/analysis/transcript/comparison_runs.h"
#include "model/analysis/wording/report_writer.h"
#include "model/assignment/assignment.h"
#include "model/builtin/builtin_registry.h"
#include "model/formats/lesson_file.h"
#include "model/formats/text_exporter.h"
#include "model/formats/transcript/transcript_reader.h"
#include "model/rule_file/rule_file.h"

#include <QBuffer>

namespace meadow {

namespace {

constexpr int maxSimulatedSize = 24;

/// Checks that an accepted `lesson` can be saved and reloaded, simulated and explained.
void verifyLesson(const Lesson &lesson)
{
    if (lesson.config.size > maxSimulatedSize)
        return;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeLesson(buffer, lesson);
    try {
        LineReader input("saved", QString::fromUtf8(buffer.data()));
        readLesson(input, builtin::findRuleSet);
    } catch (const UserError &error) {
        qFatal("A saved lesson does not open: %s", error.what());
    }

    Timeline timeline(lesson.config);
    TextExporter{TextExporter::Format::Annotated, true, 0, 2}.makePreview(timeline, 1 << 20);
    for (const SimulationTime time : {SimulationTime{0}, {1}, {2, 1}})
        timeline.computeTransition(time)->explainCell(
            {lesson.config.size / 2, lesson.config.size / 2});
}

void fuzzRuleReader(LineReader &input)
{
    const RuleFile file(input.getName(), input.readAll());
    const auto rules = file.buildRuleSet(builtin::findRuleSet);
    for (const RuleDiagnostic &warning : file.listWarnings(*rules))
        file.formatWithLocation(warning);
    verifyLesson({{rules, 5, 2, 1}});
}

void fuzzWorldReader(const QString &text, const std::shared_ptr<const RuleSet> &rules)
{
    try {
        LineReader input("fuzz", text);
        const auto world = std::make_shared<InitialState>(readWorld(input, *rules).world);
        verifyLesson({{rules, world->size, 2, 1, world}});
    } catch (const UserError &) {
        return;
    }
}

void fuzzOutputAnalyzer(const QString &text, const std::shared_ptr<const RuleSet> &rules)
{
    const std::optional<RunParameters> run =
        text.size() % 2 == 0 ? std::optional(RunParameters{5, 3, 12349893}) : std::nullopt;
    const AnalysisReport report =
        analyzeOutputs({{"fuzz", text.isNull() ? "" : text, run}}, {rules});
    formatReportText(report);
    formatReportJson(report);
    for (const Finding &finding : report.findings) {
        if (finding.example && finding.example->config.size <= maxSimulatedSize)
            finding.example->config.makeInitialState();
    }
    if (!report.runs.empty() && !report.runs.front()->getGrids().empty()) {
        const RunConfig studentConfig = makeComparisonRuns(*report.runs.front()).studentConfig;
        Timeline(studentConfig)
            .computeTransition({studentConfig.cycleCount})
            ->explainRuleResult({});
    }
}

void fuzzReader(const QString &readerName, const QString &text)
{
    static const std::array ruleSets{builtin::findRuleSet("foxes"),
                                     builtin::findRuleSet("wildlife"),
                                     builtin::findRuleSet("huglife")};
    LineReader input("fuzz", text);
    if (readerName == "rules") {
        fuzzRuleReader(input);
    } else if (readerName == "lesson") {
        verifyLesson(readLesson(input, builtin::findRuleSet));
    } else if (readerName == "world") {
        for (const auto &rules : ruleSets)
            fuzzWorldReader(text, rules);
    } else if (readerName == "transcript") {
        // A diagnosis costs as much as thousands of parses, so only 1 input in 256 is diagnosed.
        readTranscript(input, *ruleSets.front(), nullptr,
                       getEdition(*ruleSets.front()).usesSpacedLayout);
        if (qHash(text) % 256 == 0)
            fuzzOutputAnalyzer(text, ruleSets.front());
    } else if (readerName == "trace") {
        fuzzOutputAnalyzer(text, ruleSets.back());
    } else {
        qFatal("Set MEADOW_READER to rules, world, lesson, transcript or trace.");
    }
}

} // namespace

} // namespace meadow

// NOLINTNEXTLINE(readability-identifier-naming, misc-use-internal-linkage): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    try {
        meadow::fuzzReader(qEnvironmentVariable("MEADOW_READER"),
                           QString::fromUtf8(data, static_cast<qsizetype>(size)));
    } catch (const meadow::UserError &) {
        return 0;
    }
    return 0;
}
