#include "tests/support/grading_fixtures.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <QDir>

namespace meadow::test {

/// Tests which students get a score, and how the results directory is updated.
class GradingResultsTest : public QObject
{
    Q_OBJECT

    QByteArray m_transcript = runCli("9 3 1").standardOutput;
    QByteArray m_script = "cat <<'END'\n" + m_transcript + "END\n";

    static ProcessOutput runGrade(const TestDirectory &testDirectory,
                                  const QStringList &options = {},
                                  const QString &outputDirectory = "marks")
    {
        return runCliInDirectory(
            testDirectory.path(),
            QStringList{"grade", "class", "--out", outputDirectory, "--run", "9", "3", "1"}
                + options);
    }

    /// Returns one string per row of grades.csv, for example "ada: match 100".
    static QStringList listResults(const TestDirectory &testDirectory,
                                   const QString &directory = "marks")
    {
        QStringList results;
        for (const auto &row : readCsvTable(testDirectory.filePath(directory + "/grades.csv")))
            results += (row["student"] + ": " + row["verdict"] + ' ' + row["score"]).trimmed();
        return results;
    }

    static QStringList listEntries(const TestDirectory &testDirectory, const QString &directory)
    {
        return QDir(testDirectory.filePath(directory))
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void saveKeepsOneConsistentSet()
    {
        const TestDirectory testDirectory;
        for (const char *student : {"ada", "bo", "CON"})
            testDirectory.writeFile(QString("class/%1/9_3_1.txt").arg(student), m_transcript);
        runGrade(testDirectory);
        testDirectory.writeFile("marks/students/my notes.txt", "Keep me.");
        QCOMPARE(runGrade(testDirectory).standardError, "");
        QCOMPARE(listEntries(testDirectory, "marks"),
                 (QStringList{"grades.csv", "students", "summary.html"}));

        QDir(testDirectory.filePath("class/bo")).removeRecursively();
        VERIFY_CONTAINS(runGrade(testDirectory).standardError, "kept in marks/backup-1");
        QCOMPARE(listEntries(testDirectory, "marks/students"),
                 (QStringList{"ada.html", "CON_.html", "my notes.txt"}));
        QCOMPARE(listEntries(testDirectory, "marks/backup-1/students"),
                 (QStringList{"ada.html", "bo.html", "CON_.html"}));
        QCOMPARE(listResults(testDirectory, "marks/backup-1").size(), 3);
    }

    void resultsDirectoryMustNotOverlapASubmission()
    {
        const TestDirectory testDirectory;
        testDirectory.writeFile("class/ada/9_3_1.txt", m_transcript);
        testDirectory.writeFile("class/bo/9_3_1.txt", m_transcript);
        for (const char *directory : {"class", "class/ada", "class/ada/marks", "class/../class/bo"})
            QVERIFY(runGrade(testDirectory, {}, directory).isUsageError("overlaps"));
        QVERIFY(runGrade(testDirectory, {}, "class/ada/9_3_1.txt/marks").exitCode == 2);
        // A results directory inside the submissions directory is never graded as a student, even
        // if a later run uses another `--out`.
        for (const char *directory : {"class/marks", "class/marks", "marks"}) {
            runGrade(testDirectory, {}, directory);
            QCOMPARE(listResults(testDirectory, directory),
                     (QStringList{"ada: match 100", "bo: match 100"}));
        }
    }

    void interruptedRegradeLeavesThePreviousSet()
    {
        const TestDirectory testDirectory;
        const QStringList options{"--no-sandbox", "--timeout", "100", "--command", "sh run.sh"};
        testDirectory.writeFile("class/ada/run.sh", m_script);
        runGrade(testDirectory, options);
        const QByteArray table = readFile(testDirectory.filePath("marks/grades.csv"));
        testDirectory.writeFile("class/ada/run.sh", "touch "
                                                        + testDirectory.filePath("begun").toUtf8()
                                                        + "; sleep 100");
        QProcess process;
        process.setWorkingDirectory(testDirectory.path());
        process.start(getProgramPath("meadow-cli"),
                      QString("grade class --out marks --run 9 3 1").split(' ') + options);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(testDirectory.filePath("begun")), waitTimeoutMs);
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(readFile(testDirectory.filePath("marks/grades.csv")), table);
        QCOMPARE(listEntries(testDirectory, "marks/students"), QStringList{"ada.html"});
        QCOMPARE(listResults(testDirectory, "marks/interrupted"), QStringList{"ada: ungraded"});
        testDirectory.writeFile("class/ada/run.sh", m_script);
        runGrade(testDirectory, options);
        QCOMPARE(listEntries(testDirectory, "marks"),
                 (QStringList{"grades.csv", "students", "summary.html"}));
    }

