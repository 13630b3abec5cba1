#pragma once

#include "model/core/cell_type.h"

#include <QWidget>

namespace meadow {

/// Legend for the grid and the chart: each cell type's sprite, line style, name and current value.
class ChartLegend : public QWidget
{
    Q_OBJECT

public:
    struct Entry
    {
        CellType cellType;
        QString value;
    };

    explicit ChartLegend(QWidget *parent = nullptr);

    /// Reserves the width of `widestValue`, so that the adjacent chart is not resized when values
    /// change.
    void setEntries(const QList<Entry> &entries, const QString &widestValue);

    /// Sets whether the entries show line samples; initially true. Takes effect at the next
    /// setEntries().
    void setLineSamplesVisible(bool isVisible) { m_areLineSamplesVisible = isVisible; }

    const QList<Entry> &getEntries() const { return m_entries; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int getLineSampleWidth() const;

    QList<Entry> m_entries;
    bool m_areLineSamplesVisible = true;
};

/// Returns a frame that contains `chart` and `legend` side by side.
QWidget *createChartWithLegend(QWidget *chart, ChartLegend *legend);

} // namespace meadow
