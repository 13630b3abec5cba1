#include "app/examples.h"
#include "app/settings.h"
#include "model/core/user_error.h"
#include "model/formats/lesson_file.h"
#include "model/io/file_utils.h"
#include "tests/support/grading_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QApplication>
#include <QSettings>
#include <QTest>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace meadow::test {

/// Injects faults such as full disks and crashes. Verifies that no data is lost and that the error
/// message states the cause.
class FaultInjectionTest : public QObject
{
    Q_OBJECT

    /// Runs the shell `script` with meadow-cli as $0, in a mount namespace with the bwrap arguments
    /// `mounts`.
    static ProcessOutput runWithMounts(const QStringList &mounts, const QString &workingDirectory,
                                       const QString &script)
    {
        QProcess process;
        return runProcess(process, "bwrap",
                          QStringList{"--dev-bind", "/", "/"} + mounts
                              + QStringList{"--chdir", workingDirectory, "sh", "-c", script,
                                            getProgramPath("meadow-cli")});
    }

    static void runWithFileSizeLimit(const std::function<void()> &operation)
    {
        rlimit originalLimit{};
        getrlimit(RLIMIT_FSIZE, &originalLimit);
        const rlimit reducedLimit{500, originalLimit.rlim_max};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &reducedLimit);
        operation();
        setrlimit(RLIMIT_FSIZE, &originalLimit);
    }

    static void writeSubmissionArchive(const TestDirectory &directory)
    {
        directory.writeFile("class.zip",
                            makeZipArchive({{"Zoë Ñu/5_3_1.txt", runCli("5 3 1").standardOutput},
                                            {"Li/5_3_1.txt", runCli("5 3 1").standardOutput}}));
        QDir(directory.path()).mkdir("out");
    }

private slots:
    void saveFileKeepsOriginalAfterSigkill()
    {
        const TestDirectory directory;
        const QString path = directory.writeFile("lesson.meadow", "old");
        const pid_t childPid = fork();
        if (childPid == 0)
            saveAtomically(path, [](QIODevice &file) {
                file.write(QByteArray(1 << 20, 'x'));
                kill(getpid(), SIGKILL);
            });
        int status = 0;
        waitpid(childPid, &status, 0);
        QVERIFY(WIFSIGNALED(status));
        QCOMPARE(readFile(path), "old");
    }

    void saveOverSizeLimitKeepsFileAndUnsavedChanges()
    {
        const TestDirectory directory;
        const QString path = directory.filePath("la lección.meadow");
        WindowDriver driver(listExamples().first().viewState);
        driver.pressKey(Qt::CTRL | Qt::Key_S);
        driver.chooseFile(path);
        const QByteArray savedContents = readFile(path);
        driver.triggerMenuItem("Clear the World");

        runWithFileSizeLimit([&] { driver.pressKey(Qt::CTRL | Qt::Key_S); });

        VERIFY_CONTAINS(driver.getNoticeText(),
                        "la lección.meadow could not be saved: File too large");
        QCOMPARE(readFile(path), savedContents);
        QCOMPARE(directory.listFiles().size(), 1);
        QVERIFY(driver.getWindow().isWindowModified());
    }

    void partialWriteIsNeverCommitted()
    {
        const TestDirectory directory;
        const QString path = directory.writeFile("run.html", "old");
        for (const int byteCount : {1000, 100'000}) {
            QString message;
            runWithFileSizeLimit([&] {
                try {
                    saveAtomically(path, QByteArray(byteCount, 'x'));
                } catch (const UserError &error) {
                    message = error.getMessage();
                }
            });
            VERIFY_CONTAINS(message, "File too large");
            QCOMPARE(readFile(path), "old");
        }
    }

    void saveOnFullDiskKeepsOriginalFile()
    {
        const TestDirectory directory;
        writeSubmissionArchive(directory);
        directory.writeFile("5_3_1.txt", runCli("5 3 1").standardOutput);
        const ProcessOutput result = runWithMounts(
            {"--size", "4096", "--tmpfs", directory.filePath("out")}, directory.path(),
            R"(echo '# meadow-cli --student-rules' >out/mine.toml; "$0" compare 5_3_1.txt --student-rules out/mine.toml; cat out/*)");
        VERIFY_CONTAINS(result.standardError, "mine.toml could not be saved: No space left");
        QCOMPARE(result.standardOutput, "# meadow-cli --student-rules\n");
    }

    void gradeReportsUnwritableDirectory_data()
    {
        QTest::addColumn<QStringList>("mountArguments");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QByteArray>("expectedError");
        const QStringList readOnlyMount{"--tmpfs", "OUT", "--remount-ro", "OUT"};
        const QStringList fullMount{"--size", "4096", "--tmpfs", "OUT"};
        const QString gradeCommand = R"("$0" grade class.zip --run 5 3 1 --out )";
        QTest::newRow("read-only marks")
            << readOnlyMount << gradeCommand + "out" << QByteArray("Read-only file system");
        QTest::newRow("full marks")
            << fullMount << gradeCommand + "out" << QByteArray("No space left");
        QTest::newRow("read-only temporary")
            << readOnlyMount << "TMPDIR=$PWD/out " + gradeCommand + "marks"
            << QByteArray("Read-only file system");
        QTest::newRow("full temporary") << fullMount << "TMPDIR=$PWD/out " + gradeCommand + "marks"
                                        << QByteArray("No space left");
    }

    void gradeReportsUnwritableDirectory()
    {
        QFETCH(QStringList, mountArguments);
        QFETCH(const QString, script);
        QFETCH(const QByteArray, expectedError);
        const TestDirectory directory;
        writeSubmissionArchive(directory);
        QVERIFY(runWithMounts(mountArguments.replaceInStrings("OUT", directory.filePath("out")),
                              directory.path(), script)
                    .isUsageError(expectedError));
    }

    void pathsWithSpacesAndNonAsciiWorkInCLocale()
    {
        const TestDirectory directory;
        writeSubmissionArchive(directory);
        const ProcessOutput result = runWithMounts(
            {}, directory.path(),
            R"(mv class.zip 'año 二.zip'; LC_ALL=C "$0" grade 'año 二.zip' --run 5 3 1 --out 'mis notas/é')");
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(readCsvTable(directory.filePath("mis notas/é/grades.csv"))["Zoë Ñu"]["verdict"],
                 "match");
    }

    void corruptSettingsAreIgnored()
    {
        const QFont originalFont = QApplication::font();
        QSettings settings;
        {
            WindowDriver driver(listExamples().first().viewState);
            saveLayout(settings, driver.getWindow());
            saveLastRun(settings, driver.getDocument());
        }
        for (const QString &key :
             settings.allKeys().filter("/") + QStringList{"language", "recent"})
            settings.setValue(key, "\x01 damaged");

        WindowDriver driver(listExamples().first().viewState);
        QVERIFY(!restoreLastRun(settings, driver.getDocument()));
        QCOMPARE(QApplication::font(), originalFont);
        QVERIFY(driver.getWindow().findChild<QAction *>("systemTheme")->isChecked());
        VERIFY_CONTAINS(driver.getExplanationText(), "Why the grass at (1,2) appeared");
        settings.clear();
    }
};

MEADOW_TEST(FaultInjectionTest)

} // namespace meadow::test

#include "fault_injection_test.moc"
