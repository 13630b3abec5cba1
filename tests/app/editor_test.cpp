#include "app/examples.h"
#include "model/builtin/builtin_registry.h"
#include "model/rule_file/rule_file.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/charts/chart_legend.h"
#include "views/charts/chart_view.h"

#include <QtWidgets>

namespace meadow::test {

/// Tests the rule editor and the grid editor.
class EditorTest : public QObject
{
    Q_OBJECT

    ViewState m_firstExample = listExamples().first().viewState;

    static QString getCellText(WindowDriver &driver, const QString &tableName, int row, int column)
    {
        return driver.findWidget<QTableView>(tableName)
            ->model()
            ->index(row, column)
            .data(Qt::EditRole)
            .toString();
    }

private slots:
    void newSpeciesCanBePaintedExplainedSavedAndReopened()
    {
        const TestDirectory directory;
        QByteArray transcript;
        {
            WindowDriver driver(m_firstExample);
            driver.clickButton("Edit Rules");
            driver.clickButton("Add Species");
            QCOMPARE(getCellText(driver, "speciesTable", 3, 0), "wolf");
            auto *speciesTable = driver.findWidget<QTableView>("speciesTable");
            driver.clickWidget(
                speciesTable->viewport(),
                speciesTable->visualRect(speciesTable->model()->index(0, 0)).center());
            driver.clickButton("Add Rule");
            driver.enterText(driver.findWidget<QTableView>("rulesTable")->findChild<QLineEdit *>(),
                             "#W>0");
            driver.selectComboItem(qobject_cast<QComboBox *>(driver.editCell("rulesTable", 1, 1)),
                                   "wolf");
            // The only rule that creates a wolf requires another wolf.
            VERIFY_CONTAINS(driver.getLabelText("ruleStatus"),
                            "\"wolf\": Warning: this species can never appear.");
            VERIFY_CONTAINS(driver.getWindow().windowTitle(), "Changed rules: ");
            driver.clickButton("Edit Rules");

            driver.clickButton("Paint");
            driver.clickButton("Wolf");
            driver.clickCell({2, 1});
            driver.clickButton("Paint");
            driver.clickButton("Next Cycle");
            driver.clickCell({1, 1});
            VERIFY_CONTAINS(driver.getExplanationText(),
                            "yes #W>0 → W 1 wolf is nearby. The new wolf replaces the fox.");
            VERIFY_CONTAINS(driver.findWidget<ChartLegend>()->accessibleName(), "Wolves: 2");

            transcript = driver.exportWithDialog("Annotated");
            VERIFY_CONTAINS(transcript, ";; CHANGED RULES");
            driver.pressKey(Qt::CTRL | Qt::Key_S);
            driver.chooseFile(directory.filePath("wolves"));
            QVERIFY(!driver.getWindow().isWindowModified());
        }
        WindowDriver driver(m_firstExample);
        driver.pressKey(Qt::CTRL | Qt::Key_O);
        driver.chooseFile(directory.filePath("wolves.meadow"));
        QCOMPARE(driver.exportWithDialog("Annotated"), transcript);
    }

    void invalidInputShowsErrorAndKeepsLastValidRules()
    {
        WindowDriver driver(m_firstExample);
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        QWidget *editor = driver.editCell("rulesTable", 1, 0);
        QTest::keyClicks(editor, "#rabit<");
        driver.waitUntilIdle();
        VERIFY_CONTAINS(driver.getLabelText("ruleStatus"), "Rule 2 of \"fox\": Expected a number");
        QTest::keyClicks(editor, "9");
        driver.waitUntilIdle();
        VERIFY_CONTAINS(driver.getLabelText("ruleStatus"), "Did you mean \"rabbit\"?");
        QCOMPARE(driver.getTransition().getCurrentState().formatAttribute({1, 1}), "1");

        driver.enterText(editor, "#R<9");
        QCOMPARE(driver.getTransition().getCurrentState().formatAttribute({1, 1}), "");
        VERIFY_CONTAINS(driver.getLabelText("ruleStatus"),
                        "Rule 3 of \"fox\": Warning: this rule can never fire");
        driver.triggerMenuItem("Undo");
        QCOMPARE(getCellText(driver, "rulesTable", 1, 0), "#R<1");
        QVERIFY(!driver.getWindow().isWindowModified());
    }

