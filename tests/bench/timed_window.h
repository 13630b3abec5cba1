#pragma once

#include "app/main_window.h"
#include "app/screenshot.h"
#include "tests/bench/measurement.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTimer>

namespace meadow::bench {

/// A main window showing `config`. Measures event loop stalls as the longest interval between
/// timeouts of a 1 ms timer.
class TimedWindow
{
public:
    explicit TimedWindow(const RunConfig &config)
    {
        resetPeakMemory();
        document.openRun({config});
        window.show();
        waitUntilIdle();
        QObject::connect(&m_heartbeatTimer, &QTimer::timeout, [this] {
            m_maxStallMs = std::max(m_maxStallMs, m_intervalTimer.restart());
        });
        m_intervalTimer.start();
        m_heartbeatTimer.start(1);
    }

    void waitUntilIdle() const
    {
        while (isBusy(document) || isBusy(window))
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    }

    QString formatMaxStall() const { return QString("longest stall %1 ms").arg(m_maxStallMs); }

    Document document;
    MainWindow window{document};

private:
    QTimer m_heartbeatTimer;
    QElapsedTimer m_intervalTimer;
    qint64 m_maxStallMs = 0;
};

} // namespace meadow::bench
