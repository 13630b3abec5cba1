#pragma once

#include "model/huglife/creature.h"

#include <hwy/cache_control.h>

#include <memory>
#include <vector>

namespace meadow {

/// A creature with its identity and position.
struct QueueEntry
{
    std::unique_ptr<Creature> creature; ///< Null in the tombstone of a removed creature.
    CreatureIdentity identity;
    Position position;
};

/// Round-robin queue with constant-time operations. An entry is accessed by the handle that
/// enqueue() returned. removeEntry() leaves a tombstone, which dequeue() skips.
class TurnQueue
{
public:
    using Handle = quint32;

    TurnQueue() = default;
    /// Clones the creatures of `other`. Handles from `other` are valid in the copy.
    TurnQueue(const TurnQueue &other);
    TurnQueue &operator=(TurnQueue &&) = default;
    ~TurnQueue() = default;

    int getLength() const { return m_length; }
    /// Returns the number of entries that still have a turn in this cycle.
    int getPendingCount() const { return m_pendingCount; }
    /// Marks all queued entries as pending.
    void beginCycle();

    Handle enqueue(QueueEntry entry);
    /// Removes and returns the next entry. getPendingCount() must be positive.
    QueueEntry dequeue();
    QueueEntry removeEntry(Handle handle);

    const QueueEntry &operator[](Handle handle) const
    {
        return m_ring[handle & (m_ring.size() - 1)];
    }
    QueueEntry &operator[](Handle handle) { return m_ring[handle & (m_ring.size() - 1)]; }

    /// Calls `visitEntry` for each entry in queue order, until `visitEntry` returns false.
    template <typename Visitor>
    void forEach(Visitor visitEntry) const
    {
        for (Handle handle = m_front; handle != m_back; ++handle) {
            if (const QueueEntry &entry = (*this)[handle]; entry.creature && !visitEntry(entry))
                return;
        }
    }

    qsizetype getByteSize() const;

private:
    /// Number of entries to prefetch ahead, because creatures are not contiguous on the heap.
    static constexpr Handle prefetchDistance = 12;

    void growBuffer();

    std::vector<QueueEntry> m_ring =
        std::vector<QueueEntry>(4); ///< Ring buffer whose size is a power of two.
    Handle m_front = 0;
    Handle m_cycleEnd = 0;
    Handle m_back = 0;
    int m_length = 0;
    int m_pendingCount = 0;
};

// enqueue() and dequeue() are inline because they are called on every tic.
inline TurnQueue::Handle TurnQueue::enqueue(QueueEntry entry)
{
    if (m_back - m_front == m_ring.size())
        growBuffer();
    (*this)[m_back] = std::move(entry);
    ++m_length;
    return m_back++;
}

inline QueueEntry TurnQueue::dequeue()
{
    while (!(*this)[m_front].creature)
        ++m_front;
    hwy::Prefetch((*this)[m_front + prefetchDistance].creature.get());
    --m_length;
    --m_pendingCount;
    return std::move((*this)[m_front++]);
}

} // namespace meadow
