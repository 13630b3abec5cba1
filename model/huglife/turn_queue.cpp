#include "model/huglife/turn_queue.h"

namespace meadow {

namespace {

constexpr qsizetype creatureByteCount = 48;

} // namespace

TurnQueue::TurnQueue(const TurnQueue &other)
    : m_ring(other.m_ring.size())
    , m_front(other.m_front)
    , m_cycleEnd(other.m_cycleEnd)
    , m_back(other.m_back)
    , m_length(other.m_length)
    , m_pendingCount(other.m_pendingCount)
{
    for (Handle handle = m_front; handle != m_back; ++handle) {
        hwy::Prefetch(other[handle + prefetchDistance].creature.get());
        if (const QueueEntry &entry = other[handle]; entry.creature)
            (*this)[handle] = {entry.creature->clone(), entry.identity, entry.position};
    }
}

void TurnQueue::beginCycle()
{
    m_cycleEnd = m_back;
    m_pendingCount = m_length;
}

QueueEntry TurnQueue::removeEntry(Handle handle)
{
    --m_length;
    // Handles wrap around, so compare their offsets from m_front.
    if (handle - m_front < m_cycleEnd - m_front)
        --m_pendingCount;
    return std::move((*this)[handle]);
}

qsizetype TurnQueue::getByteSize() const
{
    return std::ssize(m_ring) * qsizetype{sizeof(QueueEntry)} + m_length * creatureByteCount;
}

void TurnQueue::growBuffer()
{
    std::vector<QueueEntry> oldRing =
        std::exchange(m_ring, std::vector<QueueEntry>(m_ring.size() * 2));
    for (Handle handle = m_front; handle != m_back; ++handle)
        (*this)[handle] = std::move(oldRing[handle & (oldRing.size() - 1)]);
}

} // namespace meadow