    void textAndTablesStaySynchronized()
    {
        WindowDriver driver(m_firstExample);
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        driver.findWidget<QTableView>("rulesTable")->setFocus();
        driver.pressKey(Qt::CTRL | Qt::Key_Down);
        driver.selectComboItem(driver.findWidget<QComboBox>("edges"), "wrap");
        auto *tabs = driver.findWidget<QTabWidget>("editorTabs");
        driver.clickWidget(tabs->tabBar(), tabs->tabBar()->tabRect(1).center());
        auto *textEdit = driver.findWidget<QPlainTextEdit>("ruleText");
        QVERIFY(textEdit->toPlainText().indexOf("#R<1") < textEdit->toPlainText().indexOf("#X>5"));
        QVERIFY(textEdit->find("\"wrap\""));
        QTest::keyClicks(textEdit, "\"live");
        driver.waitUntilIdle();
        VERIFY_CONTAINS(driver.getLabelText("ruleStatus"), "Line 6, column");
        QVERIFY(!tabs->isTabEnabled(0));
        QTest::keyClicks(textEdit, "\"");
        driver.waitUntilIdle();
        driver.clickWidget(tabs->tabBar(), tabs->tabBar()->tabRect(0).center());
        QCOMPARE(driver.findWidget<QComboBox>("edges")->currentText(), "live");
    }

    void lineNumbersUpdateOnScrollAndGrowth()
    {
        WindowDriver driver(m_firstExample);
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        auto *tabs = driver.findWidget<QTabWidget>("editorTabs");
        driver.clickWidget(tabs->tabBar(), tabs->tabBar()->tabRect(1).center());
        auto *textEdit = driver.findWidget<QPlainTextEdit>("ruleText");
        auto *lineNumberArea = driver.findWidget<QWidget>("lineNumbers");
        const QImage initialImage = lineNumberArea->grab().toImage();
        QTest::keyClick(textEdit, Qt::Key_End, Qt::ControlModifier);
        QVERIFY(lineNumberArea->grab().toImage() != initialImage);
        while (textEdit->blockCount() < 100)
            QTest::keyClick(textEdit, Qt::Key_Return);
        QVERIFY(lineNumberArea->width() > initialImage.deviceIndependentSize().width());
        QCOMPARE(textEdit->viewport()->x(), lineNumberArea->geometry().right() + 1);
    }

    void invalidRulesSupportUndoSaveAndDiscardPrompt()
    {
        const TestDirectory directory;
        WindowDriver driver(m_firstExample);
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        driver.clickButton("Add Species");
        driver.enterText(driver.editCell("rulesTable", 0, 0), "agee>2");
        VERIFY_CONTAINS(driver.getLabelText("ruleStatus"), "Did you mean \"age\"?");
        driver.pressKey(Qt::CTRL | Qt::Key_S);
        driver.chooseFile(directory.filePath("half"));
        driver.triggerMenuItem("Undo");
        QCOMPARE(getCellText(driver, "rulesTable", 0, 0), "age>=5");
        QCOMPARE(getCellText(driver, "speciesTable", 3, 0), "wolf");
        QVERIFY(driver.getWindow().isWindowModified());

        driver.triggerMenuItem("half.meadow");
        driver.clickButton("Discard");
        QCOMPARE(getCellText(driver, "rulesTable", 0, 0), "agee>2");
    }

