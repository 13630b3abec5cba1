#include "model/automaton/builtin_species.h"
#include "tests/bench/benchmark_groups.h"
#include "tests/bench/timed_window.h"
#include "views/export/gif_exporter.h"
#include "views/export/html_run_exporter.h"
#include "views/teaching/worksheet_pdf_exporter.h"

#include <QAction>
#include <QBuffer>

namespace meadow::bench {

namespace {

/// Measures the time from triggering the action for `shortcut` until the window is idle, at grid
/// sizes 12 and 1000.
void timeScreenOpening(const QString &name, const QKeySequence &shortcut)
{
    QStringList results;
    for (const int size : {12, 1000}) {
        TimedWindow timedWindow({makeFoxesRules(), size, 10, 8});
        const QList<QAction *> actions = timedWindow.window.findChildren<QAction *>();
        QAction *openAction = *std::ranges::find(actions, shortcut, &QAction::shortcut);
        const double seconds = measureMedianSeconds(1, [&] {
            openAction->trigger();
            timedWindow.waitUntilIdle();
        });
        results += QString("%1 (%2)").arg(formatDuration(seconds), timedWindow.formatMaxStall());
    }
    printResultRow(name + ", at sizes 12 and 1000", results.join(" and "));
}

void timeExport(const QString &name, const std::function<void(QIODevice &)> &writeOutput)
{
    printResultRow(name, formatDuration(measureMedianSeconds(3, [&] {
                       QBuffer file;
                       file.open(QIODevice::WriteOnly);
                       writeOutput(file);
                   })));
}

} // namespace

void timeTeaching()
{
    timeScreenOpening("Opening the projector", Qt::Key_F5);
    timeScreenOpening("Opening Cell by Cell", Qt::Key_F6);
    timeScreenOpening("Opening Predict", Qt::Key_F7);
    timeScreenOpening("Counting every rule's uses in 10 cycles", QKeySequence::Find);

    for (const int size : {30, 300}) {
        TimedWindow timedWindow({makeFoxesRules(), size, 50, 8});
        Timeline &timeline = *timedWindow.document.getPlayer().getTimeline();
        const Renderable grid = GifExporter::makeFrame(
            timedWindow.document.getPlayer().getTransition()->getSharedCurrentState(), {});
        timeExport(QString("A grid of size %1 as PNG, SVG and PDF").arg(size),
                   [&](QIODevice &file) {
                       using enum Renderable::Format;
                       for (const Renderable::Format format : {Png, Svg, Pdf})
                           grid.writeImage(format, file);
                   });
        timeExport("50 cycles of it as GIF", [&](QIODevice &file) {
            GifExporter{.lastCycle = 50}.writeGif(timeline, file, {});
        });
        timeExport("The same as a web page",
                   [&](QIODevice &file) { exportRunAsHtml(timeline, 0, 50, file, {}); });
    }
    timeExport("30 worksheets, with their keys", [](QIODevice &worksheetFile) {
        QBuffer answerKeyFile;
        answerKeyFile.open(QIODevice::WriteOnly);
        WorksheetPdfExporter{makeFoxesRules(), 30}.writePdfs(worksheetFile, answerKeyFile, {});
    });
}

} // namespace meadow::bench
