#include "model/analysis/wording/finding_wording.h"
#include "model/builtin/builtin_registry.h"
#include "model/rule_file/rule_file.h"
#include "model/rule_file/rule_serializer.h"
#include "tests/support/generators.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <rapidcheck.h>

namespace meadow::test {

class DiagnosisTest : public QObject
{
    Q_OBJECT

    using Replacements = QList<std::pair<QString, QString>>;
    QList<RunParameters> m_runs{{10, 1, 765}, {12, 10, 42}, {20, 15, 7}, {30, 30, 1}};

    /// Returns true if `report.studentRules`, after a round trip through a rule file, reproduces
    /// every entry of `outputs`.
    static bool reproducesOutputs(const AnalysisReport &report, const QList<ProgramOutput> &outputs)
    {
        const auto rules =
            RuleFile({}, formatRuleFile(*report.studentRules)).buildRuleSet(builtin::findRuleSet);
        return std::ranges::all_of(outputs, [&](const ProgramOutput &output) {
            return generateOutputs(rules, {output.runParameters.value_or(RunParameters())})
                       .first()
                       .pastedText
                   == output.pastedText;
        });
    }

    static QString transposeTranscript(const QString &transcript)
    {
        QStringList cycleBlocks = transcript.trimmed().split("\n\n");
        for (QString &cycleBlock : cycleBlocks) {
            const QStringList lines = cycleBlock.split('\n');
            cycleBlock = lines.first();
            for (qsizetype column = 0; column + 1 < lines.size(); ++column) {
                cycleBlock += '\n';
                for (const QString &row : lines.mid(1))
                    cycleBlock += row.at(column);
            }
        }
        return cycleBlocks.join("\n\n");
    }

private slots:
    void singleMutationYieldsOneFinding_data()
    {
        QTest::addColumn<Replacements>("replacements");
        const auto addRow = [](const char *finding, const Replacements &replacements) {
            QTest::newRow(finding) << replacements;
        };
        addRow("Your foxes live 1 cycle too long", {{"age>=5", "age>5"}});
        addRow("Your foxes die 1 cycle too early, or are born too old",
               {{"share = 0.1", "share = 0.1\nbirth_age = 1"}});
        addRow("Your foxes are born one cycle too old",
               {{"share = 0.1", "share = 0.1\nbirth_age = 1\nstart_age = 0"}});
        addRow("Your foxes never die of old age", {{"age>=5", "#X>9"}});
        addRow(
            "equal numbers goes the wrong way: your program lets the rabbit die when there are more foxes than rabbits nearby (#X>#R)",
            {{"#X>=#R", "#X>#R"}});
        addRow(
            "A number is off: your program fills an empty square with a new rabbit when at least 7 squares of grass are nearby (#G>6)",
            {{"#G>4", "#G>6"}});
        addRow(
            "the wrong way round: your program keeps the grass alive when there are fewer squares of grass than rabbits nearby (#G<#R)",
            {{"#G>#R", "#G<#R"}});
        addRow(
            "on the wrong side: your program replaces the grass with a new rabbit when there are fewer than twice as many rabbits as squares of grass nearby (2*#G>#R)",
            {{"#G>2*#R", "2*#G>#R"}});
        addRow(
            "The wrong species is counted: your program lets the fox die when there is no grass nearby (#G<1)",
            {{"#R<1", "#G<1"}});
        addRow(
            "one part too many: your program lets the rabbit die when there are at least as many foxes as rabbits nearby and at least 1 fox is nearby (#X>=#R and #X>0)",
            {{"#X>=#R", "#X>0 and #X>=#R"}});
        addRow(
            "A rule is missing, or never takes effect: your program should let the fox die when at least 6 foxes are nearby (#X>5)",
            {{"#X>5", "#X>9"}});
        addRow("Two rules are in the wrong order", {{"#R>2", "#R>2 and #G<5"}});
        addRow("A cell counts itself", {{"count_self = false", "count_self = true"}});
        addRow("left out of the count: bottom right.", {{"\"eight\"", "'NW N NE W E SW S'"}});
        addRow("Your cells are updated in place", {{"together", "in place"}});
        addRow("From cycle 2 on", {{"\"together\"", "'in place'\nin_place_from = 2"}});
        addRow("Your edges come alive",
               {{"edges = \"empty\"", "edges = 'live'\nstart_edges_empty = true"}});
        addRow("wraps around", {{"edges = \"empty\"", "edges = 'wrap'"}});
        addRow("column-major", {{"", "start_order = 'columns'"}});
        addRow("spent on the edges", {{"", "start_draws_on_edges = true"}});
        addRow("drawn for each test", {{"", "start_draw_per_test = true"}});
        addRow("drawn with nextFloat", {{"", "start_draw = 'nextFloat'"}});
    }

