#include "tests/support/grading_fixtures.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <QDir>

namespace meadow::test {

/// Tests grading of submitted output files.
class GradeCliTest : public QObject
{
    Q_OBJECT

    QByteArray m_longTranscript = runCli("30 30 1").standardOutput;
    QByteArray m_shortTranscript = runCli("20 15 7").standardOutput;
    QList<ProgramOutput> m_mutantOutputs =
        generateOutputs(makeMutantRules({{"age>=3", "age>3"}}), {{30, 30, 1}, {20, 15, 7}});
    QStringList m_runArguments = QString("--run 30 30 1 --run 20 15 7").split(' ');

    static QMap<QString, QString> runGrade(const TestDirectory &directory, const QString &source,
                                           const QStringList &options)
    {
        const ProcessOutput result = runCliInDirectory(
            directory.path(), QStringList{"grade", source, "--out", "marks"} + options);
        QMap<QString, QString> results{{"status", QString::number(result.exitCode)}};
        for (const auto &row : readCsvTable(directory.filePath("marks/grades.csv")))
            results.insert(row["student"], row["verdict"] + ' ' + row["score"]);
        return results;
    }

    using Results = QMap<QString, QString>;

private slots:
    void gradeScoresSubmissionDirectory()
    {
        const TestDirectory directory;
        directory.writeFile("class/right/30_30_1.txt", m_longTranscript);
        directory.writeFile("class/right/20_15_7.txt",
                            QByteArray(m_shortTranscript).replace("\n", "\r\n"));
        directory.writeFile("class/renamed/lab/a.out", m_shortTranscript);
        directory.writeFile("class/renamed/lab/b.txt", m_longTranscript);
        directory.writeFile("class/renamed/lab/notes.txt", "It took me all night.");
        directory.writeFile("class/joined.txt",
                            m_longTranscript + "$ java Simulation 20 15 7\n" + m_shortTranscript);
        directory.writeFile(
            "class/slip.zip",
            makeZipArchive({{"x/30_30_1.txt", m_mutantOutputs[0].pastedText.toUtf8()},
                            {"x/20_15_7.txt", m_mutantOutputs[1].pastedText.toUtf8()}}));
        directory.writeFile("class/half/30_30_1.txt", m_longTranscript);
        directory.writeFile("class/easier/30_30_1.txt", m_longTranscript);
        directory.writeFile("class/easier/20_15_8.txt", runCli("20 15 8").standardOutput);
        directory.writeFile("class/relabelled/30_30_1.txt", m_longTranscript);
        directory.writeFile("class/relabelled/20_15_7.txt", runCli("20 15 8").standardOutput);
        directory.writeFile("class/two/a/30_30_1.txt", m_longTranscript);
        directory.writeFile("class/two/b/30_30_1.txt", m_mutantOutputs[0].pastedText.toUtf8());
        directory.writeFile("class/damaged.zip", "PK and no more");
        directory.writeFile("class/endless/30_30_1.txt", QByteArray(2 << 20, 'X'));
        directory.writeFile("class/__MACOSX/._right", "");
        QDir(directory.path()).mkpath("class/absent");
        QDir(directory.path()).mkpath("class/linked");
        QFile::link(directory.filePath("class/right/30_30_1.txt"),
                    directory.filePath("class/linked/30_30_1.txt"));
        QCOMPARE(runGrade(directory, "class", m_runArguments),
                 (Results{{"status", "0"},
                          {"right", "match 100"},
                          {"renamed", "match 100"},
                          {"joined", "match 100"},
                          {"slip", "different 95.7"},
                          {"half", "failed 45.7"},
                          {"easier", "failed 45.7"},
                          {"relabelled", "different 91.3"},
                          {"two", "flagged "},
                          {"damaged", "flagged "},
                          {"endless", "flagged "},
                          {"absent", "failed 0"},
                          {"linked", "flagged "}}));
        QVERIFY(readFile(directory.filePath("marks/grades.csv"))
                    .startsWith("\xEF\xBB\xBFstudent,verdict,score,"));
        VERIFY_CONTAINS(readCsvTable(directory.filePath("marks/grades.csv"))["damaged"]["notes"],
                        "cannot be read");

        const QString page = readFile(directory.filePath("marks/students/slip.html"));
        VERIFY_CONTAINS(page, "1 cycle too long");
        QCOMPARE(page.count("<svg"), 3);
        QVERIFY(!page.contains(QRegularExpression("src=|href=|url\\(")));
        VERIFY_CONTAINS(
            readFile(directory.filePath("marks/summary.html")),
            QRegularExpression(
                "(?s)too long[^<]*</p>\n<meter[^>]*value=\"1\".{0,90}students/slip.html"));
    }

