#pragma once

#include "model/core/background_task.h"
#include "views/export/renderable.h"

#include <QLabel>

namespace meadow {

/// The preview area of an image export dialog. Renders in the background.
class RenderablePreview : public QLabel
{
    Q_OBJECT

public:
    explicit RenderablePreview(QWidget *parent = nullptr);

    void showRenderable(const Renderable &renderable);
    /// Shows `text` instead of an image.
    void showText(const QString &text);

signals:
    void failed(const QString &message);

private:
    BackgroundTask m_renderTask{this};
};

} // namespace meadow
