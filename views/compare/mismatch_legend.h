#pragma once

#include <QWidget>

namespace meadow {

class GridView;

/// Shows a sample of each mark that `gridView` draws at its current cell size, with its meaning.
class MismatchLegend : public QWidget
{
    Q_OBJECT

public:
    /// `gridView` must outlive this object.
    explicit MismatchLegend(GridView &gridView, QWidget *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    const GridView &m_gridView;
    QWidget *m_propagatedEntry;
    bool m_hasFrames = true; ///< False if the cells are too small for a frame.
};

} // namespace meadow
