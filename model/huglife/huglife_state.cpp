#include "model/huglife/huglife_state.h"

#include "model/core/async_delete.h"
#include "model/huglife/energy_equation_formatter.h"
#include "model/huglife/huglife_transition.h"

#include <algorithm>

namespace meadow {

namespace {

constexpr int asyncDeleteCreatureCount = 10'000;

} // namespace

HugLifeState::HugLifeState(const HugLifeRuleSet &rules, const RunConfig &config)
    : SimulationState(config)
    , m_hugLifeRules(rules)
    , m_typeIndices(static_cast<size_t>(getSize() + 2) * (getSize() + 2),
                    static_cast<quint8>(rules.getWallTypeIndex()))
    , m_handles(m_typeIndices.size())
    , m_random(config.seed)
{
    clearGrid();
    if (!config.initialState)
        populateRandomly(config.densities.isEmpty() ? rules.getDefaultDensities()
                                                    : config.densities,
                         config.seed);
}

std::shared_ptr<HugLifeState> HugLifeState::makeShared(std::unique_ptr<HugLifeState> state)
{
    return makeSharedWithAsyncDelete(std::move(state), [](const HugLifeState &released) {
        return released.m_queue.getLength() > asyncDeleteCreatureCount;
    });
}

void HugLifeState::populateRandomly(const Densities &densities, qint64 seed)
{
    std::vector<double> thresholds;
    double total = 0;
    for (const CellType &cellType : getRules().getCellTypes())
        thresholds.push_back(total += cellType.isEmpty() ? 0 : densities.value(cellType.symbol));

    // Use a separate generator, so that the initial state produces the same run after it is saved
    // and reloaded.
    JavaRandom random(~seed);
    for (int index = 0; index < getSize() * getSize(); ++index) {
        const auto it = std::ranges::upper_bound(thresholds, random.nextDouble());
        if (it != thresholds.end())
            setCell(Position::fromIndex(index, getSize()),
                    static_cast<int>(it - thresholds.begin()), std::nullopt);
    }
}

void HugLifeState::setCell(Position position, int typeIndex, std::optional<double> attribute)
{
    const int cellIndex = getCellIndex(position);
    const int oldTypeIndex = m_typeIndices[cellIndex];
    // Painting over a creature of the same type sets its energy and preserves its identity.
    if (oldTypeIndex != typeIndex && m_hugLifeRules.isCreature(oldTypeIndex))
        m_queue.removeEntry(m_handles[cellIndex]);
    m_typeIndices[cellIndex] = static_cast<quint8>(typeIndex);
    if (const auto range = m_hugLifeRules.getAttributeRange(typeIndex)) {
        if (oldTypeIndex != typeIndex)
            insertCreature({m_hugLifeRules.getPrototype(typeIndex).clone(),
                            {++m_lastCreatureId, 0, getCycle(), typeIndex},
                            position});
        m_queue[m_handles[cellIndex]].creature->setEnergy(
            std::clamp(attribute.value_or(range->defaultValue), range->minimum, range->maximum));
    }
    m_queue.beginCycle();
}

void HugLifeState::clearGrid()
{
    m_queue = TurnQueue();
    for (int row = 0; row < getSize(); ++row)
        std::fill_n(m_typeIndices.begin() + getCellIndex({row, 0}), getSize(),
                    static_cast<quint8>(getRules().getEmptyTypeIndex()));
}

const QueueEntry *HugLifeState::findEntry(Position position) const
{
    return m_hugLifeRules.isCreature(getTypeIndex(position))
               ? &m_queue[m_handles[getCellIndex(position)]]
               : nullptr;
}

const Occupant &HugLifeState::getOccupant(Position position) const
{
    static const EmptyOccupant emptyOccupant;
    static const Impassible wall;
    if (const QueueEntry *entry = findEntry(position))
        return *entry->creature;
    if (getTypeIndex(position) == getRules().getEmptyTypeIndex())
        return emptyOccupant;
    return wall;
}

CellValue HugLifeState::getCell(Position position) const
{
    return {getTypeIndex(position), getOccupant(position).color()};
}

std::optional<double> HugLifeState::getAttribute(Position position) const
{
    const QueueEntry *entry = findEntry(position);
    return entry ? std::optional(entry->creature->energy()) : std::nullopt;
}

QString HugLifeState::formatAttribute(Position position) const
{
    const std::optional<double> energy = getAttribute(position);
    return energy ? formatEnergy(*energy) : QString();
}

int HugLifeState::getMaxAttributeWidth() const
{
    qsizetype width = 0;
    m_queue.forEach([&](const QueueEntry &entry) {
        width = std::max(width, formatEnergy(entry.creature->energy()).size());
        return true;
    });
    return static_cast<int>(width);
}

void HugLifeState::copySymbols(int row, std::span<char> symbols) const
{
    const CellType *cellTypes = getRules().getCellTypes().constData();
    std::ranges::transform(std::span(m_typeIndices).subspan(getCellIndex({row, 0}), getSize()),
                           symbols.begin(),
                           [cellTypes](quint8 typeIndex) { return cellTypes[typeIndex].symbol; });
}

PopulationStats HugLifeState::computePopulationStats() const
{
    const size_t speciesCount = getRules().getLivingTypeIndices().size();
    std::vector<double> totals(2 * speciesCount);
    m_queue.forEach([&](const QueueEntry &entry) {
        totals[entry.identity.typeIndex] += 1;
        totals[speciesCount + entry.identity.typeIndex] += entry.creature->energy();
        return true;
    });
    for (size_t typeIndex = 0; typeIndex < speciesCount; ++typeIndex) {
        const double mean = totals[speciesCount + typeIndex] / std::max(totals[typeIndex], 1.0);
        const bool isPlottable =
            totals[typeIndex] > 0 && std::abs(mean) < std::numeric_limits<float>::max();
        totals[speciesCount + typeIndex] =
            isPlottable ? mean : std::numeric_limits<double>::quiet_NaN();
    }
    return {totals.begin(), totals.end()};
}

std::optional<QueueSnapshot> HugLifeState::getQueueSnapshot(int maxCount) const
{
    QueueSnapshot snapshot{.remainingTicCount = m_queue.getPendingCount()};
    m_queue.forEach([&](const QueueEntry &entry) {
        snapshot.positions += entry.position;
        return snapshot.positions.size() < maxCount;
    });
    return snapshot;
}

std::optional<CreatureIdentity> HugLifeState::findCreature(Position position) const
{
    const QueueEntry *entry = findEntry(position);
    return entry ? std::optional(entry->identity) : std::nullopt;
}

std::optional<Position> HugLifeState::findCreaturePosition(qint64 creatureId) const
{
    std::optional<Position> position;
    m_queue.forEach([&](const QueueEntry &entry) {
        if (entry.identity.id == creatureId)
            position = entry.position;
        return !position;
    });
    return position;
}

std::shared_ptr<SimulationState> HugLifeState::cloneState() const
{
    return makeCopy();
}

qsizetype HugLifeState::estimateByteSize() const
{
    return qsizetype{sizeof(HugLifeState)}
           + std::ssize(m_typeIndices) * qsizetype{1 + sizeof(TurnQueue::Handle)}
           + m_queue.getByteSize();
}

std::shared_ptr<const Transition> HugLifeState::makeInitialTransition() const
{
    return std::make_shared<HugLifeTransition>(
        nullptr, std::shared_ptr<const HugLifeState>(shared_from_this(), this), SimulationTime(),
        std::vector<Tic>());
}

std::shared_ptr<const Transition> HugLifeState::computeNextTransition(int tic) const
{
    const auto nextState = makeCopy();
    std::shared_ptr<const SimulationState> previousState = shared_from_this();
    const int maxTicCount = tic == SimulationTime::completeCycle ? SimulationTime::lastTic : tic;
    std::vector<Tic> tics;
    tics.reserve(std::min(maxTicCount, m_queue.getPendingCount()));
    while (nextState->m_queue.getPendingCount() > 0 && std::ssize(tics) < maxTicCount)
        tics.push_back(nextState->executeTic(true));
    if (nextState->m_queue.getPendingCount() == 0)
        nextState->commitStep(nextState->endCycle());

    const int executedTicCount =
        tic == SimulationTime::completeCycle ? tic : static_cast<int>(tics.size());
    if (executedTicCount > 1) {
        // The last tic of a cycle is known only after it executes, so the preceding state is
        // replayed.
        const auto replayedState = makeCopy();
        for (int count = 1; count < executedTicCount; ++count)
            replayedState->executeTic(false);
        previousState = replayedState;
    }
    return makeSharedWithAsyncDelete(
        std::make_unique<HugLifeTransition>(previousState, nextState,
                                            SimulationTime{getCycle() + 1, executedTicCount},
                                            std::move(tics)),
        [](const Transition &released) {
            return released.getDecisionCount() > asyncDeleteCreatureCount;
        });
}

} // namespace meadow
