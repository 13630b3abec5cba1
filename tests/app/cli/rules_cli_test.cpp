#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class RulesCliTest : public QObject
{
    Q_OBJECT

    TestDirectory m_directory;

private slots:
    void rulesCommandListsBundledRuleSets()
    {
        const QString listing = runCli("rules").standardOutput;
        for (const char *name : {"foxes", "foxes-2022", "wildlife", "jungle", "life", "huglife",
                                 "huglife-lab6", "huglife-2019"})
            QVERIFY2(listing.contains(QRegularExpression(QString("(?m)^%1 ").arg(name))), name);
    }

    void printedRuleSetMatchesOriginal()
    {
        const QString foxesPath =
            m_directory.writeFile("foxes.toml", runCli("rules foxes").standardOutput);
        const ProcessOutput result = runCli({"12", "10", "42", "--explain", "--rules", foxesPath});
        QCOMPARE(result.standardOutput, runCli("12 10 42 --explain").standardOutput);
        QCOMPARE(result.standardError, "");
        const QString hugLifePath =
            m_directory.writeFile("hug.toml", runCli("rules huglife").standardOutput);
        QCOMPARE(runCli({"hug", "strugggz", "--seed", "1", "--cycles", "30", "--trace", "--rules",
                         hugLifePath})
                     .standardOutput,
                 runCli("hug strugggz --seed 1 --cycles 30 --trace").standardOutput);
    }

    void unreachableRuleWarnsAndRunContinues()
    {
        const QString rulesPath = m_directory.writeFile(
            "dead.toml", runCli("rules foxes").standardOutput.replace("#X>5", "#X>8"));
        const ProcessOutput result = runCli({"5", "3", "12349893", "--rules", rulesPath});
        QCOMPARE(result.standardOutput, runCli("5 3 12349893").standardOutput);
        VERIFY_CONTAINS(result.standardError, "dead.toml:19:15: Warning: this rule can never fire");
    }

    void runResumesFromPrintedOutput()
    {
        const QString intermediateStatePath =
            m_directory.writeFile("middle.txt", runCli("12 4 42 --ages --last").standardOutput);
        QCOMPARE(
            runCli({"run", "--world", intermediateStatePath, "--cycles", "6", "--last", "--ages"})
                .standardOutput.replace("Cycle = 6", "Cycle = 10"),
            runCli("12 10 42 --last --ages").standardOutput);
        const QString transcriptPath =
            m_directory.writeFile("whole.txt", runCli("12 10 42 --explain").standardOutput);
        QCOMPARE(runCli({"run", "--world", transcriptPath, "--cycles", "10"}).standardOutput,
                 runCli("12 10 42").standardOutput);
    }

    void illegalActionAbortsRunAndNamesCreature()
    {
        const QString rulesPath = m_directory.writeFile(
            "rash.toml",
            "engine = 'huglife'\n[[species]]\nname = 'gnu'\nsymbol = 'g'\nrules = [{when = 'else', then = 'move'}]");
        const ProcessOutput result = runCli({"hug", m_directory.writeFile("a.world", "1\ngnu 0 0"),
                                             "--rules", rulesPath, "--seed", "1"});
        QCOMPARE(result.exitCode, 2);
        QCOMPARE(result.standardOutput, "Cycle = 0\ng\n");
        VERIFY_CONTAINS(result.standardError,
                        "In cycle 1, the gnu at (0,0) chose MOVE with no empty square");
    }

    void ruleOptionsRejectInvalidArguments()
    {
        QVERIFY(runCli("rules wildlif").isUsageError("Did you mean \"wildlife\"?"));
        QVERIFY(runCli("5 1 1 --rules huglife").isUsageError("meadow-cli hug"));
        QVERIFY(runCli("hug strugggz --rules jungle").isUsageError("automaton"));
        QVERIFY(runCli("run --cycles 1").isUsageError("--world"));
        QVERIFY(runCli("run --world nowhere.txt --cycles 1")
                    .isUsageError("nowhere.txt: The file cannot be read"));
    }
};

MEADOW_TEST(RulesCliTest)

} // namespace meadow::test

#include "rules_cli_test.moc"
