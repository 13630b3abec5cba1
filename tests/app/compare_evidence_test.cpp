#include "app/examples.h"
#include "model/grading/feedback_page.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/compare/compare_window.h"
#include "views/compare/findings_view.h"
#include "views/inspector/explanation_view.h"

#include <QtWidgets>

namespace meadow::test {

class CompareEvidenceTest : public QObject
{
    Q_OBJECT

    ViewState m_firstExample = listExamples().first().viewState;

    /// Writes the output of `rules` for each of `runs` into `directory`, and opens them in Compare.
    static void compareRuns(WindowDriver &driver, const TestDirectory &directory,
                            const std::shared_ptr<const RuleSet> &rules,
                            const QList<RunParameters> &runs)
    {
        QStringList paths;
        for (const RunParameters &run : runs)
            paths += directory.writeFile(run.toString().replace(' ', '_') + ".txt",
                                         generateOutputs(rules, {run}).first().pastedText.toUtf8());
        driver.triggerMenuItem("Compare a");
        driver.findWidget<CompareWindow>()->openFiles(paths);
        driver.waitUntilIdle();
    }

    static void checkProgramIn(WindowDriver &driver, const QString &directory)
    {
        driver.triggerMenuItem("Check a Program");
        driver.chooseFile(directory);
        driver.clickButton("Check");
    }

    /// Returns a point on the last link in the findings, and its run.
    static std::pair<QPoint, RunParameters> findLastLink(const FindingsView &view)
    {
        for (int y = view.viewport()->height(); y > 0; y -= 4) {
            for (int x = 0; x < view.viewport()->width(); x += 16) {
                if (const std::optional<RunParameters> run = view.findLinkedRun({x, y}))
                    return {{x, y}, *run};
            }
        }
        throw UserError("The findings have no link");
    }

    static QString getFileName(WindowDriver &driver)
    {
        return driver.findWidget<QComboBox>("files")->currentText();
    }

    static bool containsColor(QWidget &widget, const QColor &color)
    {
        const QImage image = widget.grab().toImage();
        for (int index = 0; index < image.width() * image.height(); ++index) {
            if (image.pixelColor(index % image.width(), index / image.width()) == color)
                return true;
        }
        return false;
    }

    static QList<RuleEvaluation> getExampleRules(WindowDriver &driver)
    {
        const Finding &finding =
            driver.findWidget<CompareWindow>()->getSession().getReport()->findings.first();
        return finding.example.value_or(TicExample()).explanation.ruleEvaluations;
    }

private slots:
    void init() { QSettings().clear(); }

    void opensOnSmallestRunWithRootError()
    {
        const TestDirectory directory;
        WindowDriver driver(m_firstExample);
        // The 40x40 run fails first, and the 5x5 run ends before any rabbit reaches the age
        // threshold.
        compareRuns(driver, directory, makeMutantRules({{"age>=3", "age>3"}}),
                    {{40, 6, 1}, {5, 3, 12349893}, {7, 6, 397983435}});
        QCOMPARE(getFileName(driver), "7_6_397983435.txt");
        VERIFY_CONTAINS(driver.getLabelText("evidenceTitle"), "Root error at (3,4)");
    }

    void initialFindingDescribesDisplayedError()
    {
        const TestDirectory directory;
        WindowDriver driver(m_firstExample);
        // The `#X>3` mutation causes the earliest error overall, but causes no error in the 7x7
        // run.
        compareRuns(driver, directory, makeMutantRules({{"age>=3", "age>3"}, {"#X>5", "#X>3"}}),
                    {{40, 12, 1}, {7, 4, 397983435}});
        QCOMPARE(getFileName(driver), "7_4_397983435.txt");
        VERIFY_CONTAINS(driver.findWidget<ExplanationView>()->toPlainText(),
                        "The rabbit dies of old age.");
        const QList<Finding> findings =
            driver.findWidget<CompareWindow>()->getSession().getReport()->findings;
        QCOMPARE(findings.size(), 2);
        QCOMPARE(findings.at(driver.findWidget<FindingsView>()->currentIndex().row()).criterion,
                 "rabbit: age>=3");
    }

    void legendShowsMarksOfCurrentCellSize()
    {
        const TestDirectory directory;
        WindowDriver driver(m_firstExample);
        compareRuns(driver, directory, makeMutantRules({{"#G>0", "#G>1"}}), {{100, 2, 1}});
        const ThemeColors colors(driver.getWindow().palette());
        auto *propagatedEntry =
            driver.getActiveWindow()->findChild<QWidget *>("propagatedErrorLegend");
        QVERIFY(containsColor(*driver.findWidget<QWidget>("rootErrorLegend"),
                              colors.mismatchHighlight));
        QTRY_VERIFY(!propagatedEntry->isVisible());
        driver.findWidget<GridView>("studentGrid")->zoomByFactor(8);
        QTRY_VERIFY(propagatedEntry->isVisible());
        QVERIFY(containsColor(*propagatedEntry, colors.warning));
        QVERIFY(!containsColor(*propagatedEntry, colors.mismatchHighlight));
    }

