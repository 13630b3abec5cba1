#include "app/screenshot.h"

#include "model/core/background_task.h"
#include "model/core/string_utils.h"
#include "model/io/file_utils.h"
#include "views/export/renderable.h"

#include <QEventLoop>
#include <QPixmap>
#include <QTimer>
#include <QWidget>

#include <algorithm>

namespace meadow {

bool isBusy(const QObject &root)
{

    return std::ranges::any_of(root.findChildren<BackgroundTask *>(), &BackgroundTask::isRunning)
           || std::ranges::any_of(root.findChildren<QTimer *>(u"redraw"_s), &QTimer::isActive);
}

void saveScreenshot(QWidget &window, const QObject &document, const QString &path)
{
    QEventLoop loop;
    QTimer pollTimer;
    QObject::connect(&pollTimer, &QTimer::timeout, &loop, [&] {
        if (!isBusy(document) && !isBusy(window))
            loop.quit();
    });
    pollTimer.start(std::chrono::milliseconds(30));
    loop.exec();
    saveAtomically(path, [&](QIODevice &file) { writePng(window.grab().toImage(), file); });
}

} // namespace meadow
