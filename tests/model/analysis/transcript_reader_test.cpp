#include "model/analysis/wording/report_wording.h"
#include "model/builtin/builtin_registry.h"
#include "model/session/comparison_session.h"
#include "tests/support/generators.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <QSignalSpy>

#include <rapidcheck.h>

namespace meadow::test {

/// Tests the verdicts for transcripts with correct cells and varied formatting.
class TranscriptReaderTest : public QObject
{
    Q_OBJECT

    RunParameters m_run{5, 3, 12349893};
    RunConfig m_config{builtin::findRuleSet("foxes"), 5, 3, 12349893};

    static QString getVerdictName(const AnalysisReport &report)
    {
        return QStringList{"match", "format", "different", "failed"}.at(
            static_cast<int>(report.verdict));
    }

    static QString replaceEdgeSymbols(QString text, QChar edgeSymbol)
    {
        return text
            .replace(QRegularExpression("(?m)(?<=\\d\n)\\.{5}$|^\\.{5}(?=\n(\n|\\z))"),
                     QString(5, edgeSymbol))
            .replace(QRegularExpression("(?m)^\\.|\\.$"), edgeSymbol);
    }

private slots:
    void transcriptVariantGetsExpectedVerdict_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("expectedFinding");
        const QString referenceText = exportRunText(m_config);
        const auto replaceInReference = [&](const QString &from, const QString &to) {
            return QString(referenceText).replace(from, to);
        };
        const QString stackTrace =
            "Exception in thread \"main\" java.lang.NullPointerException\n\tat Fox.next(Fox.java:9)\n";

