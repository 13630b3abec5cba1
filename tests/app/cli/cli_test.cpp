#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class CliTest : public QObject
{
    Q_OBJECT

    static ProcessOutput runGuiProgram(const QStringList &arguments, const QString &platform)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        if (!platform.isEmpty())
            environment.insert("QT_QPA_PLATFORM", platform);
        QProcess process;
        process.setProcessEnvironment(environment);
        return runProcess(process, getProgramPath("meadow"), arguments);
    }

private slots:
    void runPrintsHandoutFormat()
    {
        const ProcessOutput result = runCli("5 1 12349893");
        QCOMPARE(
            result.standardOutput,
            "Cycle = 0\n.....\n.X.G.\n..RR.\n..R..\n.....\n\nCycle = 1\n.....\n.XG..\n..RR.\n...X.\n.....\n");
        QCOMPARE(result.standardError, "");
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(runCli("1 1 5").standardOutput, "Cycle = 0\n.\n\nCycle = 1\n.\n");
    }

    void explainOptionAnnotatesTranscript()
    {
        QCOMPARE(runCli("5 1 12349893 --explain --last").standardOutput,
                 "Cycle = 1\n"
                 ".....\n"
                 ".XG.. ;; at (1,1) X ages because not(#X>5) and not(#R<1)\n"
                 "..RR. ;; at (1,2) .->G because not(#R>2) and not(#G>4) but #G>0\n"
                 "...X. ;; at (1,3) G->. because not(#G>2*#R) and not(#G>#R)\n"
                 "..... ;; at (2,2) and (2,3) R ages because not(#G<1) and not(#X>=#R)\n"
                 "      ;; at (3,2) R->. because #G<1\n"
                 "      ;; at (3,3) .->X because #R>2\n");
        VERIFY_CONTAINS(runCli("5 3 12349893 --explain").standardOutput,
                        ";; at (2,2), (2,3), (3,1) and (3,2) .->G because");
        VERIFY_CONTAINS(runCli("7 4 397983435 --explain").standardOutput,
                        "(3,4) R->. because not(#G<1) and not(#X>=#R) but age>=3");
    }

    void explainOptionPrintsCommentsBelowLargeGrid()
    {
        QVERIFY(
            runCli("40 1 1 --explain --last").standardOutput.split('\n').at(2).contains(" ;; at"));
        const QByteArray plainOutput = runCli("41 1 1 --last").standardOutput;
        const QByteArray annotatedOutput = runCli("41 1 1 --explain --last").standardOutput;
        QVERIFY(annotatedOutput.startsWith(plainOutput + ";; at ("));
        QVERIFY(QString(annotatedOutput).contains(QRegularExpression("(\\),[^;]*){2}")));
        QVERIFY(!QString(annotatedOutput).contains(QRegularExpression("(\\),[^;]*){3}")));
    }

    void agesAndCsvOptionsPrintAgesAndPopulations()
    {
        QCOMPARE(
            runCli("5 1 12349893 --ages --last").standardOutput,
            "Cycle = 1\n.  .  .  .  .\n.  X1 G  .  .\n.  .  R1 R1 .\n.  .  .  X0 .\n.  .  .  .  .\n");
        QCOMPARE(runCli("5 3 12349893 --csv").standardOutput,
                 "cycle,fox,rabbit,grass\n0,1,3,1\n1,2,2,1\n2,2,0,2\n3,0,0,5\n");
        QCOMPARE(runCli("--last --csv 5 3 12349893").standardOutput,
                 "cycle,fox,rabbit,grass\n3,0,0,5\n");
    }

    void seedArgumentFollowsJavaSemantics()
    {
        // Java keeps the low 48 bits of a seed.
        QCOMPARE(runCli("9 2 -9223372036854775808").standardOutput, runCli("9 2 0").standardOutput);
        QCOMPARE(runCli("9 2 9223372036854775807").standardOutput, runCli("9 2 -1").standardOutput);
        QCOMPARE(runCli("9 2 010").standardOutput, runCli("9 2 +10").standardOutput);
        QVERIFY(runCli("9 2 -7").standardOutput != runCli("9 2 7").standardOutput);
    }

    void omittedSeedIsGeneratedAndReported()
    {
        const ProcessOutput result = runCli("9 2");
        const QString seed =
            QRegularExpression("seed (\\d+)").match(result.standardError).captured(1);
        QCOMPARE(runCli({"9", "2", seed}).standardOutput, result.standardOutput);
        QCOMPARE(result.exitCode, 0);
    }

    void runSkipsSteadyStateCycles()
    {
        QCOMPARE(runCli("2 1000000000 1 --last").standardOutput, "Cycle = 1000000000\n..\n..\n");
    }

    void runRejectsInvalidArguments_data()
    {
        QTest::addColumn<QByteArray>("expectedError");
        const QList<std::pair<const char *, QByteArray>> rows{
            {"", "SIZE and CYCLES are missing"},
            {"5", "cycles is missing"},
            {"0 1 1", "from 1 to 4096"},
            {"4097 1 1", "from 1 to 4096"},
            {"five 1 1", "\"five\""},
            {"5 -1 1", "number of cycles"},
            {"5 1000000001 1", "to 1000000000"},
            {"5 1 1.5", "The seed"},
            {"5 1 0x10", "The seed"},
            {"5 1 9223372036854775808", "The seed"},
            {"5 1 1 1", "\"1\" was not expected"},
            {"5 1 1 --explian", "--explian"},
            {"5 1 --csv --ages", "cannot be combined"}};
        for (const auto &[arguments, expectedError] : rows)
            QTest::newRow(arguments) << expectedError;
    }

    void runRejectsInvalidArguments()
    {
        QFETCH(const QByteArray, expectedError);
        QVERIFY(runCli(QTest::currentDataTag()).isUsageError(expectedError));
    }

    void runReportsWriteErrorOnFullDisk()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no /dev/full.");
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        QVERIFY(runProcess(process, getProgramPath("meadow-cli"), {"5", "1", "1"})
                    .isUsageError("could not be written"));
    }

    void runExitsWithoutErrorOnClosedPipe()
    {
        QProcess shell;
        const ProcessOutput result =
            runProcess(shell, "bash",
                       {"-c", "set -o pipefail; \"$0\" 100 1000000000 1 | head -n 1",
                        getProgramPath("meadow-cli")});
        QCOMPARE(result.standardOutput, "Cycle = 0\n");
        QCOMPARE(result.standardError, "");
        QCOMPARE(result.exitCode, 0);
    }

    void guiPrintsRunWithoutDisplay()
    {
        for (const char *platform : {"", "no-such-platform"}) {
            const ProcessOutput result = runGuiProgram({"7", "2", "-3"}, platform);
            QCOMPARE(result.exitCode, 0);
            QCOMPARE(result.standardOutput, runCli("7 2 -3 --explain").standardOutput);
            VERIFY_CONTAINS(result.standardError, "no display");
        }
        QCOMPARE(runGuiProgram({}, {}).standardOutput,
                 runCli("5 3 12349893 --explain").standardOutput);
        QVERIFY(runGuiProgram({"5", "1000001", "1"}, {}).isUsageError("to 1000000,"));
    }

    void screenshotOptionSavesImage()
    {
        const TestDirectory directory;
        QCOMPARE(
            runGuiProgram({"5", "3", "12349893", "--screenshot", directory.filePath("a.png")}, {})
                .exitCode,
            0);
        const QImage image(directory.filePath("a.png"));
        QCOMPARE(image.size(), QSize(1280, 720));
        const auto pixels =
            std::span(reinterpret_cast<const QRgb *>(image.constBits()), size_t{1280} * 720);
        QVERIFY(std::ranges::count(pixels, 0xFFD55E00)
                > 2000); // Expects the pixels of two large fox sprites.
    }
};

MEADOW_TEST(CliTest)

} // namespace meadow::test

#include "cli_test.moc"
