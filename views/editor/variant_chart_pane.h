#pragma once

#include "model/session/previous_rules_run.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace meadow {

class PopulationChartPane;

/// The chart that accompanies the rule editor. Its faded lines show the previous rules, or the
/// pinned run if there is one.
class VariantChartPane : public QWidget
{
    Q_OBJECT

public:
    VariantChartPane(PlaybackController &player, const BaselineRun &pinnedRun,
                     PreviousRulesRun &previousRulesRun, QWidget *parent = nullptr);

    PopulationChartPane &getChartPane() const { return *m_chartPane; }

private:
    void updateBaseline();

    const BaselineRun &m_pinnedRun;
    PreviousRulesRun &m_previousRulesRun;
    PopulationChartPane *m_chartPane;
    QLabel *m_captionLabel;
    QComboBox *m_referenceComboBox;
};

} // namespace meadow