    void tableEditsPreserveComments()
    {
        WindowDriver driver(ViewState{
            {RuleFile(
                 {},
                 "# Monday\n\n# Hungry\n[[species]]\nname = 'a' # short\nsymbol = 'A'\ncolor = '#112233'")
                 .buildRuleSet(builtin::findRuleSet),
             3, 1, 1}});
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        // The window's shortcuts for 0 and the period must not intercept input to `speciesTable`.
        auto *speciesTable = driver.findWidget<QTableView>("speciesTable");
        driver.clickWidget(speciesTable->viewport(),
                           speciesTable->visualRect(speciesTable->model()->index(0, 5)).center());
        for (const Qt::Key key : {Qt::Key_0, Qt::Key_Period, Qt::Key_5, Qt::Key_Return})
            driver.pressKey(key);
        const QString sourceText =
            driver.getDocument().getPlayer().getConfig().rules->getMetadata().sourceText;
        VERIFY_CONTAINS(sourceText, "# Monday\n# Hungry\n# short\n[[species]]");
        VERIFY_CONTAINS(sourceText, "share = 0.5\n");
    }

    void allSpeciesCanBeRemoved()
    {
        WindowDriver driver(m_firstExample);
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        for (int speciesIndex = 0; speciesIndex < 4; ++speciesIndex)
            driver.clickButton("Remove the Species");
        QCOMPARE(driver.findWidget<QTableView>("rulesTable")->model()->rowCount(), 0);
        driver.clickButton("Add Rule");
        driver.clickButton("Add Species");
        VERIFY_CONTAINS(driver.getLabelText("ruleStatus"), "this species can never appear");
        driver.enterText(driver.editCell("speciesTable", 0, 5), "0.5");
        QCOMPARE(driver.getLabelText("ruleStatus"), "These rules are running.");
    }

    void engineChangeUpdatesChartTabs()
    {
        const QString speciesToml = "[[species]]\nname = 'a'\nsymbol = 'A'";
        WindowDriver driver(ViewState{
            {RuleFile({}, "engine = 'huglife'\n" + speciesToml).buildRuleSet(builtin::findRuleSet),
             3, 1, 1}});
        auto *tabs = driver.findWidget<QTabBar>("chartTabs");
        driver.clickWidget(tabs, tabs->tabRect(1).center());
        driver.getDocument().changeRules(
            RuleFile({}, speciesToml).buildRuleSet(builtin::findRuleSet), {});
        driver.waitUntilIdle();
        QCOMPARE(tabs->count(), 2);
    }

    void symbolChangeUpdatesRulesAndEdits()
    {
        WindowDriver driver(m_firstExample);
        driver.pressKey(Qt::Key_P);
        driver.clickCell({3, 1});
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        driver.enterText(driver.editCell("speciesTable", 0, 2), "F");
        QCOMPARE(getCellText(driver, "rulesTable", 0, 0), "#F>5");
        QCOMPARE(formatGridText(driver.getTransition().getCurrentState()),
                 "...../.FG../..RR./.F.F./.....");
    }

