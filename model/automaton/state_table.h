#pragma once

#include "model/automaton/rule_based_living.h"
#include "model/core/user_error.h"

#include <QCoreApplication>

#include <array>
#include <vector>

namespace meadow {

/// A cell's species and age, encoded in one byte.
using CellState = quint8;

/// The states from `first` to `first + span` inclusive, modulo 256.
struct StateRange
{
    quint8 first = 0;
    quint8 span = 0;

    bool operator==(const StateRange &) const = default;
};

class StateLimitError : public UserError
{
public:
    StateLimitError(const QString &message, int typeIndex)
        : UserError(message)
        , m_typeIndex(typeIndex)
    {
    }

    /// Returns the type index of the species that exceeded the limit.
    int getTypeIndex() const { return m_typeIndex; }

private:
    int m_typeIndex;
};

/// Assigns the state values. An animal has one state per age that its rules distinguish, and a last
/// state for all greater ages.
class StateTable
{
    Q_DECLARE_TR_FUNCTIONS(meadow::StateTable)

public:
    /// Throws StateLimitError if the states do not fit in one byte.
    StateTable(const std::vector<RuleBasedLiving> &prototypes, const QList<CellType> &cellTypes);

    int getTypeIndex(CellState state) const { return m_typeIndexByState[state]; }
    char getSymbol(CellState state) const { return m_symbolByState[state]; }
    int getAge(CellState state) const { return state - m_ranges[getTypeIndex(state)].first; }
    /// Returns text such as "3" or "6+"; empty if the species has no age.
    QString formatAge(CellState state) const;

    const std::vector<std::pair<StateRange, char>> &getSymbolRanges() const
    {
        return m_symbolRanges;
    }
    StateRange getStateRange(int typeIndex) const { return m_ranges[typeIndex]; }
    CellState getState(int typeIndex, int age) const;

private:
    std::vector<StateRange> m_ranges;
    std::vector<std::pair<StateRange, char>> m_symbolRanges;
    std::array<quint8, 256> m_typeIndexByState{};
    std::array<char, 256> m_symbolByState{};
};

} // namespace meadow
