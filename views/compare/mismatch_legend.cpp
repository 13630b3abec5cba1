#include "views/compare/mismatch_legend.h"

#include "views/common/widget_factory.h"
#include "views/grid/frame_painter.h"
#include "views/grid/grid_view.h"

#include <QEvent>

namespace meadow {

namespace {

/// A legend sample: an empty cell with the mark that `paintMark` draws.
class MarkSample final : public QWidget
{
public:
    using PaintFunction = std::function<void(QPainter &, const QRectF &, const ThemeColors &)>;

    explicit MarkSample(PaintFunction paintMark)
        : m_paintMark(std::move(paintMark))
    {
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return QSize(1, 1) * (fontMetrics().height() + 12); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const ThemeColors colors(palette());
        const QRectF cellRect = rect().adjusted(2, 2, -3, -3);
        QPainter painter(this);
        painter.fillRect(cellRect.adjusted(1, 1, 0, 0), colors.background);
        painter.setRenderHint(QPainter::Antialiasing);
        m_paintMark(painter, cellRect, colors);
    }

private:
    PaintFunction m_paintMark;
};

QWidget *makeLegendEntry(const char *name, const QString &text, const QString &toolTip,
                         const MarkSample::PaintFunction &paintMark)
{
    QWidget *entry = makeWidgetRow({new MarkSample(paintMark), makePlainLabel(text)});
    entry->setObjectName(name);
    entry->setToolTip(toolTip);
    entry->layout()->setSpacing(4);
    return entry;
}

} // namespace

MismatchLegend::MismatchLegend(GridView &gridView, QWidget *parent)
    : QWidget(parent)
    , m_gridView(gridView)
    , m_propagatedEntry(makeLegendEntry(
          "propagatedErrorLegend", tr("Follows from earlier errors"),
          tr("This step is right, but it starts from a grid that was already wrong."),
          [](QPainter &painter, const QRectF &cellRect, const ThemeColors &colors) {
              paintMismatchFrame(painter, cellRect, GridLayers::Highlight::PropagatedMismatch,
                                 colors);
          }))
{
    const auto paintRootError = [this](QPainter &painter, const QRectF &cellRect,
                                       const ThemeColors &colors) {
        if (m_hasFrames)
            paintMismatchFrame(painter, cellRect, GridLayers::Highlight::Mismatch, colors);
        else
            painter.fillRect(cellRect.adjusted(6, 6, -5, -5), colors.mismatchHighlight);
    };
    const auto paintSelection = [this](QPainter &painter, const QRectF &cellRect,
                                       const ThemeColors &colors) {
        const bool hasSprites =
            m_gridView.getGridGeometry().cellSize >= CellPainter::minSpriteSizePx;
        paintSelectionFrame(painter,
                            hasSprites ? cellRect
                                       : QRectF(cellRect.center() - QPointF(6, 6), QSizeF(12, 12)),
                            false, colors);
    };
    auto *rowLayout = new QHBoxLayout(this);
    rowLayout->setContentsMargins({});
    rowLayout->setSpacing(18);
    rowLayout->addStretch();
    rowLayout->addWidget(makeLegendEntry(
        "rootErrorLegend", tr("Root error"),
        tr("This cell is wrong, even when judged from the grid before it in the same output."),
        paintRootError));
    rowLayout->addWidget(m_propagatedEntry);
    rowLayout->addWidget(makeLegendEntry("selectionLegend", tr("Explained below"),
                                         tr("Click any cell to have it explained."),
                                         paintSelection));
    rowLayout->addStretch();
    gridView.installEventFilter(this);
}

bool MismatchLegend::eventFilter(QObject *watched, QEvent *event)
{
    // Every change of the cell size repaints the grid. The update is queued, because a layout must
    // not change during painting.
    if (event->type() == QEvent::Paint) {
        QMetaObject::invokeMethod(
            this,
            [this] {
                m_hasFrames = m_gridView.getGridGeometry().cellSize >= minFrameCellSizePx;
                m_propagatedEntry->setVisible(m_hasFrames);
                update();
            },
            Qt::QueuedConnection);
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace meadow
