#include "app/examples.h"

#include "model/automaton/builtin_species.h"
#include "model/builtin/builtin_registry.h"
#include "model/core/string_utils.h"
#include "model/huglife/builtin_creatures.h"

namespace meadow {

namespace {

RunConfig makeLabConfig(const QString &name, int cycleCount)
{
    const auto rules = makeHugLifeRules();
    const auto initialState = std::make_shared<InitialState>(builtin::loadWorld(name, *rules));
    return {rules, initialState->size, cycleCount, 1, initialState};
}

class ExampleFactory
{
    Q_DECLARE_TR_FUNCTIONS(meadow::ExampleFactory)

public:
    static QList<Example> makeExamples()
    {
        const auto rules = makeFoxesRules();
        return {
            {tr("Handout: First Example (5 3 12349893)"), {{rules, 5, 3, 12349893}, {1}}},
            {tr("Handout: Second Example (10 1 765)"), {{rules, 10, 1, 765}, {1}}},
            {tr("Handout: A Rabbit Dies of Old Age (7 4 397983435)"),
             {{rules, 7, 4, 397983435}, {4}, Position{3, 4}}},
            {tr("A Larger Meadow (30 200 1)"), {{rules, 30, 200, 1}}},
            {tr("HugLife: The Sample Creature (samplesolo)"),
             {makeLabConfig(u"samplesolo"_s, 50), {1, 1}}},
            {tr("HugLife: Plips Fill the World (sampleplip)"),
             {makeLabConfig(u"sampleplip"_s, 100), {2}}},
            {tr("HugLife: Plips and Cloruses (strugggz)"),
             {makeLabConfig(u"strugggz"_s, 200), {1}}},
        };
    }
};

} // namespace

QList<Example> listExamples()
{
    return ExampleFactory::makeExamples();
}

} // namespace meadow