        QTest::newRow("annotated")
            << exportRunText(m_config, TextExporter::Format::Annotated) << "match" << "";
        QTest::newRow("trailing space") << replaceInReference("\n", " \t\r\n") + "\n\n"
                                        << "match" << "";
        QTest::newRow("banner") << "C:\\> java Simulation 5 3 12349893\n.....\n\n" + referenceText
                                       + "Process finished with exit code 0\n"
                                << "match" << "";
        QTest::newRow("prompt on the last row")
            << referenceText.trimmed() + "ada@lab:~/hw1$ " << "match" << "";
        QTest::newRow("begins within a grid")
            << referenceText.mid(referenceText.indexOf("Cycle = 1") - 13) << "different"
            << "has cycles 1 to 3";
        QTest::newRow("lower case")
            << replaceInReference("X", "x") << "format" << "\"x\" where the handout has \"X\"";
        QTest::newRow("underscores")
            << replaceInReference(".", "_") << "format" << "\"_\" where the handout has \".\"";
        QTest::newRow("other letters") << replaceInReference("X", "W").replace('R', 'B') << "format"
                                       << "\"B\" where the handout has \"R\"";
        QTest::newRow("ages") << exportRunText(m_config, TextExporter::Format::Transcript, true)
                              << "format" << "set apart";
        QTest::newRow("indented") << replaceInReference("\n.", "\n\t.") << "format" << "\"⇥.....\"";
        QTest::newRow("invisible") << replaceInReference("Cycle = ", "Cycle\u00A0= ") << "format"
                                   << "\"Cycle<U+00A0>=·0\"";
        QTest::newRow("colours") << replaceInReference("G", "\x1b[32mG\x1b[0m") << "format"
                                 << "colour codes";
        QTest::newRow("own headers") << replaceInReference("Cycle = ", "-- The world at ")
                                     << "format" << "should be \"Cycle·=·0\"";
        QTest::newRow("no headers")
            << QString(referenceText).remove(QRegularExpression("Cycle.*\n")) << "format"
            << "A header is missing";
        QTest::newRow("from 1") << replaceInReference("= 3", "= 4")
                                       .replace("= 2", "= 3")
                                       .replace("= 1", "= 2")
                                       .replace("= 0", "= 1")
                                << "format" << "number 1";
        QTest::newRow("1 joined on") << QString(referenceText)
                                            .replace(QRegularExpression("(= \\d)\n"), "\\1_1\n")
                                            .remove('_')
                                     << "format" << "joined on as text";
        QTest::newRow("1 joined on in the loop")
            << replaceInReference("= 1", "= 01").replace("= 2", "= 11").replace("= 3", "= 21")
            << "format"
            << "joined on as text";
        QTest::newRow("spaces") << replaceInReference(".", " ") << "format"
                                << "a space where the handout has \".\"";
        QTest::newRow("spaces, trimmed")
            << replaceInReference(".", " ").remove(QRegularExpression("(?m) +$")).trimmed()
            << "format"
            << "a space where";
        QTest::newRow("marked edges") << replaceEdgeSymbols(referenceText, '#') << "format"
                                      << "\"#\" where the handout has \".\"";
        QTest::newRow("unset edges")
            << replaceEdgeSymbols(referenceText, QChar()) << "format" << "\"<U+0000>\" where";
        QTest::newRow("letters added up") << replaceInReference(".", "78")
                                                 .replace('X', "120")
                                                 .replace('R', "114")
                                                 .replace('G', "103")
                                          << "failed" << "here stands \"7878787878\"";
        QTest::newRow("arrays")
            << QString(referenceText).replace(QRegularExpression("(?m)^.{5}$"), "[C@1b6d3586")
            << "failed" << "here stands \"[C@1b6d3586\"";
        QTest::newRow("rules") << replaceInReference("\n\n", "\n-----\n\n") << "format"
                               << "Other text";
        QTest::newRow("double-spaced")
            << replaceInReference("\n", "\n\n") << "format" << "too many";
        QTest::newRow("no edges") << replaceInReference(".....\n", "")
                                         .replace(QRegularExpression("(?m)^\\.(...)\\.$"), "\\1")
                                  << "format" << "edges are not printed";
        QTest::newRow("printed as lists")
            << QString(referenceText)
                   .replace(QRegularExpression("(?m)^(.)(.)(.)(.)(.)$"), R"([\1, \2, \3, \4, \5])")
            << "format" << "set apart";
        QTest::newRow("headers below")
            << QString(referenceText)
                   .replace(QRegularExpression("(Cycle.*\n)((.+\n){5})"), R"(\2\1)")
            << "format" << "stands below its grid";
        QTest::newRow("headers with no line end")
            << QString(referenceText).replace(QRegularExpression("(\\d)\n"), "\\1") << "format"
            << "\"Cycle·=·0.....\" should be";
        QTest::newRow("swapped arguments")
            << exportRunText({m_config.rules, 3, 5, 12349893}) << "different" << "are swapped";
        QTest::newRow("cut in a row")
            << referenceText.chopped(9) << "different" << "stops in the middle";
        QTest::newRow("cut after a header")
            << referenceText.chopped(30) << "different" << "stops in the middle";
        QTest::newRow("ragged") << replaceInReference(".G...\n", ".G..\n") << "different"
                                << "This row has 4 squares";
        QTest::newRow("extra row") << referenceText + ".....\n" << "different" << "more rows";
        QTest::newRow("cycle left out")
            << referenceText.left(referenceText.indexOf("Cycle = 1"))
                   + referenceText.mid(referenceText.indexOf("Cycle = 2"))
            << "different" << "Cycle 2 follows cycle 0";
        QTest::newRow("twice") << referenceText + '\n' + referenceText << "different"
                               << "start over";
        QTest::newRow("strange cell") << replaceInReference(".G...\n", ".G?..\n") << "different"
                                      << "\"?\" stands for nothing";
        QTest::newRow("other size")
            << exportRunText({m_config.rules, 6, 3, 1}) << "different" << "has size 6";
        QTest::newRow("crash at the end")
            << referenceText + stackTrace << "failed" << "NullPointerException";
        QTest::newRow("crash first") << stackTrace + referenceText << "failed" << "crashed";
        QTest::newRow("crash in a row")
            << referenceText.chopped(9) + stackTrace << "failed" << "crashed";
        QTest::newRow("empty") << "" << "failed" << "no complete grid";
        QTest::newRow("prose")
            << "Error: Could not find or load main class Simulation\nhello\nworld\n"
            << "failed" << "no complete grid";
        QTest::newRow("a row but no width")
            << "Cycle = 0\nabc\nabc\nabc\nabc\nabc\n..\nCycle = 1\n"
            << "failed" << "no complete grid in this output. Below a header";
        QTest::newRow("headers only") << "Cycle = 0\n\nCycle = 1\n"
                                      << "failed" << "no complete grid";
    }

