#pragma once

#include <QString>

#include <stdexcept>

namespace meadow {

/// Exception with a one-line, user-facing message. It is caught where the operation started (a
/// BackgroundTask, a dialog or main), and never propagates through Qt's event loop.
class UserError : public std::runtime_error
{
public:
    explicit UserError(const QString &message)
        : std::runtime_error(message.toStdString())
    {
    }

    QString getMessage() const { return QString::fromUtf8(what()); }
};

/// Returns the message for the exception that is being handled, of any type. Must be called inside
/// a catch block.
QString describeCurrentException();

} // namespace meadow
