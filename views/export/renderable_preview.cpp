#include "views/export/renderable_preview.h"

namespace meadow {

namespace {

constexpr QSize previewSize(720, 400);

} // namespace

RenderablePreview::RenderablePreview(QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    setMinimumSize(previewSize);
    connect(&m_renderTask, &BackgroundTask::failed, this, &RenderablePreview::failed);
}

void RenderablePreview::showRenderable(const Renderable &renderable)
{
    m_renderTask.startTask(
        [renderable, pixelRatio = devicePixelRatio()](const ProgressReporter &) {
            QImage image = renderable.toImage().scaled(
                previewSize * pixelRatio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            image.setDevicePixelRatio(pixelRatio);
            return image;
        },
        [this](const QImage &image) { setPixmap(QPixmap::fromImage(image)); });
}

void RenderablePreview::showText(const QString &text)
{
    m_renderTask.cancelTask();
    setText(text);
}

} // namespace meadow
