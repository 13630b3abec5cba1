#include "model/builtin/builtin_registry.h"
#include "model/rule_file/rule_dialect.h"
#include "model/rule_file/rule_editing.h"
#include "model/rule_file/rule_file.h"
#include "model/rule_file/rule_serializer.h"
#include "tests/support/generators.h"
#include "tests/support/reference_automaton.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <rapidcheck.h>

namespace meadow::test {

class RuleFileTest : public QObject
{
    Q_OBJECT

    static QString serializeBuiltinRules(const QString &name)
    {
        return formatRuleFile(serializeRules(*builtin::findRuleSet(name)));
    }
    static std::shared_ptr<const RuleSet> parseRuleText(const QString &text)
    {
        return RuleFile("a.toml", text).buildRuleSet(builtin::findRuleSet);
    }

    static QString exportSampleRun(const std::shared_ptr<const RuleSet> &rules, qint64 seed = 3)
    {
        const QString text =
            exportRunText({rules, 9, 6, seed}, TextExporter::Format::Annotated, true);
        return text.mid(text.indexOf("Cycle"))
               + exportRunText({rules, 9, 6, seed}, TextExporter::Format::Trace);
    }

    static QStringList collectWarnings(const QString &text)
    {
        const RuleFile file("a.toml", text);
        QStringList lines;
        for (const RuleDiagnostic &warning :
             file.listWarnings(*file.buildRuleSet(builtin::findRuleSet)))
            lines += file.formatWithLocation(warning).left(40);
        return lines;
    }

private slots:
    void builtinRuleSetsRoundTrip()
    {
        for (const QString &name : builtin::getRuleSetNames()) {
            const auto reloadedRules = parseRuleText(serializeBuiltinRules(name));
            QCOMPARE(exportSampleRun(reloadedRules), exportSampleRun(builtin::findRuleSet(name)));
            QVERIFY2(!reloadedRules->getMetadata().isModified, qPrintable(name));
            QCOMPARE(collectWarnings(serializeBuiltinRules(name)), QStringList());
            if (const auto *automatonRules =
                    dynamic_cast<const AutomatonRuleSet *>(reloadedRules.get()))
                QVERIFY2(automatonRules->getCompiledRules().has_value(), qPrintable(name));
        }
    }

    void randomAutomatonRulesRoundTrip()
    {
        QVERIFY(rc::check([] {
            const auto rules = generateAutomatonRules();
            const qint64 seed = generateSeed();
            RC_ASSERT(exportSampleRun(parseRuleText(formatRuleFile(*rules)), seed)
                      == exportSampleRun(rules, seed));
        }));
    }

    void randomHugLifeRulesRoundTrip()
    {
        QVERIFY(rc::check([] {
            RuleDocument document = serializeRules(*builtin::findRuleSet("huglife"));
            for (RuleDocument::SpeciesEntry &entry : document.species) {
                const QString condition =
                    generateConditionText({"#plip", "#wall", "energy", "random"});
                entry.rules.prepend({{"when", "#empty>0 and (" + condition + ')'},
                                     {"then", QStringList{"move", "REPLICATE first", "die"}.at(
                                                  generateInt(0, 2))}});
                entry.values["move_energy"] = QString::number(generateInt(-50, 50) / 100.0);
                entry.values["child_share"] = QString::number(generateInt(0, 10) / 10.0);
            }
            const auto rules = parseRuleText(formatRuleFile(document));
            RC_ASSERT(exportSampleRun(parseRuleText(formatRuleFile(serializeRules(*rules))))
                      == exportSampleRun(rules));
        }));
    }

    void editionsHaveSpecifiedDifferences()
    {
        QCOMPARE(
            computeTransitionAt(
                makeConfigFromWorld(builtin::findRuleSet("foxes"), "....\n.RG.\n....\n...."), {1})
                ->getCurrentState()
                .formatAttribute({1, 1}),
            "");
        QCOMPARE(computeTransitionAt(makeConfigFromWorld(builtin::findRuleSet("foxes-2022"),
                                                         "....\n.RG.\n....\n...."),
                                     {1})
                     ->getCurrentState()
                     .formatAttribute({1, 1}),
                 "1");

        const auto getPopulationRow = [](const char *rules, const QString &world) {
            return exportRunText(makeConfigFromWorld(builtin::findRuleSet(rules), world),
                                 TextExporter::Format::Populations)
                .section('\n', 2, 2);
        };
        const QString distantCreaturesWorld = "plip 0 0\nclorus 9 9";
        QCOMPARE(getPopulationRow("huglife", distantCreaturesWorld), "1,1,1,0");
        QCOMPARE(getPopulationRow("huglife-lab6", distantCreaturesWorld), "1,1,2,0");
        QCOMPARE(getPopulationRow("huglife-2019", distantCreaturesWorld), "1,2,2,0");
        QCOMPARE(getPopulationRow("huglife-lurkers", "lurker 0 0\nclorus 0 1"), "1,0,0,0,1");
    }

