#pragma once

#include "model/conditions/condition.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace meadow {

class AutomatonRuleSet;

/// The input of Living::next(): the neighbors' symbols, and the rule set that supplies newborns.
class Neighbors
{
public:
    /// `symbols` has one character per cell in the neighborhood, at most nine.
    explicit Neighbors(const AutomatonRuleSet &rules, std::string_view symbols = {})
        : m_rules(&rules)
    {
        for (const char symbol : symbols)
            addSymbol(symbol);
    }

    void addSymbol(char symbol) { m_nameHashes.at(m_size++) = hashName(symbol); }

    const AutomatonRuleSet &getRules() const { return *m_rules; }
    int countSymbol(char symbol) const
    {
        return static_cast<int>(std::ranges::count(getNameHashes(), hashName(symbol)));
    }

    /// Returns an evaluation context with `age` and this object's neighbors. The context must not
    /// outlive this object.
    EvaluationContext makeContext(int age) const
    {
        return {.neighbors = getNameHashes(), .age = age};
    }

private:
    std::span<const NameHash> getNameHashes() const { return {m_nameHashes.data(), m_size}; }

    const AutomatonRuleSet *m_rules;
    std::array<NameHash, 9> m_nameHashes{};
    size_t m_size = 0;
};

} // namespace meadow
