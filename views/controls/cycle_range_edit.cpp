#include "views/controls/cycle_range_edit.h"

#include "views/common/widget_factory.h"

#include <QBoxLayout>
#include <QSpinBox>

namespace meadow {

CycleRangeEdit::CycleRangeEdit(int maxCycle, QWidget *parent)
    : QWidget(parent)
    , m_firstCycleSpinBox(makeSpinBox("firstCycle", 0, maxCycle, 0))
    , m_lastCycleSpinBox(makeSpinBox("lastCycle", 0, maxCycle, maxCycle))
{
    auto *rowLayout = new QHBoxLayout(this);
    rowLayout->setContentsMargins({});
    rowLayout->addWidget(makeLabeledField(tr("&First cycle"), m_firstCycleSpinBox));
    rowLayout->addWidget(makeLabeledField(tr("&Last cycle"), m_lastCycleSpinBox));
    connect(m_firstCycleSpinBox, &QSpinBox::valueChanged, this, [this](int cycle) {
        m_lastCycleSpinBox->setValue(std::max(cycle, getLastCycle()));
        emit rangeChanged();
    });
    connect(m_lastCycleSpinBox, &QSpinBox::valueChanged, this, [this](int cycle) {
        m_firstCycleSpinBox->setValue(std::min(cycle, getFirstCycle()));
        emit rangeChanged();
    });
}

int CycleRangeEdit::getFirstCycle() const
{
    return m_firstCycleSpinBox->value();
}

int CycleRangeEdit::getLastCycle() const
{
    return m_lastCycleSpinBox->value();
}

} // namespace meadow
