#include "model/builtin/builtin_registry.h"
#include "tests/support/generators.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

#include <rapidcheck.h>

namespace meadow::test {

/// Tests printed ages, outputs with only the first and last grids, and non-square grids.
class AlignmentTest : public QObject
{
    Q_OBJECT

    using Verdict = AnalysisReport::Verdict;

    static QString exportWithAges(const RunConfig &config)
    {
        return exportRunText(config, TextExporter::Format::Transcript, true);
    }

    /// Returns the grid of `cycle` in `transcript`, without its header.
    static QString extractGrid(const QString &transcript, int cycle)
    {
        return transcript.split("\n\n").at(cycle).section('\n', 1).trimmed() + '\n';
    }

    static QString makeSession(const QString &transcript, int lastCycle)
    {
        return "Trial 1: 2\nFile name: public1-3x3.txt\nEnter the number of cycles: 5\n\nInitial plain:\n\n"
               + extractGrid(transcript, 0) + "\nFinal plain:\n\n"
               + extractGrid(transcript, lastCycle) + "\nTrial 2: 3\n";
    }

    std::shared_ptr<const RuleSet> m_wildlifeRules = builtin::findRuleSet("wildlife");

private slots:
    void correctSessionHasNoFalsePositives()
    {
        QVERIFY(rc::check([this] {
            const RunConfig config{m_wildlifeRules, generateInt(3, 12), generateInt(0, 9),
                                   generateSeed()};
            ProgramOutput session{"session.txt",
                                  makeSession(exportWithAges(config), config.cycleCount)};
            const AnalysisReport noOptionsReport = compareOutputs({session}, m_wildlifeRules);
            RC_ASSERT(noOptionsReport.verdict == Verdict::Match
                      || (config.cycleCount != 1 && noOptionsReport.isInconclusive()
                          && noOptionsReport.findings.size() == 1
                          && joinFindingTexts(noOptionsReport).contains("--cycles")));
            session.cycleCount = config.cycleCount;
            session.initialState =
                std::make_shared<InitialState>(config.makeInitialState()->toInitialState());
            RC_ASSERT(joinFindingTexts(compareOutputs({session}, m_wildlifeRules)).toStdString()
                      == "");
        }));
    }

    void lastGridIsComparedWithReference()
    {
        const RunConfig config{m_wildlifeRules, 10, 5, 1};
        const QString transcript = exportWithAges(config);
        const auto compareGrid = [&](const QString &grid) {
            return compareOutputs({{.pastedText = grid,
                                    .initialState = std::make_shared<InitialState>(
                                        config.makeInitialState()->toInitialState()),
                                    .cycleCount = 5}},
                                  m_wildlifeRules);
        };
        QCOMPARE(compareGrid(extractGrid(transcript, 5)).verdict, Verdict::Match);
        VERIFY_CONTAINS(joinFindingTexts(compareGrid(extractGrid(transcript, 4))),
                        "Cycle 5 differs from the reference's");
        VERIFY_CONTAINS(
            joinFindingTexts(compareGrid(extractGrid(transcript, 5).replace("R0", "R1"))),
            "has the age 1, and should have 0");
        VERIFY_CONTAINS(joinFindingTexts(compareGrid(extractGrid(transcript, 1) + '\n'
                                                     + extractGrid(transcript, 5))),
                        "first grid is not the given world");
    }

    void lastGridNeedsBothWorldAndCycleCount()
    {
        const RunConfig config{m_wildlifeRules, 10, 5, 1};
        const QString lastGrid = exportWithAges(config).section("\n\n", 5);
        QVERIFY(compareOutputs({{.pastedText = lastGrid, .cycleCount = 5}}, m_wildlifeRules)
                    .isInconclusive());
        QVERIFY(compareOutputs({{.pastedText = lastGrid,
                                 .initialState = std::make_shared<InitialState>(
                                     config.makeInitialState()->toInitialState())}},
                               m_wildlifeRules)
                    .isInconclusive());
    }

    void singleStepMutationIsDiagnosed()
    {
        const QString session = makeSession(
            exportWithAges({makeMutantRules({{"#G>0", "#G>1"}}, "wildlife"), 30, 1, 1}), 1);
        VERIFY_CONTAINS(joinFindingTexts(compareOutputs({{"a.txt", session}}, m_wildlifeRules)),
                        "should do so when there is some grass nearby (#G>0)");
        QVERIFY(compareOutputs({{"a.txt", session + session}}, m_wildlifeRules).isInconclusive());
    }

    void printedAgesAreReadAndChecked()
    {
        const QString transcript = exportWithAges({m_wildlifeRules, 10, 6, 1});
        QCOMPARE(compareOutputs({{"10_6_1.txt", transcript}}, m_wildlifeRules).verdict,
                 Verdict::Match);
        // Starts at cycle 3, so that the first grid has ages above 0.
        const QString midRunTranscript = "Cycle = 0\n" + extractGrid(transcript, 3)
                                         + "\nCycle = 1\n" + extractGrid(transcript, 4);
        QCOMPARE(compareOutputs({{"a.txt", midRunTranscript}}, m_wildlifeRules).verdict,
                 Verdict::Match);

        const QString constantAgesTranscript = exportWithAges({m_wildlifeRules, 10, 1, 1})
                                                   .replace(QRegularExpression("(?<=[BFR])1"), "0");
        const AnalysisReport report =
            compareOutputs({{"10_1_1.txt", constantAgesTranscript}}, m_wildlifeRules);
        VERIFY_CONTAINS(joinFindingTexts(report), "keep their age");
        QCOMPARE(report.findings.first().count,
                 exportWithAges({m_wildlifeRules, 10, 1, 1}).count(QRegularExpression("[BFR]1")));
        QVERIFY(!report.isExplained);

        // The foxes handout prints no ages, so correct ages are a format error under those rules.
        const auto foxesRuleSet = builtin::findRuleSet("foxes");
        QCOMPARE(
            compareOutputs({{"10_6_1.txt", exportWithAges({foxesRuleSet, 10, 6, 1})}}, foxesRuleSet)
                .verdict,
            Verdict::Format);
    }

    void nonSquareGridsGetOneMessage()
    {
        for (const char *text :
             {"....\n.GG.\n....\n\n....\n.GG.\n....\n",
              "Cycle = 0\n...\n.G.\n.G.\n...\n\nCycle = 1\n...\n.G.\n.G.\n...\n"}) {
            const AnalysisReport report = compareOutputs({{"a.txt", text}}, nullptr);
            VERIFY_CONTAINS(joinFindingTexts(report), "not square");
            QCOMPARE(report.findings.size(), 1);
        }
    }

    void invisibleCellCharacterIsEscaped()
    {
        const QString transcript =
            exportRunText({builtin::findRuleSet("foxes"), 8, 2, 1})
                .replace("\n........\n\nCycle = 2", "\n\u00A0.......\n\nCycle = 2");
        QCOMPARE(joinFindingTexts(compareOutputs({{"8_2_1.txt", transcript}}, nullptr)),
                 "The output has \"<U+00A0>\" where the handout has \".\".");
    }

    void summaryIsEmptyIfNoCellsWereChecked()
    {
        const AnalysisReport report = compareOutputs(
            {{"a.txt", exportRunText({builtin::findRuleSet("foxes"), 8, 0, 1})}}, nullptr);
        QCOMPARE(report.verdict, Verdict::Failed);
        QCOMPARE(report.summary, "");
    }
};

MEADOW_TEST(AlignmentTest)

} // namespace meadow::test

#include "alignment_test.moc"
