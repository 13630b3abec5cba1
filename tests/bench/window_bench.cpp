#include "model/automaton/builtin_species.h"
#include "model/core/java_random.h"
#include "model/formats/text_exporter.h"
#include "tests/bench/benchmark_groups.h"
#include "tests/bench/measurement.h"
#include "tests/bench/timed_window.h"
#include "views/charts/population_chart_pane.h"

#include <QtWidgets>

namespace meadow::bench {

namespace {

void timePlayback(const QString &name, const RunConfig &config, const QString &target = {})
{
    TimedWindow timedWindow(config);
    int transitionCount = 0;
    QObject::connect(&timedWindow.document.getPlayer(), &PlaybackController::transitionChanged,
                     [&] { ++transitionCount; });
    constexpr int seconds = 3;
    timedWindow.document.getPlaybackTimer().setSpeedIndex(
        static_cast<int>(std::ranges::find(PlaybackTimer::stepsPerSecond, 60)
                         - PlaybackTimer::stepsPerSecond.begin()));
    timedWindow.document.getPlaybackTimer().setPlaying(true);
    QEventLoop loop;
    QTimer::singleShot(seconds * 1000, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
    printResultRow("Playing " + name,
                   QString("%1 cycles a second; %2")
                       .arg(transitionCount / seconds)
                       .arg(timedWindow.formatMaxStall()),
                   target);
}

void timeRandomSeeks()
{
    TimedWindow timedWindow({makeFoxesRules(), 200, 100'000, 3});
    JavaRandom random(1);
    double maxSeconds = 0;
    for (int seekIndex = 0; seekIndex < 40; ++seekIndex) {
        maxSeconds =
            std::max(maxSeconds, measureMedianSeconds(1, [&] {
                         timedWindow.document.getPlayer().seekTo({random.nextInt(100'000)});
                         while (timedWindow.document.getPlayer().isSeeking())
                             QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                         timedWindow.window.repaint();
                     }));
    }
    printResultRow(
        "Going to any cycle of 200x200x100,000",
        QString("at most %1; %2").arg(formatDuration(maxSeconds), readProcessPeakMemory()),
        "50 ms; 400 MB");
}

double measureChartFrameSeconds(int cycleCount)
{
    TimedWindow timedWindow({makeFoxesRules(), 30, cycleCount, 1});
    auto *chart = timedWindow.window.findChild<PopulationChartPane *>();
    int cycle = 0;
    return measureMedianSeconds(31, [&] {
        timedWindow.document.getPlayer().seekTo({++cycle});
        timedWindow.waitUntilIdle();
        chart->repaint();
    });
}

void timeMaxSizeWorld()
{
    TimedWindow timedWindow({makeFoxesRules(), 4096, 20, 42});
    const double stepSeconds = measureMedianSeconds(5, [&] {
        timedWindow.document.getPlayer().stepCycles(1);
        timedWindow.waitUntilIdle();
    });
    JavaRandom random(1);
    for (int clickIndex = 0; clickIndex < 10; ++clickIndex) {
        timedWindow.document.getSelection().selectCell(
            {random.nextInt(4096), random.nextInt(4096)});
        for (QTableView *table : timedWindow.window.findChildren<QTableView *>())
            table->verticalScrollBar()->setValue(
                random.nextInt(1 + table->verticalScrollBar()->maximum()));
        timedWindow.waitUntilIdle();
    }
    BackgroundTask exportTask(&timedWindow.window);
    exportTask.startTask(
        [timeline =
             timedWindow.document.getPlayer().getTimeline()](const ProgressReporter &progress) {
            QTemporaryFile file;
            if (!file.open())
                throw UserError(file.errorString());
            TextExporter{.lastCycle = 10}.writeRun(*timeline, file, progress);
        },
        [] {});
    timedWindow.waitUntilIdle();
    printResultRow("Size 4096: stepping, selecting, scrolling, exporting",
                   QString("%1 a step, with its table; %2; %3")
                       .arg(formatDuration(stepSeconds), timedWindow.formatMaxStall(),
                            readProcessPeakMemory()),
                   "responsive; 1.5 GB");
}

} // namespace

void timeWindow()
{
    const QTemporaryDir directory;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(directory.path()));
    const QStringList arguments{"--screenshot", directory.filePath("first.png")};
    printResultRow("The window's start to its first picture",
                   formatDuration(measureMedianSeconds(
                       7,
                       [&] {
                           executeProgram(QCoreApplication::applicationDirPath() + "/meadow",
                                          arguments);
                       })),
                   "300 ms");
    timeRandomSeeks();
    timePlayback("1000x1000 with the chart and the reasons open", {makeFoxesRules(), 1000, 100, 42},
                 "60 a second; 50 ms");
    timePlayback("4096x4096", {makeFoxesRules(), 4096, 100, 42});
    for (const int size : {100, 1000})
        timePlayback(QString("half-full HugLife of size %1").arg(size),
                     makeHalfFullHugLifeConfig(size, 20));
    const double baselineSeconds = measureChartFrameSeconds(1000);
    printResultRow("A frame with a chart of a million cycles",
                   QString("%1 times that with a thousand")
                       .arg(measureChartFrameSeconds(1'000'000) / baselineSeconds, 0, 'f', 1),
                   "2 times");
    timeMaxSizeWorld();
}

} // namespace meadow::bench
