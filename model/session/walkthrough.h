#pragma once

#include "model/core/background_task.h"
#include "model/simulation/timeline.h"

namespace meadow {

/// Steps through a cycle one decision at a time: one cell or one tic.
class Walkthrough : public QObject
{
    Q_OBJECT

public:
    enum class Step { Inspect, Count, Evaluate, Write, Done };

    /// The data displayed at one substep.
    struct Frame
    {
        Step step = Step::Done;
        /// The complete cycle, or the cycle up to this tic.
        std::shared_ptr<const Transition> transition;
        /// The result of in-place updates; null unless it is displayed.
        std::shared_ptr<const Transition> inPlaceTransition;
        bool hasInPlaceUpdate = false; ///< See QuestionType::hasInPlaceUpdate().
        std::optional<Position> position;
        /// For an automaton, the number of cells already written, in cell index order.
        int writtenCellCount = 0;
        QString title;
        /// The part of the explanation revealed up to this substep.
        DecisionExplanation explanation;
    };

    explicit Walkthrough(QObject *parent = nullptr);

    /// Starts at the tic of `time`, else at the decision of `startPosition`, else at the cycle's
    /// first decision.
    void openCycle(std::shared_ptr<Timeline> timeline, SimulationTime time,
                   std::optional<Position> startPosition = {});
    /// Returns the current frame, whose transition is null until the first transition is computed.
    const Frame &getFrame() const { return m_frame; }
    const std::shared_ptr<Timeline> &getTimeline() const { return m_timeline; }
    int getCycle() const { return m_cycle; }

    /// At the end of a cycle, stepForward() and finishDecision() continue with the next cycle.
    void stepForward();
    void finishDecision();
    void finishCycle();
    void stepBackward();
    void seekToCell(Position position);

    void setSkippingUnchanged(bool isEnabled) { m_skipsUnchanged = isEnabled; }
    void setShowingInPlaceUpdate(bool isEnabled);

signals:
    void changed();
    void failed(const QString &message);

private:
    struct CycleData
    {
        std::shared_ptr<const Transition> transition;
        std::shared_ptr<const Transition> inPlaceTransition;
        bool hasInPlaceUpdate = false;
        int inPlaceErrorCount = 0;
        /// Indices of the decisions that change a cell in the regular or the in-place transition.
        std::vector<int> changedDecisions;
    };

    static constexpr int lastSubstep = std::numeric_limits<int>::max();

    static CycleData computeCycleData(Timeline &timeline, int cycle, bool includesInPlaceUpdate,
                                      const ProgressReporter &progress);
    void loadCycle(int cycle, const std::function<void()> &onLoaded);
    bool isReady() const { return m_cycleData.transition && !m_loadTask.isRunning(); }
    /// Returns the index of the next decision to display in `direction` (1 or -1), or an
    /// out-of-range index if there is none.
    int findAdjacentDecision(int decisionIndex, int direction) const;
    void seekToDecision(int decisionIndex, int substep);
    void updateFrame();
    DecisionExplanation makePartialExplanation() const;
    QString formatInPlaceNote() const;

    std::shared_ptr<Timeline> m_timeline;
    int m_cycle = 1;
    CycleData m_cycleData;
    int m_decisionIndex = 0;
    int m_substep = 0;
    DecisionExplanation m_fullExplanation;
    Frame m_frame;
    bool m_skipsUnchanged = false;
    bool m_showsInPlaceUpdate = false;
    BackgroundTask m_loadTask{this};
};

} // namespace meadow
