#include "app/document.h"

namespace meadow {

/// Undo command whose undo() and redo() both swap the stored lesson with the document's.
class Document::ReplaceLessonCommand final : public QUndoCommand
{
public:
    ReplaceLessonCommand(Document &document, const QString &name, Lesson lesson,
                         SimulationTime time, QString mergeKey)
        : QUndoCommand(name)
        , m_document(document)
        , m_otherLesson(std::move(lesson))
        , m_times{document.getPlayer().getTargetTime(), time}
        , m_mergeKey(std::move(mergeKey))
    {
    }

    /// If false, the current cycle count is kept, since changes to it are not undoable.
    bool appliesCycleCount = false;
    /// Set if the command switches to a different lesson, which must not be saved to the current
    /// lesson's file.
    std::optional<SavedState> otherSavedState;

    void undo() override { swapState(m_times[0]); }
    void redo() override { swapState(m_times[1]); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand *nextCommand) override
    {
        const auto *command = static_cast<const ReplaceLessonCommand *>(nextCommand);
        return command->m_mergeKey == m_mergeKey && !command->otherSavedState;
    }

private:
    void swapState(SimulationTime time)
    {
        if (otherSavedState)
            std::swap(*otherSavedState, m_document.m_savedState);
        m_otherLesson = m_document.swapLesson(m_otherLesson, time, appliesCycleCount);
    }