    void singleMutationYieldsOneFinding()
    {
        QFETCH(const Replacements, replacements);
        const auto studentRules = makeMutantRules(replacements);
        const QList<ProgramOutput> outputs = generateOutputs(studentRules, m_runs);
        const AnalysisReport report = compareOutputs(outputs, nullptr);
        QCOMPARE(report.findings.size() == 1 ? "" : joinFindingTexts(report), "");
        VERIFY_CONTAINS(joinFindingTexts(report), QTest::currentDataTag());
        QVERIFY(report.isExplained && reproducesOutputs(report, outputs));
        QVERIFY(!formatFindingText(report.findings.first(), *report.reference).hints.isEmpty());

        const RunParameters counterexample = report.counterexample.value_or(RunParameters());
        QVERIFY(
            generateOutputs(studentRules, {counterexample}).first().pastedText
            != generateOutputs(builtin::findRuleSet("foxes"), {counterexample}).first().pastedText);
    }

    void randomMutantsAreDiagnosedWithoutFalsePositives()
    {
        int differingCount = 0;
        int provenCount = 0;
        QVERIFY(rc::check([&] {
            const auto reference = builtin::findRuleSet(
                QStringList{"foxes", "foxes", "foxes", "foxes-2022", "wildlife", "jungle"}.at(
                    generateInt(0, 5)));
            RuleDocument document = serializeRules(*reference);
            QStringList mutations;
            for (int remainingCount = generateInt(1, 3); remainingCount > 0; --remainingCount)
                mutations += applyRandomMutation(document);
            QList<RunParameters> runs;
            for (int remainingCount = generateInt(1, 4); remainingCount > 0; --remainingCount)
                runs += {generateInt(5, 24), generateInt(1, 16), generateSeed()};

            const QList<ProgramOutput> outputs = generateOutputs(
                RuleFile({}, formatRuleFile(document)).buildRuleSet(builtin::findRuleSet), runs);
            const AnalysisReport report = compareOutputs(outputs, reference);
            const bool isCorrect =
                std::ranges::equal(outputs, generateOutputs(reference, runs), {},
                                   &ProgramOutput::pastedText, &ProgramOutput::pastedText);
            RC_ASSERT(isCorrect == (report.verdict == AnalysisReport::Verdict::Match));
            RC_ASSERT(isCorrect == report.findings.isEmpty());
            const bool hasSeedFinding = joinFindingTexts(report).contains("seed");
            if (report.isExplained && !hasSeedFinding)
                RC_ASSERT(reproducesOutputs(report, outputs));
            differingCount += isCorrect ? 0 : 1;
            provenCount += !isCorrect && report.isExplained && !hasSeedFinding ? 1 : 0;
            if (!isCorrect && (!report.isExplained || hasSeedFinding))
                qInfo() << "Not proven:" << reference->getMetadata().name << mutations
                        << runs.first().toString();
        }));
        qInfo() << provenCount << "of" << differingCount << "proven";
        QVERIFY(differingCount > 100);
        QVERIFY(provenCount * 100 >= differingCount * 95);
    }

    void rootErrorsExcludePropagatedErrors()
    {
        const AnalysisReport report = compareOutputs(
            generateOutputs(makeMutantRules({{"age>=3", "age>3"}}), {{7, 8, 397983435}}), nullptr);
        QCOMPARE(report.rootErrorCount, 1);
        const RootError error = report.firstRootErrors.first();
        QVERIFY(error.location == (CellLocation{0, 4, {3, 4}}));
        QCOMPARE(error.reason, "R->. because not(#G<1) and not(#X>=#R) but age>=3");
    }