    void unreadableSubmissionIsFlaggedWithNoScore()
    {
        const TestDirectory testDirectory;
        testDirectory.writeFile("class/pdf/output.pdf", "%PDF");
        testDirectory.writeFile("class/source/Simulation.java",
                                readFixture("java/Simulation.java"));
        testDirectory.writeFile("class/link_7_link.html", "<a href='x'>");
        testDirectory.writeFile(
            "class/typed_8_text.html",
            "<h1>Lab</h1><div><p>"
                + QByteArray(m_transcript).replace("\n", "</p>\n<p>&nbsp;</p><p>") + "</div>");
        testDirectory.writeFile("class/linked_9_text.html", "<p>See <a href='x'>my work</a></p>");
        testDirectory.writeFile("class/binary/9_3_1.txt", QByteArray("II*\0\1\2", 6));
        testDirectory.writeFile("class/hidden/.work/9_3_1.txt", m_transcript);
        testDirectory.writeFile("class/misnamed/project1",
                                makeZipArchive({{"9_3_1.txt", m_transcript}}));
        QVERIFY(QFile::link(testDirectory.filePath("class/pdf"),
                            testDirectory.filePath("class/symlink")));
        VERIFY_CONTAINS(runGrade(testDirectory).standardError, "--command \"java Simulation\"");
        QCOMPARE(listResults(testDirectory),
                 (QStringList{"binary: flagged", "hidden: flagged", "link: flagged",
                              "linked: flagged", "misnamed: match 100", "pdf: flagged",
                              "source: flagged", "symlink: flagged", "typed: match 100"}));
    }

    void saveBacksUpEditedPagesAndSameNameStudents()
    {
        const TestDirectory testDirectory;
        testDirectory.writeFile("class/Wei Li_11_assignsubmission_file_9_3_1.txt", m_transcript);
        runGrade(testDirectory);
        QDir(testDirectory.filePath("class")).removeRecursively();
        testDirectory.writeFile("class/Wei Li_57_assignsubmission_file_9_3_1.txt", m_transcript);
        VERIFY_CONTAINS(runGrade(testDirectory).standardError, "kept in marks/backup-1");
        QFile page(testDirectory.filePath("marks/students/Wei_Li.html"));
        QVERIFY(page.open(QIODevice::Append) && page.write("Well done.") > 0 && page.flush());
        QVERIFY(
            page.setFileTime(QDateTime::currentDateTime().addSecs(1), QFile::FileModificationTime));
        VERIFY_CONTAINS(runGrade(testDirectory).standardError, "had been edited");
        QVERIFY(readFile(testDirectory.filePath("marks/backup-2/students/Wei_Li.html"))
                    .endsWith("Well done."));
    }

    void backupCopyOfAClassIsNeverGraded()
    {
        const TestDirectory testDirectory;
        const QByteArray correctSource = readFixture("java/Simulation.java");
        const QByteArray incorrectSource =
            readFixture("java/Simulation.java", {{"Cycle = ", "Step = "}});
        testDirectory.writeFile("class/backup/backup/Simulation.java", incorrectSource);
        testDirectory.writeFile("class/backup/src/Simulation.java", correctSource);
        testDirectory.writeFile("class/old/Simulation.java", correctSource);
        testDirectory.writeFile("class/old/Simulation_old.java", incorrectSource);
        testDirectory.writeFile("class/two/Simulation.java", incorrectSource);
        testDirectory.writeFile("class/two/final/Simulation.java", correctSource);
        runGrade(testDirectory, {"--command", "java Simulation"});
        QCOMPARE(listResults(testDirectory),
                 (QStringList{"backup: match 100", "old: match 100", "two: flagged"}));
    }

    void packagesAndIdeLayoutsAreBuiltAndRun()
    {
        const TestDirectory testDirectory;
        const QByteArray source =
            readFixture("java/Simulation.java", {{"import java", "package edu.lab; import java"}});
        testDirectory.writeFile("class/flat/Simulation.java", "\xEF\xBB\xBF" + source);
        testDirectory.writeFile("class/maven/pom.xml", "");
        testDirectory.writeFile("class/maven/src/main/java/edu/lab/Simulation.java", source);
        testDirectory.writeFile("class/maven/src/main/java/module-info.java", "module lab { }");
        testDirectory.writeFile("class/maven/src/test/java/edu/lab/SimulationTest.java",
                                "package edu.lab; class SimulationTest { @Test void a() { } }");
        testDirectory.writeFile(
            "class/library/Simulation.java",
            readFixture("java/Simulation.java",
                        {{"import java", "import edu.course.Draw; import java"}}));
        testDirectory.writeFile("class/python/simulation.py", "");
        // This program allocates more garbage than the memory limit, so it passes only if the JVM
        // receives the limit.
        testDirectory.writeFile(
            "class/garbage/Simulation.java",
            readFixture(
                "java/Simulation.java",
                {{"grid = next;",
                  "grid = next; int[][] kept = new int[20][]; for (int i = 0; i < 400; i++) { kept[i % 20] = new int[1 << 20]; }"}}));
        runGrade(testDirectory, {"--build", "javac *.java", "--command", "java -cp . Simulation",
                                 "--memory", "400"});
        QCOMPARE(listResults(testDirectory),
                 (QStringList{"flat: match 100", "garbage: match 100", "library: flagged",
                              "maven: match 100", "python: flagged"}));
    }

