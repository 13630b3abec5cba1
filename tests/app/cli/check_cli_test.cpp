#include "model/rule_file/rule_file.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace meadow::test {

class CheckCliTest : public QObject
{
    Q_OBJECT

    using Replacements = QList<std::pair<QByteArray, QByteArray>>;

    static ProcessOutput checkJava(const Replacements &replacements,
                                   const QStringList &options = {},
                                   const QStringList &command = {"java", "Simulation"})
    {
        const TestDirectory directory;
        directory.writeFile("Simulation.java", readFixture("java/Simulation.java", replacements));
        return runCliInDirectory(directory.path(),
                                 QStringList{"check", "--json", "--build", "javac *.java"} + options
                                     + QStringList{"--"} + command);
    }

    /// Writes child.sh, which creates the file that its argument names and then runs until it is
    /// killed or `directory` is deleted. Returns its path.
    static QByteArray writeChildScript(const TestDirectory &directory)
    {
        return directory
            .writeFile("child.sh", R"(touch "$1"; while test -e "$0"; do sleep 1; done)")
            .toUtf8();
    }

    /// Checks a program that has a wrong rabbit lifespan, and executes `statement` after cycle 9.
    static ProcessOutput checkJavaWithStatement(const QByteArray &statement, double timeoutSeconds)
    {
        return checkJava({{"age >= 3", "age > 3"},
                          {"step(size);", "step(size); if (cycle == 9) { " + statement + " }"}},
                         {"--timeout", QString::number(timeoutSeconds), "--run", "30", "30", "1"});
    }

private slots:
    void suiteCommandPrintsRuns()
    {
        const ProcessOutput result = runCli("suite");
        QCOMPARE(result.exitCode, 0);
        QVERIFY(QRegularExpression("^(\\d+ \\d+ \\d+\n){1,8}$")
                    .match(result.standardOutput)
                    .hasMatch());
        QVERIFY(runCli("suite --key ours").standardOutput != result.standardOutput);
        QVERIFY(runCli("suite --rules huglife").isUsageError("no suite"));
    }

    void checkPassesCorrectProgram()
    {
        const ProcessOutput result = checkJava({});
        QCOMPARE(result.getVerdict(), "match");
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(QJsonDocument::fromJson(result.standardOutput)["untested"], QJsonArray());
    }

    void checkSubstitutesCommandPlaceholders()
    {
        const Replacements seedFromProperty{
            {"Long.parseLong(args[2])", "Long.getLong(\"seed\", 0)"}};
        const QStringList runArguments{"--run", "12", "4", "-9"};
        QCOMPARE(checkJava(seedFromProperty, runArguments,
                           {"java", "-Dseed={seed}", "Simulation", "{size}", "{cycles}"})
                     .getVerdict(),
                 "match");
        VERIFY_CONTAINS(checkJava(seedFromProperty, runArguments).joinFindings(),
                        "the seed is ignored");
    }

    void checkMergesRunsIntoOneDiagnosis_data()
    {
        QTest::addColumn<Replacements>("replacements");
        QTest::addColumn<QString>("expectedFinding");
        QTest::newRow("rare rule")
            << Replacements{{"foxes > 5 || ", ""}}
            << "A rule is missing, or never takes effect: your program should let the fox die";
        QTest::newRow("in place") << Replacements{{"grid[row].clone()", "grid[row]"}}
                                  << "updated in place";
        QTest::newRow("header") << Replacements{{"Cycle = ", "Cycle="}} << "The header";
    }

