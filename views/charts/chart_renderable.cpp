#include "views/charts/chart_renderable.h"

#include "views/common/widget_factory.h"

#include <QPainter>
#include <QPicture>

namespace meadow {

Renderable makeChartRenderable(const ChartSnapshot &snapshot, const ChartHeading &heading,
                               QSize size, const QPalette &palette)
{
    auto *chart = new ChartView;
    auto *legend = new ChartLegend;
    std::unique_ptr<QWidget> row(makeWidgetRow({chart, legend}));
    row->layout()->setSpacing(0);
    QList<ChartLegend::Entry> entries = snapshot.legendEntries;
    for (ChartLegend::Entry &entry : entries)
        entry.value.clear();
    legend->setEntries(entries, {});
    legend->setHidden(entries.isEmpty());
    chart->setData(snapshot.lines, snapshot.xAxis, snapshot.yAxis);
    return makeChartRenderable(std::move(row), heading, size, palette);
}

Renderable makeChartRenderable(std::unique_ptr<QWidget> chart, const ChartHeading &heading,
                               QSize size, const QPalette &palette)
{
    // Widgets are confined to the GUI thread, so they are recorded into a QPicture that any thread
    // can replay.
    QWidget page;
    page.setAttribute(Qt::WA_DontShowOnScreen);
    page.setPalette(palette);
    page.setBackgroundRole(QPalette::Base);
    page.setAutoFillBackground(true);
    auto *columnLayout = new QVBoxLayout(&page);
    columnLayout->setContentsMargins({});
    columnLayout->setSpacing(0);
    for (QLabel *label : {makeHeadingLabel(heading.title), makePlainLabel(heading.subtitle)}) {
        columnLayout->addWidget(label);
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        label->setContentsMargins(8, 4, 8, 0);
        label->setHidden(label->text().isEmpty());
    }
    columnLayout->addWidget(chart.release(), 1);
    page.resize(size.scaled(720, 720, Qt::KeepAspectRatio).expandedTo({400, 120}));
    page.show();
    for (ChartView *chartView : page.findChildren<ChartView *>())
        chartView->finishLayout();
    QPicture recording;
    page.render(&recording);
    return {size, [recording, size, sourceSize = page.size(),
                   background = palette.base()](QPainter &painter) {
                const double scale =
                    std::min(size.width() / static_cast<double>(sourceSize.width()),
                             size.height() / static_cast<double>(sourceSize.height()));
                painter.fillRect(QRect({}, size), background);
                painter.scale(scale, scale);
                // QPicture::play() moves a buffer position that shallow copies share, so make a
                // deep copy.
                QPicture recordingCopy;
                recordingCopy.setData(recording.data(), recording.size());
                recordingCopy.play(&painter);
            }};
}

} // namespace meadow
