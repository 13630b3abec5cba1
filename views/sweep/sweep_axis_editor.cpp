#include "views/sweep/sweep_axis_editor.h"

#include "model/core/string_utils.h"

#include <QComboBox>
#include <QLineEdit>

namespace meadow {

SweepAxisEditor::SweepAxisEditor(QString noneText, QWidget *parent)
    : QObject(parent)
    , m_noneText(std::move(noneText))
    , m_parameterComboBox(new QComboBox(parent))
    , m_valuesEdit(new QLineEdit(parent))
{
    m_parameterComboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_parameterComboBox->setMinimumContentsLength(32);
    m_parameterComboBox->setMaxVisibleItems(24);
    m_valuesEdit->setPlaceholderText(tr("from:to:step"));
    m_valuesEdit->setToolTip(tr(
        "A range such as 3:8, a range with its step such as 0:1:0.1, or a list such as 10,20,40."));
    connect(m_parameterComboBox, &QComboBox::currentIndexChanged, this,
            &SweepAxisEditor::setDefaultValueRange);
    connect(m_parameterComboBox, &QComboBox::currentIndexChanged, this, &SweepAxisEditor::changed);
    connect(m_valuesEdit, &QLineEdit::textEdited, this, &SweepAxisEditor::changed);
}

void SweepAxisEditor::setParameters(const QList<SweepParameter> &parameters, bool keepsSelection)
{
    const QString selectedLabel = keepsSelection ? m_parameterComboBox->currentText() : QString();
    m_parameterComboBox->clear();
    m_parameters = parameters;
    m_parameterComboBox->addItem(m_noneText);
    for (const SweepParameter &parameter : parameters)
        m_parameterComboBox->addItem(parameter.label);
    m_parameterComboBox->setCurrentIndex(std::max(0, m_parameterComboBox->findText(selectedLabel)));
}

void SweepAxisEditor::setEnabled(bool isEnabled)
{
    m_parameterComboBox->setEnabled(isEnabled);
    m_valuesEdit->setEnabled(isEnabled && findParameter());
}

const SweepParameter *SweepAxisEditor::findParameter() const
{
    const int index = m_parameterComboBox->currentIndex() - 1;
    return index < 0 ? nullptr : &m_parameters.at(index);
}

std::optional<SweepAxis> SweepAxisEditor::getAxis() const
{
    const SweepParameter *parameter = findParameter();
    if (!parameter || !m_parameterComboBox->isEnabled())
        return std::nullopt;
    try {
        return SweepAxis{*parameter, parseSweepValues(m_valuesEdit->text())};
    } catch (const UserError &) {
        // SweepSession reports the syntax error when the sweep starts.
        return SweepAxis{*parameter};
    }
}

void SweepAxisEditor::setDefaultValueRange()
{
    const SweepParameter *parameter = findParameter();
    setEnabled(m_parameterComboBox->isEnabled());
    m_valuesEdit->clear();
    if (!parameter)
        return;
    const double currentValue = parameter->value;
    std::array range{0.0, currentValue == 0 ? 0.2 : 2 * currentValue,
                     currentValue == 0 ? 0.05 : std::abs(currentValue) / 4};
    if (parameter->key.endsWith(u"_share")
        || (parameter->key.endsWith(u"share") && currentValue > 0.2))
        range = {0, std::max(currentValue, 0.5), 0.1};
    if (parameter->isInteger)
        range = parameter->isGridSize()
                    ? std::array{currentValue, currentValue + 40, 10.0}
                    : std::array{std::max(0.0, currentValue - 3), currentValue + 3, 1.0};
    m_valuesEdit->setText(u"%1:%2:%3"_s.arg(std::min(range[0], range[1]))
                              .arg(std::max(range[0], range[1]))
                              .arg(range[2]));
}

} // namespace meadow