    void brushDragIsOneUndoStep()
    {
        WindowDriver driver(m_firstExample);
        driver.pressKey(Qt::Key_P);
        driver.clickButton("Rabbit");
        driver.enterText(driver.findWidget<QDoubleSpinBox>("amount"), "3");
        auto *grid = driver.findWidget<GridView>("grid");
        QTest::mousePress(grid, Qt::LeftButton, {}, driver.getCellCenter({3, 0}));
        QTest::mouseMove(grid, driver.getCellCenter({3, 4}));
        QTest::mouseRelease(grid, Qt::LeftButton, {}, driver.getCellCenter({3, 4}));
        driver.waitUntilIdle();
        QCOMPARE(formatGridText(driver.getTransition().getCurrentState()),
                 "...../.XG../..RR./.RRR./.....");
        QCOMPARE(driver.getTransition().getCurrentState().formatAttribute({3, 2}), "3");
        driver.pressKey(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(formatGridText(driver.getTransition().getCurrentState()),
                 "...../.XG../..RR./...X./.....");
        driver.pressKey(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(driver.getTransition().getCurrentState().formatAttribute({3, 1}), "3");
    }

    void brushSetsWallsAndEnergies()
    {
        WindowDriver driver(
            ViewState{makeConfigFromWorld(builtin::findRuleSet("huglife"), "2\nplip 0 0"), {1}});
        driver.pressKey(Qt::Key_P);
        driver.enterText(driver.findWidget<QDoubleSpinBox>("amount"), "0.25");
        driver.clickCell({1, 0});
        driver.clickButton("Wall");
        driver.clickCell({0, 1});
        driver.pressKey(Qt::Key_Left);
        driver.pressKey(Qt::Key_Return);
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(formatGridText(driver.getTransition().getCurrentState()), "##/p.");
        driver.pressKey(Qt::Key_Down);
        VERIFY_CONTAINS(driver.getExplanationText(), "Why plip 1 stayed");
        VERIFY_CONTAINS(driver.getExplanationText(), "0.25 + 0.20 = 0.45");
    }

    void gridCanBeClearedResizedAndPasted()
    {
        WindowDriver driver(m_firstExample);
        driver.triggerMenuItem("Resize the World");
        driver.enterText(driver.findWidget<QInputDialog>()->findChild<QSpinBox *>(), "4");
        QCOMPARE(formatGridText(driver.getTransition().getCurrentState()), "..../.XG./..R./....");
        QCOMPARE(driver.getTransition().getCurrentState().formatAttribute({1, 1}), "1");
        driver.pressKey(Qt::Key_PageDown);
        driver.triggerMenuItem("Clear the World");
        QCOMPARE(formatGridText(driver.getTransition().getCurrentState()), "..../..../..../....");

        QGuiApplication::clipboard()->setText("....\n.RR.\n.G..\n....");
        driver.pressKey(Qt::CTRL | Qt::Key_V);
        QCOMPARE(formatGridText(driver.getTransition().getCurrentState()), "..../.RR./.G../....");
        QCOMPARE(driver.getTransition().getTime().cycle, 1);
        QGuiApplication::clipboard()->setText("G B0\nF1 E");
        driver.pressKey(Qt::CTRL | Qt::Key_V);
        VERIFY_CONTAINS(driver.getNoticeText(), "Wildlife");
        QGuiApplication::clipboard()->setText("G B0\nF1");
        driver.pressKey(Qt::CTRL | Qt::Key_V);
        VERIFY_CONTAINS(driver.getNoticeText(), "Clipboard:2:");
        QCOMPARE(formatGridText(driver.getTransition().getCurrentState()), "GB/FE");
    }

    void pinnedRunIsShownBesideCurrentRun()
    {
        WindowDriver driver(m_firstExample);
        driver.clickButton("Pin");
        driver.triggerMenuItem("Clear the World");
        driver.pressKey(Qt::Key_PageDown);
        const GridLayers &baselineLayers = driver.findWidget<GridView>("earlierGrid")->getLayers();
        QCOMPARE(formatGridText(*baselineLayers.state), "...../.X.G./.G.../...X./.....");
        QCOMPARE(baselineLayers.getHighlight({1, 1}), GridLayers::Highlight::Mismatch);
        QCOMPARE(driver.findWidget<GridView>("grid")->getLayers().getHighlight({1, 2}),
                 GridLayers::Highlight::None);
        QCOMPARE(driver.findWidget<ChartView>()->getLines().size(), 6);
        QCOMPARE(driver.findWidget<ChartLegend>()->accessibleName(),
                 "Foxes: 0 (2)\nRabbits: 0 (0)\nGrass: 0 (2)");
    }
};

MEADOW_TEST(EditorTest)

} // namespace meadow::test

#include "editor_test.moc"
