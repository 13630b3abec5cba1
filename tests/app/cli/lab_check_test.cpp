#include "tests/support/mutant_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QRegularExpression>

namespace meadow::test {

/// Tests `check --lab`, which calls the creatures' methods directly.
class LabCheckTest : public QObject
{
    Q_OBJECT

    using Replacements = QList<std::pair<QByteArray, QByteArray>>;

    static ProcessOutput checkLab(const QString &directory, const QStringList &options = {})
    {
        return runCli(QStringList{"check", "--json", "--lab", directory} + options);
    }

private slots:
    void correctLabMatchesAndStaysUnchanged()
    {
        const TestDirectory testDirectory;
        // The source has a byte order mark, a non-ASCII character, debug output, and checks of a
        // neighbor's class and name identity.
        const QString labDirectory = writeLab(
            testDirectory, "repository/lab/src",
            {{"package", "\xEF\xBB\xBF/* Zoë */ package"},
             {"energy -= 0.15;", "energy -= 0.15f; System.out.println(\"end\");"},
             {"any(around, \"clorus\") != null",
              "around.values().stream().anyMatch(o -> o instanceof Clorus && o.name() == \"clorus\")"}});
        const ProcessOutput result = checkLab(testDirectory.filePath("repository"));
        QCOMPARE(result.joinFindings(), "");
        QCOMPARE(result.exitCode, 0);
        VERIFY_CONTAINS(result.getField("assessment").toString(), "625 arrangements");
        QCOMPARE(QDir(labDirectory + "/creatures").entryList(QDir::Files).size(), 3);
        QVERIFY(runCli({"check", "--lab", labDirectory + "/nowhere"})
                    .isUsageError("not a HugLife lab"));
        writeLab(testDirectory, "repository/other/src");
        QVERIFY(runCli({"check", "--lab", testDirectory.filePath("repository")})
                    .isUsageError("several HugLife labs"));
    }

    void eachDefectProducesOneFinding_data()
    {
        QTest::addColumn<Replacements>("plipReplacements");
        QTest::addColumn<Replacements>("clorusReplacements");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char *name, const Replacements &plipReplacements,
                               const Replacements &clorusReplacements, const char *expected) {
            QTest::newRow(name) << plipReplacements << clorusReplacements << expected;
        };
        addRow(
            "default energy, null child", {{"this(1);", "this(0);"}},
            {{"return new Clorus(energy);", "return null;"}},
            R"(Clorus.replicate\(\) returns null.\nnew Plip\(\) has the energy 0, and should have 1.)");
        addRow("a cost that lands on 0, a child of another class", {{"0.15", "0.1"}},
               {{"new Clorus(energy)", "new Plip(energy)"}},
               R"(Clorus.replicate\(\) returns a Plip.*\nA Plip's move costs 0.1,.*)");
        addRow(
            "a colour that throws",
            {{"Math.min(2,", "Math.min(9,"}, {"Math.min(255,", "Math.min(999,"}}, {},
            R"(Plip.color\(\) throws an exception: java.lang.IllegalArgumentException.* See Plip.java:\d+.\nA Plip's energy goes above 2.*)");
        addRow(
            "stuck, and exit",
            {{"energy -= 0.15;", "while (energy < 9) { System.out.println(energy); }"}},
            {{"energy -= 0.01;", "System.exit(0);"}, {"0.03", "0.3"}},
            R"(Plip.move\(\) does not return. See Plip.java:\d+.\nClorus.stay\(\) ends the whole program.*\nA Clorus's move costs 0.3.*)");
        addRow(
            "a rate that is wrong in one class",
            {{"< 0.5",
              "< (around.values().stream().filter(o -> o.name().equals(\"impassible\")).count() == 2 ? 0.57 : 0.5)"}},
            {}, R"("The plip flees" should happen 50%.*exactly 2 walls.*)");
        addRow(
            "shadowed energy, wrong name", {{"super(\"plip\")", "super(\"Plip\")"}},
            {{"extends Creature {", "extends Creature { private double energy;"}},
            R"(Clorus.energy\(\) does not return the constructor's argument.*\nYour Plip's name is "Plip".*)");
        addRow(
            "one does not compile", {{"0.15", "0.25"}}, {{"0.03;", "0.03"}},
            R"(Your Clorus does not compile.*\n *creatures/Clorus.java:\d+: error: ';' expected\n.*\n.*\nA Plip's move costs 0.25.*)");
    }

