#include "tests/support/mutant_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace meadow::test {

class CompareCliTest : public QObject
{
    Q_OBJECT

    TestDirectory m_directory;
    QByteArray m_ageMutantOutput =
        generateOutputs(makeMutantRules({{"age>=3", "age>3"}}), {{7, 4, 397983435}})
            .first()
            .pastedText.toUtf8();

private slots:
    void compareWritesJsonAndRulesThatReproduceOutput()
    {
        const QString rulesPath = m_directory.filePath("student.toml");
        const ProcessOutput result =
            runCli({"compare", m_directory.writeFile("7_4_397983435.txt", m_ageMutantOutput),
                    "--json", "--student-rules", rulesPath});
        QCOMPARE(result.exitCode, 1);
        const QJsonDocument report = QJsonDocument::fromJson(result.standardOutput);
        QCOMPARE(report["verdict"], "different");
        QCOMPARE(report["first"],
                 (QJsonObject{
                     {"cycle", 4}, {"row", 3}, {"col", 4}, {"expected", "."}, {"actual", "R"}}));
        QCOMPARE(report["explained"], true);
        QCOMPARE(report["findings"][0]["count"], 1);
        QVERIFY(report["witness"]["size"].toInt(99) < 7);
        QVERIFY(report["untested"].toArray().contains("fox: #X>5"));
        QCOMPARE(runCli({"7", "4", "397983435", "--rules", rulesPath}).standardOutput,
                 m_ageMutantOutput);
    }

    void compareChecksEveryCellOfLongOutput()
    {
        QByteArray referenceOutput = runCli("600 48 5").standardOutput.replace("\n", "\r\n");
        const auto computeVerdict = [&](const QByteArray &text) {
            return QJsonDocument::fromJson(
                       runCli({"compare", "--json", m_directory.writeFile("600_48_5.txt", text)})
                           .standardOutput)["verdict"]
                .toString();
        };
        QCOMPARE(computeVerdict(referenceOutput), "match");
        QCOMPARE(computeVerdict(referenceOutput + "Exception in thread \"main\"\r\n"), "failed");
        QCOMPARE(computeVerdict(referenceOutput.chopped(602)), "different");
        referenceOutput[referenceOutput.lastIndexOf('G')] = '.';
        QCOMPARE(computeVerdict(referenceOutput), "different");
    }

    void comparePrintsTextReport()
    {
        const QString text = runCli({"compare", "--run", "7", "4", "397983435",
                                     m_directory.writeFile("out.txt", m_ageMutantOutput)})
                                 .standardOutput;
        VERIFY_CONTAINS(text, "too long");
        VERIFY_CONTAINS(text, "First seen in cycle 4 at (3,4).");
        VERIFY_CONTAINS(text, "With that one change, the reference reproduces your whole output.");
    }

    void exitStatusReflectsVerdict()
    {
        const QByteArray referenceOutput = runCli("9 6 -7").standardOutput;
        QCOMPARE(runCli({"compare", m_directory.writeFile("a.txt", referenceOutput), "--run", "9",
                         "6", "-7"})
                     .exitCode,
                 0);
        QCOMPARE(runCli({"compare", m_directory.writeFile("9_6_-7.txt", referenceOutput.toLower())})
                     .exitCode,
                 1);
        QCOMPARE(runCli({"compare", m_directory.filePath("a.txt"),
                         m_directory.writeFile("empty.txt", "")})
                     .exitCode,
                 1);
        QCOMPARE(runCli({"compare",
                         m_directory.writeFile(
                             "a.trace",
                             runCli("hug strugggz --seed 1 --cycles 30 --trace").standardOutput)})
                     .exitCode,
                 0);
    }

    void compareRejectsInvalidArguments()
    {
        const QString path = m_directory.writeFile("b.txt", m_ageMutantOutput);
        QVERIFY(runCli("compare").isUsageError("at least one file"));
        QVERIFY(runCli("compare nowhere.txt").isUsageError("nowhere.txt: The file cannot be read"));
        QVERIFY(runCli({"compare", path, "--run", "7", "4"}).isUsageError("--run"));
        QVERIFY(runCli({"compare", path, "--run", "0", "4", "1"}).isUsageError("The size"));
        QVERIFY(runCli({"compare", path, "--student-rules", path}).isUsageError("would overwrite"));
        QVERIFY(
            runCli({"compare", path, "--rules", "huglife"}).isUsageError("This is a transcript"));
        QVERIFY(runCli({"compare",
                        m_directory.writeFile(
                            "b.trace",
                            runCli("hug strugggz --seed 1 --cycles 1 --trace").standardOutput),
                        "--rules", "foxes"})
                    .isUsageError("HugLife trace"));
    }

    void tracerCommandExportsFilesWithoutOverwriting()
    {
        const TestDirectory labDirectory;
        VERIFY_CONTAINS(runCli({"tracer", labDirectory.path()}).standardOutput,
                        "java huglife.Tracer");
        QCOMPARE(readFile(labDirectory.filePath("Tracer.java")),
                 readFile(getSourcePath("resources/tracer/Tracer.java")));
        QVERIFY(
            runCli({"hug", labDirectory.filePath("crowded.world"), "--cycles", "0", "--seed", "1"})
                .standardOutput.count('c')
            > 30);
        labDirectory.writeFile("crowded.world", "plip 1 1");
        QVERIFY(runCli({"tracer", labDirectory.path()}).isUsageError("exists already"));
    }
};

MEADOW_TEST(CompareCliTest)

} // namespace meadow::test

#include "compare_cli_test.moc"
