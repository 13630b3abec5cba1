#pragma once

#include <QListWidget>

namespace meadow {

/// A bar chart with selectable rows. Each row has a label, a bar and a formatted value.
class BarChartList : public QListWidget
{
    Q_OBJECT

public:
    struct Bar
    {
        QString text;
        double fraction = 0; ///< Bar length, from 0 to 1.
        QString valueText;
    };

    explicit BarChartList(QWidget *parent = nullptr);

    /// Replaces the rows with `bars`. Keeps the row with the same text selected and emits no
    /// signal.
    void setBars(const QList<Bar> &bars);
    /// Returns the index of the selected row, or -1 if no row is selected.
    int getSelectedRow() const;
};

} // namespace meadow
