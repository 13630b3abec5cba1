#include "views/workbench/density_dialog.h"

#include "model/core/string_utils.h"
#include "views/common/widget_factory.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPushButton>

#include <cmath>

namespace meadow {

DensityDialog::DensityDialog(const RunConfig &config, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Random World"));
    auto *formLayout = new QFormLayout(this);
    formLayout->addRow(makePlainLabel(tr("How much of the world does each take at the start?")));
    QLabel *remainderLabel = makePlainLabel();
    remainderLabel->setObjectName("rest");
    auto *buttonBox = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const auto updateRemainder = [this, remainderLabel, buttonBox] {
        double remainingPercent = 100;
        for (const QDoubleSpinBox *spinBox : std::as_const(m_percentSpinBoxes))
            remainingPercent -= spinBox->value();
        remainingPercent = std::round(remainingPercent * 10) / 10;
        remainderLabel->setText(
            remainingPercent < 0 ? tr("That is more than the whole world.")
                                 : tr("That leaves %L1% empty.").arg(std::abs(remainingPercent)));
        buttonBox->button(QDialogButtonBox::Ok)->setEnabled(remainingPercent >= 0);
    };

    const Densities currentDensities =
        config.densities.isEmpty() ? config.rules->getDefaultDensities() : config.densities;
    for (const CellType &cellType : config.rules->getCellTypes()) {
        if (cellType.isEmpty())
            continue;
        auto *spinBox = new QDoubleSpinBox;
        spinBox->setObjectName(cellType.name);
        spinBox->setRange(0, 100);
        spinBox->setDecimals(1);
        spinBox->setSuffix(u" %"_s);
        spinBox->setValue(currentDensities.value(cellType.symbol) * 100);
        connect(spinBox, &QDoubleSpinBox::valueChanged, this, updateRemainder);
        formLayout->addRow(makePlainLabel(cellType.getCapitalizedPlural()), spinBox);
        m_percentSpinBoxes.insert(cellType.symbol, spinBox);
    }
    formLayout->addRow(remainderLabel);
    formLayout->addRow(buttonBox);
    connect(buttonBox, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    updateRemainder();
}

Densities DensityDialog::getDensities() const
{
    Densities densities;
    for (const auto &[symbol, spinBox] : m_percentSpinBoxes.asKeyValueRange())
        densities.insert(symbol, std::round(spinBox->value() * 10) / 1000);
    return densities;
}

} // namespace meadow
