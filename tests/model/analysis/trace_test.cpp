#include "model/analysis/trace/likelihood_ratio.h"
#include "model/analysis/wording/report_wording.h"
#include "model/builtin/builtin_registry.h"
#include "tests/support/generators.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <rapidcheck.h>

namespace meadow::test {

class TraceTest : public QObject
{
    Q_OBJECT

    using Replacements = QList<std::pair<QString, QString>>;

    static QString generateTrace(const std::shared_ptr<const RuleSet> &rules, qint64 seed = 1,
                                 int size = 20)
    {
        Densities densities;
        for (const int typeIndex : rules->getLivingTypeIndices())
            densities.insert(rules->getCellTypes().at(typeIndex).symbol,
                             QList{0.4, 0.2, 0.02, 0.05}.at(typeIndex));
        return exportRunText({rules, size, 40, seed, nullptr, densities},
                             TextExporter::Format::Trace);
    }

    static AnalysisReport analyzeTrace(const QString &trace, const QString &ruleSetName = "huglife")
    {
        return compareOutputs({{"a.trace", trace}}, builtin::findRuleSet(ruleSetName));
    }

private slots:
    void correctTraceHasNoFindings()
    {
        QVERIFY(rc::check([] {
            const QString name =
                QStringList{"huglife", "huglife-lab6", "huglife-2019", "huglife-lurkers"}.at(
                    generateInt(0, 3));
            RC_ASSERT(
                joinFindingTexts(analyzeTrace(generateTrace(builtin::findRuleSet(name),
                                                            generateSeed(), generateInt(6, 10)),
                                              name))
                    .toStdString()
                == "");
        }));
    }

    void singleMutationYieldsOneFinding_data()
    {
        QTest::addColumn<Replacements>("replacements");
        const auto addRow = [](const char *finding, const Replacements &replacements) {
            QTest::newRow(finding) << replacements;
        };
        addRow("A Plip's move costs 0.25, but by the rules it costs 0.15", {{"-0.15", "-0.25"}});
        addRow("A Plip's energy goes above 2", {{"most_energy = 2", ""}});
        addRow("stops at 0, so it never starves",
               {{"stay_energy = -0.01", "stay_energy = -0.01\nleast_energy = 0"}});
        addRow("A Clorus's attack gains",
               {{"stay_energy = -0.01", "stay_energy = -0.01\nprey_share = 0.5"}});
        addRow("leaves a Clorus at",
               {{"stay_energy = -0.01", "stay_energy = -0.01\nchild_share = 0.25"}});
        addRow("A Clorus's colour is wrong", {{"#2200E7", "#2200E9"}});
        addRow("With no empty square around it, your Clorus attacks; it should stay.",
               {{"\"#empty<1\", then = \"STAY\", says = \"The clorus",
                 "'#empty+#plip<1', then = 'STAY', says = \""}});
        addRow("should happen 50% of the times", {{"random<0.5", "random<0.1"}});
        addRow("directions of a Clorus's MOVE are not random",
               {{"\"else\", then = \"MOVE\"", "'else', then = 'MOVE first'"}});
    }

    void singleMutationYieldsOneFinding()
    {
        QFETCH(const Replacements, replacements);
        const AnalysisReport report =
            analyzeTrace(generateTrace(makeMutantRules(replacements, "huglife"), 1, 40));
        QCOMPARE(report.findings.size() == 1 ? "" : joinFindingTexts(report), "");
        VERIFY_CONTAINS(joinFindingTexts(report), QTest::currentDataTag());
        QVERIFY(report.findings.first().example.has_value());
    }

    void childClassMismatchIsReported()
    {
        const auto makeReplicationTrace = [](const QString &childRecord) {
            return ("1 Clorus clorus 3 3 empty empty empty empty 1.5 REPLICATE TOP 1.5 0.75 0.75 34,0,231\n"
                    "2 "
                    + childRecord + '\n')
                .repeated(3);
        };
        VERIFY_CONTAINS(
            joinFindingTexts(analyzeTrace(makeReplicationTrace(
                "Plip plip 3 4 plip clorus plip plip 0.75 STAY - 0.75 0.95 - 99,154,76"))),
            "A Clorus's replicate returns a Plip");
        QCOMPARE(joinFindingTexts(analyzeTrace(makeReplicationTrace(
                     "Clorus clorus 3 4 plip clorus plip plip 0.75 STAY - 0.75 0.74 - 34,0,231"))),
                 "");
    }