    void lifeGliderWrapsAroundEdges()
    {
        const RunConfig gliderConfig = makeConfigFromWorld(
            builtin::findRuleSet("life"), ".O....\n..O...\nOOO...\n......\n......\n......");
        QCOMPARE(formatGridText(computeTransitionAt(gliderConfig, {4})->getCurrentState()),
                 "....../..O.../...O../.OOO../....../......");
        QCOMPARE(formatGridText(computeTransitionAt(gliderConfig, {24})->getCurrentState()),
                 formatGridText(*gliderConfig.makeInitialState()));
    }

    void initOptionsMatchJavaOutput_data()
    {
        // The expected grids were computed with OpenJDK 17, for size 5 and seed 7.
        QTest::addColumn<QString>("grid");
        QTest::newRow("start_order = 'columns'") << "...../...R./...../.GGX./.....";
        QTest::newRow("start_draws_on_edges = true") << "...../.R.X./..GG./..RG./.....";
        QTest::newRow("start_draw_per_test = true") << "...../.GGG./..GG./.GGG./.....";
        QTest::newRow("start_draw = 'nextFloat'") << "...../...../.XGG./...../.....";
    }

    void initOptionsMatchJavaOutput()
    {
        const auto rules =
            parseRuleText(QString(QTest::currentDataTag()) + '\n' + serializeBuiltinRules("foxes"));
        QTEST(formatGridText(*RunConfig{rules, 5, 0, 7}.makeInitialState()), "grid");
    }

    void parserAcceptsSpellingVariants()
    {
        const QString variantText = "My rules, for Monday\n\n"
                                    + serializeBuiltinRules("foxes")
                                          .replace("color", "Colour")
                                          .replace("#R<1", "# rabbit < 1")
                                          .replace("#G>4", "#g>4")
                                          .replace("\"ages\"", "\"Ages\"")
                                          .replace("then = \"X\"", "THEN='fox'")
                                          .replace("0.3", "'30%'");
        const auto rules = parseRuleText(variantText);
        QVERIFY(!rules->getMetadata().isModified);
        QCOMPARE(exportSampleRun(rules), exportSampleRun(builtin::findRuleSet("foxes")));
    }

    void modifiedRulesAreFlagged()
    {
        const auto rules =
            parseRuleText(serializeBuiltinRules("foxes").replace("age>=3", "age>=4"));
        QCOMPARE(rules->getDisplayTitle(), "Changed rules: Foxes, rabbits and grass");
        QVERIFY(exportRunText({rules, 3, 0, 1}, TextExporter::Format::Annotated)
                    .startsWith(";; CHANGED RULES \"foxes\""));
        QCOMPARE(builtin::formatAssignmentCommand({rules, 3, 0, 1}), "");
    }

