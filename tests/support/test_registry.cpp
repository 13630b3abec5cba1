#include "tests/support/test_registry.h"

#include "model/core/translations.h"
#include "tests/support/test_files.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

namespace meadow::test {

namespace {

constexpr int skippedExitCode = 77;

std::map<QString, std::pair<QFileInfo, TestFactory>> &getRegistry()
{
    static std::map<QString, std::pair<QFileInfo, TestFactory>> tests;
    return tests;
}

} // namespace

bool registerTest(const char *file, TestFactory factory)
{
    const QFileInfo sourceFile(QString::fromUtf8(file));
    return getRegistry().insert({sourceFile.baseName(), {sourceFile, std::move(factory)}}).second;
}

int runRegisteredTest(const ApplicationFactory &createApplication)
{
    // Isolates this process and its child processes from the user's display and settings.
    const QTemporaryDir homeDirectory;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(homeDirectory.path()));
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("MEADOW_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("LANGUAGE", "en");
    // A later setting overrides an earlier setting, so RC_PARAMS can override `seed` and
    // `max_success`.
    qputenv("RC_PARAMS", ("seed=1 max_success=150 " + qgetenv("RC_PARAMS")).trimmed());

    const std::unique_ptr<QCoreApplication> application = createApplication();
    QCoreApplication::setOrganizationName("Meadow tests");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    installTranslations();

    QStringList arguments = QCoreApplication::arguments();
    const auto it = getRegistry().find(arguments.size() > 1 ? arguments.takeAt(1) : QString());
    if (it == getRegistry().end()) {
        for (const auto &entry : getRegistry())
            qInfo().noquote() << entry.first;
        return 2;
    }
    const auto &[sourceFile, factory] = it->second;
    if (sourceFile.dir().dirName() == "external" && !QFileInfo::exists(getCasePath({}))) {
        qInfo() << "Skipped: there is no" << getCasePath({});
        return skippedExitCode;
    }
    return QTest::qExec(factory().get(), arguments);
}

} // namespace meadow::test