    void starterLivingTakesPrecedence()
    {
        const TestDirectory testDirectory;
        testDirectory.writeFile("class/ada/Simulation.java", readFixture("java/Simulation.java"));
        testDirectory.writeFile(
            "class/ada/Fox.java",
            "abstract class Fox extends Living { int getAge() { return age; } } class Neighbors { }");
        testDirectory.writeFile("starter/Living.java", "abstract class Living { int age; }");
        const QStringList commands{"--build", "javac *.java", "--command", "java Simulation"};
        runGrade(testDirectory, commands);
        QCOMPARE(listResults(testDirectory), QStringList{"ada: failed 0"});
        runGrade(testDirectory, commands + QStringList{"--starter", "starter"});
        QCOMPARE(listResults(testDirectory), QStringList{"ada: match 100"});
    }

    void timeoutIsRetriedAndMachineFailureIsFlagged()
    {
        const TestDirectory testDirectory;
        const QByteArray markerPath = testDirectory.filePath("tried").toUtf8();
        testDirectory.writeFile("class/once/run.sh", "test -e " + markerPath + " || { touch "
                                                         + markerPath + "; sleep 60; }\n"
                                                         + m_script);
        testDirectory.writeFile("class/always/run.sh", "sleep 60");
        testDirectory.writeFile("class/disk/run.sh",
                                "echo 'write: No space left on device' >&2; exit 1");
        const QStringList expected{"always: failed 0", "disk: flagged", "once: match 100"};
        retryWithLongerTimeout(1, [&](double timeoutSeconds) {
            QFile::remove(markerPath);
            runGrade(testDirectory, {"--no-sandbox", "--timeout", QString::number(timeoutSeconds),
                                     "--command", "sh run.sh"});
            return listResults(testDirectory) == expected;
        });
        QCOMPARE(listResults(testDirectory), expected);
    }

    void sandboxHidesMeadowsPrograms()
    {
        const TestDirectory testDirectory;
        testDirectory.writeFile("class/cheat/run.sh", "meadow-cli \"$@\"");
        const QStringList options{"--command", "sh run.sh", "--tools",
                                  QCoreApplication::applicationDirPath()};
        runGrade(testDirectory, options);
        QCOMPARE(listResults(testDirectory), QStringList{"cheat: failed 0"});
        VERIFY_CONTAINS(readFile(testDirectory.filePath("marks/students/cheat.html")),
                        "meadow-cli: Permission denied");
    }

    void classIsScoredUnderMajorityEdition()
    {
        const TestDirectory testDirectory;
        for (const auto &[student, edition] :
             {std::pair("ada", "huglife-lab6"), std::pair("bo", "huglife-lab6"),
              std::pair("cy", "huglife")})
            testDirectory.writeFile(QString("class/%1.trace").arg(student),
                                    runCli({"hug", "random", "--size", "30", "--cycles", "30",
                                            "--seed", "1", "--trace", "--rules", edition})
                                        .standardOutput);
        VERIFY_CONTAINS(
            runCliInDirectory(testDirectory.path(), {"grade", "class", "--out", "marks"})
                .standardOutput,
            "scored under huglife-lab6");
        VERIFY_CONTAINS(readFile(testDirectory.filePath("marks/summary.html")),
                        "scored under huglife-lab6");
        QCOMPARE(listResults(testDirectory).first(2),
                 (QStringList{"ada: match 100", "bo: match 100"}));
        VERIFY_CONTAINS(listResults(testDirectory).last(), "cy: different");
    }

    void compileErrorFailsOnlyThatCreaturesCriteria()
    {
        const TestDirectory testDirectory;
        writeLab(testDirectory, "lab");
        writeLab(testDirectory, "class/ada", {}, {{"0.03;", "0.03"}});
        runCliInDirectory(testDirectory.path(), {"grade", "class", "--out", "marks", "--lab", "lab",
                                                 "--rules", "huglife"});
        auto row = readCsvTable(testDirectory.filePath("marks/grades.csv"))["ada"];
        QCOMPARE(row["plip: energy"], "12.00");
        QCOMPARE(row["clorus: energy"], "0.00");
        QCOMPARE(row["score"], "48");
    }
};

MEADOW_TEST(GradingResultsTest)

} // namespace meadow::test

#include "grading_results_test.moc"
