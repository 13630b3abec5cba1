#include "model/automaton/builtin_species.h"
#include "model/core/java_random.h"
#include "model/io/file_utils.h"
#include "model/rule_file/rule_file.h"
#include "tests/bench/benchmark_groups.h"
#include "tests/bench/measurement.h"

#include <QFile>
#include <QTemporaryDir>

namespace meadow::bench {

void timeDiagnosis()
{
    const QTemporaryDir directory;
    const auto timeComparison =
        [&](const QString &workloadName, const QStringList &runs,
            const std::function<QByteArray(const QString &)> &generateOutput) {
            QStringList files;
            for (const QString &run : runs) {
                files += directory.filePath(QString(run).replace(' ', '_') + ".txt");
                saveAtomically(files.last(),
                               [&](QIODevice &file) { file.write(generateOutput(run)); });
            }
            printResultRow(workloadName, formatDuration(measureMedianSeconds(3, [&] {
                               executeCli("compare " + files.join(' '));
                           })));
        };
    const auto makeOutputGenerator = [&](const QString &ruleText) {
        saveAtomically(directory.filePath("student.toml"),
                       [&](QIODevice &file) { file.write(ruleText.toUtf8()); });
        return [&](const QString &run) {
            executeCli(run + " --rules " + directory.filePath("student.toml"),
                       directory.filePath("out"));
            QFile outputFile(directory.filePath("out"));
            return outputFile.open(QIODevice::ReadOnly) ? outputFile.readAll() : QByteArray();
        };
    };
    const QString referenceRuleText = formatRuleFile(*makeFoxesRules());
    const QStringList fiveRuns{"30 30 1", "30 30 2", "30 30 3", "30 30 4", "30 30 5"};
    timeComparison("Comparing five 30x30x30 runs with one mistake", fiveRuns,
                   makeOutputGenerator(QString(referenceRuleText).replace("age>=3", "age>3")));
    timeComparison("The same with five mistakes, two in the loop", fiveRuns,
                   makeOutputGenerator(QString(referenceRuleText)
                                           .replace("age>=5", "age>=4")
                                           .replace("#G>4", "#G>3 and #X<2")
                                           .replace("#G>2*#R", "2*#G>#R")
                                           .replace("count_self = false", "count_self = true")
                                           .replace("together", "in place")));
    timeComparison(
        "The same with hopeless output, one cell in ten wrong at random", fiveRuns,
        [generateReferenceOutput = makeOutputGenerator(referenceRuleText)](const QString &run) {
            QByteArray text = generateReferenceOutput(run);
            JavaRandom random(1);
            for (char &character : text)
                character = std::string_view("XRG").find(character) != std::string_view::npos
                                    && random.nextInt(10) == 0
                                ? "XRG."[random.nextInt(4)]
                                : character;
            return text;
        });
    timeComparison("Comparing a 1000x1000x100 run with one mistake", {"1000 100 42"},
                   makeOutputGenerator(QString(referenceRuleText).replace("age>=3", "age>3")));
}

} // namespace meadow::bench