    Document &m_document;
    Lesson m_otherLesson;
    std::array<SimulationTime, 2> m_times;
    QString m_mergeKey;
};

Document::Document(QObject *parent)
    : QObject(parent)
{
    m_undoStack.setUndoLimit(500);
}

ViewState Document::getViewState() const
{
    return {getPlayer().getConfig(), getPlayer().getTargetTime(),
            m_runSession.getSelection().getPosition()};
}

void Document::openLesson(const Lesson &newLesson, const QString &path, SimulationTime time,
                          std::optional<Position> selectedPosition)
{
    getPlaybackTimer().setPlaying(false);
    // Keeps the baseline run if its size and engine match, so that editions can be
    // compared side by side.
    if (const auto baseline = getBaselineRun().getTransition();
        !baseline || baseline->getCurrentState().getSize() != newLesson.config.size
        || !baseline->getRules().hasSameEngine(*newLesson.config.rules))
        getBaselineRun().setPinned(false);
    m_undoStack.clear();
    m_bookmarks = newLesson.bookmarks;
    m_unfinishedRules = newLesson.invalidRuleText;
    getSelection().selectInNextTransition(selectedPosition);
    getPlayer().openRun(newLesson.config, time);
    markSaved(path, getLesson());
    emit opened();
}

void Document::emitAllSignals()
{
    getPlayer().emitAllSignals();
    getBaselineRun().emitAllSignals();
    emit changed();
}

bool Document::isModified() const
{
    const RunConfig &currentConfig = getPlayer().getConfig();
    const RunConfig &savedConfig = getSavedLesson().config;
    if (m_savedState.isForcedModified || m_unfinishedRules != getSavedLesson().invalidRuleText
        || (!getPath().isEmpty() && !currentConfig.hasSameTrajectory(savedConfig)))
        return true;
    const bool hasCustomInitialState = currentConfig.initialState
                                       && currentConfig.initialState != savedConfig.initialState
                                       && currentConfig.initialState->name.isEmpty();
    const bool hasCustomRules = currentConfig.rules != savedConfig.rules
                                && !currentConfig.rules->getMetadata().sourceText.isEmpty();
    return hasCustomInitialState || hasCustomRules || currentConfig.edits != savedConfig.edits
           || m_bookmarks != getSavedLesson().withConfig(currentConfig).bookmarks;
}

void Document::markSaved(const QString &path, const Lesson &lesson)
{
    m_savedState = {path, lesson};
    // setClean() also prevents the next undo command from merging into a saved command.
    m_undoStack.setClean();
    emit changed();
}

void Document::markUnsaved()
{
    m_savedState.isForcedModified = true;
    emit changed();
}

SimulationTime Document::computeTargetTime(const RunConfig &config) const
{
    // Resets the time to cycle 0 if the initial state changes.
    const RunConfig &previousConfig = getPlayer().getConfig();
    const bool hasSameInitialState = config.size == previousConfig.size
                                     && config.seed == previousConfig.seed
                                     && config.densities == previousConfig.densities
                                     && (config.initialState == previousConfig.initialState
                                         || config.rules != previousConfig.rules);
    return hasSameInitialState ? getPlayer().getTargetTime() : SimulationTime();
}

void Document::applyChange(const QString &name, const Lesson &lesson, const QString &mergeKey)
{
    // A change of engine starts a new lesson, at cycle 0 and without a file.
    const bool isSameEngine = lesson.config.rules->hasSameEngine(*getPlayer().getConfig().rules);
    const SimulationTime time = isSameEngine ? computeTargetTime(lesson.config) : SimulationTime();
    auto *command = new ReplaceLessonCommand(*this, name, lesson, time, mergeKey);
    if (!isSameEngine)
        command->otherSavedState = {{}, lesson, true};
    m_undoStack.push(command);
}

bool Document::wouldDiscardUserData(const RunConfig &targetConfig) const
{
    const RunConfig &currentConfig = getPlayer().getConfig();
    return !m_bookmarks.isEmpty() || currentConfig.rules != targetConfig.rules
           || (currentConfig.edits && currentConfig.edits != targetConfig.edits)
           || (currentConfig.initialState
               && currentConfig.initialState != targetConfig.initialState);
}

void Document::openRunUndoably(const QString &name, const ViewState &viewState)
{
    getPlaybackTimer().setPlaying(false);
    const Lesson targetLesson{viewState.config, {}, m_unfinishedRules};
    auto *command = new ReplaceLessonCommand(*this, name, targetLesson, viewState.time, {});
    command->otherSavedState = {
        {}, targetLesson, isModified() && !wouldDiscardUserData(viewState.config)};
    command->appliesCycleCount = true;
    m_undoStack.push(command);
    getSelection().selectInNextTransition(viewState.selectedPosition);
}

Lesson Document::swapLesson(const Lesson &newLesson, SimulationTime time, bool appliesCycleCount)
{
    Lesson previousLesson = getLesson();
    m_bookmarks = newLesson.bookmarks;
    m_unfinishedRules = newLesson.invalidRuleText;
    if (newLesson.config.size != previousLesson.config.size)
        getSelection().selectInNextTransition(std::nullopt);
    RunConfig config = newLesson.config;
    config.cycleCount = std::max(
        appliesCycleCount ? config.cycleCount : previousLesson.config.cycleCount, time.cycle);
    getPlayer().openRun(config, time);
    emit changed();
    return previousLesson;
}

void Document::changeConfig(const RunConfig &config)
{
    if (config.hasSameTrajectory(getPlayer().getConfig())) {
        getPlayer().openRun(config, getPlayer().getTargetTime());
        return;
    }
    getPlaybackTimer().setPlaying(false);
    applyChange(tr("Change the Start"), getLesson().withConfig(config));
    const auto isOutOfBounds = [&config](const Placement &placement) {
        return !remapPosition(placement.position, config.initialState->size, config.size,
                              config.rules->getCoordinateSystem())
                    .isInside(config.size);
    };
    if (const auto droppedCount =
            config.initialState
                ? std::ranges::count_if(config.initialState->placements, isOutOfBounds)
                : 0;
        droppedCount > 0)
        emit warningRaised(
            tr("At this size, what stands on %Ln square(s) of the world is left out.", nullptr,
               static_cast<int>(droppedCount)));
    else if (!m_bookmarks.isEmpty())
        emit warningRaised(
            tr("The bookmarks were written for another start, so their notes may no longer fit."));
}

void Document::changeRules(const std::shared_ptr<const RuleSet> &rules, const QString &mergeKey)
{
    applyChange(tr("Change the Rules"), getLesson().withRules(rules), mergeKey);
}

void Document::setUnfinishedRules(const QString &text, const QString &mergeKey)
{
    applyChange(tr("Change the Rules"), {getPlayer().getConfig(), m_bookmarks, text}, mergeKey);
}

void Document::applyGridEdit(const GridEdit &edit)
{
    getPlaybackTimer().setPlaying(false);
    const SimulationTime time{getPlayer().getTargetTime().cycle};
    const std::shared_ptr<const EditSchedule> previousEdits = getPlayer().getConfig().edits;
    m_undoStack.push(new ReplaceLessonCommand(
        *this, edit.clearsGrid && edit.placements.empty() ? tr("Clear") : tr("Paint"),
        getLesson().withEdit(time.cycle, edit), time, {}));
    if (previousEdits
        && previousEdits->byCycle.upper_bound(time.cycle) != previousEdits->byCycle.end())
        emit warningRaised(tr(
            "A new future starts here, so what was painted in later cycles is gone. Undo brings it back."));
}

} // namespace meadow
