#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming): the library's name
class App;
} // namespace CLI

namespace meadow::cli {

/// A command and its arguments. Wraps CLI11, whose header is slow to compile. Values are stored as
/// strings, since CLI11 would parse the seed 010 as octal.
class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(meadow::cli::CommandLine)
    Q_DISABLE_COPY_MOVE(CommandLine)

public:
    using Value = std::optional<QString>;

    CommandLine(const char *name, const QString &description);
    ~CommandLine();

    CommandLine &addSubcommand(const char *name, const QString &description);

    // Each `target` must stay valid until runCommand() returns. A `name` without dashes is a
    // positional argument.
    void addFlag(const char *name, bool &target, const QString &helpText);
    void addValue(const char *name, const char *placeholder, Value &target,
                  const QString &helpText);
    void addValues(const char *name, const char *placeholder, QStringList &target,
                   const QString &helpText, int valuesPerOccurrence = 0);

    /// Stores all arguments after `--` in `target`, unparsed.
    void addTrailingArguments(QStringList &target, const QString &helpText);

    /// Sets the callback that runs when this command is selected. `action` returns the exit status.
    void setAction(std::function<int()> action) { m_action = std::move(action); }

    /// Sets a callback that receives the error message when this command fails, including on
    /// invalid arguments, before the exception is rethrown. The option targets hold the values that
    /// could be parsed.
    void setFailureHandler(std::function<void(const QString &)> handler)
    {
        m_failureHandler = std::move(handler);
    }

    /// Prints the help or the version if requested; otherwise runs the action. Throws UserError for
    /// invalid arguments. `arguments[0]` is the program name.
    int runCommand(const QStringList &arguments);

private:
    explicit CommandLine(std::shared_ptr<CLI::App> app);
    int parseAndRun(QStringList arguments);

    std::shared_ptr<CLI::App> m_app;
    std::vector<std::unique_ptr<CommandLine>> m_subcommands;
    std::function<int()> m_action;
    std::function<void(const QString &)> m_failureHandler;
    std::vector<std::pair<QString, Value *>> m_valueOptions;
    QStringList *m_trailingArguments = nullptr;
};

} // namespace meadow::cli
