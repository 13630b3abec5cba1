#pragma once

#include "model/session/cell_selection.h"
#include "model/session/playback_controller.h"
#include "model/session/sliced_replay.h"

namespace meadow {

/// The time and position at which a rule matched.
struct RuleOccurrence
{
    SimulationTime time;
    Position position;
    /// The configuration of the run that contains the occurrence; empty if it is the searched run.
    std::optional<RunConfig> exampleConfig;
};

/// Returns the first occurrence of `ruleId` in the smallest sampled random grid that has one.
std::optional<RuleOccurrence> findSmallestExample(const std::shared_ptr<const RuleSet> &rules,
                                                  int ruleId,
                                                  const ProgressReporter &progress = {});

/// Counts how often each rule matches in the player's run, and finds occurrences.
class RuleOccurrenceFinder : public QObject
{
    Q_OBJECT

public:
    RuleOccurrenceFinder(const PlaybackController &player, const CellSelection &selection,
                         QObject *parent = nullptr);

    /// Enables or disables counting. Counting is as expensive as explaining every cell, so enable
    /// it only while the counts are displayed.
    void setCounting(bool isEnabled);
    /// Returns the match counts, indexed by rule id; see RuleSet::listRules().
    const QList<qint64> &getCounts() const { return m_counts; }
    int getCountedCycleCount() const { return m_countReplay.getCycle(); }

    /// Finds the next occurrence of `ruleId` after the selection, wrapping at the end of the run.
    /// If there is none, searches other runs.
    void findNextOccurrence(int ruleId);

signals:
    void countsChanged();
    void occurrenceFound(const meadow::RuleOccurrence &occurrence);
    void failed(const QString &message);

private:
    void refreshCounts();
    void resetCounts();
    void addCounts(const QList<qint64> &counts);

    const PlaybackController &m_player;
    const CellSelection &m_selection;
    bool m_isCounting = false;
    std::shared_ptr<Timeline> m_timeline;
    QList<qint64> m_counts;
    SlicedReplay<const SimulationState, QList<qint64>> m_countReplay;
    BackgroundTask m_searchTask{this};
};

} // namespace meadow