    void transcriptVariantGetsExpectedVerdict()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expectedFinding);
        const AnalysisReport report = compareOutputs({{"out.txt", text, m_run}}, nullptr);
        VERIFY_CONTAINS(joinFindingTexts(report), expectedFinding);
        QTEST(getVerdictName(report), "verdict");
        QCOMPARE(report.rootErrorCount, 0);
    }

    void wrongCellBeforeCrashIsReported()
    {
        const AnalysisReport report =
            compareOutputs({{"out.txt",
                             exportRunText(m_config).chopped(12).replace("..GG.", "..G..")
                                 + "Traceback (most recent call last):",
                             m_run}},
                           nullptr);
        QCOMPARE(getVerdictName(report), "failed");
        QVERIFY(report.firstRootErrors.value(0).location == (CellLocation{0, 3, {2, 3}}));
    }

    void swappedFileNamesAreFormatErrorOnly()
    {
        const AnalysisReport report =
            compareOutputs({{"9_4_1.txt", exportRunText({m_config.rules, 12, 5, 2})},
                            {"12_5_2.txt", exportRunText({m_config.rules, 9, 4, 1})}},
                           nullptr);
        QCOMPARE(getVerdictName(report), "format");
        QCOMPARE(joinFindingTexts(report), "9_4_1.txt and 12_5_2.txt have each other's names.");
    }

    void zeroPaddedHeadersKeepCycleNumbers()
    {
        QString text = exportRunText({m_config.rules, 9, 22, 1});
        text.replace(QRegularExpression("= (\\d)\n"), "= 0\\1\n");
        const AnalysisReport report = compareOutputs({{"9_22_1.txt", text}}, nullptr);
        QCOMPARE(getVerdictName(report), "format");
        QCOMPARE(report.findings.size(), 1);
    }

    void spaceCellsAreAnalyzedLikeDots()
    {
        QVERIFY(rc::check([this] {
            const RunParameters run{generateInt(6, 14), generateInt(1, 6), generateSeed()};
            QString text = exportRunText({m_config.rules, run.size, run.cycleCount, run.seed});
            if (generateInt(0, 1) == 1)
                text[text.size() - qsizetype{2} * run.size] = u'X';
            const auto declaredRun = generateInt(0, 1) == 1 ? std::optional(run) : std::nullopt;
            const AnalysisReport dotsReport =
                compareOutputs({{"out.txt", text, declaredRun}}, nullptr);
            const AnalysisReport spacesReport =
                compareOutputs({{"out.txt", text.replace('.', ' '), declaredRun}}, nullptr);
            RC_ASSERT(spacesReport.rootErrorCount == dotsReport.rootErrorCount);
            RC_ASSERT(spacesReport.verdict
                      == std::max(dotsReport.verdict, AnalysisReport::Verdict::Format));
        }));
    }

    void oneCellPerLineIsReported()
    {
        QString text = exportRunText({m_config.rules, 9, 4, 1});
        text.replace(QRegularExpression("([.XRG])"), "\\1\n");
        const AnalysisReport report = compareOutputs({{"9_4_1.txt", text}}, nullptr);
        VERIFY_CONTAINS(joinFindingTexts(report), "Each cell stands on a line of its own");
        QCOMPARE(report.rootErrorCount, 0);
    }

    void unknownRunMatchRequestsRunParameters()
    {
        const QString text = exportRunText({m_config.rules, 9, 4, 1});
        VERIFY_CONTAINS(formatVerdict(compareOutputs({{"out.txt", text}}, nullptr)),
                        "Name the run");
    }

    void closedSessionHasNoDisplayedRun()
    {
        ComparisonSession session;
        connect(&session, &ComparisonSession::reportChanged, &session, [&] {
            if (session.getReport())
                session.openOutputs({}, nullptr);
        });
        QSignalSpy reportSpy(&session, &ComparisonSession::reportChanged);
        session.openOutputs({{"9_4_1.txt", exportRunText({m_config.rules, 9, 4, 1})}}, nullptr);
        QVERIFY(reportSpy.wait(waitTimeoutMs));
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::none_of(session.findChildren<BackgroundTask *>(),
                                                      &BackgroundTask::isRunning),
                                 waitTimeoutMs);
        QVERIFY(!session.getCurrentTranscript());
    }

    void unknownRunNotesPossibleStepBeforePrinting()
    {
        QString text = exportRunText({m_config.rules, 30, 12, 1});
        text = text.mid(text.indexOf("Cycle = 1"));
        for (int cycle = 1; cycle <= 12; ++cycle)
            text.replace(QString("= %1\n").arg(cycle), QString("= %1\n").arg(cycle - 1));
        VERIFY_CONTAINS(listNotes(compareOutputs({{"out.txt", text}}, nullptr)).join(' '),
                        "takes a step before it prints");
    }

    void unknownRunIsPartiallyChecked()
    {
        const AnalysisReport completeRunReport =
            compareOutputs({{"out.txt", exportRunText(m_config)}}, nullptr);
        QCOMPARE(getVerdictName(completeRunReport), "match");
        VERIFY_CONTAINS(completeRunReport.warnings.join(' '),
                        "the start and the number of cycles were not checked");
        const QString initialGridText = exportRunText({m_config.rules, 5, 0, 12349893});
        QCOMPARE(getVerdictName(compareOutputs({{"out.txt", initialGridText}}, nullptr)), "failed");
        QCOMPARE(
            getVerdictName(compareOutputs({{"hw7_5_0_12349893.txt", initialGridText}}, nullptr)),
            "match");
        QCOMPARE(getVerdictName(compareOutputs({{"5_0_-1.txt", initialGridText}}, nullptr)),
                 "different");
    }

    void correctRunFragmentHasNoRootErrors()
    {
        QVERIFY(rc::check([this] {
            const QString text =
                exportRunText({m_config.rules, generateInt(1, 14), 12, generateSeed()});
            const qsizetype startOffset =
                text.indexOf(QString("Cycle = %1\n").arg(generateInt(0, 10)));
            RC_ASSERT(compareOutputs(
                          {{"out.txt",
                            text.mid(startOffset, generateInt(1, static_cast<int>(text.size())))}},
                          nullptr)
                          .rootErrorCount
                      == 0);
        }));
    }

    void changedCharacterNeverMatches()
    {
        QVERIFY(rc::check([this] {
            const RunParameters run{generateInt(1, 8), generateInt(0, 4), generateSeed()};
            QString text = exportRunText({m_config.rules, run.size, run.cycleCount, run.seed});
            const int offset = generateInt(0, static_cast<int>(text.size()) - 2);
            const QString replacement =
                QStringList{"", "X", "R", "G", ".", "7", "q"}.at(generateInt(0, 6));
            RC_PRE(replacement != text.mid(offset, 1));
            RC_ASSERT(
                compareOutputs({{"out.txt", text.replace(offset, 1, replacement), run}}, nullptr)
                    .verdict
                != AnalysisReport::Verdict::Match);
        }));
    }
};

MEADOW_TEST(TranscriptReaderTest)

} // namespace meadow::test

#include "transcript_reader_test.moc"
