#pragma once

#include <QEvent>
#include <QString>

namespace meadow {

/// Reports a failure of a BackgroundTask whose `failed` signal is not connected. It is sent to each
/// of the task's ancestors in order, until one accepts it.
class TaskFailureEvent final : public QEvent
{
public:
    static Type getEventType()
    {
        static const auto type = static_cast<Type>(registerEventType());
        return type;
    }

    explicit TaskFailureEvent(QString message)
        : QEvent(getEventType())
        , m_message(std::move(message))
    {
        ignore();
    }

    const QString &getMessage() const { return m_message; }

private:
    QString m_message;
};

} // namespace meadow
