#include "app/cli/console.h"
#include "tests/bench/benchmark_groups.h"
#include "tests/bench/measurement.h"

#include <QApplication>
#include <QLoggingCategory>

/// Usage: meadow-bench [GROUP...]
int main(int argc, char *argv[])
{
    using namespace meadow::bench;
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    // Suppresses the offscreen platform's warnings, which would appear between the table rows.
    QLoggingCategory::setFilterRules("default.warning=false");
    const QStringList requestedGroups = QApplication::arguments().mid(1);
    const QList<std::pair<QString, void (*)()>> groups{
        {"golly", timeGollyComparison}, {"cli", timeCommands},   {"huglife", timeHugLife},
        {"window", timeWindow},         {"teach", timeTeaching}, {"compare", timeDiagnosis},
        {"grade", timeGrading}};
    return meadow::cli::runWithErrorHandling([&] {
        printResultRow("Work", "Measured", "Target");
        printResultRow("---", "---", "---");
        for (const auto &[name, runGroup] : groups) {
            if (requestedGroups.isEmpty() || requestedGroups.contains(name))
                runGroup();
        }
        return 0;
    });
}
