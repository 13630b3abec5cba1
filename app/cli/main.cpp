#include "app/cli/check_command.h"
#include "app/cli/command_line.h"
#include "app/cli/compare_command.h"
#include "app/cli/console.h"
#include "app/cli/grade_command.h"
#include "app/cli/hug_command.h"
#include "app/cli/rules_command.h"
#include "app/cli/run_command.h"
#include "app/cli/suite_command.h"
#include "app/cli/sweep_command.h"
#include "model/core/translations.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    using namespace meadow;

    const QCoreApplication application(argc, argv);
    installTranslations();

    return cli::runWithErrorHandling([] {
        cli::CommandLine commandLine(
            "meadow-cli",
            QCoreApplication::translate(
                "meadow::cli", "Runs and explains foxes, rabbits and grass, and HugLife."));
        cli::addSimulationCommand(commandLine);
        cli::addRunCommand(commandLine);
        cli::addHugCommand(commandLine);
        cli::addRulesCommand(commandLine);
        cli::addCompareCommand(commandLine);
        cli::addSuiteCommand(commandLine);
        cli::addCheckCommand(commandLine);
        cli::addGradeCommand(commandLine);
        cli::addTracerCommand(commandLine);
        cli::addSweepCommand(commandLine);
        return commandLine.runCommand(QCoreApplication::arguments());
    });
}
