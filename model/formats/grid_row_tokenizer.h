#pragma once

#include "model/simulation/rule_set.h"

#include <array>
#include <optional>
#include <vector>

namespace meadow {

/// Tokenizes one grid row in any supported notation: `.XG.`, `. X g .`, `G  B0 F3` or `G,B0,F6+`.
struct GridRowTokenizer
{
    struct Token
    {
        char16_t symbol = 0;
        int age = -1; ///< The parsed age; -1 if the token has no age.
    };

    /// Splits `line` into `tokens`. Every character that is not a separator or part of an age is a
    /// symbol. Ignores a `;;` comment.
    void tokenizeLine(QStringView line);

    std::vector<Token> tokens;
    bool hasSeparators = false; ///< True if a separator occurs between tokens.
};

/// Returns `line` without its `;;` comment and surrounding whitespace.
QStringView stripComment(QStringView line);
/// Returns the number in a header such as `Cycle = 3`, `cycle=3` or `Generation 3:`.
std::optional<int> parseCycleHeader(QStringView line);

/// Maps symbols to cell type indices, case-insensitively unless the rules use both cases of a
/// letter.
class SymbolTable
{
public:
    explicit SymbolTable(const RuleSet &rules);

    /// Returns the type index for `symbol`, or -1 if `symbol` is unknown.
    int findTypeIndex(char16_t symbol) const
    {
        return symbol < m_typeIndices.size() ? m_typeIndices[symbol] : -1;
    }

private:
    std::array<int, 128> m_typeIndices{};
};

} // namespace meadow
