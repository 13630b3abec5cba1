#include "views/editor/variant_chart_pane.h"

#include "views/charts/population_chart_pane.h"
#include "views/common/widget_factory.h"

#include <QComboBox>

namespace meadow {

VariantChartPane::VariantChartPane(PlaybackController &player, const BaselineRun &pinnedRun,
                                   PreviousRulesRun &previousRulesRun, QWidget *parent)
    : QWidget(parent)
    , m_pinnedRun(pinnedRun)
    , m_previousRulesRun(previousRulesRun)
    , m_chartPane(new PopulationChartPane(player, pinnedRun))
    , m_captionLabel(makePlainLabel())
    , m_referenceComboBox(new QComboBox)
{
    m_captionLabel->setObjectName("baselineCaption");
    m_referenceComboBox->setObjectName("baselineReference");
    m_referenceComboBox->setAccessibleName(tr("The rules to compare with"));
    m_referenceComboBox->addItems(
        {tr("the rules before the last change"), tr("the rules before all changes")});
    m_referenceComboBox->setCurrentIndex(static_cast<int>(previousRulesRun.getReference()));
    QWidget *captionRow = makeWidgetRow({m_captionLabel, m_referenceComboBox, nullptr});
    // Prevents `captionRow` from resizing the chart when the combo box appears, and from widening
    // the column.
    captionRow->setMinimumHeight(m_referenceComboBox->sizeHint().height());
    captionRow->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *columnLayout = new QVBoxLayout(this);
    columnLayout->setContentsMargins({});
    columnLayout->setSpacing(3);
    columnLayout->addWidget(m_chartPane, 1);
    columnLayout->addWidget(captionRow);

    connect(m_referenceComboBox, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_previousRulesRun.setReference(static_cast<PreviousRulesRun::Reference>(index));
    });
    for (const BaselineRun *run : {&pinnedRun, &previousRulesRun.getBaselineRun()})
        connect(run, &BaselineRun::pinnedChanged, this, &VariantChartPane::updateBaseline);
    updateBaseline();
}

void VariantChartPane::updateBaseline()
{
    const BaselineRun &previousRun = m_previousRulesRun.getBaselineRun();
    m_chartPane->setBaseline(m_pinnedRun.isPinned() ? m_pinnedRun : previousRun);
    m_referenceComboBox->setVisible(!m_pinnedRun.isPinned() && previousRun.isPinned());
    if (m_pinnedRun.isPinned())
        m_captionLabel->setText(tr("Faint lines and numbers in brackets: the pinned run"));
    else if (previousRun.isPinned())
        m_captionLabel->setText(tr("Faint lines and numbers in brackets:"));
    else
        m_captionLabel->setText(tr("After a change, faint lines show the previous rules."));
}

} // namespace meadow
