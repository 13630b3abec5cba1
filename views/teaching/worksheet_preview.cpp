#include "views/teaching/worksheet_preview.h"

#include "views/common/widget_factory.h"

#include <QPainter>

namespace meadow {

namespace {

constexpr int previewPageMarginPx = 10;

/// Returns `pages` in a column on a transparent background, in an image `width` logical pixels
/// wide.
QImage renderPageColumn(const QList<Renderable> &pages, int width, double pixelRatio,
                        const ProgressReporter &progress)
{
    if (pages.isEmpty())
        return {};
    const QSize pageSize = pages.first().size;
    const double scale = (width - 2.0 * previewPageMarginPx) / pageSize.width();
    const int pageStride = qRound(pageSize.height() * scale) + previewPageMarginPx;
    QImage image(QSize(width, static_cast<int>(pages.size()) * pageStride + previewPageMarginPx)
                     * pixelRatio,
                 QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (int pageIndex = 0; pageIndex < pages.size(); ++pageIndex) {
        progress.reportProgress(pageIndex, pages.size());
        painter.setTransform(QTransform::fromTranslate(previewPageMarginPx,
                                                       previewPageMarginPx + pageIndex * pageStride)
                                 .scale(scale, scale));
        pages.at(pageIndex).paintContents(painter);
    }
    painter.end();
    return image;
}

} // namespace

WorksheetPreview::WorksheetPreview(QWidget *parent)
    : QScrollArea(parent)
    , m_imageLabel(makePlainLabel())
{
    setBackgroundRole(QPalette::Dark);
    setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    // The image width follows the viewport, so the scroll bars must not depend on the image.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(240, 200);
    setWidget(m_imageLabel);
    m_imageLabel->setAutoFillBackground(false);
}

void WorksheetPreview::setPages(const QList<Renderable> &pages)
{
    m_pages = pages.mid(0, maxPageCount);
    renderPages();
}

void WorksheetPreview::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    renderPages();
}

void WorksheetPreview::renderPages()
{
    m_renderTask.startTask(
        [pages = m_pages, width = viewport()->width(),
         pixelRatio = devicePixelRatio()](const ProgressReporter &progress) {
            return renderPageColumn(pages, width, pixelRatio, progress);
        },
        [this](const QImage &image) {
            m_imageLabel->setPixmap(QPixmap::fromImage(image));
            m_imageLabel->adjustSize();
        });
}

} // namespace meadow