    void energyFindingHasIdAndArguments()
    {
        const AnalysisReport report = analyzeTrace(
            "1 Clorus clorus 3 3 empty empty empty empty 0.5 MOVE TOP 0.5 0.2 - 34,0,231\n");
        QCOMPARE(report.findings.size(), 1);
        const Finding &finding = report.findings.first();
        QCOMPARE(finding.id, FindingId::EnergyDelta);
        QCOMPARE(finding.arguments.getValue<QString>(Argument::Species), "clorus");
        QCOMPARE(finding.arguments.getValue<QString>(Argument::Action), "MOVE");
        QCOMPARE(finding.arguments.getValue<double>(Argument::Expected), 0.47);
        QCOMPARE(finding.arguments.getValue<double>(Argument::Actual), 0.2);
    }

    void causeIsReportedOnlyIfAllTicsMatch()
    {
        const QString truncatedColorRecord =
            "1 Plip plip 3 3 plip plip plip plip 1.0 STAY - 1.0 1.2 - 99,159,76\n";
        const QString wrongColorRecord =
            "1 Plip plip 5 5 plip plip plip plip 0.6 STAY - 0.6 0.8 - 99,159,76\n";
        VERIFY_CONTAINS(joinFindingTexts(analyzeTrace(truncatedColorRecord + truncatedColorRecord)),
                        "cut to a whole number");
        VERIFY_CONTAINS(joinFindingTexts(analyzeTrace(truncatedColorRecord + wrongColorRecord)),
                        "colour is wrong: at energy 1.2");
    }

    void singleTicGetsExpectedFinding_data()
    {
        QTest::addColumn<QString>("finding");
        QTest::newRow(
            "1 Plip plip 3 3 empty empty empty empty 1.0 REPLICATE TOP 1.0 0.5 0.5 99,111,76")
            << "";
        QTest::newRow(
            "1 Plip plip 3 3 empty empty empty empty 0.5 STAY - 0.5 0.7000005 - 99,131,76")
            << "";
        QTest::newRow("1 Plip plip 3 3 plip plip plip plip 1.0 STAY - 1.0 1.2 - 99,178,7") << "";
        QTest::newRow("1 Plip plip 3 3 plip plip plip plip NaN STAY - NaN NaN - 99,0,76")
            << "not a number";
        QTest::newRow(
            "1 Clorous clorus 3 3 empty empty empty empty 0.5 MOVE TOP 0.5 0.2 - 34,0,231")
            << "move costs 0.3";
        QTest::newRow("1 Plip plip 3 3 clorus empty empty empty 0.1 MOVE LEFT 0.1 -0.05 - 0,0,0")
            << "";
        QTest::newRow("1 Plip plip 3 3 empty empty empty empty 0.5 STAY - 0.5 0.70001 - 99,130,76")
            << "stay gains 0.20001";
        QTest::newRow(
            "1 Plip plip 3 3 empty empty empty empty 1.5 REPLICATE TOP 1.5 0.75 SAME 99,135,76")
            << "returns the parent";
        QTest::newRow("1 Plip plip 3 3 empty empty empty empty 0.5 STAY - 0.7 0.9 - 99,149,76")
            << "inside chooseAction";
        QTest::newRow("1 Plip plip 3 3 empty empty empty empty 0.5 STAY - 0.5 0.7 - 99,63,76")
            << "cut to a whole number";
        QTest::newRow("1 Plip Plip 3 3 empty empty empty empty 0.5 STAY - 0.5 0.7 - 99,130,76")
            << "name is \"Plip\"";
        QTest::newRow("1 Plip plip 3 3 empty empty empty empty 0.5 DIE - 0.5 0.5 - 99,111,76")
            << "your Plip dies; it should stay.";
        QTest::newRow(
            "1 Clorus clorus 3 3 empty empty empty empty 1.0 REPLICATE TOP 1.0 0.5 0.5 34,0,231")
            << "At exactly 1 energy your Clorus replicates; it should need more than 1.";
        QTest::newRow(
            "1 Clorus clorus 3 3 plip clorus empty empty 1.0 ATTACK BOTTOM 1.0 2.0 1.0 34,0,231")
            << "wrong square";
        QTest::newRow(
            "1 SampleCreature samplecreature 3 3 empty empty empty empty 1.0 DIE - 1.0 1.0 - 0,0,0")
            << "no tic here";
    }