    void checkMergesRunsIntoOneDiagnosis()
    {
        QFETCH(const Replacements, replacements);
        QFETCH(const QString, expectedFinding);
        const ProcessOutput result = checkJava(replacements);
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.joinFindings(), expectedFinding);
        QCOMPARE(QJsonDocument::fromJson(result.standardOutput)["findings"].toArray().size(), 1);
        QCOMPARE(QJsonDocument::fromJson(result.standardOutput)["explained"], true);
    }

    void checkAddsRunToResolveAmbiguousDiagnosis()
    {
        const TestDirectory directory;
        const QString rulesPath = directory.writeFile(
            "student.toml", formatRuleFile(*makeMutantRules({{"age>=3", "age>=6"}})).toUtf8());
        const QString transcriptPath = directory.writeFile(
            "7_4_397983435.txt",
            runCli({"7", "4", "397983435", "--rules", rulesPath}).standardOutput);
        VERIFY_CONTAINS(runCli({"compare", transcriptPath}).standardOutput,
                        "at least 1 cycle too long");
        VERIFY_CONTAINS(runCli({"check", "--run", "7", "4", "397983435", "--",
                                getProgramPath("meadow-cli"), "--rules", rulesPath})
                            .standardOutput,
                        "Your rabbits live 3 cycles too long");
    }

    void checkReportsProgramFailureCause_data()
    {
        QTest::addColumn<QByteArray>("statement");
        QTest::addColumn<QString>("expectedFinding");
        QTest::newRow("does not compile") << QByteArray("int;") << "Simulation.java:";
        QTest::newRow("floods") << QByteArray(
            "while (size > 0) { System.out.print(\"help\\n\".repeat(999)); }")
                                << "went on far beyond";
        QTest::newRow("floods one line")
            << QByteArray("while (size > 0) { System.out.print(\"!\".repeat(999)); }")
            << "went on far beyond";
        QTest::newRow("throws") << QByteArray("grid[size][0] = 0;")
                                << "ArrayIndexOutOfBoundsException";
        QTest::newRow("gives up") << QByteArray("System.err.print(\"no way\"); System.exit(3);")
                                  << "status 3.\n      no way";
    }

    void checkReportsProgramFailureCause()
    {
        QFETCH(const QByteArray, statement);
        QFETCH(const QString, expectedFinding);
        const ProcessOutput result = checkJavaWithStatement(statement, 100);
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(result.getVerdict(), "failed");
        VERIFY_CONTAINS(result.joinFindings(), expectedFinding);
        QCOMPARE(result.joinFindings().contains("Your rabbits live"), statement != "int;");
    }

    void checkReportsTimeoutCause_data()
    {
        QTest::addColumn<QByteArray>("statement");
        QTest::addColumn<QString>("expectedFinding");
        QTest::newRow("loops") << QByteArray("while (size > 0) { }") << "time limit of %1 s";
        QTest::newRow("waits") << QByteArray("new java.util.Scanner(System.in).nextInt();")
                               << "after %1 s. It was waiting for input";
    }

    void checkReportsTimeoutCause()
    {
        QFETCH(const QByteArray, statement);
        QFETCH(const QString, expectedFinding);
        ProcessOutput result;
        const bool hasBothFindings = retryWithLongerTimeout(2, [&](double timeoutSeconds) {
            result = checkJavaWithStatement(statement, timeoutSeconds);
            return result.joinFindings().contains(expectedFinding.arg(timeoutSeconds))
                   && result.joinFindings().contains("Your rabbits live");
        });
        QVERIFY2(hasBothFindings, qPrintable(result.joinFindings()));
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(result.getVerdict(), "failed");
    }

    void checkFailsMissingProgramAndUsesNoShell()
    {
        const TestDirectory directory;
        const ProcessOutput result =
            runCliInDirectory(directory.path(), {"check", "--json", "--", "true; touch made"});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.joinFindings(), "could not be started");
        QCOMPARE(
            runCliInDirectory(directory.path(), {"check", "--json", "--", "echo", "$(touch made)"})
                .getVerdict(),
            "failed");
        QCOMPARE(directory.listFiles(), QStringList());
        QVERIFY(runCli("check").isUsageError("Give either a command"));
        QVERIFY(
            runCli("check --timeout 0 -- true")
                .isUsageError(
                    "--timeout must be a number of seconds above 0 and up to 86400, not \"0\""));
    }

    void checkTerminatesAllDescendantProcesses_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<double>("initialTimeoutSeconds");
        const QString spawnChildrenScript = "(setsid sh '%1' a &); env -i sh '%1' b & ";
        QTest::newRow("ends") << spawnChildrenScript
                                     + "until test -e a && test -e b; do sleep 0.01; done"
                              << 100.0;
        QTest::newRow("hangs") << spawnChildrenScript + "wait" << 0.5;
    }

    void checkTerminatesAllDescendantProcesses()
    {
        QFETCH(const QString, script);
        QFETCH(const double, initialTimeoutSeconds);
        const TestDirectory directory;
        const QByteArray childPath = writeChildScript(directory);
        ProcessOutput result;
        QVERIFY(retryWithLongerTimeout(initialTimeoutSeconds, [&](double timeoutSeconds) {
            result = runCliInDirectory(directory.path(),
                                       {"check", "--timeout", QString::number(timeoutSeconds),
                                        "--run", "5", "1", "1", "--", "sh", "-c",
                                        script.arg(QString(childPath))});
            return directory.listFiles() == QStringList{"a", "b", "child.sh"};
        }));
        QCOMPARE(result.exitCode, 1);
        QVERIFY(!isProcessRunning(childPath));
    }

    void checkTerminatesDescendantsOnSigterm()
    {
        const TestDirectory directory;
        const QByteArray childPath = writeChildScript(directory);
        // A script file keeps `childPath` out of the command lines of meadow-cli and the parent
        // shell.
        directory.writeFile("parent.sh", "sh '" + childPath + "' started & wait");
        QProcess checkProcess;
        checkProcess.setWorkingDirectory(directory.path());
        checkProcess.start(getProgramPath("meadow-cli"),
                           {"check", "--timeout", "600", "--", "sh", "parent.sh"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(directory.filePath("started")), waitTimeoutMs);
        QVERIFY(isProcessRunning(childPath));
        checkProcess.terminate();
        QVERIFY(checkProcess.waitForFinished(waitTimeoutMs));
        QCOMPARE(checkProcess.exitCode(), 130);
        QVERIFY(!isProcessRunning(childPath));
    }

    void checkWritesGradescopeResults()
    {
        const TestDirectory directory;
        const QString rulesPath = directory.writeFile(
            "student.toml", formatRuleFile(*makeMutantRules({{"#G>4", "#G>5"}})).toUtf8());
        runCli({"check", "--gradescope", directory.filePath("results.json"), "--",
                getProgramPath("meadow-cli"), "--rules", rulesPath});
        const QJsonDocument results =
            QJsonDocument::fromJson(readFile(directory.filePath("results.json")));
        int maxHundredths = 0;
        int scoreHundredths = 0;
        QStringList failedTests;
        for (const auto &testValue : results["tests"].toArray()) {
            const QJsonObject test = testValue.toObject();
            const double hundredths = 100 * test["score"].toDouble();
            QVERIFY(std::abs(hundredths - std::round(hundredths)) < 1e-9);
            scoreHundredths += qRound(hundredths);
            maxHundredths += qRound(100 * test["max_score"].toDouble());
            QCOMPARE(test["status"] == "passed", test["score"] == test["max_score"]);
            if (test["status"] == "failed")
                failedTests += test["name"].toString() + ' ' + test["output"].toString();
        }
        QCOMPARE(maxHundredths, 10000);
        QCOMPARE(scoreHundredths, 9570);
        QCOMPARE(failedTests.size(), 1);
        VERIFY_CONTAINS(
            failedTests.first(),
            "empty: #G>4 There is a mistake in the rule \"A rabbit is born\".\nA number is off");
        QCOMPARE(results["score"], 95.7);
    }

    void checkDiagnosesCommonBeginnerErrors_data()
    {
        QTest::addColumn<Replacements>("replacements");
        QTest::addColumn<QString>("expectedFinding");
        QTest::newRow("package") << Replacements{{"import java", "package lab; import java"}}
                                 << "\"package\" line";
        QTest::newRow("standard error")
            << Replacements{{"System.out", "System.err"}} << "standard error";
        QTest::newRow("shared age")
            << Replacements{{"foxes >= rabbits || age >= 3", "foxes >= rabbits || ++older >= 4"},
                            {"private static int[][] ages;",
                             "private static int[][] ages; static int older;"}}
            << "Nearly all rabbits die at once";
        QTest::newRow("short loop")
            << Replacements{{"char was = grid[row][column];",
                             "char was = grid[row][column]; if (row == size - 2) { next[row][column] = '.'; continue; }"}}
            << "Every wrong cell is next to an edge";
    }

    void checkDiagnosesCommonBeginnerErrors()
    {
        QFETCH(const Replacements, replacements);
        QFETCH(const QString, expectedFinding);
        const QString findings = checkJava(replacements, {"--run", "30", "12", "1"}).joinFindings();
        VERIFY_CONTAINS(findings, expectedFinding);
        QVERIFY2(!findings.contains("guess"), qPrintable(findings));
    }

    void checkRejectsStaleClassFile()
    {
        const TestDirectory directory;
        const auto checkWithClassName = [&](const QByteArray &className, const QString &fileName) {
            QFile::remove(directory.filePath("Simulation.java"));
            directory.writeFile(
                fileName,
                readFixture("java/Simulation.java",
                            {{"public final class Simulation", "final class " + className},
                             {"private Simulation", "private " + className}}));
            return runCliInDirectory(directory.path(),
                                     {"check", "--json", "--run", "9", "2", "1", "--build",
                                      "javac *.java", "--", "java", "Simulation"});
        };
        QCOMPARE(checkWithClassName("Simulation", "Simulation.java").getVerdict(), "match");
        QCOMPARE(checkWithClassName("Simulation", "Main.java").getVerdict(), "match");
        VERIFY_CONTAINS(checkWithClassName("Main", "Main.java").joinFindings(),
                        "left from an earlier build");
    }
};

MEADOW_TEST(CheckCliTest)

} // namespace meadow::test

#include "check_cli_test.moc"
