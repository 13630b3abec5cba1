#include "views/grading/weights_dialog.h"

#include "model/core/user_error.h"
#include "views/common/text_utils.h"
#include "views/common/widget_factory.h"
#include "views/common/window_utils.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace meadow {

WeightsDialog::WeightsDialog(const Rubric &rubric, QWidget *parent)
    : QDialog(parent)
    , m_rubric(rubric)
{
    setWindowTitle(tr("Weights"));
    auto *tableWidget = new QWidget;
    auto *gridLayout = new QGridLayout(tableWidget);
    gridLayout->setVerticalSpacing(2);
    gridLayout->setColumnStretch(1, 1);
    QList<QLabel *> pointLabels(rubric.getCriteria().size());
    std::ranges::generate(pointLabels, [] { return makePlainLabel(); });
    const auto updatePointLabels = [this, pointLabels] {
        for (int row = 0; row < m_rubric.getCriteria().size(); ++row) {
            pointLabels.at(row)->setText(
                tr("%L1 points")
                    .arg(m_rubric.computePoints(m_rubric.getCriteria().at(row)), 0, 'f', 1));
        }
    };
    for (int row = 0; row < rubric.getCriteria().size(); ++row) {
        const Rubric::Criterion &criterion = rubric.getCriteria().at(row);
        auto *weightSpinBox = new QDoubleSpinBox;
        weightSpinBox->setObjectName(criterion.key);
        weightSpinBox->setAccessibleName(criterion.description);
        weightSpinBox->setDecimals(1);
        weightSpinBox->setMaximum(Rubric::maxWeight);
        weightSpinBox->setValue(criterion.weight);
        QLabel *keyLabel = makePlainLabel(criterion.key);
        keyLabel->setFont(makeMonospaceFont(font()));
        gridLayout->addWidget(keyLabel, row, 0);
        gridLayout->addWidget(makePlainLabel(criterion.description), row, 1);
        gridLayout->addWidget(weightSpinBox, row, 2);
        gridLayout->addWidget(pointLabels.at(row), row, 3, Qt::AlignRight);
        connect(weightSpinBox, &QDoubleSpinBox::valueChanged, this, [=, this](double value) {
            try {
                m_rubric.setWeight(weightSpinBox->objectName(), value);
            } catch (const UserError &) {
                weightSpinBox->setValue(
                    m_rubric.getCriteria().at(row).weight); // The total weight must be positive.
            }
            updatePointLabels();
        });
    }
    updatePointLabels();

    auto *scrollArea = new QScrollArea;
    scrollArea->setWidget(tableWidget);
    scrollArea->setWidgetResizable(true);
    auto *buttonBox = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttonBox, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *columnLayout = new QVBoxLayout(this);
    columnLayout->addWidget(scrollArea);
    columnLayout->addWidget(buttonBox);
    resizeWithinScreen(*this, tableWidget->sizeHint() + QSize(60, 70));
}

} // namespace meadow