    void eachDefectProducesOneFinding()
    {
        QFETCH(const Replacements, plipReplacements);
        QFETCH(const Replacements, clorusReplacements);
        QFETCH(const QString, expected);
        const TestDirectory testDirectory;
        const ProcessOutput result =
            checkLab(writeLab(testDirectory, "lab", plipReplacements, clorusReplacements),
                     {"--rules", "huglife"});
        VERIFY_CONTAINS(result.joinFindings(), QRegularExpression('^' + expected + "\n$"));
        QCOMPARE(result.exitCode, 1);
    }

    void textReportShowsInputsAndHintAndTraceIsKept()
    {
        const TestDirectory testDirectory;
        const QString labDirectory = writeLab(testDirectory, "lab", {{"0.15", "0.25"}});
        const QString tracePath = testDirectory.filePath("kept.trace");
        const QString report =
            runCli({"check", "--lab", labDirectory + "/creatures", "--trace-output", tracePath})
                .standardOutput;
        VERIFY_CONTAINS(report, "It saw \"clorus\" at the top");
        VERIFY_CONTAINS(report, "0.5 before acting, and 0.25 after");
        VERIFY_CONTAINS(report, "Hint: Compare the number in your move method");
        QVERIFY(!report.contains("line "));
        VERIFY_CONTAINS(runCli({"compare", tracePath}).standardOutput, "A Plip's move costs 0.25");
    }

    void slowCreatureIsInconclusive()
    {
        const TestDirectory testDirectory;
        ProcessOutput result;
        retryWithLongerTimeout(2, [&](double timeoutSeconds) {
            // Each chooseAction() call sleeps for 1/1000 of `timeoutSeconds`.
            const QByteArray delayStatement = "java.util.concurrent.locks.LockSupport.parkNanos("
                                              + QByteArray::number(qRound(timeoutSeconds * 1e6))
                                              + ");";
            result =
                checkLab(writeLab(testDirectory, "lab",
                                  {{"Direction free =", delayStatement + " Direction free ="}}),
                         {"--timeout", QString::number(timeoutSeconds)});
            return result.joinFindings().contains("none was stuck");
        });
        QVERIFY(result.getField("inconclusive").toBool());
        VERIFY_CONTAINS(result.joinFindings(), "none was stuck");
    }

    void constructorMayRejectZeroEnergy()
    {
        const TestDirectory testDirectory;
        QCOMPARE(
            checkLab(
                writeLab(
                    testDirectory, "lab", {},
                    {{"super(\"clorus\");",
                      "super(\"clorus\"); if (initialEnergy <= 0) { throw new IllegalArgumentException(); }"}}))
                .getVerdict(),
            "match");
    }

    void courseLibraryNeedsTheClassPath()
    {
        const TestDirectory testDirectory;
        testDirectory.writeFile(
            "library/edu/course/Costs.java",
            "package edu.course; public class Costs { public static double move = 0.15; }");
        QProcess javac;
        QCOMPARE(
            runProcess(javac, "javac", {testDirectory.filePath("library/edu/course/Costs.java")})
                .exitCode,
            0);
        const QString labDirectory =
            writeLab(testDirectory, "lab",
                     {{"import java.awt", "import edu.course.Costs; import java.awt"},
                      {"0.15", "Costs.move"}});
        const ProcessOutput resultWithoutClassPath = checkLab(labDirectory);
        VERIFY_CONTAINS(resultWithoutClassPath.joinFindings(), "--class-path");
        QCOMPARE(resultWithoutClassPath.getField("inconclusive"), true);
        QCOMPARE(checkLab(labDirectory, {"--class-path", testDirectory.filePath("library")})
                     .getVerdict(),
                 "match");
        QVERIFY(runCli({"check", "--lab", labDirectory, "--class-path", "missing.jar"})
                    .isUsageError("missing.jar"));
    }

    void detectedEditionAppliesUnlessRulesAreSpecified()
    {
        const TestDirectory testDirectory;
        const QString labDirectory = writeLab(testDirectory, "lab");
        testDirectory.writeFile(
            "lab/huglife/HugLifeUtils.java",
            "package huglife; class HugLifeUtils { Object randomEntry(java.util.Deque<Object> list) { return null; } }");
        const ProcessOutput detectedEditionResult = checkLab(labDirectory);
        QCOMPARE(detectedEditionResult.getField("rules"), "huglife-2019");
        QCOMPARE(detectedEditionResult.getVerdict(), "different");
        QCOMPARE(checkLab(labDirectory, {"--rules", "huglife"}).getVerdict(), "match");
    }
};

MEADOW_TEST(LabCheckTest)

} // namespace meadow::test

#include "lab_check_test.moc"