    void invalidInputReportsErrorLocation_data()
    {
        QTest::addColumn<QString>("ruleSetName");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("species")
            << "foxes" << "#R<1" << "1>#rabit"
            << "a.toml:20:17: There is no species \"rabit\". Did you mean \"rabbit\"?";
        QTest::newRow("symbol") << "foxes" << "#R<1" << "#Q<1" << "The choices are: X, R, G, .";
        QTest::newRow("key")
            << "foxes" << "edges" << "egdes"
            << "a.toml:6:1: The key \"egdes\" is not known here. Did you mean \"edges\"?";
        QTest::newRow("choice")
            << "foxes" << "\"together\"" << "\"inplace\""
            << "a.toml:9:11: \"inplace\" is not a choice here. Did you mean \"in place\"?";
        QTest::newRow("picture") << "foxes" << "picture = \"fox\"" << "picture = \"wolff\""
                                 << "Did you mean \"wolf\"?";
        QTest::newRow("notation") << "foxes" << "#X>5" << "#X>>5"
                                  << "a.toml:19:18: Expected a number";
        QTest::newRow("toml") << "foxes" << "share = 0.1" << "share = 0,1"
                              << "a.toml:17:10: This is not valid TOML.";
        QTest::newRow("shares") << "foxes" << "share = 0.3" << "share = 0.8"
                                << "add up to more than 1";
        QTest::newRow("twins") << "foxes" << "symbol = \"G\"" << "symbol = \"R\""
                               << "taken already, by \"rabbit\"";
        QTest::newRow("formula") << "foxes" << "name = \"fox\"" << "name = \"=1+1\""
                                 << "starts with a letter";
        QTest::newRow("chance") << "foxes" << "#X>5" << "random<1" << "Only HugLife";
        QTest::newRow("fraction") << "foxes" << "2*#R" << "1.5*#R" << "whole numbers";
        QTest::newRow("states") << "foxes" << "age>=5" << "age>=300"
                                << "a.toml:12:9: These rules tell too many ages apart";
        QTest::newRow("newer") << "foxes" << "format = 1" << "format = 2\nnovelty = 1"
                               << "in format 2";
        QTest::newRow("dots") << "foxes" << "format = 1"
                              << QString("a.").repeated(200'000) + "a = 1" << "too many dots";
        QTest::newRow("long") << "foxes" << "format = 1" << QString(1 << 20, '\n')
                              << "limit of 1 MB";
        QTest::newRow("action") << "huglife" << "\"REPLICATE\"" << "\"REPLICTE\""
                                << "Did you mean \"REPLICATE\"?";
        QTest::newRow("prey") << "huglife" << "ATTACK plip" << "ATTACK plop"
                              << "Did you mean \"plip\"?";
        QTest::newRow("age") << "huglife" << "energy>1" << "age>1" << "no age";
    }

    void invalidInputReportsErrorLocation()
    {
        QFETCH(const QString, ruleSetName);
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            parseRuleText(serializeBuiltinRules(ruleSetName).replace(from, to));
                        }),
                        message);
    }

    void speciesCountIsLimitedToEight()
    {
        RuleDocument document = serializeRules(*builtin::findRuleSet("foxes"));
        for (int speciesCount = 3; speciesCount < 8; ++speciesCount)
            addPresetSpecies(document);
        QCOMPARE(parseRuleText(formatRuleFile(document))->getLivingTypeIndices().size(), 8);
        addPresetSpecies(document);
        VERIFY_CONTAINS(captureErrorMessage([&] { parseRuleText(formatRuleFile(document)); }),
                        "at most 8 species");
    }

    void unreachableOrUnsafeRulesYieldWarnings()
    {
        QCOMPARE(collectWarnings(serializeBuiltinRules("foxes").replace("#X>5", "#X+#G>8")),
                 QStringList{"a.toml:19:15: Warning: this rule can nev"});
        QCOMPARE(collectWarnings(serializeBuiltinRules("foxes").replace("#X>5", "age>2")),
                 QStringList{"a.toml:21:15: Warning: this rule can nev"});
        QCOMPARE(
            collectWarnings(serializeBuiltinRules("wildlife").replace("#B==1 and", "#B==0 and"))
                .size(),
            1);
        QCOMPARE(collectWarnings(serializeBuiltinRules("huglife").replace(
                                     "#clorus>0 and random<0.5", "energy>1.5"))
                     .size(),
                 1);
        QCOMPARE(collectWarnings(serializeBuiltinRules("huglife").replace("#plip>0", "random<0.1")),
                 QStringList{"a.toml:37:36: Warning: this rule can fir"});
    }

    void reachableRuleYieldsNoWarning()
    {
        QVERIFY(rc::check([] {
            const RuleFile file("a.toml", formatRuleFile(*generateAutomatonRules()));
            const auto rules = std::static_pointer_cast<const AutomatonRuleSet>(
                file.buildRuleSet(builtin::findRuleSet));
            const auto transition =
                computeTransitionAt({rules, 12, 3, generateSeed()}, {generateInt(1, 3)});
            for (const RuleDiagnostic &warning : file.listWarnings(*rules))
                RC_ASSERT(
                    transition
                        ->listChanges({.ruleId = rules->getRuleId(warning.fieldPath.speciesIndex,
                                                                  warning.fieldPath.ruleIndex)},
                                      {})
                        .empty());
        }));
    }

    void everySpriteHasSvgResource()
    {
        const auto &fields = getRuleDialect(Engine::Automaton).makeSpeciesFields();
        const auto sprites =
            std::ranges::find(fields, FieldInfo::Type::Sprite, &FieldInfo::type)->choices;
        QVERIFY(sprites.size() > 8);
        for (const auto &sprite : sprites)
            QVERIFY2(QFile::exists(":/pictures/" + sprite.first + ".svg"),
                     qPrintable(sprite.first));
    }

    void format1FileLoads()
    {
        const auto rules = std::static_pointer_cast<const AutomatonRuleSet>(
            RuleFile::readFile(getSourcePath("tests/fixtures/format-1/rules.toml"))
                .buildRuleSet(builtin::findRuleSet));
        QVERIFY(
            rules->getOptions()
            == (AutomatonOptions{
                0b010'111'110, AutomatonOptions::BoundaryMode::Wrap, 2, {true, true, true, true}}));
        QCOMPARE(rules->getSpecies(0).birthAge, 1);
        QCOMPARE(rules->formatConclusion(0, 0), "The heron flies off.");
        QCOMPARE(formatGridText(
                     computeTransitionAt(makeConfigFromWorld(rules, "H~~~\n~~~~\n~~RR\n~~R~"), {1})
                         ->getCurrentState()),
                 "~~~~/~~~~/~~RR/~RRR");
    }
};

MEADOW_TEST(RuleFileTest)

} // namespace meadow::test

#include "rule_file_test.moc"
