

#include "model/automaton/builtin_species.h"
#include "model/builtin/builtin_registry.h"
#include "model/checking/program_check.h"
#include "model/core/java_random.h"
#include "model/formats/text_exporter.h"
#include "model/rule_file/rule_file.h"
#include "tests/bench/benchmark_groups.h"
#include "tests/bench/measurement.h"

#include <QDir>
#include <QTemporaryDir>

namespace meadow::bench {

namespace {

/// Returns the foxes rules unchanged with probability 2/5, and otherwise with 1 to 3 random entries
/// of `mutations` applied.
std::shared_ptr<const RuleSet> generateStudentRules(JavaRandom &random)
{
    const QList<std::pair<QString, QString>> mutations{
        {"#X>5", "#X>8"},        {"#X>5", "#X>=5"},
        {"#R<1", "#R<2"},        {"age>=5", "age>5"},
        {"age>=5", "age>=4"},    {"#G<1", "#G<2"},
        {"#X>=#R", "#X>#R"},     {"age>=3", "age>3"},
        {"#G>2*#R", "2*#G>#R"},  {"#G>#R", "#G>=#R"},
        {"#R>2", "#R>=2"},       {"#G>4", "#G>=4"},
        {"#G>0", "#G>1"},        {"count_self = false", "count_self = true"},
        {"together", "in place"}};
    QString text = formatRuleFile(*makeFoxesRules());
    for (int remainingCount = random.nextInt(5) - 1; remainingCount > 0; --remainingCount) {
        const auto &[from, to] = mutations.at(random.nextInt(static_cast<int>(mutations.size())));
        text.replace(from, to);
    }
    return RuleFile({}, text).buildRuleSet(builtin::findRuleSet);
}

double measureGradingSeconds(int studentCount)
{
    const QTemporaryDir directory;
    const QList<RunParameters> suite = Assignment{makeFoxesRules()}.selectRuns();
    JavaRandom random(studentCount);
    for (int studentIndex = 0; studentIndex < studentCount; ++studentIndex) {
        const QDir studentDirectory(
            directory.filePath("class/student " + QString::number(studentIndex)));
        studentDirectory.mkpath(".");
        const auto rules = generateStudentRules(random);
        for (const RunParameters &run : suite) {
            QFile file(studentDirectory.filePath(run.toString().replace(' ', '_') + ".txt"));
            if (!file.open(QIODevice::WriteOnly))
                throw UserError(file.errorString());
            TextExporter{.lastCycle = run.cycleCount}.writeRun(
                RunConfig{rules, run.size, run.cycleCount, run.seed}.makeInitialState(), file);
        }
    }
    // Flushes the submissions to disk, so that pending writes do not affect the measurement.
    executeProgram("sync", {});
    return measureMedianSeconds(1, [&] {
        executeCli("grade " + directory.filePath("class") + " --out "
                   + directory.filePath("marks"));
    });
}

} // namespace

void timeGrading()
{
    printResultRow("`meadow-cli suite`",
                   formatDuration(measureMedianSeconds(5, [] { executeCli("suite"); })));
    const QTemporaryDir classDirectory;
    executeProgram("javac", {"-d", classDirectory.path(),
                             MEADOW_SOURCE_DIR "/tests/fixtures/java/Simulation.java"});
    printResultRow(
        "Checking a compiled Java program",
        formatDuration(measureMedianSeconds(
            5, [&] { executeCli("check -- java -cp " + classDirectory.path() + " Simulation"); })),
        "2 s");
    printResultRow(
        "Checking a HugLife lab, with compiling",
        formatDuration(measureMedianSeconds(
            5, [] { executeCli("check --lab " MEADOW_SOURCE_DIR "/tests/fixtures/lab"); })),
        "2 s");
    const double baselineSeconds = measureGradingSeconds(300);
    printResultRow("Grading 300 students' transcripts of the suite",
                   formatDuration(baselineSeconds), "20 s");
    printResultRow(
        "Grading 3,000",
        QString("%1 times that").arg(measureGradingSeconds(3000) / baselineSeconds, 0, 'f', 1),
        "12 times");
}

} // namespace meadow::bench
