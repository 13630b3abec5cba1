#include "views/charts/chart_legend.h"

#include "views/charts/chart_view.h"
#include "views/common/svg_icons.h"

#include <QBoxLayout>
#include <QFrame>
#include <QPainter>

namespace meadow {

namespace {

constexpr int spacingPx = 6;
constexpr int lineSampleWidthPx = 24;

} // namespace

QWidget *createChartWithLegend(QWidget *chart, ChartLegend *legend)
{
    auto *frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    auto *rowLayout = new QHBoxLayout(frame);
    rowLayout->setContentsMargins({});
    rowLayout->setSpacing(0);
    rowLayout->addWidget(chart, 1);
    rowLayout->addWidget(legend);
    return frame;
}

ChartLegend::ChartLegend(QWidget *parent)
    : QWidget(parent)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

int ChartLegend::getLineSampleWidth() const
{
    return m_areLineSamplesVisible ? lineSampleWidthPx : 0;
}

void ChartLegend::setEntries(const QList<Entry> &entries, const QString &widestValue)
{
    m_entries = entries;
    const QFontMetrics metrics = fontMetrics();
    int nameWidth = 0;
    QStringList accessibleLines;
    for (const Entry &entry : entries) {
        nameWidth =
            std::max(nameWidth, metrics.horizontalAdvance(entry.cellType.getCapitalizedPlural()));
        //: A species name and its value: "Foxes: 12".
        accessibleLines += tr("%1: %2").arg(entry.cellType.getCapitalizedPlural(), entry.value);
    }
    setAccessibleName(accessibleLines.join(u'\n'));
    nameWidth = std::min(nameWidth, metrics.averageCharWidth() * 18);
    setFixedWidth(metrics.height() * 3 / 2 + getLineSampleWidth() + nameWidth
                  + metrics.horizontalAdvance(widestValue) + 5 * spacingPx);
    update();
}

void ChartLegend::paintEvent(QPaintEvent * /*event*/)
{
    if (m_entries.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFontMetrics metrics = fontMetrics();
    const int entryCount = static_cast<int>(m_entries.size());
    const int rowHeight = std::min(metrics.height() * 7 / 4, height() / entryCount);
    const int spriteWidth = metrics.height() * 3 / 2;
    for (int index = 0; index < entryCount; ++index) {
        const Entry &entry = m_entries.at(index);
        const QRect rowRect(0, (height() - rowHeight * entryCount) / 2 + index * rowHeight,
                            width() - spacingPx, rowHeight);
        const int spriteSize = std::min(spriteWidth, rowHeight);
        drawSprite(painter,
                   QRect(rowRect.left(), rowRect.top() + (rowHeight - spriteSize) / 2, spriteSize,
                         spriteSize),
                   entry.cellType.spriteName, entry.cellType.color);
        const int sampleLeft = spriteWidth + spacingPx;
        painter.setPen(ChartView::makePen(entry.cellType.color, index, palette()));
        if (m_areLineSamplesVisible)
            painter.drawLine(sampleLeft, rowRect.center().y() + 1,
                             sampleLeft + getLineSampleWidth(), rowRect.center().y() + 1);

        const QRect textRect =
            rowRect.adjusted(sampleLeft + getLineSampleWidth() + spacingPx, 0, 0, 0);
        const int maxNameWidth =
            textRect.width() - metrics.horizontalAdvance(entry.value) - spacingPx;
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(textRect, Qt::AlignVCenter,
                         metrics.elidedText(entry.cellType.getCapitalizedPlural(), Qt::ElideRight,
                                            maxNameWidth));
        painter.drawText(textRect, Qt::AlignVCenter | Qt::AlignRight, entry.value);
    }
}

} // namespace meadow
