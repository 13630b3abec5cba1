#include "model/automaton/builtin_species.h"
#include "model/core/string_utils.h"
#include "tests/support/reference_automaton.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class Wolf final : public RuleBasedLiving
{
public:
    Wolf()
        : RuleBasedLiving({.cellType = {u"wolf"_s, u"wolves"_s, 'W', 0x7A8594, u"wolf"_s},
                           .initialFraction = 0.2,
                           .rules = {{"#X<1 and #W>1", RuleAction::makeBecome('.')},
                                     {"else", RuleAction::makeAge()}}})
    {
    }
};

/// Tests that the Wolf class, the manual's example, is sufficient to add a species.
class CustomSpeciesTest : public QObject
{
    Q_OBJECT

    std::shared_ptr<const AutomatonRuleSet> m_rules = std::make_shared<AutomatonRuleSet>(
        RuleSet::Metadata{"wolves", "Wolves"},
        std::vector<RuleBasedLiving>{Fox(), Rabbit(), Grass(), Wolf(), Empty()});
    RunConfig m_config{m_rules, 12, 1, 42};

private slots:
    void customSpeciesUsesCompiledRules()
    {
        QVERIFY(m_rules->getCompiledRules().has_value());
        const auto state = m_config.makeInitialState();
        ReferenceAutomaton reference(*m_rules, *state);
        const qsizetype initialWolfCount = reference.formatGrid().count('W');
        state->stepCycle();
        reference.stepCycle();
        QCOMPARE(formatGridText(*state), reference.formatGrid());
        QVERIFY(reference.formatGrid().count('W') > 0);
        QVERIFY(reference.formatGrid().count('W') < initialWolfCount);
    }

    void customSpeciesIsExplained()
    {
        const auto transition = computeTransitionAt(m_config, {1});
        const CellChange deathChange =
            transition->describeChange(transition->listChanges({.typeIndex = 3}, {}).at(0));
        QCOMPARE(deathChange.annotation, "W->. because #X<1 and #W>1");
        const QString line =
            formatRuleEvaluations(transition->explainCell(deathChange.position).decisions.first())
                .first();
        VERIFY_CONTAINS(line, "There are no foxes nearby.");
        VERIFY_CONTAINS(line, "wolves are nearby, and this rule needs at least 2. The wolf dies.");
    }

    void customSpeciesAppearsInPopulationCsv()
    {
        const QStringList rows =
            exportRunText(m_config, TextExporter::Format::Populations).split('\n');
        QCOMPARE(rows.at(0), "cycle,fox,rabbit,grass,wolf");
        QCOMPARE(rows.at(1).section(',', -1).toInt(),
                 formatGridText(*m_config.makeInitialState()).count('W'));
    }
};

MEADOW_TEST(CustomSpeciesTest)

} // namespace meadow::test

#include "custom_species_test.moc"