    void linkShowsDiagnosedRulesBesideReference()
    {
        const TestDirectory directory;
        WindowDriver driver(m_firstExample);
        const auto mutantRules = makeMutantRules({{"#G>0", "#G>1"}});
        compareRuns(driver, directory, mutantRules, {{20, 5, 1}});
        auto *findingsView = driver.findWidget<FindingsView>();
        const auto [linkPoint, run] = findLastLink(*findingsView);
        QVERIFY(run.size < 20);
        driver.clickWidget(findingsView->viewport(),
                           findingsView->visualRect(findingsView->indexAt(linkPoint)).topLeft()
                               + QPoint(20, 12));
        QCOMPARE(getFileName(driver), "20_5_1.txt");

        driver.clickWidget(findingsView->viewport(), linkPoint);
        QCOMPARE(getFileName(driver), "Diagnosed rules");
        QCOMPARE(driver.findWidget<QLineEdit>("run")->text(), run.toString());
        QVERIFY(driver.findWidget<QLineEdit>("run")->isReadOnly());
        VERIFY_CONTAINS(driver.getLabelText("evidenceTitle"),
                        "the diagnosed rules give \".\", and the reference gives \"G\"");
        for (const auto &[gridName, rules] : {std::pair("studentGrid", mutantRules),
                                              {"referenceGrid", m_firstExample.config.rules}})
            QCOMPARE(formatGridText(*driver.findWidget<GridView>(gridName)->getLayers().state),
                     formatGridText(computeTransitionAt({rules, run.size, run.cycleCount, run.seed},
                                                        {run.cycleCount})
                                        ->getCurrentState()));

        driver.selectComboItem(driver.findWidget<QComboBox>("files"), "20_5_1");
        VERIFY_CONTAINS(driver.findWidget<GridView>("studentGrid")->getLayers().caption,
                        "Your output");
        QVERIFY(!driver.findWidget<QLineEdit>("run")->isReadOnly());
        findingsView->setFocus();
        driver.pressKey(Qt::Key_Return);
        QCOMPARE(getFileName(driver), "Diagnosed rules");

        // A new report has no diagnosed run.
        driver.selectComboItem(driver.findWidget<QComboBox>("referenceRules"), "Foxes");
        QCOMPARE(driver.findWidget<QComboBox>("files")->count(), 1);
        QCOMPARE(getFileName(driver), "20_5_1.txt");
    }

    void linkRunsCheckedProgram()
    {
        const TestDirectory directory;
        directory.writeFile("Simulation.java",
                            readFixture("java/Simulation.java", {{"grass > 4", "grass > 5"}}));
        WindowDriver driver(m_firstExample);
        checkProgramIn(driver, directory.path());
        auto *findingsView = driver.findWidget<FindingsView>();
        const auto [linkPoint, run] = findLastLink(*findingsView);
        QVERIFY(driver.findWidget<QLineEdit>("run")->text() != run.toString());
        driver.clickWidget(findingsView->viewport(), linkPoint);
        QCOMPARE(driver.findWidget<QLineEdit>("run")->text(), run.toString());
        const GridLayers &layers = driver.findWidget<GridView>("studentGrid")->getLayers();
        VERIFY_CONTAINS(layers.caption, "Your output");
        QCOMPARE(layers.state->getSize(), run.size);
        VERIFY_CONTAINS(driver.getLabelText("evidenceTitle"), "Root error");
    }

    void errorExcerptIsPlainTextInFixedWidthFont()
    {
        WindowDriver driver(m_firstExample);
        driver.triggerMenuItem("Compare a");
        // Returns the height of a finding with `excerpt`, which depends on how the text wraps.
        const auto measureRowHeight = [&](const QString &excerpt) {
            const auto report = std::make_shared<AnalysisReport>(
                AnalysisReport{.reference = m_firstExample.config.rules});
            report->addFinding({.id = FindingId::CompileError,
                                .type = Finding::Type::Failure,
                                .errorExcerpt = excerpt});
            driver.findWidget<CompareWindow>()->getSession().openWithReport({}, report);
            driver.waitUntilIdle();
            return driver.findWidget<FindingsView>()->sizeHintForRow(0);
        };
        const int oneLineHeight = measureRowHeight("i");
        const int narrowLetterHeight = measureRowHeight(QString(1000, 'i'));
        QVERIFY(narrowLetterHeight > oneLineHeight);
        QCOMPARE(measureRowHeight(QString(1000, 'W')), narrowLetterHeight);
        QCOMPARE(measureRowHeight("a<br>b<br>c"), oneLineHeight);
        VERIFY_CONTAINS(
            formatFindingsHtml(*driver.findWidget<CompareWindow>()->getSession().getReport()),
            "<pre>a&lt;br&gt;b&lt;br&gt;c</pre>");
    }

    void callbackFindingShowsEffectInsteadOfChoice()
    {
        const TestDirectory directory;
        WindowDriver driver(m_firstExample);
        checkProgramIn(driver, writeLab(directory, "lab", {{"energy -= 0.15", "energy -= 0.25"}}));
        VERIFY_CONTAINS(driver.getLabelText("evidenceTitle"), "carried out MOVE");
        const QString text = driver.findWidget<ExplanationView>()->toPlainText();
        VERIFY_CONTAINS(text, "MOVE → move()");
        VERIFY_CONTAINS(text, "0.15 =");
        QVERIFY2(!text.contains("STAY"), qPrintable(text));
    }

    void traceFindingHighlightsRandomRuleThatWasChosen()
    {
        WindowDriver driver(m_firstExample);
        QGuiApplication::clipboard()->setText(
            "1 Plip plip 5 5 clorus empty empty empty 0.5 MOVE LEFT 0.5 0.25 - 99,87,76\n");
        driver.triggerMenuItem("Compare the Clipboard");
        QStringList trueActions;
        for (const RuleEvaluation &evaluation : getExampleRules(driver)) {
            if (evaluation.status == RuleEvaluation::Status::True)
                trueActions += evaluation.action;
        }
        QCOMPARE(trueActions, QStringList{"MOVE"});
    }
};

MEADOW_TEST(CompareEvidenceTest)

} // namespace meadow::test

#include "compare_evidence_test.moc"
