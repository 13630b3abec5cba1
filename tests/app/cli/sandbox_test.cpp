#include "tests/support/grading_fixtures.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTcpServer>

namespace meadow::test {

/// Tests grading that builds and runs the submitted programs.
class SandboxTest : public QObject
{
    Q_OBJECT

    static auto runGrade(const TestDirectory &directory, const QStringList &options)
    {
        const ProcessOutput result = runCliInDirectory(
            directory.path(), QString("grade class --out marks").split(' ') + options);
        if (result.exitCode != 0)
            qInfo() << result.standardError;
        return readCsvTable(directory.filePath("marks/grades.csv"));
    }

    QStringList m_scriptArguments =
        QString("--run|9|3|1|--timeout|100|--command|bash run.sh").split('|');
    QByteArray m_correctScript = "cat <<'END'\n" + runCli("9 3 1").standardOutput + "END\n";

private slots:
    void gradeBuildsAndRunsJavaSubmissions()
    {
        const TestDirectory directory;
        const auto addSubmission =
            [&](const QString &name, const QList<std::pair<QByteArray, QByteArray>> &replacements) {
                directory.writeFile("class/" + name + "/Simulation.java",
                                    readFixture("java/Simulation.java", replacements));
            };
        addSubmission("$(touch made); right/lab1/src", {});
        addSubmission("mutant", {{"age >= 3", "age > 3"}});
        addSubmission("tidy/src", {});
        directory.writeFile("class/tidy/README.txt", "");
        addSubmission("broken", {{"step(size);", "step(size)"}});
        auto table = runGrade(directory, {"--build", "javac *.java", "--command", "java Simulation",
                                          "--timeout", "100", "--run", "30", "30", "1"});
        QCOMPARE(table["$(touch made); right"]["score"], "100");
        QCOMPARE(table["mutant"]["score"], "95.7");
        QCOMPARE(table["tidy"]["score"], "100");
        QCOMPARE(table["broken"]["mistakes"], "The program does not compile.");
        QCOMPARE(table["broken"]["score"], "0");
        QCOMPARE(QDir(directory.filePath("class/mutant")).entryList(QDir::Files),
                 QStringList{"Simulation.java"});
        QCOMPARE(directory.listFiles(), QStringList());
    }

    void gradeStopsInfiniteLoop()
    {
        const TestDirectory directory;
        directory.writeFile(
            "class/ada/Simulation.java",
            readFixture("java/Simulation.java", {{"step(size);", "while (size > 0) { }"}}));
        VERIFY_CONTAINS(
            runGrade(directory, {"--build", "javac *.java", "--command", "java Simulation",
                                 "--timeout", "1", "--run", "30", "30", "1"})["ada"]["mistakes"],
            "time limit");
    }

    void gradeRunsCreaturesInTeacherLab()
    {
        const TestDirectory directory;
        writeLab(directory, "lab");
        writeLab(directory, "class/right");
        directory.writeFile("class/right/huglife/Grid.java", "not even Java");
        directory.writeFile("class/ada_1_20_Plip-1.java",
                            readFixture("lab/creatures/Plip.java", {{"0.15", "0.1"}}));
        directory.writeFile("class/ada_1_21_Clorus.java", readFixture("lab/creatures/Clorus.java"));
        writeLab(directory, "class/twice/new");
        writeLab(directory, "class/twice/old", {{"0.15", "0.1"}});
        writeLab(directory, "class/misnamed", {{"super(\"plip\")", "super(\"Plip\")"}});
        writeLab(directory, "class/floored",
                 {{"energy -= 0.15", "energy = Math.max(0, energy - 0.15)"}});
        auto table = runGrade(directory, {"--lab", "lab"});
        QCOMPARE(table["twice"]["verdict"], "flagged");
        QCOMPARE(table["misnamed"]["mistakes"], "A Plip has the wrong name.");
        QCOMPARE(table["floored"]["mistakes"], "A Plip's energy changes wrongly.");
        QCOMPARE(table["right"]["score"], "100");
        QCOMPARE(table["ada"]["mistakes"], "A Plip's energy changes wrongly.");
    }