    void singleTicGetsExpectedFinding()
    {
        QFETCH(const QString, finding);
        const AnalysisReport report = analyzeTrace(QTest::currentDataTag());
        VERIFY_CONTAINS(joinFindingTexts(report), finding);
        QCOMPARE(report.findings.size(), finding.isEmpty() ? 0 : 1);
    }

    void wrongNameIsReportedOnceAndResolved()
    {
        const QString trace = generateTrace(builtin::findRuleSet("huglife"));
        for (const char *name : {" Clorus ", " plip "}) {
            const AnalysisReport report =
                analyzeTrace(QString(trace).replace(" clorus ", name).replace(" clorus ", name));
            QCOMPARE(report.findings.size(), 1);
            QCOMPARE(report.findings.first().count, 1);
            QCOMPARE(report.warnings.filter("could not be judged").size(),
                     name == QString(" plip ") ? 1 : 0);
        }
    }

    void unspecifiedEditionReportsClosestMatch()
    {
        for (const char *edition : {"huglife", "huglife-lab6", "huglife-2019"}) {
            // Adds a tic with energy near 0, where huglife-lab6 and huglife-2019 differ; a Plip
            // rarely has such low energy.
            const QString fleeRecord =
                QString(
                    "41 Plip plip 3 3 clorus empty empty empty 0.1 MOVE LEFT 0.1 %1 - 99,63,76\n")
                    .arg(QString(edition).endsWith("2019") ? 0 : -0.05);
            const AnalysisReport report = compareOutputs(
                {{"a.trace", generateTrace(builtin::findRuleSet(edition)) + fleeRecord}}, nullptr);
            QCOMPARE(report.verdict, AnalysisReport::Verdict::Match);
            QCOMPARE(report.reference->getMetadata().name, edition);
            VERIFY_CONTAINS(formatVerdict(report), QString("was used: %1. In it,").arg(edition));
        }
    }

    void probabilityIsTestedPerNeighborhoodClass()
    {
        // The mutant's flee probabilities, 0.95 and 0.42, average to the reference probability of
        // 0.5.
        const QString rule = "{ when = \"#clorus>0 and random<0.5\"";
        const auto rules = makeMutantRules(
            {{rule,
              "{ when = '#clorus>1 and random<0.95', then = 'MOVE' }, { when = '#clorus==1 and random<0.42'"}},
            "huglife");
        VERIFY_CONTAINS(joinFindingTexts(analyzeTrace(generateTrace(rules, 1, 60))),
                        "exactly 2 cloruses");
    }

    void mismatchReportsMatchingEdition()
    {
        VERIFY_CONTAINS(
            analyzeTrace(generateTrace(builtin::findRuleSet("huglife-2019"))).warnings.join(' '),
            "\"huglife-2019\", another edition of the assignment, this would match");
    }

    void exceptionOrMalformedLinePreventsMatch()
    {
        const QString trace = generateTrace(builtin::findRuleSet("huglife"), 1, 6);
        QCOMPARE(analyzeTrace(trace + "! java.lang.NullPointerException").verdict,
                 AnalysisReport::Verdict::Failed);
        QCOMPARE(analyzeTrace(QString(trace).replace("\n3 ", "\n3 ? ")).verdict,
                 AnalysisReport::Verdict::Format);
        QCOMPARE(analyzeTrace("My trace\r\n" + trace + "1 Plip pl").verdict,
                 AnalysisReport::Verdict::Match);
    }

    void sequentialTestBoundsFalsePositiveRate()
    {
        JavaRandom random(1);
        int falsePositiveCount = 0;
        for (int trialIndex = 0; trialIndex < 2000; ++trialIndex) {
            SequentialLikelihoodRatioTest test;
            for (int sampleIndex = 0; sampleIndex < 200 && !test.rejectsNullHypothesis(0.02);
                 ++sampleIndex)
                test.recordOutcome(0, {0.5, 0.5}, random.nextDouble() < 0.5 ? 1 : 0);
            falsePositiveCount += test.rejectsNullHypothesis(0.02) ? 1 : 0;
        }
        QVERIFY2(falsePositiveCount > 0 && falsePositiveCount <= 40,
                 qPrintable(QString::number(falsePositiveCount)));
    }
};

MEADOW_TEST(TraceTest)

} // namespace meadow::test

#include "trace_test.moc"
