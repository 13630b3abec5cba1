#include "app/launch_options.h"

#include "app/cli/console.h"
#include "app/cli/output_guard.h"
#include "app/cli/output_options.h"
#include "app/cli/rules_option.h"
#include "app/examples.h"
#include "model/analysis/wording/report_writer.h"
#include "model/assignment/assignment.h"
#include "model/builtin/builtin_registry.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"

namespace meadow {

std::optional<LaunchOptions> LaunchOptions::fromArguments(const QStringList &arguments)
{
    cli::CommandLine commandLine(
        "meadow",
        tr("Opens the workbench. In place of SIZE CYCLES SEED it takes a lesson, a rule file, a world or a student's output."));
    cli::RunArguments runArguments;
    LaunchOptions options;
    cli::RulesOption rulesOption;
    runArguments.addArguments(commandLine);
    rulesOption.addOption(commandLine);
    commandLine.addValue("--screenshot", "OUT.png", options.screenshotPath,
                         tr("Save a picture of the window, and exit."));

    bool shouldLaunch = false;
    commandLine.setAction([&] {
        if (options.screenshotPath)
            cli::checkOutputPath(
                u"--screenshot"_s, *options.screenshotPath,
                {runArguments.size.value_or(QString()), rulesOption.getValue()},
                [](const QByteArray &fileHeader) { return fileHeader.startsWith("\x89PNG"); });
        const auto makeDefaultConfig = [&] {
            return builtin::makeConfigForRules(
                rulesOption.loadRules(builtin::getDefaultRules(Engine::Automaton)), {});
        };
        bool isNumber = false;
        runArguments.size.value_or(QString()).toDouble(&isNumber);
        if (runArguments.size && !runArguments.cycleCount && !isNumber) {
            options.path = *runArguments.size;
            options.isProgramOutput = isStudentOutput(options.path);
            if (!options.isProgramOutput)
                options.loadResult = loadDocument(options.path, makeDefaultConfig());
            else if (rulesOption.isSet())
                options.viewState = ViewState{makeDefaultConfig()};
        } else if (runArguments.size) {
            const RunConfig config = runArguments.makeRunConfig(
                rulesOption.loadRules(builtin::getDefaultRules(Engine::Automaton)),
                limits::maxGuiCycleCount);
            options.viewState = ViewState{config, {std::min(1, config.cycleCount)}};
        } else if (rulesOption.isSet()) {
            options.viewState = ViewState{makeDefaultConfig()};
        }
        shouldLaunch = true;
        return cli::Success;
    });
    commandLine.runCommand(arguments);
    return shouldLaunch ? std::optional(options) : std::nullopt;
}

int LaunchOptions::runInTerminal(const QString &qtErrorMessage) const
{
    cli::printWarning(tr(
        "There is no display to open a window on, so the run is printed here, with its reasons."));
    if (!qtErrorMessage.isEmpty())
        cli::printWarning(tr("Qt says: %1").arg(qtErrorMessage));
    return cli::runWithErrorHandling([this] {
        if (isProgramOutput) {
            const AnalysisReport report =
                analyzeOutputs({{path}}, {viewState ? viewState->config.rules : nullptr});
            cli::printOutput(formatReportText(report));
            return static_cast<int>(
                report.verdict == AnalysisReport::Verdict::Match ? cli::Success : cli::Difference);
        }
        if (loadResult)
            std::ranges::for_each(loadResult->warnings, cli::printWarning);
        return cli::OutputOptions{.printsExplanations = true}.printRun(
            loadResult ? loadResult->lesson.config
                       : viewState.value_or(listExamples().constFirst().viewState).config);
    });
}

} // namespace meadow