    void gradeDefaultsToSuiteAndWarnsIfNoOutputMatches()
    {
        const TestDirectory directory;
        for (const QString &runLine :
             QString(runCli("suite --key ours").standardOutput).trimmed().split('\n'))
            directory.writeFile("class/ada/" + QString(runLine).replace(' ', '_') + ".txt",
                                runCli(runLine.split(' ')).standardOutput);
        QCOMPARE(runGrade(directory, "class", {"--key", "ours"})["ada"], "match 100");
        VERIFY_CONTAINS(
            runCliInDirectory(directory.path(), {"grade", "class", "--out", "marks"}).standardError,
            "runs that were not set");
        QCOMPARE(readCsvTable(directory.filePath("marks/grades.csv"))["ada"]["score"], "0");
        QCOMPARE(readCsvTable(directory.filePath("marks/grades.csv.1.bak"))["ada"]["score"], "100");
    }

    void gradeReadsCanvasAndMoodleArchives()
    {
        const TestDirectory directory;
        directory.writeFile(
            "canvas.zip",
            makeZipArchive({{"submissions/kingada_11_901_30_30_1-1.txt", m_longTranscript},
                            {"submissions/kingada_11_902_20_15_7.txt", m_shortTranscript},
                            {"submissions/kingada_LATE_12_903_lab.zip",
                             makeZipArchive({{"lab\\30_30_1.txt", m_longTranscript}})}}));
        QCOMPARE(runGrade(directory, "canvas.zip", m_runArguments),
                 (Results{{"status", "0"},
                          {"kingada (11)", "match 100"},
                          {"kingada (12)", "failed 45.7"}}));
        directory.writeFile(
            "moodle.zip",
            makeZipArchive({{"Zoë King_7_assignsubmission_file_/out.txt", m_longTranscript}}));
        QCOMPARE(runGrade(directory, "moodle.zip", m_runArguments.first(4))["Zoë King"],
                 "match 100");
    }

    void biasedDirectionsFailOnlyAffectedRules()
    {
        const TestDirectory directory;
        const QString rulesPath = directory.writeFile(
            "first.toml",
            QString(runCli("rules huglife").standardOutput)
                .replace(QRegularExpression("then = \"(MOVE|REPLICATE|ATTACK)( plip)?\""),
                         "then = \"\\1 first\\2\"")
                .toUtf8());
        directory.writeFile("class/ada.trace",
                            runCli({"hug", "random", "--size", "30", "--seed", "1", "--cycles",
                                    "40", "--trace", "--rules", rulesPath})
                                .standardOutput);
        QVERIFY(runGrade(directory, "class", {})["ada"].startsWith("different"));
        const QMap<QString, QString> scores =
            readCsvTable(directory.filePath("marks/grades.csv"))["ada"];
        QCOMPARE(scores["plip: energy"], "12.00");
        QCOMPARE(scores["clorus: energy"], "12.00");
        QCOMPARE(scores["clorus: else"], "0.00");
    }

    void gradeWarnsIfAllStudentsShareRuleDifference()
    {
        const TestDirectory directory;
        for (const char *name : {"a", "b", "c"})
            directory.writeFile(QString("class/%1/30_30_1.txt").arg(name),
                                m_mutantOutputs[0].pastedText.toUtf8());
        runGrade(directory, "class", m_runArguments.first(4));
        VERIFY_CONTAINS(readFile(directory.filePath("marks/summary.html")),
                        "If you set other rules");
    }

    void gradeNeitherOmitsNorMergesStudents()
    {
        const TestDirectory directory;
        const QByteArray zip = makeZipArchive({{"lab_3_2024/Zoë/a.txt", m_longTranscript},
                                               {"lab_3_2024/李/a.txt", ""},
                                               {"lab_3_2024/cy/", ""},
                                               {"lab_3_2024/grade.sh", ""},
                                               {"lab_3_2024/M?ller/a.txt", m_longTranscript},
                                               {"lab_3_2024/M!ller/a.txt", ""}});
        directory.writeFile(
            "class.zip",
            QByteArray(zip).replace("M?ller", "M\x81ller").replace("M!ller", "M\x94ller"));
        QProcess process;
        process.setWorkingDirectory(directory.path());
        runProcess(process, "env",
                   QStringList{"LC_ALL=C", getProgramPath("meadow-cli"), "grade", "class.zip",
                               "--out", "marks"}
                       + m_runArguments.first(4));
        QCOMPARE(readCsvTable(directory.filePath("marks/grades.csv")).keys(),
                 (QStringList{"Möller", "Müller", "Zoë", "cy", "李"}));
        VERIFY_CONTAINS(readFile(directory.filePath("marks/summary.html")), "lab_3_2024/grade.sh");

        directory.writeFile("class/roster.csv", "");
        directory.writeFile("class/ada_1_999_30_30_1.txt", "");
        directory.writeFile("class/ada_1_1000_30_30_1-1.txt", m_longTranscript);
        directory.writeFile("class/bo/30_30_1.txt", m_longTranscript);
        directory.writeFile("class/bo/copy.txt", m_longTranscript);
        QCOMPARE(runGrade(directory, "class",
                          m_runArguments.first(4) + QStringList{"--run", "30", "30", "2"}),
                 (Results{{"status", "0"}, {"ada", "failed 45.7"}, {"bo", "failed 45.7"}}));
    }

