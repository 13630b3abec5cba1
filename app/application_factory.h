#pragma once

#include <QApplication>

#include <functional>
#include <memory>

namespace meadow {

/// Creates the QApplication. Qt aborts if it cannot connect to a display; in that case, calls
/// `fallbackHandler` with Qt's first log message and exits with the returned status.
std::unique_ptr<QApplication> makeApplication(int &argc, char **argv,
                                              std::function<int(const QString &)> fallbackHandler);

} // namespace meadow
