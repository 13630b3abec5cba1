#include "model/rule_file/rule_file.h"
#include "tests/support/grading_fixtures.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QJsonDocument>

namespace meadow::test {

/// Tests the runs that `check` adds to the suite, and that it neither leaks private runs nor
/// overwrites files.
class ProgramCheckTest : public QObject
{
    Q_OBJECT

    using Replacements = QList<std::pair<QByteArray, QByteArray>>;

    static ProcessOutput checkJava(const TestDirectory &directory, const Replacements &replacements,
                                   const QStringList &options = {},
                                   const QString &mainClass = "Simulation")
    {
        directory.writeFile("Simulation.java", readFixture("java/Simulation.java", replacements));
        return runCliInDirectory(directory.path(),
                                 QStringList{"check", "--json", "--build", "javac -d . *.java"}
                                     + options + QStringList{"--", "java", mainClass});
    }

    /// Checks the shell `script`, which receives meadow-cli as $0.
    static ProcessOutput checkScript(const QString &script, const QStringList &options)
    {
        return runCli(QStringList{"check", "--json"} + options
                      + QStringList{"--", "sh", "-c", script, getProgramPath("meadow-cli")});
    }

private slots:
    void boundarySizesFailButEdgeCaseSeedsOnlyWarn()
    {
        const TestDirectory directory;
        VERIFY_CONTAINS(
            checkJava(directory, {{"ages = new int[size][size]", "ages = new int[100][100]"}})
                .joinFindings(),
            "crashed");
        QCOMPARE(checkScript(R"("$0" $(($1 < 3 ? 3 : $1)) $2 $3)", {}).getVerdict(), "different");

        const ProcessOutput result = checkJava(directory, {{"Long.parseLong", "Integer.parseInt"}});
        QCOMPARE(result.getVerdict(), "match");
        VERIFY_CONTAINS(result.joinWarnings(), "beyond 32 bits");
        VERIFY_CONTAINS(result.joinWarnings(), "seed is omitted");
        QVERIFY(!result.joinWarnings().contains("negative"));
        VERIFY_CONTAINS(result.getField("assessment").toString(), "15 runs, of sizes 1 to 130");
    }

    void handoutLivingReplacesTheStudentsInACopy()
    {
        const TestDirectory directory;
        const Replacements packageReplacements{{"import java", "package lab; import java"}};
        const QStringList runArguments{"--run", "9", "2", "1"};
        directory.writeFile("Neighbors.java", "package lab; class Neighbors { }");
        const QByteArray foxSource =
            "package lab; class Fox extends Living { Living next(Neighbors n) { return this; } char toChar() { return 'X'; } }";
        directory.writeFile("Fox.java", foxSource);
        QCOMPARE(
            checkJava(directory, packageReplacements, runArguments, "lab.Simulation").getVerdict(),
            "match");
        QCOMPARE(QDir(directory.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"Fox.java", "Neighbors.java", "Simulation.java"}));

        const QByteArray livingSource =
            "package lab; abstract class Living { int age; abstract Living next(Neighbors n); abstract char toChar(); }";
        directory.writeFile("Living.java", livingSource);
        directory.writeFile("Fox.java",
                            QByteArray(foxSource).replace("return this", "age++; return this"));
        VERIFY_CONTAINS(checkJava(directory, packageReplacements, runArguments, "lab.Simulation")
                            .joinFindings(),
                        "only with your own Living.java");
        QCOMPARE(readFile(directory.filePath("Living.java")), livingSource);
    }

    void slowProgramGetsBoundedTimeoutExtension()
    {
        // Each cycle sleeps for 1/10 of `timeoutSeconds`.
        const auto checkSlowProgram = [](double timeoutSeconds, const QString &cycleCount) {
            const QString script =
                R"("$0" "$@" | while IFS= read -r line; do case $line in Cycle*) sleep %1;; esac; echo "$line"; done)";
            return checkScript(
                script.arg(timeoutSeconds / 10),
                {"--timeout", QString::number(timeoutSeconds), "--run", "6", cycleCount, "1"});
        };
        QVERIFY(retryWithLongerTimeout(1, [&](double timeoutSeconds) {
            return checkSlowProgram(timeoutSeconds, "20").getVerdict() == "match";
        }));
        QVERIFY(retryWithLongerTimeout(0.6, [&](double timeoutSeconds) {
            return checkSlowProgram(timeoutSeconds, "200").joinFindings().contains("too slow");
        }));
    }

