#include "tests/support/external_tools.h"

#include "tests/support/process_helpers.h"
#include "tests/support/test_files.h"

#include <QProcess>

#include <unistd.h>

namespace meadow::test {

QString captureOutput(const QString &program, const QStringList &arguments)
{
    QProcess process;
    const ProcessOutput result = runProcess(process, program, arguments);
    return result.exitCode == 0 ? result.standardOutput : "It failed: " + result.standardError;
}

QString extractPdfText(const QString &pdfPath, const QString &order)
{
    return captureOutput("pdftotext", {order, pdfPath, "-"}).simplified();
}

QString renderDom(const QString &htmlPath, const QStringList &extraArguments)
{
    const TestDirectory profileDirectory;
    QStringList arguments =
        QString(
            "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --dump-dom")
            .split(' ');
    if (geteuid() == 0)
        arguments += "--no-sandbox";
    return captureOutput("chromium",
                         arguments << extraArguments
                                   << "--user-data-dir=" + profileDirectory.filePath("browser")
                                   << htmlPath);
}

} // namespace meadow::test
