#include "model/formats/population_csv_writer.h"

namespace meadow {

void writePopulationHeader(BufferedWriter &out, const RuleSet &rules)
{
    // A species name starts with a letter and contains no comma or quote, so it needs no CSV
    // escaping.
    out << "cycle";
    for (const int typeIndex : rules.getLivingTypeIndices())
        out << ',' << rules.getCellTypes().at(typeIndex).name;
    out << '\n';
}

void writePopulationRow(BufferedWriter &out, const SimulationState &state)
{
    const PopulationStats stats = state.computePopulationStats();
    out << state.getCycle();
    for (const float population :
         std::span(stats).first(state.getRules().getLivingTypeIndices().size()))
        out << ',' << static_cast<int>(population);
    out << '\n';
}

} // namespace meadow
