#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class HugCliTest : public QObject
{
    Q_OBJECT

private slots:
    void hugPrintsEachOutputFormat()
    {
        const TestDirectory directory;
        const QStringList arguments{
            "hug",
            directory.writeFile("my.world", "3\nimpassible 2 2\nclorus 0 0 0.91\nplip 0 1 0.00078"),
            "--seed",
            "-4",
            "--cycles",
            "1"};
        QCOMPARE(runCli(arguments).standardOutput,
                 "Cycle = 0\n..#\np..\nc..\n\nCycle = 1\n..#\nc..\n...\n");
        QCOMPARE(
            runCli(arguments + QStringList{"--explain", "--last"}).standardOutput,
            "Cycle = 1\n..#\nc.. ;; at (0,0) clorus ATTACK TOP because not(#empty<1) but #plip>0; energy 0.91+0.00078=0.91078\n...\n");
        QCOMPARE(runCli(arguments + QStringList{"--csv"}).standardOutput,
                 "cycle,plip,clorus,samplecreature\n0,1,1,0\n1,0,1,0\n");
        QCOMPARE(
            runCli(arguments + QStringList{"--trace"}).standardOutput,
            "# cycle class name x y top bottom left right before action dir afterChoose after childOrPrey rgb\n"
            "1 Clorus clorus 0 0 plip impassible impassible empty 0.91 ATTACK TOP 0.91 0.91078 7.8E-4 34,0,231\n");
    }

    void hugDefaultsTo1000Cycles()
    {
        const ProcessOutput result = runCli("hug samplesolo --last");
        QVERIFY(result.standardOutput.startsWith("Cycle = 1000\n"));
        QCOMPARE(result.standardOutput.count('s'), 1);
        VERIFY_CONTAINS(result.standardError, "uses the seed");
    }

    void hugGeneratesRandomWorld()
    {
        QCOMPARE(runCli("hug random --size 2 --density wall=1 --cycles 0 --seed 1").standardOutput,
                 "Cycle = 0\n##\n##\n");
    }

    void hugRejectsInvalidArguments()
    {
        QVERIFY(runCli("hug").isUsageError("The world is missing"));
        QVERIFY(runCli("hug strugz").isUsageError("samplesolo, sampleplip, strugggz, random"));
        QVERIFY(runCli("hug strugggz --size 12")
                    .isUsageError("(12,12) is outside the world of size 12"));
        QVERIFY(runCli("hug strugggz --trace --csv").isUsageError("cannot be combined"));
        QVERIFY(runCli("hug random --density plip=0.7 --density clorus=0.4")
                    .isUsageError("more than 1"));
        QVERIFY(runCli("hug random --density plop=0.7").isUsageError("plop=0.7"));
        QVERIFY(runCli("--last hug strugggz").isUsageError("must come first"));
    }
};

MEADOW_TEST(HugCliTest)

} // namespace meadow::test

#include "hug_cli_test.moc"
