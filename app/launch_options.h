#pragma once

#include "app/cli/run_arguments.h"
#include "app/document.h"
#include "model/builtin/document_loader.h"

namespace meadow {

/// The parsed command line of the GUI application.
struct LaunchOptions
{
    Q_DECLARE_TR_FUNCTIONS(meadow::LaunchOptions)

public:
    /// Returns nullopt if the help or the version was requested and printed. Throws UserError.
    static std::optional<LaunchOptions> fromArguments(const QStringList &arguments);

    /// Warns that no display is available, and prints the annotated run. Returns the exit status.
    int runInTerminal(const QString &qtErrorMessage) const;

    // If neither `viewState` nor `loadResult` is set, the previous session is restored.
    std::optional<ViewState> viewState;
    std::optional<LoadResult> loadResult;
    QString path;
    bool isProgramOutput = false; ///< True if `path` is a student's program output to compare.
    std::optional<QString> screenshotPath;
};

} // namespace meadow
