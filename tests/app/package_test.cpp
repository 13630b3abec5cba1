#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QImage>
#include <QLibraryInfo>
#include <QTest>

namespace meadow::test {

/// Tests each installation method with the source and build directories hidden.
class PackageTest : public QObject
{
    Q_OBJECT

    TestDirectory m_directory;

    ProcessOutput runShellScript(const QString &script, const QStringList &hiddenDirectories = {})
    {
        QStringList arguments{"--dev-bind", "/", "/", "--chdir", m_directory.path()};
        for (const QString &directory : hiddenDirectories)
            arguments += {"--tmpfs", directory};
        QProcess process;
        const ProcessOutput result =
            runProcess(process, "bwrap", arguments << "sh" << "-ec" << script);
        if (result.exitCode != 0)
            qWarning().noquote() << result.standardOutput << result.standardError;
        return result;
    }

    void verifyInstallation(const QString &prefix, QStringList hiddenDirectories = {})
    {
        hiddenDirectories << MEADOW_BINARY_DIR << MEADOW_SOURCE_DIR;
        const ProcessOutput result = runShellScript(
            "PATH=\"$PWD/" + prefix
                + "/bin:$PATH\"\n"
                  "meadow-cli hug strugggz --seed 1 --cycles 3 --rules huglife-2019\n"
                  "meadow-cli 9 3 1 >9_3_1.txt\n"
                  "LANGUAGE=es meadow-cli compare 9_3_1.txt\n"
                  "LANGUAGE=zh_CN meadow 5 3 12349893 --screenshot window.png",
            hiddenDirectories);
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.standardOutput.startsWith(
            runCli("hug strugggz --seed 1 --cycles 3 --rules huglife-2019").standardOutput));
        VERIFY_CONTAINS(result.standardOutput, "referencia");
        QCOMPARE(QImage(m_directory.filePath("window.png")).size(), QSize(1280, 720));
    }

    static bool isUsingDebianQt()
    {
        return QFile::exists("/etc/debian_version")
               && QLibraryInfo::path(QLibraryInfo::PrefixPath) == "/usr";
    }

private slots:
    void cmakeInstallProducesWorkingPrograms()
    {
        QCOMPARE(runShellScript("'" MEADOW_CMAKE "' --install '" MEADOW_BINARY_DIR
                                "' --prefix \"$PWD/in stalled\"")
                     .exitCode,
                 0);
        verifyInstallation("in stalled");
        QCOMPARE(
            runShellScript(
                "cd 'in stalled/share'; desktop-file-validate applications/*; update-mime-database mime; test ! -e ../lib")
                .exitCode,
            0);
        VERIFY_CONTAINS(readFile(m_directory.filePath("in stalled/share/mime/globs")), "*.meadow");
        VERIFY_CONTAINS(readFile(m_directory.filePath(
                            "in stalled/share/metainfo/org.meadow.Meadow.metainfo.xml")),
                        "\"" MEADOW_VERSION "\"");
    }

    void debianPackagesContainWorkingPrograms()
    {
        if (!isUsingDebianQt())
            QSKIP("Packages are made from Debian's libraries.");
        QCOMPARE(runShellScript("'" MEADOW_CPACK "' --config '" MEADOW_BINARY_DIR
                                "/CPackConfig.cmake' -G DEB -B \"$PWD\"\n"
                                "for package in *.deb; do dpkg-deb -x $package root; done")
                     .exitCode,
                 0);
        verifyInstallation("root/usr");
        const QString cliDependencies =
            runShellScript("dpkg-deb -f meadow-cli_*.deb Depends").standardOutput;
        VERIFY_CONTAINS(cliDependencies, "libqt6core6");
        QCOMPARE(cliDependencies.count("qt6"), 1);
        VERIFY_CONTAINS(runShellScript("dpkg-deb -f meadow_*.deb Depends").standardOutput,
                        "libqt6charts6");
    }

    void tarArchiveIsRelocatable()
    {
        if (!isUsingDebianQt())
            QSKIP("Packages are made from Debian's libraries.");
        QCOMPARE(runShellScript("'" MEADOW_CPACK "' --config '" MEADOW_BINARY_DIR
                                "/CPackConfig.cmake' -G TGZ -B \"$PWD\"\n"
                                "tar xf *.tar.gz; mv meadow-*/ 'mis programas'")
                     .exitCode,
                 0);
        verifyInstallation("mis programas", {QLibraryInfo::path(QLibraryInfo::PluginsPath)});
        const QString externalLibraries =
            runShellScript("ldd 'mis programas/bin/meadow' | grep '=>' | grep -v 'mis programas'")
                .standardOutput;
        VERIFY_CONTAINS(externalLibraries, "libc.so");
        QVERIFY2(!externalLibraries.contains("Qt") && !externalLibraries.contains("not found"),
                 qPrintable(externalLibraries));
    }
};

MEADOW_TEST(PackageTest)

} // namespace meadow::test

#include "package_test.moc"