    void alternativeDiagnosisHasDistinguishingRun()
    {
        const auto studentRules = makeMutantRules({{"age>=3", "age>3"}});
        const AnalysisReport report =
            compareOutputs(generateOutputs(studentRules, {{7, 4, 397983435}}), nullptr);
        VERIFY_CONTAINS(joinFindingTexts(report), "at least 1 cycle too long");
        VERIFY_CONTAINS(
            formatFindingMessages(report.alternatives.value(0).differences, *report.reference)
                .join(' '),
            "never die of old age");
        const Finding &finding = report.findings.first();
        QCOMPARE(finding.id, FindingId::LifespanTooLongAtLeast);
        QCOMPARE(finding.arguments.getValue<QString>(Argument::Species), "rabbit");
        QCOMPARE(finding.arguments.getValue<qint64>(Argument::Expected), 3);
        QCOMPARE(finding.arguments.getValue<qint64>(Argument::Actual), 4);
        QCOMPARE(report.alternatives.first().differences.first().id, FindingId::LifespanMissing);
        const RunParameters run =
            report.alternatives.first().distinguishingRun.value_or(RunParameters());
        QVERIFY(
            generateOutputs(studentRules, {run}).first().pastedText
            != generateOutputs(makeMutantRules({{"age>=3", "#X>9"}}), {run}).first().pastedText);
    }

    void seedCycleAndTranspositionErrorsAreExplained()
    {
        const auto analyzeText = [](const QString &text, const RunParameters &run) {
            return compareOutputs({{"out", text, run}}, nullptr);
        };
        const auto generateOutput = [](const Replacements &replacements, const RunParameters &run) {
            return generateOutputs(makeMutantRules(replacements), {run}).first().pastedText;
        };
        const QString referenceText = generateOutput({}, {12, 10, 42});
        const QList<std::pair<AnalysisReport, QString>> reports{
            {analyzeText(generateOutput({{"#G>4", "#G>3"}}, {12, 10, 43}), {12, 10, 42}),
             "seed is ignored"},
            {analyzeText(referenceText, {12, 11, 42}),
             "has cycles 0 to 10, but this run has cycles 0 to 11"},
            {analyzeText(referenceText, {12, 9, 42}),
             "has cycles 0 to 10, but this run has cycles 0 to 9"},
            {analyzeText(referenceText.mid(referenceText.indexOf("Cycle = 1")), {12, 10, 42}),
             "has cycles 1 to 10"},
            {analyzeText(transposeTranscript(referenceText), {12, 10, 42}),
             "Rows and columns are swapped"},
            {analyzeText(
                 transposeTranscript(generateOutput({{"together", "in place"}}, {12, 10, 42})),
                 {12, 10, 42}),
             "printed transposed"}};
        for (const auto &[report, finding] : reports) {
            VERIFY_CONTAINS(joinFindingTexts(report), finding);
            QVERIFY2(report.isExplained && report.verdict == AnalysisReport::Verdict::Different,
                     qPrintable(finding));
        }
    }

    void missingCycleZeroIsNotReportedAsSeedError()
    {
        QList<ProgramOutput> outputs =
            generateOutputs(makeMutantRules({{"#G>4", "#G>3"}}), {{20, 15, 7}});
        QString &text = outputs.first().pastedText;
        text = text.mid(text.indexOf("Cycle = 1"));
        const AnalysisReport report = compareOutputs(outputs, nullptr);
        VERIFY_CONTAINS(joinFindingTexts(report), "(#G>=4), but should");
        VERIFY_CONTAINS(joinFindingTexts(report), "has cycles 1 to 15");
        QCOMPARE(report.findings.size(), 2);
        QVERIFY(report.isExplained);
    }

    void incorrectLastGridOnlyIsUnexplained()
    {
        QList<ProgramOutput> outputs =
            generateOutputs(makeMutantRules({{"together", "in place"}}), {{10, 5, 765}});
        QString &text = outputs.first().pastedText;
        text = text.mid(text.indexOf("Cycle = 5"));
        const AnalysisReport report = compareOutputs(outputs, nullptr);
        VERIFY_CONTAINS(joinFindingTexts(report), "Cycle 5 differs from the reference's");
        QVERIFY(!report.isExplained && report.summary.isEmpty());
    }

