#include "views/teaching/projector_window.h"

#include "views/common/projector_text.h"
#include "views/common/window_utils.h"

#include <QAction>
#include <QApplication>

namespace meadow {

ProjectorWindow::ProjectorWindow(QWidget *parent)
    : QMainWindow(parent)
{
    setProjectorScreen(*this, true);
    setCentralWidget(new QWidget);
    // The layout's own minimum size grows with the font, and would prevent shrinking the window.
    setMinimumSize(640, 360);
    QAction *closeAction = addAction(tr("Close"), this, &QWidget::close);
    closeAction->setShortcuts({Qt::Key_Escape, QKeySequence(QKeySequence::Close)});
    addAction(tr("Full Screen"), Qt::Key_F11, this,
              [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    resizeWithinScreen(*this, {1280, 720});
}

void ProjectorWindow::updateFontSize()
{
    QFont scaledFont;
    scaledFont.setPointSizeF(std::max(QApplication::font().pointSizeF(),
                                      convertToPointSize(getMinTextSize(*this), *this)));
    centralWidget()->setFont(scaledFont);
}

void ProjectorWindow::resizeEvent(QResizeEvent * /*event*/)
{
    updateFontSize();
}

void ProjectorWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange && centralWidget())
        updateFontSize();
    QMainWindow::changeEvent(event);
}

void ProjectorWindow::closeEvent(QCloseEvent * /*event*/)
{
    emit closed();
}

} // namespace meadow
