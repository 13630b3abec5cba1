#pragma once

#include <QMainWindow>

namespace meadow {

/// Base class for the windows that are shown on a projector. The font follows the window's height.
class ProjectorWindow : public QMainWindow
{
    Q_OBJECT

public:
    virtual void setSymbolMode(bool isSymbolMode) = 0;

signals:
    void closed();

protected:
    /// Creates an empty central widget.
    explicit ProjectorWindow(QWidget *parent);

    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void updateFontSize();
};

} // namespace meadow