    /// Each script prints the correct output only if its access attempt succeeds, as it does with
    /// `--no-sandbox`.
    void sandboxIsolatesFilesNetworkAndEnvironment()
    {
        const TestDirectory directory;
        QTcpServer listener;
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        const QByteArray secretPath = directory.writeFile("answers.txt", "42").toUtf8();
        const QByteArray otherSubmissionPath =
            directory.writeFile("class/honest/run.sh", m_correctScript).toUtf8();
        const QMap<QString, QByteArray> attempts{
            {"reads", "cat " + secretPath},
            {"copies", "cat " + otherSubmissionPath},
            {"writes", "echo >>" + secretPath},
            {"calls", "echo >/dev/tcp/127.0.0.1/" + QByteArray::number(listener.serverPort())},
            {"pries", "test -n \"$TEACHERS_TOKEN\""}};
        for (const auto &[name, attempt] : attempts.asKeyValueRange())
            directory.writeFile("class/" + name + "/run.sh",
                                "(" + attempt + ") >/dev/null || exit\n" + m_correctScript);
        qputenv("TEACHERS_TOKEN", "made up");

        for (const auto &row : runGrade(directory, m_scriptArguments))
            QCOMPARE(row["student"] + ' ' + row["verdict"],
                     row["student"] + (row["student"] == "honest" ? " match" : " failed"));
        QCOMPARE(readFile(secretPath), "42");
        QVERIFY(!listener.waitForNewConnection(0));
        const auto unsandboxedResults =
            runGrade(directory, m_scriptArguments + QStringList{"--no-sandbox"});
        QCOMPARE(std::ranges::count_if(unsandboxedResults,
                                       [](const auto &row) { return row["verdict"] == "match"; }),
                 6);
    }

    void sandboxLimitsMemoryProcessesAndFiles()
    {
        const TestDirectory directory;
        directory.writeFile("class/memory/run.sh", "(head -c 400M /dev/zero; sleep 200) | tail");
        directory.writeFile("class/processes/run.sh",
                            "for i in $(seq 90); do sleep 200 & done; wait");
        directory.writeFile("class/files/run.sh", "truncate -s 200M a b; sleep 200");
        directory.writeFile("class/forger/run.sh", "echo 'bwrap: no room' >&2; exit 1");
        auto table = runGrade(directory, m_scriptArguments + QStringList{"--memory", "250"});
        QCOMPARE(table["forger"]["verdict"], "failed");
        VERIFY_CONTAINS(table["memory"]["mistakes"], "250 MB of memory");
        VERIFY_CONTAINS(table["processes"]["mistakes"], "too many processes");
        VERIFY_CONTAINS(table["files"]["mistakes"], "MB of files");
    }

    void sandboxIncludesStarterFilesAndTools()
    {
        const TestDirectory directory;
        directory.writeFile("class/ada/run.sh", "exit 1");
        directory.writeFile("starter/run.sh", "solution");
        QFile::setPermissions(directory.writeFile("kit/bin/solution", m_correctScript),
                              QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(runGrade(directory, m_scriptArguments
                                         + QStringList{"--starter", "starter", "--tools",
                                                       "kit"})["ada"]["verdict"],
                 "match");
    }

    void gradeRequiresSandboxAndFlagsSandboxFailure()
    {
        const TestDirectory directory;
        directory.writeFile("class/ada/run.sh", m_correctScript);
        const auto gradeWithPath = [&](const QString &path) {
            QProcess process;
            process.setWorkingDirectory(directory.path());
            return runProcess(process, "env",
                              QStringList{"PATH=" + path, getProgramPath("meadow-cli"), "grade",
                                          "class", "--out", "marks"}
                                  + m_scriptArguments);
        };
        QVERIFY(gradeWithPath(directory.path()).isUsageError("only in a sandbox"));
        QFile::setPermissions(
            directory.writeFile(
                "bwrap",
                "#!/bin/sh\ncase \"$*\" in *run.sh*) echo 'bwrap: no room' >&2; exit 1;; esac; echo started >&2"),
            QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(gradeWithPath(directory.path()).exitCode, 0);
        auto row = readCsvTable(directory.filePath("marks/grades.csv"))["ada"];
        QCOMPARE(row["verdict"] + row["score"], "flagged");
    }

    void interruptedGradeKeepsCompletedResults()
    {
        const TestDirectory directory;
        directory.writeFile("class/a/run.sh", m_correctScript);
        const int slowSubmissionCount = QThread::idealThreadCount() + 1;
        for (int studentIndex = 0; studentIndex < slowSubmissionCount; ++studentIndex)
            directory.writeFile(QString("class/b%1/run.sh").arg(studentIndex),
                                QString("touch %1; sleep 200")
                                    .arg(directory.filePath("started/%1").arg(studentIndex))
                                    .toUtf8());
        QDir(directory.path()).mkdir("started");
        QProcess process;
        process.setWorkingDirectory(directory.path());
        process.start(getProgramPath("meadow-cli"),
                      QString("grade class --out marks --no-sandbox").split(' ')
                          + m_scriptArguments);
        QTRY_COMPARE_WITH_TIMEOUT(QDir(directory.filePath("started")).entryList(QDir::Files).size(),
                                  slowSubmissionCount - 1, waitTimeoutMs);
        process.terminate();
        QVERIFY(process.waitForFinished(waitTimeoutMs));
        auto table = readCsvTable(directory.filePath("marks/grades.csv"));
        QCOMPARE(table["a"]["score"], "100");
        QCOMPARE(table["b0"]["verdict"] + table["b0"]["score"], "ungraded");
    }
};

MEADOW_TEST(SandboxTest)

} // namespace meadow::test

#include "sandbox_test.moc"
