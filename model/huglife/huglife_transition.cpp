#include "model/huglife/huglife_transition.h"

#include "model/huglife/energy_equation_formatter.h"

namespace meadow {

HugLifeTransition::HugLifeTransition(std::shared_ptr<const SimulationState> previousState,
                                     const std::shared_ptr<const HugLifeState> &currentState,
                                     SimulationTime time, std::vector<Tic> tics)
    : Transition(std::move(previousState), currentState, currentState->getCycle() == time.cycle)
    , m_rules(currentState->getHugLifeRules())
    , m_time(time)
    , m_tics(std::move(tics))
    , m_latestTicByCell(static_cast<size_t>(currentState->getSize()) * currentState->getSize(), -1)
    , m_previousTicLinks(m_tics.size())
{
    for (int ticIndex = 0; ticIndex < std::ssize(m_tics); ++ticIndex) {
        int &originHead =
            m_latestTicByCell[m_tics[ticIndex].position.toIndex(currentState->getSize())];
        int &targetHead =
            m_latestTicByCell[m_tics[ticIndex].target.toIndex(currentState->getSize())];
        m_previousTicLinks[ticIndex] = {originHead, targetHead};
        originHead = targetHead = ticIndex;
    }
}

bool HugLifeTransition::isChanged(Position position) const
{
    if (!getPreviousState())
        return false;
    // Compares the type indices first for speed, because this function runs for each visible cell.
    const int typeIndex = getCurrentState().getTypeIndex(position);
    return getPreviousState()->getTypeIndex(position) != typeIndex
           || (m_rules.isCreature(typeIndex)
               && getPreviousState()->findCreature(position)
                      != getCurrentState().findCreature(position));
}

QList<Position> HugLifeTransition::listInputCells(Position /*position*/) const
{
    // Only a single tic has input cells: in a complete cycle, a creature's neighbors on its turn
    // may differ from its neighbors at the start of the cycle.
    QList<Position> neighborPositions;
    if (const Tic *tic = getCurrentTic()) {
        for (const Direction direction : allDirections) {
            if (const Position neighbor = tic->position + getDirectionOffset(direction);
                neighbor.isInside(getCurrentState().getSize()))
                neighborPositions += neighbor;
        }
    }
    return neighborPositions;
}

std::vector<int> HugLifeTransition::listChanges(ChangeFilter filter,
                                                const ProgressReporter &progress) const
{
    std::vector<int> ticIndices;
    for (int ticIndex = 0; ticIndex < std::ssize(m_tics); ++ticIndex) {
        if (ticIndex % 4096 == 0)
            progress.reportProgress(ticIndex, std::ssize(m_tics));
        const Tic &tic = m_tics[ticIndex];
        const bool matchesType = filter.typeIndex < 0 || tic.typeIndex == filter.typeIndex
                                 || (tic.hasOther() && tic.otherTypeIndex == filter.typeIndex);
        if (matchesType && (filter.ruleId < 0 || getRuleId(ticIndex) == filter.ruleId))
            ticIndices.push_back(ticIndex);
    }
    return ticIndices;
}

std::vector<int> HugLifeTransition::listStructuralChanges(const ProgressReporter &progress) const
{
    std::vector<int> ticIndices = listChanges({}, progress);
    std::erase_if(ticIndices,
                  [this](int ticIndex) { return m_tics[ticIndex].action == ActionType::Stay; });
    return ticIndices;
}

Transition::Decision HugLifeTransition::getDecision(int ticIndex) const
{
    const Tic &tic = m_tics.at(ticIndex);
    const bool keepsCell = tic.action == ActionType::Stay || tic.action == ActionType::Replicate;
    Decision decision{.position = tic.position,
                      .typeIndex = tic.typeIndex,
                      .nextTypeIndex = keepsCell ? tic.typeIndex : m_rules.getEmptyTypeIndex(),
                      .neighborCounts = QList<int>(m_rules.getCellTypes().size(), 0)};
    for (const int typeIndex : tic.neighborTypeIndices)
        ++decision.neighborCounts[typeIndex];
    return decision;
}

CellChange HugLifeTransition::describeChange(int ticIndex) const
{
    const Tic &tic = m_tics.at(ticIndex);
    const TicExplainer explainer = makeExplainer(tic);
    return {tic.getEndPosition(), explainer.formatConclusion(),
            QString::fromStdString(explainer.formatShorthand())};
}

QList<int> HugLifeTransition::listTicIndices(Position position) const
{
    QList<int> ticIndices;
    for (int ticIndex = m_latestTicByCell[position.toIndex(getCurrentState().getSize())];
         ticIndex >= 0;
         ticIndex = m_previousTicLinks[ticIndex][m_tics[ticIndex].position == position ? 0 : 1])
        ticIndices += ticIndex;
    return ticIndices;
}

std::optional<int> HugLifeTransition::findLatestChange(Position position) const
{
    const QList<int> ticIndices = listTicIndices(position);
    return ticIndices.isEmpty() ? std::nullopt : std::optional(ticIndices.first());
}

QList<CreatureEvent> HugLifeTransition::listCreatureEvents(const CreatureIdentity &identity) const
{
    QList<CreatureEvent> events;
    bool hasDied = false;
    for (int ticIndex = 0; ticIndex < std::ssize(m_tics); ++ticIndex) {
        const Tic &tic = m_tics[ticIndex];
        const bool isActor = tic.actorId == identity.id;
        if (!isActor && tic.otherId != identity.id)
            continue;
        hasDied = tic.action == (isActor ? ActionType::Die : ActionType::Attack);
        events += {{m_time.cycle, ticIndex + 1},
                   makeExplainer(tic).formatCreatureEvent(identity.id),
                   formatEnergy(isActor ? tic.energyAfter : tic.otherEnergy),
                   hasDied};
    }

    const std::optional<Position> position = getCurrentState().findCreaturePosition(identity.id);
    if (position && identity.parentId == 0 && identity.birthCycle == m_time.cycle)
        events += {{m_time.cycle},
                   tr("It was put at %1.").arg(getCurrentState().formatCellPosition(*position)),
                   getCurrentState().formatAttribute(*position)};
    else if (!position && !hasDied)
        events += {{m_time.cycle}, tr("It was painted over."), {}, true};
    return events;
}

void HugLifeTransition::writeRuleComments(const CommentSink &sink) const
{
    for (const Tic &tic : m_tics)
        sink(makeExplainer(tic).formatComment());
}

CellExplanation HugLifeTransition::explainRuleResult(Position position) const
{
    const QList<int> ticIndices = listTicIndices(position);
    if (ticIndices.isEmpty())
        return isEdited(position) ? CellExplanation() : explainCellWithoutTics(position);

    CellExplanation explanation{formatTitle(position, m_tics[ticIndices.first()])};
    for (const int ticIndex : ticIndices)
        explanation.decisions +=
            makeExplainer(m_tics[ticIndex]).explainDecision({m_time.cycle, ticIndex + 1});
    if (ticIndices.size() > 1) {
        explanation.firstDecisionTitle = explanation.title;
        explanation.title =
            tr("%1 (%n tic(s) here, latest first)", nullptr, static_cast<int>(ticIndices.size()))
                .arg(explanation.title);
    }
    return explanation;
}

QString HugLifeTransition::formatTitle(Position position, const Tic &latestTic) const
{
    const QString actorName = m_rules.formatCreatureName(latestTic.typeIndex, latestTic.actorId);
    const QString otherName =
        m_rules.formatCreatureName(latestTic.otherTypeIndex, latestTic.otherId);
    const QString positionText = getCurrentState().formatCellPosition(position);
    const bool isOrigin = position == latestTic.position;
    switch (latestTic.action) {
    case ActionType::Move:
        return (isOrigin ? tr("Why %1 left %2") : tr("Why %1 moved to %2"))
            .arg(actorName, positionText);
    case ActionType::Replicate:
        return isOrigin ? tr("Why %1 replicated at %2").arg(actorName, positionText)
                        : tr("Why %1 was born at %2").arg(otherName, positionText);
    case ActionType::Attack:
        return isOrigin ? tr("Why %1 left %2").arg(actorName, positionText)
                        : tr("Why %1 ate %2 at %3").arg(actorName, otherName, positionText);
    case ActionType::Stay:
        return tr("Why %1 stayed at %2").arg(actorName, positionText);
    case ActionType::Die:
        break;
    }
    return (latestTic.isStarvation() ? tr("Why %1 starved at %2") : tr("Why %1 died at %2"))
        .arg(actorName, positionText);
}

CellExplanation HugLifeTransition::explainCellWithoutTics(Position position) const
{
    const QString positionText = getCurrentState().formatCellPosition(position);
    if (getCurrentState().getCell(position).typeIndex == m_rules.getWallTypeIndex())
        return {
            tr("%1 is a wall").arg(positionText),
            {{.introduction = tr(
                  "A wall never changes. Creatures see it as \"impassible\", like the outside of the world.")}}};

    const std::optional<CreatureIdentity> identity = getCurrentState().findCreature(position);
    if (!identity) {
        return {tr("%1 is empty").arg(positionText),
                {{.introduction = getPreviousState()
                                      ? tr("No creature has come here or left in this cycle.")
                                      : tr("The world starts with nothing here.")}}};
    }
    const QString name = m_rules.formatCreatureName(identity->typeIndex, identity->id);
    const QString intro =
        getPreviousState()
            ? tr("Its turn in this cycle is still to come. Its energy is %1.")
            : tr("It starts here with energy %1. Creatures take their turns in the order of their numbers.");
    return {tr("At %1, %2 waits for its turn").arg(positionText, name),
            {{.introduction = intro.arg(getCurrentState().formatAttribute(position))}}};
}

} // namespace meadow
