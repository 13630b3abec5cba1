#pragma once

#include "model/core/cell_type.h"
#include "model/core/java_random.h"
#include "model/core/position.h"

#include <array>
#include <optional>
#include <string_view>

namespace meadow {

/// The enumerators are in the order in which candidates are listed for a random selection.
enum class Direction : quint8 { Top, Bottom, Left, Right };
inline constexpr std::array allDirections{Direction::Top, Direction::Bottom, Direction::Left,
                                          Direction::Right};

inline Position getDirectionOffset(Direction direction)
{
    constexpr std::array<Position, 4> offsets{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return offsets[static_cast<size_t>(direction)];
}

enum class ActionType : quint8 { Move, Replicate, Attack, Stay, Die };
inline constexpr std::array allActionTypes{ActionType::Move, ActionType::Replicate,
                                           ActionType::Attack, ActionType::Stay, ActionType::Die};

inline bool isDirectional(ActionType type)
{
    return type != ActionType::Stay && type != ActionType::Die;
}

/// Returns the lab's keyword, which is never translated.
inline QLatin1String getKeyword(Direction direction)
{
    return QLatin1String(
        std::array{"TOP", "BOTTOM", "LEFT", "RIGHT"}[static_cast<size_t>(direction)]);
}

inline QLatin1String getKeyword(ActionType type)
{
    return QLatin1String(
        std::array{"MOVE", "REPLICATE", "ATTACK", "STAY", "DIE"}[static_cast<size_t>(type)]);
}

/// Returns the element of `values` whose getKeyword() equals `word`, ignoring case.
template <typename Value, size_t Count>
std::optional<Value> parseKeyword(QStringView word, const std::array<Value, Count> &values)
{
    for (const Value value : values) {
        if (word.compare(getKeyword(value), Qt::CaseInsensitive) == 0)
            return value;
    }
    return std::nullopt;
}

/// A creature's identity, which is constant when it moves.
struct CreatureIdentity
{
    qint64 id = 0;       ///< 1-based, in order of creation.
    qint64 parentId = 0; ///< 0 for a creature that was placed instead of born.
    int birthCycle = 0;
    int typeIndex = 0;

    bool operator==(const CreatureIdentity &) const = default;
};

/// One creature's turn, with the data for its trace line and its explanation.
struct Tic
{
    JavaRandom random; ///< The generator state before the tic.
    qint64 actorId = 0;
    qint64 otherId = 0; ///< Id of the child or the prey.
    double energyBefore = 0;
    double energyAfterChoice = 0;
    double energyAfter = 0;
    double otherEnergy = 0;
    Position position;
    Position target; ///< Equals `position` for a stationary action.
    Rgb colorBefore = 0;
    Rgb colorAfter = 0;
    std::array<quint8, 4> neighborTypeIndices{}; ///< Indexed by Direction.
    quint8 typeIndex = 0;
    quint8 otherTypeIndex = 0;
    ActionType action = ActionType::Stay;

    bool hasOther() const { return otherId != 0; }
    bool isStarvation() const { return energyBefore < 0; }
    /// Returns the creature's position after the tic, or the position where it died.
    Position getEndPosition() const { return action == ActionType::Replicate ? position : target; }

    /// Returns (`position`, `target`), or nullopt for a stationary action.
    std::optional<std::pair<Position, Position>> getSourceAndTarget() const
    {
        return position == target ? std::nullopt : std::optional(std::pair(position, target));
    }

    /// Returns nullopt for a stationary action or a non-adjacent target.
    std::optional<Direction> getDirection() const
    {
        for (const Direction candidate : allDirections) {
            if (position + getDirectionOffset(candidate) == target)
                return candidate;
        }
        return std::nullopt;
    }
};

} // namespace meadow
