#include "model/automaton/automaton_transition.h"

#include "model/conditions/rule_explainer.h"
#include "model/core/string_utils.h"

namespace meadow {

namespace {

constexpr size_t maxPositionsPerComment = 4;

bool hasSelfReplacementRule(const AutomatonRuleSet &rules)
{
    return std::ranges::any_of(rules.getLivingTypeIndices(), [&](int typeIndex) {
        const Species &species = rules.getSpecies(typeIndex);
        return std::ranges::count(species.rules, RuleAction::makeBecome(species.cellType.symbol),
                                  &TransitionRule::action)
               > 0;
    });
}

/// Returns the living type that `action` creates if only one of `speciesRules` has that action, and
/// otherwise null.
const CellType *findExclusiveNewborn(const AutomatonRuleSet &rules,
                                     const std::vector<TransitionRule> &speciesRules,
                                     RuleAction action)
{
    if (action.type != RuleAction::Type::Becomes
        || std::ranges::count(speciesRules, action, &TransitionRule::action) > 1)
        return nullptr;
    const CellType &cellType = rules.getCellTypes().at(rules.findTypeIndex(action.symbol));
    return cellType.isLiving() ? &cellType : nullptr;
}

} // namespace

AutomatonTransition::AutomatonTransition(const std::shared_ptr<const AutomatonState> &previousState,
                                         std::shared_ptr<const AutomatonState> uneditedState,
                                         std::shared_ptr<const SimulationState> currentState)
    : Transition(previousState, std::move(currentState))
    , m_rules(uneditedState->getAutomatonRules())
    , m_oldState(previousState.get())
    , m_uneditedState(std::move(uneditedState))
    , m_newState(*m_uneditedState)
    , m_isInPlace(m_rules.getOptions().isInPlace(m_newState.getCycle()))
    , m_hasSelfReplacement(hasSelfReplacementRule(m_rules))
{
}

const AutomatonState &AutomatonTransition::getSourceGrid(Position position, Position neighbor) const
{
    const int size = m_newState.getSize();
    return m_isInPlace && neighbor.toIndex(size) < position.toIndex(size) ? m_newState
                                                                          : *m_oldState;
}

Neighbors AutomatonTransition::getNeighbors(Position position) const
{
    return collectNeighbors(m_rules, m_newState.getSize(), position, [&](Position neighbor) {
        return m_rules.getStateTable().getSymbol(
            getSourceGrid(position, neighbor).getCellState(neighbor));
    });
}

AutomatonTransition::RuleMatch AutomatonTransition::findRuleMatch(Position position) const
{
    const CellState state = m_oldState->getCellState(position);
    return {m_rules.getStateTable().getTypeIndex(state),
            m_rules.findMatchingRule(state, getNeighbors(position))};
}

RuleAction AutomatonTransition::getRuleAction(RuleMatch match) const
{
    return m_rules.getSpecies(match.typeIndex).rules[match.ruleIndex].action;
}

bool AutomatonTransition::isChanged(Position position) const
{
    if (!m_oldState)
        return false;
    const int typeIndex = m_rules.getStateTable().getTypeIndex(m_oldState->getCellState(position));
    if (typeIndex != m_rules.getStateTable().getTypeIndex(m_newState.getCellState(position)))
        return true;
    return m_hasSelfReplacement && typeIndex != m_rules.getEmptyTypeIndex()
           && getRuleAction(findRuleMatch(position)).type == RuleAction::Type::Becomes;
}

std::optional<quint64> AutomatonTransition::getExplanationKey(Position position) const
{
    if (!m_oldState || m_newState.isEdge(position) || isEdited(position))
        return std::nullopt;
    const Neighbors neighbors = getNeighbors(position);
    quint64 contextKey = m_oldState->getCellState(position);
    for (const CellType &cellType : m_rules.getCellTypes())
        contextKey = contextKey << 4 | static_cast<quint64>(neighbors.countSymbol(cellType.symbol));
    return contextKey;
}

QList<Position> AutomatonTransition::listInputCells(Position position) const
{
    QList<Position> positions;
    if (!m_oldState || m_newState.isEdge(position))
        return positions;
    for (int maskIndex = 0; maskIndex < 9; ++maskIndex) {
        const auto neighbor = m_rules.getOptions().resolvePosition(
            position + NeighborhoodDiagram::getOffset(maskIndex), m_newState.getSize());
        if (neighbor && m_rules.getOptions().neighborhood[maskIndex])
            positions += *neighbor;
    }
    return positions;
}

Transition::Decision AutomatonTransition::getDecision(int cellIndex) const
{
    const Position position = Position::fromIndex(cellIndex, m_newState.getSize());
    const Neighbors neighbors =
        m_newState.isEdge(position) ? Neighbors(m_rules) : getNeighbors(position);
    Decision decision{.position = position,
                      .typeIndex = m_oldState->getTypeIndex(position),
                      .nextTypeIndex = m_newState.getTypeIndex(position)};
    for (const CellType &cellType : m_rules.getCellTypes())
        decision.neighborCounts += neighbors.countSymbol(cellType.symbol);
    return decision;
}

int AutomatonTransition::getRuleId(int cellIndex) const
{
    const Position position = Position::fromIndex(cellIndex, m_newState.getSize());
    if (m_newState.isEdge(position))
        return -1;
    const auto [typeIndex, ruleIndex] = findRuleMatch(position);
    return m_rules.getRuleId(typeIndex, ruleIndex);
}

bool AutomatonTransition::matchesFilter(Position position, ChangeFilter filter) const
{
    // A rule filter matches every cell where the rule applied, even if the cell did not change.
    if (filter.ruleId >= 0)
        return getRuleId(position.toIndex(m_newState.getSize())) == filter.ruleId;
    return isChanged(position)
           && (filter.typeIndex < 0 || filter.typeIndex == m_oldState->getCell(position).typeIndex
               || filter.typeIndex == m_newState.getCell(position).typeIndex);
}

std::vector<int> AutomatonTransition::listChanges(ChangeFilter filter,
                                                  const ProgressReporter &progress) const
{
    std::vector<int> cellIndices;
    const int size = m_newState.getSize();
    // The unfiltered list is computed for every playback frame, so it compares entire rows without
    // branching.
    const bool canCompareSymbols = filter == ChangeFilter() && !m_hasSelfReplacement;
    std::vector<char> oldSymbols(size);
    std::vector<char> newSymbols(size);
    std::vector<int> rowChanges(size);
    for (Position position; m_oldState && position.row < size; ++position.row) {
        progress.reportProgress(position.row, size);
        m_oldState->copySymbols(position.row, oldSymbols);
        m_newState.copySymbols(position.row, newSymbols);
        auto end = rowChanges.begin();
        for (position.column = 0; position.column < size; ++position.column) {
            const bool isIncluded = canCompareSymbols
                                        ? oldSymbols[position.column] != newSymbols[position.column]
                                        : matchesFilter(position, filter);
            *end = position.toIndex(size);
            end += isIncluded ? 1 : 0;
        }
        cellIndices.insert(cellIndices.end(), rowChanges.begin(), end);
    }
    return cellIndices;
}

CellChange AutomatonTransition::describeChange(int cellIndex) const
{
    const Position position = Position::fromIndex(cellIndex, m_newState.getSize());
    const auto [typeIndex, ruleIndex] = findRuleMatch(position);
    std::string shorthand;
    m_rules.appendShorthand(shorthand, typeIndex, ruleIndex);
    return {position, m_rules.formatConclusion(typeIndex, ruleIndex),
            QString::fromStdString(shorthand)};
}

std::optional<int> AutomatonTransition::findLatestChange(Position position) const
{
    return m_oldState && !m_newState.isEdge(position)
               ? std::optional(position.toIndex(m_newState.getSize()))
               : std::nullopt;
}

void AutomatonTransition::formatComment(std::string &text, std::span<const Position> positions,
                                        RuleMatch match) const
{
    text = "at ";
    for (const Position &position : positions) {
        if (&position != &positions.front())
            text += &position == &positions.back() ? " and " : ", ";
        appendPosition(text, position, m_newState.getSize(), m_rules.getCoordinateSystem());
    }
    m_rules.appendShorthand(text += ' ', match.typeIndex, match.ruleIndex);
}

void AutomatonTransition::writeRuleComments(const CommentSink &sink) const
{
    const auto isAnimal = [this](Position position) {
        return m_newState.getAttribute(position).has_value();
    };

    std::vector<Position> positions;
    RuleMatch groupMatch;
    std::string text;
    const auto flushComment = [&] {
        if (!positions.empty()) {
            formatComment(text, positions, groupMatch);
            sink(text);
        }
        positions.clear();
    };
    for (Position position; m_oldState && position.row < m_newState.getSize(); ++position.row) {
        for (position.column = 0; position.column < m_newState.getSize(); ++position.column) {
            if (!isChanged(position) && !isAnimal(position))
                continue;
            const RuleMatch match = findRuleMatch(position);
            if (positions.size() == maxPositionsPerComment || match != groupMatch)
                flushComment();
            groupMatch = match;
            positions.push_back(position);
        }
    }
    flushComment();
}

CellExplanation AutomatonTransition::explainRuleResult(Position position) const
{
    DecisionExplanation explanation;
    if (m_newState.isEdge(position)) {
        explanation.introduction =
            tr("This square is on the edge of the world. No rule applies to it: the edges "
               "stay empty in every cycle, whatever lives beside them.");
        if (m_oldState)
            explanation.diagram = makeDiagram(position);
    } else if (m_oldState) {
        explanation = explainStep(position);
    } else if (isEdited(position)) {
        return {};
    } else if (const RandomInitializer *initializer = m_newState.getRandomInitializer()) {
        explanation = initializer->explainCell(position);
    } else {
        explanation.introduction =
            tr("This run starts from a given world, so nothing was drawn at random.");
    }
    return {formatTitle(position), {explanation}};
}

QString AutomatonTransition::formatTitle(Position position) const
{
    const QString positionText = m_newState.formatCellPosition(position);
    const CellType &newType = m_rules.getCellTypes().at(m_newState.getCell(position).typeIndex);
    if (m_newState.isEdge(position))
        return tr("Why %1 is always empty").arg(positionText);
    if (!m_oldState) {
        return newType.isEmpty()
                   ? tr("Why %1 starts empty").arg(positionText)
                   : tr("Why the %1 starts at %2").arg(newType.getDisplayName(), positionText);
    }
    if (!isChanged(position)) {
        return newType.isEmpty() ? tr("Why %1 is still empty").arg(positionText)
                                 : tr("Why the %1 at %2 is still there")
                                       .arg(newType.getDisplayName(), positionText);
    }
    const CellType &oldType = m_rules.getCellTypes().at(m_oldState->getCell(position).typeIndex);
    if (oldType.isEmpty())
        return tr("Why the %1 at %2 appeared").arg(newType.getDisplayName(), positionText);
    if (newType.isEmpty())
        return tr("Why the %1 at %2 is gone").arg(oldType.getDisplayName(), positionText);
    return tr("Why the %1 at %2 replaced the %3")
        .arg(newType.getDisplayName(), positionText, oldType.getDisplayName());
}

NeighborhoodDiagram AutomatonTransition::makeDiagram(Position position) const
{
    NeighborhoodDiagram diagram{.caption = m_isInPlace ? tr("At its turn")
                                                       : tr("Cycle %1").arg(m_oldState->getCycle()),
                                .result = m_newState.getAppearance(position),
                                .resultCaption = tr("Cycle %1").arg(m_newState.getCycle())};
    for (int maskIndex = 0; maskIndex < 9; ++maskIndex) {
        if (const auto neighbor = m_rules.getOptions().resolvePosition(
                position + NeighborhoodDiagram::getOffset(maskIndex), m_newState.getSize()))
            diagram.entries.at(maskIndex) = {
                getSourceGrid(position, *neighbor).getAppearance(*neighbor),
                m_rules.getOptions().neighborhood[maskIndex]};
    }
    return diagram;
}

DecisionExplanation AutomatonTransition::explainStep(Position position) const
{
    const Neighbors neighbors = getNeighbors(position);
    const auto [typeIndex, matchedRuleIndex] = findRuleMatch(position);
    std::string comment;
    formatComment(comment, {&position, 1}, {typeIndex, matchedRuleIndex});
    DecisionExplanation explanation{.diagram = makeDiagram(position),
                                    .annotation = QString::fromStdString(comment)};
    for (const int speciesIndex : m_rules.getLivingTypeIndices()) {
        const CellType &cellType = m_rules.getCellTypes().at(speciesIndex);
        explanation.neighborCounts += u'#' + cellType.getSymbolString() + u'='
                                      + QString::number(neighbors.countSymbol(cellType.symbol));
    }

    RuleExplainer explainer(
        m_rules.getCellTypes(),
        neighbors.makeContext(m_rules.getStateTable().getAge(m_oldState->getCellState(position))));
    const std::vector<TransitionRule> &rules = m_rules.getSpecies(typeIndex).rules;
    for (int ruleIndex = 0; ruleIndex < std::ssize(rules); ++ruleIndex)
        explanation.ruleEvaluations +=
            explainer.evaluateRule(rules[ruleIndex].condition, rules[ruleIndex].action.toString(),
                                   m_rules.formatConclusion(typeIndex, ruleIndex),
                                   findExclusiveNewborn(m_rules, rules, rules[ruleIndex].action));
    if (m_isInPlace)
        explanation.notes += tr(
            "These rules update cells in place, so the squares before this one had changed already.");
    return explanation;
}

} // namespace meadow
