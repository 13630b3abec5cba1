#pragma once

#include <QWidget>

#include <optional>

namespace meadow {

/// A matrix of fractions, drawn as shaded cells with two axes and a color scale. A click or an
/// arrow key requests the selection of a cell.
class HeatMapView : public QWidget
{
    Q_OBJECT

public:
    struct Axis
    {
        QString title;
        QStringList labels;
    };

    struct Data
    {
        Axis xAxis;
        Axis yAxis;              ///< The vertical axis, whose first label is at the bottom.
        QList<double> fractions; ///< The cell values from 0 to 1, in column-major order.

        double getFraction(QPoint cell) const
        {
            return fractions.at(cell.x() * yAxis.labels.size() + cell.y());
        }
    };

    explicit HeatMapView(QWidget *parent = nullptr);

    /// Displays `heatMapData` and clears the selection.
    void setData(Data heatMapData);
    const Data &getData() const { return m_data; }
    /// Selects `cell`, whose coordinates are indices into the labels of the two axes.
    void setSelectedCell(QPoint cell);
    QRect getCellRect(QPoint cell) const;

    QSize sizeHint() const override { return {360, 170}; }

signals:
    void cellRequested(QPoint cell);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QSize getMatrixSize() const;
    QRect computePlotRect() const;
    static QRect computeCellRect(const QRect &plotRect, QSize matrixSize, QPoint cell);
    std::optional<QPoint> findCell(QPoint position) const;
    QColor computeCellColor(double fraction) const;
    static QString formatPercent(double fraction);
    QString describeCell(QPoint cell) const;
    void paintCells(QPainter &painter, const QRect &plotRect) const;
    void paintAxes(QPainter &painter, const QRect &plotRect) const;
    void paintColorScale(QPainter &painter, const QRect &plotRect) const;

    Data m_data;
    std::optional<QPoint> m_selectedCell;
};

} // namespace meadow
