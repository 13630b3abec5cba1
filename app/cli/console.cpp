#include "app/cli/console.h"

#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "model/io/buffered_writer.h"
#include "model/process/platform.h"

#include <QCoreApplication>
#include <QFile>
#include <QTextStream>

namespace meadow::cli {

void writeToStandardOutput(const std::function<void(QIODevice &)> &writeOutput, int exitStatus)
{
    exitOnBrokenPipe(exitStatus);
    QFile device;
    openStandardOutput(device);
    writeOutput(device);
}

void printOutput(const QString &text, int exitStatus)
{
    writeToStandardOutput(
        [&](QIODevice &device) {
            BufferedWriter writer(device);
            (writer << text).flushBuffer();
        },
        exitStatus);
}

void printWarning(const QString &message)
{
    QTextStream(stderr) << QCoreApplication::applicationName() << ": "
                        << QString(message).replace(u'\n', u' ') << '\n';
}

ProgressReporter makeInterruptibleProgress(bool isPercentShown)
{
    isPercentShown = isPercentShown && isStandardErrorTerminal();
    return ProgressReporter([isPercentShown, &isInterrupted = installInterruptHandler(),
                             lastPercent = -1](double fraction) mutable {
        if (const int percent = static_cast<int>(fraction * 100);
            isPercentShown && std::exchange(lastPercent, percent) != percent)
            QTextStream(stderr) << QString::number(percent).rightJustified(3) << "%\r";
        return !isInterrupted;
    });
}

int runWithErrorHandling(const std::function<int()> &command)
{
    try {
        return command();
    } catch (const CancelledException &) {
        printWarning(describeCurrentException());
        return Interrupted;
    } catch (...) {
        printWarning(describeCurrentException());
    }
    return BadInput;
}

} // namespace meadow::cli
