#pragma once

#include "model/simulation/rule_set.h"

#include <QDialog>

class QDoubleSpinBox;

namespace meadow {

/// Edits the fraction of cells that each cell type occupies in a random initial state.
class DensityDialog : public QDialog
{
    Q_OBJECT

public:
    explicit DensityDialog(const RunConfig &config, QWidget *parent = nullptr);

    Densities getDensities() const;

private:
    QMap<char, QDoubleSpinBox *> m_percentSpinBoxes;
};

} // namespace meadow
