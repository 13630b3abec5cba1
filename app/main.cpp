#include "app/application_factory.h"
#include "app/cli/console.h"
#include "app/controllers/autosave_manager.h"
#include "app/controllers/compare_controller.h"
#include "app/controllers/file_controller.h"
#include "app/examples.h"
#include "app/launch_options.h"
#include "app/main_window_manager.h"
#include "app/screenshot.h"
#include "app/settings.h"
#include "model/core/string_utils.h"
#include "model/core/translations.h"
#include "model/process/platform.h"

#include <QSettings>
#include <QStandardPaths>

namespace {

using namespace meadow;

int showWindow(const LaunchOptions &options)
{
    QApplication::setApplicationDisplayName(u"Meadow"_s);
    QApplication::setDesktopFileName(u"org.meadow.Meadow"_s);
    QApplication::setWindowIcon(QIcon(u":/meadow.svg"_s));
    QSettings settings;
    Document document;
    const MainWindowManager windowManager(document);
    MainWindow &window = windowManager.getWindow();
    if (options.loadResult)
        window.getFileController().applyLoadResult(*options.loadResult, options.path);
    else if (options.viewState || !restoreLastRun(settings, document))
        document.openRun(options.viewState.value_or(listExamples().constFirst().viewState));
    window.show();

    QWidget &activeWindow =
        options.isProgramOutput
            ? window.getCompareController().compareFiles(
                  {options.path}, options.viewState ? options.viewState->config.rules : nullptr)
            : window;
    if (options.screenshotPath) {
        saveScreenshot(activeWindow, document, *options.screenshotPath);
        return cli::Success;
    }
    // Defers the lesson hint to a later launch if this launch opens a file or a run.
    if (!options.loadResult && !options.viewState && !options.isProgramOutput)
        windowManager.showLessonHintOnce();
    AutosaveManager autosaveManager(
        document,
        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u"/recovery"_s);
    QObject::connect(&autosaveManager, &AutosaveManager::failed, &windowManager,
                     &MainWindowManager::showWarning);
    autosaveManager.showRecoveryDialog(&window);
    const int exitStatus = QApplication::exec();
    saveLayout(settings, windowManager.getWindow());
    saveLastRun(settings, document);
    return exitStatus;
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setOrganizationName(u"Meadow"_s);
    QCoreApplication::setApplicationName(u"meadow"_s);

    return cli::runWithErrorHandling([&]() -> int {
        std::optional<LaunchOptions> options;
        {
            // Printing help, argument errors or terminal output requires no display.
            const QCoreApplication consoleApplication(argc, argv);
            installTranslations(loadLanguageSetting());
            options = LaunchOptions::fromArguments(QCoreApplication::arguments());
            if (!options)
                return cli::Success;
            if (!hasDisplayVariable() && !options->screenshotPath)
                return options->runInTerminal({});
        }
        if (!hasDisplayVariable())
            qputenv("QT_QPA_PLATFORM", "offscreen");
        const auto application = makeApplication(argc, argv, [&](const QString &qtErrorMessage) {
            installTranslations(loadLanguageSetting());
            const int exitStatus = options->runInTerminal(qtErrorMessage);
            return options->screenshotPath ? cli::BadInput : exitStatus;
        });
        return showWindow(*options);
    });
}
