#include "model/automaton/builtin_species.h"
#include "model/io/file_utils.h"
#include "model/rule_file/rule_file.h"
#include "tests/bench/benchmark_groups.h"
#include "tests/bench/golly_case.h"
#include "tests/bench/measurement.h"

namespace meadow::bench {

namespace {

/// Returns a rule file with 8 species. Species i becomes species i+1 if outnumbered by it, and dies
/// with more than 3 neighbors of species i+2 or at age 4.
QByteArray makeEightSpeciesRuleFile()
{
    const QString symbols = "ABCDEFGHAB";
    QString text = "format = 1\n";
    QString birthRules;
    for (int index = 0; index < 8; ++index) {
        text +=
            QString(
                "[[species]]\nname = '%1'\nsymbol = '%1'\nshare = 0.11\nrules = [{when = '#%2>#%1', then = '%2'},"
                "{when = '#%3>3', then = '.'}, {when = 'age>=4', then = '.'}, {when = 'else', then = 'ages'}]\n")
                .arg(symbols.at(index), symbols.at(index + 1), symbols.at(index + 2));
        birthRules += QString("{when = '#%1>1', then = '%1'},").arg(symbols.at(index));
    }
    return (text + "[[species]]\nname = 'empty'\nsymbol = '.'\nrules = [" + birthRules + "]\n")
        .toUtf8();
}

std::function<void()> makeCliRunner(const QString &arguments, const QString &outputFile = {})
{
    return [=] { executeCli(arguments, outputFile); };
}

QString formatTimeRatio(std::pair<double, double> seconds, const QString &baselineName)
{
    return QString("%1, %2 times %3's %4")
        .arg(formatDuration(seconds.first))
        .arg(seconds.first / seconds.second, 0, 'f', 1)
        .arg(baselineName, formatDuration(seconds.second));
}

QString formatSpeedup(std::pair<double, double> seconds, const QString &baselineName)
{
    const double ratio = seconds.second / seconds.first;
    return QString("%1, %2 times as fast as %3's %4")
        .arg(formatDuration(seconds.first))
        .arg(ratio, 0, 'f', ratio < 100 ? 1 : 0)
        .arg(baselineName, formatDuration(seconds.second));
}

} // namespace

void timeGollyComparison()
{
    const GollyCase golly(makeFoxesRules(), 1000, 100, 42);
    golly.verifyFinalState();
    printResultRow(
        "`meadow-cli 1000 100 42 --last`",
        formatSpeedup(measureInterleaved(
                          3, makeCliRunner("1000 100 42 --last"), [&] { golly.runGolly(); }, 15),
                      "Golly"),
        "150 times; aim for 300");
}

void timeCommands()
{
    const QTemporaryDir directory;
    const QString runArguments = "1000 100 42 --last";
    saveAtomically(directory.filePath("eight.toml"), makeEightSpeciesRuleFile());
    printResultRow(
        "The same with `wildlife`",
        formatTimeRatio(measureInterleaved(15, makeCliRunner(runArguments + " --rules wildlife"),
                                           makeCliRunner(runArguments)),
                        "`foxes`"),
        "2 times");
    printResultRow(
        "The same with 8 species",
        formatTimeRatio(
            measureInterleaved(
                15, makeCliRunner(runArguments + " --rules " + directory.filePath("eight.toml")),
                makeCliRunner(runArguments)),
            "`foxes`"),
        "4 times");

    const QString transcriptPath = directory.filePath("1000_100_42.txt");
    printResultRow(
        "Its whole transcript (101 MB) to a file",
        formatTimeRatio(measureInterleaved(7, makeCliRunner("1000 100 42", transcriptPath),
                                           [&] {
                                               executeProgram("cp", {transcriptPath,
                                                                     directory.filePath("copy")});
                                           }),
                        "`cp`"),
        "3 times");
    printResultRow("Comparing that transcript",
                   formatTimeRatio(
                       measureInterleaved(7, makeCliRunner("compare " + transcriptPath),
                                          makeCliRunner("1000 100 42", directory.filePath("copy"))),
                       "writing")
                       + "; " + measureCliPeakMemory("compare " + transcriptPath),
                   "4 times, in bounded memory");
    executeProgram("javac", {"-d", directory.path(),
                             MEADOW_SOURCE_DIR "/tests/fixtures/java/Simulation.java"});
    printResultRow("`meadow-cli 10 1 765`",
                   formatSpeedup(measureInterleaved(
                                     21, makeCliRunner("10 1 765"),
                                     [&] {
                                         executeProgram("java", {"-cp", directory.path(),
                                                                 "Simulation", "10", "1", "765"});
                                     }),
                                 "Java"),
                   "10 times");

    // Each pair holds the arguments of a typical workload and of a workload 10 times as large.
    for (const auto &[baseArguments, tenfoldArguments] : QList<std::pair<QString, QString>>{
             {"1000 100 7 --last", "3162 100 7 --last"},
             {"30 10000 1 --csv", "30 100000 1 --csv"},
             {"100 100 7 --explain", "316 100 7 --explain"},
             {"hug random --size 100 --cycles 50 --seed 3 --trace",
              "hug random --size 316 --cycles 50 --seed 3 --trace"},
             {"sweep --world strugggz --seeds 100", "sweep --world strugggz --seeds 1000"},
             {"sweep --seeds 100", "sweep --seeds 1000"}}) {
        const auto [baseSeconds, tenfoldSeconds] =
            measureInterleaved(3, makeCliRunner(baseArguments), makeCliRunner(tenfoldArguments));
        printResultRow(QString("`meadow-cli %1`, and ten times the work").arg(baseArguments),
                       QString("%1 and %2; %3 and %4")
                           .arg(formatDuration(baseSeconds), formatDuration(tenfoldSeconds),
                                measureCliPeakMemory(baseArguments),
                                measureCliPeakMemory(tenfoldArguments)));
    }
}

} // namespace meadow::bench
