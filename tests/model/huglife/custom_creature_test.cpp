#include "model/assignment/assignment.h"
#include "model/core/string_utils.h"
#include "model/huglife/builtin_creatures.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class Moth final : public RuleBasedCreature
{
public:
    Moth()
        : RuleBasedCreature({.cellType = {u"moth"_s, u"moths"_s, 'm', 0xCC79A7, u"bird"_s},
                             .initialFraction = 0.1,
                             .rules = {{"#empty<1", ActionType::Stay},
                                       {"energy>2", ActionType::Replicate},
                                       {"#impassible>0", ActionType::Move},
                                       {"else", ActionType::Stay}},
                             .energyParameters = {.moveDelta = -0.25, .stayDelta = 0.5}})
    {
    }
};

/// Tests that the Moth class, the manual's example, is sufficient to add a creature.
class CustomCreatureTest : public QObject
{
    Q_OBJECT

    std::shared_ptr<const HugLifeRuleSet> m_rules = std::make_shared<HugLifeRuleSet>(
        RuleSet::Metadata{"moths", "Moths"},
        HugLifeRuleSet::Prototypes{std::make_shared<Plip>(), std::make_shared<Clorus>(),
                                   std::make_shared<Moth>()});

private slots:
    void customCreatureRunsAndIsExplained()
    {
        const CellChange cycleFourChange =
            computeTransitionAt(makeConfigFromWorld(m_rules, "moth 3 4"), {4})->describeChange(0);
        QCOMPARE(cycleFourChange.description, "The moth replicates.");
        VERIFY_CONTAINS(cycleFourChange.annotation,
                        "because not(#empty<1) but energy>2; energy 2.5-1.25=1.25");
    }

    void customCreatureTraceIsValidated()
    {
        QString trace =
            exportRunText(makeConfigFromWorld(m_rules, "moth 3 4", 3), TextExporter::Format::Trace);
        QCOMPARE(joinFindingTexts(compareOutputs({{"a.trace", trace}}, m_rules)), "");
        VERIFY_CONTAINS(
            joinFindingTexts(compareOutputs({{"a.trace", trace.replace("2.5", "2.4")}}, m_rules)),
            "A Moth's stay gains 0.4");
    }
};

MEADOW_TEST(CustomCreatureTest)

} // namespace meadow::test

#include "custom_creature_test.moc"