    void caughtExceptionFailsOnlyIncompleteOutput_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("expectedVerdict");
        const QString stackTraceCommand =
            R"(printf 'java.io.IOException: no log\n\tat Log.open(Log.java:3)\n')";
        QTest::newRow("on the standard error")
            << stackTraceCommand + R"( >&2; "$0" "$@")" << "match";
        QTest::newRow("on the standard output") << R"("$0" "$@"; )" + stackTraceCommand << "match";
        QTest::newRow("a cycle is missing")
            << R"("$0" $1 1 $3; )" + stackTraceCommand + " >&2" << "failed";
        QTest::newRow("with an exit status")
            << R"("$0" "$@"; )" + stackTraceCommand + " >&2; exit 1" << "failed";
        QTest::newRow("uncaught in another thread")
            << R"("$0" "$@"; echo 'Exception in thread "a" java.lang.Error' >&2)" << "failed";
    }

    void caughtExceptionFailsOnlyIncompleteOutput()
    {
        QFETCH(const QString, script);
        QFETCH(const QString, expectedVerdict);
        const ProcessOutput result = checkScript(script, {"--run", "9", "3", "1"});
        QCOMPARE(result.getVerdict(), expectedVerdict);
        QCOMPARE(result.joinWarnings().contains("that it caught"), expectedVerdict == "match");
    }

    void inputGivesAWorldAndACycleCount()
    {
        const TestDirectory directory;
        const QString variantPath = directory.writeFile(
            "variant.toml",
            formatRuleFile(*makeMutantRules({{"#G>0", "#G>1"}}, "wildlife")).toUtf8());
        const auto checkWithRules = [](const QString &rules) {
            return checkScript(
                R"(read world cycles; "$0" run --world "$world" --cycles $cycles --last --ages --rules )"
                    + rules,
                {"--rules", "wildlife", "--input", R"({world} {cycles}\n)"});
        };
        QCOMPARE(checkWithRules("wildlife").getVerdict(), "match");
        VERIFY_CONTAINS(checkWithRules(variantPath).joinFindings(),
                        "should do so when there is some grass nearby (#G>0)");
    }

    void privateRunsAppearInNoFeedback()
    {
        const TestDirectory directory;
        const QString rules = directory.writeFile(
            "student.toml", formatRuleFile(*makeMutantRules({{"age>=3", "age>3"}})).toUtf8());
        const QString script = R"(echo "Started with $*"; "$0" "$@" --rules )" + rules;
        const ProcessOutput result = checkScript(
            script, {"--key", "ours", "--gradescope", directory.filePath("results.json")});
        directory.writeFile("class/ada/run.sh",
                            QString(script).replace("$0", getProgramPath("meadow-cli")).toUtf8());
        directory.writeFile("class/bo/run.sh", QString(R"(echo "Started with $*"; %1 "$@")")
                                                   .arg(getProgramPath("meadow-cli"))
                                                   .toUtf8());
        // This submission passes only the public runs.
        directory.writeFile(
            "class/cy/run.sh",
            QString(
                R"(if %1 suite 2>/dev/null | grep -qx "$*"; then %1 "$@"; else echo "$*" >&2; exit 1; fi)")
                .arg(getProgramPath("meadow-cli"))
                .toUtf8());
        runCliInDirectory(directory.path(), {"grade", "class", "--out", "marks", "--key", "ours",
                                             "--no-sandbox", "--command", "sh run.sh"});

        const auto readPage = [&](const QString &student) {
            return readFile(directory.filePath("marks/students/" + student + ".html"));
        };
        VERIFY_CONTAINS(readPage("ada"), "1 cycle too long");
        VERIFY_CONTAINS(readPage("ada"), "run 37 40 377169");
        VERIFY_CONTAINS(readPage("cy"), "only in a private run");
        VERIFY_CONTAINS(readFile(directory.filePath("results.json")), "1 cycle too long");
        const QString feedback = result.standardOutput
                                 + readFile(directory.filePath("results.json")) + readPage("ada")
                                 + readPage("bo") + readPage("cy");
        const QStringList privateRuns =
            QString(runCli("suite --key ours").standardOutput).trimmed().split('\n');
        QVERIFY(privateRuns.size() > 1);
        for (const QString &privateRun : privateRuns)
            QVERIFY2(!feedback.contains(privateRun.section(' ', -1)), qPrintable(privateRun));
        QCOMPARE(readCsvTable(directory.filePath("marks/grades.csv"))["cy"]["score"], "0");
    }

    void resultsAreWrittenAfterConfigurationError_data()
    {
        QTest::addColumn<QString>("expectedError");
        QTest::newRow("--rules nothing -- true") << "no rule set";
        QTest::newRow("--lab nowhere") << "not a HugLife lab";
        QTest::newRow("--run 1") << "too few";
    }

    void resultsAreWrittenAfterConfigurationError()
    {
        QFETCH(const QString, expectedError);
        const TestDirectory directory;
        QCOMPARE(
            runCliInDirectory(
                directory.path(),
                ("check --gradescope results.json " + QString(QTest::currentDataTag())).split(' '))
                .exitCode,
            2);
        VERIFY_CONTAINS(
            QJsonDocument::fromJson(readFile(directory.filePath("results.json")))["output"]
                .toString(),
            expectedError);
    }

    void outputOptionsReplaceOnlyTheirOwnFiles_data()
    {
        QTest::addColumn<QString>("arguments");
        for (const char *arguments :
             {"compare --student-rules 9_3_1.txt 9_3_2.txt",
              "compare 9_3_1.txt --rules mine.toml --student-rules mine.toml",
              "compare 9_3_1.txt --student-rules mine.toml",
              "check --rules mine.toml --student-rules mine.toml -- true",
              "check --gradescope mine.toml -- true",
              "check --rules huglife --trace-output 9_3_1.txt -- true"})
            QTest::newRow(arguments) << arguments;
    }

    void outputOptionsReplaceOnlyTheirOwnFiles()
    {
        QFETCH(const QString, arguments);
        const TestDirectory directory;
        const QByteArray rules = runCli("rules foxes").standardOutput;
        const QByteArray transcript = runCli("9 3 1").standardOutput;
        directory.writeFile("mine.toml", rules);
        directory.writeFile("9_3_1.txt", transcript);
        directory.writeFile("9_3_2.txt", runCli("9 3 2").standardOutput);
        QVERIFY(runCliInDirectory(directory.path(), arguments.split(' '))
                    .isUsageError("would overwrite"));
        QCOMPARE(readFile(directory.filePath("mine.toml")), rules);
        QCOMPARE(readFile(directory.filePath("9_3_1.txt")), transcript);
        for (int repetition = 0; repetition < 2; ++repetition)
            QCOMPARE(runCliInDirectory(directory.path(),
                                       {"compare", "9_3_1.txt", "--student-rules", "new.toml"})
                         .exitCode,
                     0);
    }
};

MEADOW_TEST(ProgramCheckTest)

} // namespace meadow::test

#include "program_check_test.moc"