    void columnMajorUpdateIsReported()
    {
        QList<ProgramOutput> outputs = generateOutputs(
            makeMutantRules({{"together", "in place"}, {"", "start_order = 'columns'"}}),
            {{12, 10, 42}});
        outputs.first().pastedText = transposeTranscript(outputs.first().pastedText);
        VERIFY_CONTAINS(joinFindingTexts(compareOutputs(outputs, nullptr)), "column by column");
    }

    void wrongInitialFractionsAreNotReportedAsSeedError()
    {
        const AnalysisReport report = compareOutputs(
            generateOutputs(makeMutantRules({{"share = 0.1", "share = 0.25"}}), {{20, 2, 7}}),
            nullptr);
        VERIFY_CONTAINS(joinFindingTexts(report), "comes from the right seed");
        QVERIFY(!report.isExplained);
    }

    void repeatedGridIsNotReportedAsRuleError()
    {
        QStringList cycleBlocks = generateOutputs(builtin::findRuleSet("foxes"), {{20, 9, 7}})
                                      .first()
                                      .pastedText.trimmed()
                                      .split("\n\n");
        cycleBlocks.prepend(cycleBlocks.first());
        for (int cycle = 0; cycle < cycleBlocks.size(); ++cycle)
            cycleBlocks[cycle].replace(0, cycleBlocks[cycle].indexOf('\n'),
                                       QString("Cycle = %1").arg(cycle));
        const AnalysisReport report =
            compareOutputs({{"out", cycleBlocks.join("\n\n"), RunParameters{20, 10, 7}}}, nullptr);
        VERIFY_CONTAINS(joinFindingTexts(report), "prints the same grid as the one before it");
        QCOMPARE(report.findings.size(), 1);
    }

    void wrongSeedIsAlwaysDetected()
    {
        for (int seed = 1; seed <= 40; ++seed) {
            QList<ProgramOutput> outputs =
                generateOutputs(builtin::findRuleSet("foxes"), {{8 + seed % 8, 1, seed * 7919}});
            outputs.first().runParameters = RunParameters{8 + seed % 8, 1, 42};
            VERIFY_CONTAINS(joinFindingTexts(compareOutputs(outputs, nullptr)), "seed is ignored");
        }
    }

    void unexplainedMismatchIsReported()
    {
        QList<ProgramOutput> outputs =
            generateOutputs(makeMutantRules({{"#G>4", "#G>2"}}), {{30, 10, 1}});
        QString &text = outputs.first().pastedText;
        text.replace(text.lastIndexOf('R'), 1, 'X');
        const AnalysisReport report = compareOutputs(outputs, nullptr);
        QVERIFY(!report.isExplained);
        VERIFY_CONTAINS(
            joinFindingTexts(report),
            "(#G>2), but should do so when at least 5 squares of grass are nearby (#G>4)");
        VERIFY_CONTAINS(joinFindingTexts(report), "not proven");
        VERIFY_CONTAINS(joinFindingTexts(report), "with a new fox in 1 of");
        VERIFY_CONTAINS(report.summary, "1 of its 7,840 steps");
    }

    void randomNoiseYieldsNoLogicFindings()
    {
        QList<ProgramOutput> outputs =
            generateOutputs(builtin::findRuleSet("foxes"), {{20, 10, 1}});
        JavaRandom random(1);
        QString &text = outputs.first().pastedText;
        for (qsizetype index = text.indexOf("Cycle = 1"); index < text.size(); ++index)
            text[index] = QString("XRG").contains(text[index])
                              ? QString("XRG").at(random.nextInt(3))
                              : text[index];
        const AnalysisReport report = compareOutputs(outputs, nullptr);
        QVERIFY(!report.isExplained);
        QCOMPARE(std::ranges::count(report.findings, Finding::Type::Logic, &Finding::type), 0);
    }

    void matchingReportListsUntestedRules()
    {
        QCOMPARE(
            compareOutputs(generateOutputs(builtin::findRuleSet("foxes"), {{20, 15, 7}}), nullptr)
                .untestedRules,
            (QStringList{"fox: #X>5", "rabbit: age>=3"}));
        QCOMPARE(
            compareOutputs(generateOutputs(builtin::findRuleSet("foxes"), {{30, 30, 1}}), nullptr)
                .untestedRules,
            QStringList());
    }
};

MEADOW_TEST(DiagnosisTest)

} // namespace meadow::test

#include "diagnosis_test.moc"
