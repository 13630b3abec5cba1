#pragma once

#include "model/session/rule_occurrence_finder.h"

#include <QWidget>

class QLabel;

namespace meadow {

class BarChartList;

/// Lists every rule with its match count in the run. Selecting a rule finds its next occurrence.
class RuleFrequencyPane : public QWidget
{
    Q_OBJECT

public:
    RuleFrequencyPane(const PlaybackController &player, RuleOccurrenceFinder &finder,
                      QWidget *parent = nullptr);

    QSize sizeHint() const override { return {fontMetrics().averageCharWidth() * 42, 400}; }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void updateCounts();

    const PlaybackController &m_player;
    RuleOccurrenceFinder &m_finder;
    BarChartList *m_frequencyChart;
    QLabel *m_statusLabel;
};

} // namespace meadow
