#include "app/cli/command_line.h"

#include "app/cli/console.h"
#include "model/core/spelling_suggestion.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"

#include <CLI/CLI.hpp>

#include <sstream>

namespace meadow::cli {

CommandLine::CommandLine(const char *name, const QString &description)
    : CommandLine(std::make_shared<CLI::App>(description.toStdString(), name))
{
    m_app->set_version_flag("--version", "Meadow " MEADOW_VERSION);
    m_app->get_version_ptr()->description(tr("Print the version.").toStdString());
    m_app->require_subcommand(0, 1);
}

CommandLine::CommandLine(std::shared_ptr<CLI::App> app)
    : m_app(std::move(app))
{
    m_app->option_defaults()->group(tr("Options").toStdString());
    m_app->group(tr("Commands").toStdString());
    m_app->get_formatter()->label("Usage", tr("Usage").toStdString());
    m_app->get_formatter()->label("Positionals", tr("Arguments").toStdString());
    m_app->get_formatter()->label("OPTIONS", tr("OPTIONS").toStdString());
    m_app->get_formatter()->label("SUBCOMMAND", tr("COMMAND").toStdString());
    m_app->set_help_flag("-h,--help", tr("Print this help.").toStdString());
    m_app->allow_extras();
}

CommandLine::~CommandLine() = default;

CommandLine &CommandLine::addSubcommand(const char *name, const QString &description)
{
    const auto app = std::make_shared<CLI::App>(description.toStdString(), name);
    m_app->add_subcommand(app);
    return *m_subcommands.emplace_back(new CommandLine(app));
}

void CommandLine::addFlag(const char *name, bool &target, const QString &helpText)
{
    m_app->add_flag_callback(name, [&target] { target = true; }, helpText.toStdString());
}

void CommandLine::addValue(const char *name, const char *placeholder, Value &target,
                           const QString &helpText)
{
    const auto storeValue = [&target](const std::string &value) {
        target = QString::fromStdString(value);
    };

    m_app->add_option_function<std::string>(name, storeValue, helpText.toStdString())
        ->type_name(placeholder);
    m_valueOptions.emplace_back(QString::fromLatin1(name), &target);
}

void CommandLine::addValues(const char *name, const char *placeholder, QStringList &target,
                            const QString &helpText, int valuesPerOccurrence)
{
    const auto storeValue = [&target](const CLI::results_t &values) {
        std::ranges::transform(values, std::back_inserter(target), &QString::fromStdString);
        return true;
    };
    m_app->add_option(name, storeValue, helpText.toStdString())
        ->type_name(placeholder)
        ->type_size(std::max(valuesPerOccurrence, 1))
        ->expected(1, -1)
        ->allow_extra_args(valuesPerOccurrence == 0);
}

void CommandLine::addTrailingArguments(QStringList &target, const QString &helpText)
{
    m_trailingArguments = &target;
    m_app->footer(helpText.toStdString());
}

int CommandLine::runCommand(const QStringList &arguments)
{
    try {
        return parseAndRun(arguments);
    } catch (...) {
        for (const auto &subcommand : m_subcommands) {
            if (!subcommand->m_failureHandler
                || arguments.value(1).toStdString() != subcommand->m_app->get_name())
                continue;
            // CLI11 stores no option value if any argument is invalid.
            for (const auto &[name, target] : subcommand->m_valueOptions) {
                if (const qsizetype index = arguments.indexOf(name);
                    !*target && index > 0 && index + 1 < arguments.size())
                    *target = arguments.at(index + 1);
            }
            subcommand->m_failureHandler(describeCurrentException());
        }
        throw;
    }
}

int CommandLine::parseAndRun(QStringList arguments)
{
    // A first argument that resembles a command name is reported as a misspelled command, not
    // parsed as SIZE.
    QStringList commandNames;
    for (const auto &subcommand : m_subcommands) {
        commandNames += QString::fromStdString(subcommand->m_app->get_name());
        if (const qsizetype separatorIndex = arguments.indexOf(u"--");
            subcommand->m_trailingArguments && separatorIndex > 1
            && arguments.at(1) == commandNames.last()) {
            *subcommand->m_trailingArguments = arguments.mid(separatorIndex + 1);
            arguments.resize(separatorIndex);
        }
    }
    if (const QString firstArgument = arguments.value(1);
        !commandNames.contains(firstArgument)
        && !findClosestMatch(firstArgument, commandNames).isEmpty()
        && firstArgument.front().isLetter())
        throw UserError(tr("There is no command \"%1\". %2")
                            .arg(firstArgument, formatSuggestion(firstArgument, commandNames)));

    std::vector<std::string> reversedArguments;
    for (qsizetype index = arguments.size() - 1; index > 0; --index)
        reversedArguments.push_back(arguments[index].toStdString());
    const QString programName = QString::fromStdString(m_app->get_name());
    try {
        m_app->parse(reversedArguments);
    } catch (const CLI::ArgumentMismatch &error) {
        throw UserError(tr("The option %1 has too few or too many values. Try \"%2 --help\".")
                            .arg(QString::fromUtf8(error.what()).section(u' ', 0, 0).remove(u':'),
                                 programName));
    } catch (const CLI::ParseError &error) {
        if (error.get_exit_code() != 0)
            throw UserError(
                tr("%1. Try \"%2 --help\".").arg(QString::fromUtf8(error.what()), programName));
        std::ostringstream outputStream;
        m_app->exit(error, outputStream);
        printOutput(QString::fromStdString(outputStream.str()));
        return Success;
    }

    for (const std::string &extraArgument : m_app->remaining(true)) {
        if (extraArgument != "--")
            throw UserError(tr("The argument \"%1\" was not expected. Try \"%2 --help\".")
                                .arg(QString::fromStdString(extraArgument), programName));
    }
    for (const auto &subcommand : m_subcommands) {
        if (!subcommand->m_app->parsed())
            continue;
        // Options before the subcommand name would be silently ignored.
        if (arguments.at(1).toStdString() != subcommand->m_app->get_name())
            throw UserError(tr("The command \"%1\" must come first.")
                                .arg(QString::fromStdString(subcommand->m_app->get_name())));
        return subcommand->m_action();
    }
    return m_action();
}

} // namespace meadow::cli
