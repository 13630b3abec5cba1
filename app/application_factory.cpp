#include "app/application_factory.h"

#include <cstdlib>

namespace meadow {

namespace {

// A Qt message handler is a function pointer, so it can access only static data.
struct StartupState
{
    std::function<int(const QString &)> fallbackHandler;
    QStringList logMessages;
};

StartupState &getStartupState()
{
    static StartupState state;
    return state;
}

void handleStartupMessage(QtMsgType type, const QMessageLogContext & /*context*/,
                          const QString &message)
{
    getStartupState().logMessages += message.simplified();
    if (type == QtFatalMsg)
        std::_Exit(getStartupState().fallbackHandler(getStartupState().logMessages.constFirst()));
}

} // namespace

std::unique_ptr<QApplication> makeApplication(int &argc, char **argv,
                                              std::function<int(const QString &)> fallbackHandler)
{
    getStartupState().fallbackHandler = std::move(fallbackHandler);
    const QtMessageHandler previousHandler = qInstallMessageHandler(handleStartupMessage);
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(previousHandler);
    for (const QString &logMessage : std::as_const(getStartupState().logMessages))
        qWarning().noquote() << logMessage;
    getStartupState() = {};
    return application;
}

} // namespace meadow