    void studentNamesAreEscapedInCsvAndHtml()
    {
        const TestDirectory directory;
        directory.writeFile("class.zip",
                            makeZipArchive({{"=1+1/out.txt", m_longTranscript},
                                            {"<b>Zoë</b>/<i>.txt", "<script>\n" + m_longTranscript},
                                            {"a,\"b\"/out.txt", m_longTranscript},
                                            {"A_b_/out.txt", ""}}));
        QCOMPARE(runGrade(directory, "class.zip", m_runArguments.first(4)).keys(),
                 (QStringList{"'=1+1", "<b>Zoë</b>", "A_b_", "a,\"b\"", "status"}));
        const QFileInfoList pages =
            QDir(directory.filePath("marks/students")).entryInfoList(QDir::Files);
        QCOMPARE(pages.size(), 4);
        for (const QFileInfo &page :
             pages + QFileInfoList{QFileInfo(directory.filePath("marks/summary.html"))})
            QVERIFY(
                !QString(readFile(page.filePath())).contains(QRegularExpression("<(b|i|script)>")));
        VERIFY_CONTAINS(readFile(directory.filePath("marks/summary.html")),
                        "&lt;b&gt;Zoë&lt;/b&gt;");
    }

    void zipExtractionBlocksPathTraversalAndLimitsSize()
    {
        const TestDirectory directory;
        const QByteArray zeros(200 << 20, 0);
        const QString externalPath = directory.filePath("escaped.txt");
        directory.writeFile("class/bomb.zip",
                            makeZipArchive({{"1.bin", zeros}, {"2.bin", zeros}, {"3.bin", zeros}}));
        directory.writeFile("class/climber.zip",
                            makeZipArchive({{externalPath, "out"},
                                            {"../../../../.." + externalPath, "out"},
                                            {"30_30_1.txt", m_longTranscript}}));
        QCOMPARE(runGrade(directory, "class", m_runArguments.first(4)),
                 (Results{{"status", "0"}, {"bomb", "flagged "}, {"climber", "match 100"}}));
        VERIFY_CONTAINS(readCsvTable(directory.filePath("marks/grades.csv"))["bomb"]["notes"],
                        "limit of 512 MB");
        runGrade(directory, "class/climber.zip",
                 m_runArguments.first(4) + QStringList{"--command", "true"});
        QVERIFY(!QFile::exists(externalPath));
    }

    void gradeScoresTraces()
    {
        const TestDirectory directory;
        const QByteArray referenceTrace =
            runCli("hug random --cycles 30 --seed 1 --trace").standardOutput;
        directory.writeFile("class/right.trace", referenceTrace);
        directory.writeFile("class/colour/huglife.trace",
                            QByteArray(referenceTrace).replace("34,0,231", "34,0,0"));
        directory.writeFile("class/plips.trace",
                            runCli("hug sampleplip --cycles 30 --seed 1 --trace").standardOutput);
        directory.writeFile("class/short.trace",
                            referenceTrace.first(referenceTrace.indexOf('\n', 1500) + 1));
        Results results = runGrade(directory, "class", {});
        QCOMPARE(results["right"], "match 100");
        QCOMPARE(results["colour"], "different 96");
        QVERIFY(results["plips"].startsWith("failed") && results["short"].startsWith("failed"));
        QCOMPARE(runGrade(directory, "class", m_runArguments)["right"], "flagged ");
    }

    void gradeRejectsInvalidArguments()
    {
        const TestDirectory directory;
        directory.writeFile("class/ada.txt", m_longTranscript);
        const auto isRejected = [&](const QString &arguments, const char *expectedError) {
            return runCliInDirectory(directory.path(), ("grade " + arguments).split(' '))
                .isUsageError(expectedError);
        };
        QVERIFY(isRejected("class", "a folder for the results"));
        QVERIFY(isRejected("nowhere --out marks", "no folder or zip"));
        QVERIFY(isRejected("class --out class", "of their own"));
        QVERIFY(isRejected("class/ada.txt --out marks", "cannot be read"));
        QVERIFY(isRejected("class --out marks --build make", "none that runs them"));
        QVERIFY(isRejected("class --out marks --weight wolf=1", "no criterion"));
        QVERIFY(isRejected("class --out marks --command no-such-program", "not to be found"));
        QVERIFY(!QFile::exists(directory.filePath("marks")));
    }
};

MEADOW_TEST(GradeCliTest)

} // namespace meadow::test

#include "grade_cli_test.moc"
