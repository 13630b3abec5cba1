#pragma once

#include "model/core/background_task.h"
#include "views/export/renderable.h"

#include <QScrollArea>

class QLabel;

namespace meadow {

/// Shows pages one below the other at the width of the view. They are rendered in the background.
class WorksheetPreview : public QScrollArea
{
    Q_OBJECT

public:
    explicit WorksheetPreview(QWidget *parent = nullptr);

    /// Shows at most `maxPageCount` of `pages`.
    void setPages(const QList<Renderable> &pages);

    static constexpr int maxPageCount = 8;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void renderPages();

    QList<Renderable> m_pages;
    QLabel *m_imageLabel;
    BackgroundTask m_renderTask{this};
};

} // namespace meadow
