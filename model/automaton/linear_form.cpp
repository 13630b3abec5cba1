#include "model/automaton/linear_form.h"

#include <algorithm>

namespace meadow {

namespace {

constexpr qint64 maxNeighborhoodSize = 9;

} // namespace

LinearForm::LinearForm(const Comparison &comparison, const QList<CellType> &cellTypes)
    : neighborCoefficients(cellTypes.size())
{
    for (const auto &[side, sign] : {std::pair{&comparison.left, 1}, {&comparison.right, -1}}) {
        for (const Term &term : *side) {
            const qint64 factor = sign * static_cast<qint64>(term.factor);
            if (term.variable == Term::Variable::One)
                constant += factor;
            else if (term.variable == Term::Variable::Age)
                ageCoefficient += factor;
            for (qsizetype typeIndex = 0; typeIndex < cellTypes.size(); ++typeIndex)
                neighborCoefficients[typeIndex] +=
                    term.nameHash == hashName(cellTypes[typeIndex].symbol) ? factor : 0;
        }
    }
}

qint64 LinearForm::computeMinNeighborSum() const
{
    return maxNeighborhoodSize * std::min<qint64>(0, std::ranges::min(neighborCoefficients));
}

qint64 LinearForm::computeMaxNeighborSum() const
{
    return maxNeighborhoodSize * std::max<qint64>(0, std::ranges::max(neighborCoefficients));
}

} // namespace meadow
