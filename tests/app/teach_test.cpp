#include "model/automaton/builtin_species.h"
#include "model/huglife/builtin_creatures.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/charts/chart_view.h"
#include "views/common/message_bar.h"
#include "views/controls/bar_chart_list.h"
#include "views/inspector/explanation_view.h"
#include "views/teaching/quiz_window.h"

#include <QtWidgets>

namespace meadow::test {

/// Tests the teaching features with keyboard input only.
class TeachTest : public QObject
{
    Q_OBJECT

    ViewState m_handoutExample{{makeFoxesRules(), 5, 3, 12349893}};

    static QString getExplanationViewText(WindowDriver &driver)
    {
        return driver.findWidget<ExplanationView>()->toPlainText().simplified();
    }

    /// Returns the grid of the view `gridName` as text, with "?" for hidden cells.
    static QString getDisplayedGrid(WindowDriver &driver, const QString &gridName)
    {
        const GridLayers &layers = driver.findWidget<GridView>(gridName)->getLayers();
        QStringList rows;
        for (Position position; position.row < layers.state->getSize(); ++position.row) {
            rows.emplace_back();
            for (position.column = 0; position.column < layers.state->getSize(); ++position.column)
                rows.last() +=
                    layers.getSourceState(position)
                        ? layers.state->getRules()
                              .getCellTypes()
                              .at(layers.getSourceState(position)->getCell(position).typeIndex)
                              .getSymbolString()
                        : "?";
        }
        return rows.join('/');
    }

    static int pressKeyUntilCycleComplete(WindowDriver &driver, Qt::Key key)
    {
        int pressCount = 0;
        for (; pressCount < 500 && !driver.getLabelText("stageTitle").contains("complete");
             ++pressCount)
            driver.pressKey(key);
        return pressCount;
    }

    static const Question &getQuestion(WindowDriver &driver)
    {
        return driver.findWidget<QuizWindow>()->getQuiz().getQuestion();
    }

    static void enterAnswer(WindowDriver &driver, const SimulationState &predictedState)
    {
        for (const Position position : QList(getQuestion(driver).positions))
            driver.pressKey(
                static_cast<Qt::Key>(Qt::Key_1 + predictedState.getCell(position).typeIndex));
        driver.pressKey(Qt::Key_Return);
    }

private slots:
    void walkthroughStepsThroughEachCell()
    {
        WindowDriver driver(
            {makeConfigFromWorld(makeFoxesRules(), ".....\n.RG..\n.RG..\n.....\n.....", 2)});
        driver.pressKey(Qt::Key_F6);
        const QString previousGridText = "...../.RG../.RG../...../.....";
        QCOMPARE(getDisplayedGrid(driver, "newGrid"), "...../.???./.???./.???./.....");
        QCOMPARE(driver.findWidget<GridView>("oldGrid")->getLayers().outlinedPositions.size(), 8);
        QVERIFY(!getExplanationViewText(driver).contains("#G=2"));
        driver.pressKey(Qt::Key_PageDown);
        VERIFY_CONTAINS(getExplanationViewText(driver), "#G=2");
        QVERIFY(!getExplanationViewText(driver).contains("nearby"));
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(driver.getLabelText("currentStep"), "3. Try each rule in turn");
        QCOMPARE(getExplanationViewText(driver).count("nearby"), 1);
        driver.pressKey(Qt::Key_Return);
        QCOMPARE(getDisplayedGrid(driver, "newGrid"), "...../.R??./.???./.???./.....");
        driver.pressKey(Qt::Key_PageUp);
        QCOMPARE(getDisplayedGrid(driver, "newGrid"), "...../.???./.???./.???./.....");

        while (!driver.getLabelText("stageTitle").contains("complete")) {
            QCOMPARE(getDisplayedGrid(driver, "oldGrid"), previousGridText);
            driver.pressKey(Qt::Key_PageDown);
        }
        QCOMPARE(getDisplayedGrid(driver, "newGrid"), "...../.R.G./.R.G./.GGG./.....");
        driver.pressKey(Qt::Key_Escape);
        QCOMPARE(driver.getTransition().getTime().cycle, 1);
    }

    void walkthroughSkipsUnchangedCellsAndShowsInPlaceUpdate()
    {
        WindowDriver driver(
            {makeConfigFromWorld(makeFoxesRules(), ".....\n.G...\n.....\n.....\n.....", 2)});
        driver.pressKey(Qt::Key_F6);
        driver.pressKey(Qt::Key_S);
        QCOMPARE(pressKeyUntilCycleComplete(driver, Qt::Key_Return),
                 5); // Expects 4 changes and the final frame.
        driver.pressKey(Qt::Key_I);
        QCOMPARE(getDisplayedGrid(driver, "newGrid"), "...../..G../.GG../...../.....");
        QCOMPARE(getDisplayedGrid(driver, "inPlaceGrid"), "...../...../...../...../.....");
        driver.pressKey(Qt::Key_PageUp);
        VERIFY_CONTAINS(getExplanationViewText(driver),
                        "In place, this cell goes wrong: it counts #X=0 #R=0 #G=0");
    }

    void walkthroughStartsAtSelectedCell()
    {
        WindowDriver driver(ViewState{{makeFoxesRules(), 7, 4, 397983435}, {4}, Position{3, 4}});
        driver.pressKey(Qt::SHIFT | Qt::Key_F6);
        QCOMPARE(driver.getLabelText("stageTitle"), "(3,4): Rabbit, age 3");
        driver.pressKey(Qt::Key_Escape);
        QCOMPARE(driver.getTransition().getTime().cycle, 4);
    }

    void walkthroughStepsThroughHugLifeTics()
    {
        WindowDriver driver(
            {makeConfigFromWorld(makeHugLifeRules(), "3\nclorus 0 0\nplip 1 0\nplip 2 2", 2)});
        driver.pressKey(Qt::Key_F6);
        QCOMPARE(getDisplayedGrid(driver, "newGrid"), "..p/?../??.");
        driver.pressKey(Qt::Key_Return);
        VERIFY_CONTAINS(getExplanationViewText(driver), "It eats plip 2");
        QCOMPARE(pressKeyUntilCycleComplete(driver, Qt::Key_PageDown), 8);
        QCOMPARE(getDisplayedGrid(driver, "newGrid"), "..p/.../.c.");
    }

    void ruleSearchUsesCurrentRunOrSmallExample()
    {
        WindowDriver driver(ViewState{{makeFoxesRules(), 7, 4, 397983435}});
        driver.pressKey(Qt::CTRL | Qt::Key_F);
        auto *ruleList = driver.findWidget<BarChartList>("firings");
        QCOMPARE(ruleList->item(6)->text(), "The rabbit dies of old age. (age>=3)");
        QCOMPARE(ruleList->item(6)->data(Qt::AccessibleDescriptionRole), "1");
        driver.pressKey(Qt::Key_Home);
        for (int row = 0; row < 6; ++row)
            driver.pressKey(Qt::Key_Down);
        for (int repetition = 0; repetition < 2; ++repetition) {
            driver.pressKey(Qt::Key_Return);
            VERIFY_CONTAINS(driver.getExplanationText(), "Why the rabbit at (3,4) is gone");
        }
        for (int row = 0; row < 4; ++row)
            driver.pressKey(Qt::Key_Up);
        driver.pressKey(Qt::Key_Return);
        VERIFY_CONTAINS(driver.getExplanationText(), "The fox dies of old age.");
        VERIFY_CONTAINS(driver.getNoticeText(), "smallest world");
        driver.pressKey(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(driver.getDocument().getPlayer().getConfig().seed, 397983435);
        QCOMPARE(driver.getDocument().getPlayer().getConfig().cycleCount, 4);
    }

    void openingExampleRunPreservesLessonAndFile()
    {
        const TestDirectory directory;
        const QString path = directory.filePath("week.meadow");
        WindowDriver driver(ViewState{{makeFoxesRules(), 7, 4, 397983435}});
        driver.pressKey(Qt::CTRL | Qt::Key_B);
        driver.clickButton("OK");
        driver.pressKey(Qt::CTRL | Qt::Key_F);
        driver.pressKey(Qt::Key_Home);
        driver.pressKey(Qt::Key_Down);
        driver.pressKey(Qt::Key_Down);
        driver.pressKey(Qt::Key_Return);
        driver.clickButton("Save");
        driver.chooseFile(path);
        const QByteArray savedContents = readFile(path);
        VERIFY_CONTAINS(savedContents, "[[bookmark");
        VERIFY_CONTAINS(driver.getExplanationText(), "The fox dies of old age.");

        driver.triggerMenuItem("Save Lesson");
        driver.chooseFile(directory.filePath("example.meadow"));
        QCOMPARE(readFile(path), savedContents);
        driver.triggerMenuItem("Undo");
        QCOMPARE(driver.getDocument().getPath(), path);
        QVERIFY(!driver.getWindow().isWindowModified());
    }

    void quizCoversEveryRuleAndKeepsScore()
    {
        WindowDriver driver(m_handoutExample);
        driver.pressKey(Qt::Key_F7);
        for (int questionIndex = 0; questionIndex < 15; ++questionIndex) {
            QCOMPARE(getDisplayedGrid(driver, "newGrid").count('?'), 9);
            QVERIFY(!getExplanationViewText(driver).contains("→"));
            enterAnswer(driver, getQuestion(driver).transition->getCurrentState());
            QCOMPARE(driver.getLabelText("stageTitle"), "✓ Right.");
            driver.pressKey(Qt::Key_PageDown);
        }
        driver.pressKey(Qt::Key_F9);
        QCOMPARE(driver.findWidget<BarChartList>()->count(), 15);
        driver.pressKey(Qt::Key_Return); // Reveals the answer without a prediction.
        const QString title = driver.getLabelText("stageTitle");
        driver.pressKey(Qt::Key_PageDown);
        driver.pressKey(Qt::Key_PageUp);
        QCOMPARE(driver.getLabelText("stageTitle"), title);
        QCOMPARE(driver.getLabelText("total"), "15 of 15 right");
    }

    void quizDetectsInPlaceUpdate()
    {
        WindowDriver driver(
            {makeConfigFromWorld(makeFoxesRules(), ".....\n.G...\n.....\n.....\n.....", 2)});
        driver.pressKey(Qt::Key_F7);
        driver.pressKey(Qt::Key_F2);
        VERIFY_CONTAINS(driver.getLabelText("stageTitle"), "Grass at (1,1)");
        driver.pressKey(Qt::Key_F2);
        enterAnswer(driver,
                    *makeConfigFromWorld(makeFoxesRules(), ".....\n.....\n.....\n.....\n.....")
                         .makeInitialState());
        VERIFY_CONTAINS(getExplanationViewText(driver),
                        "You have 6 of 9 squares right. You may have updated the cells in place");
        driver.pressKey(Qt::Key_Right);
        QCOMPARE(driver.getLabelText("stageTitle"), "✓ Right.");
    }

    void quizAcceptsActionAndEnergyPrediction()
    {
        WindowDriver driver({makeConfigFromWorld(makeHugLifeRules(), "3\nclorus 1 1 0.5", 2)});
        driver.pressKey(Qt::Key_F7);
        driver.pressKey(Qt::Key_F2);
        driver.pressKey(Qt::Key_M);
        driver.pressKey(Qt::Key_Return);
        VERIFY_CONTAINS(driver.findWidget<MessageBar>()->getText(), "direction");
        driver.pressKey(Qt::Key_Left);
        QTest::keyClicks(QApplication::focusWidget(), "0,47");
        driver.pressKey(Qt::Key_Return);
        QCOMPARE(driver.getLabelText("stageTitle"), "✓ Right.");
        VERIFY_CONTAINS(getExplanationViewText(driver),
                        "Any direction that it can choose is right.");
    }

    void presentationModeRespondsToPageKeys()
    {
        WindowDriver driver(m_handoutExample);
        const double originalPointSize = driver.findWidget<ExplanationView>()->font().pointSizeF();
        driver.pressKey(Qt::CTRL | Qt::Key_Plus);
        QVERIFY(driver.findWidget<ExplanationView>()->font().pointSizeF() > originalPointSize);
        driver.pressKey(Qt::Key_F5);
        QVERIFY(driver.getWindow().isFullScreen() && !driver.getWindow().menuBar()->isVisible());
        QVERIFY(!driver.getWindow().findChild<ChartView *>()->isVisible());
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(driver.getTransition().getTime().cycle, 1);
        driver.pressKey(Qt::Key_Escape);
        driver.pressKey(Qt::CTRL | Qt::Key_0);
        QVERIFY(!driver.getWindow().isFullScreen()
                && driver.getWindow().findChild<ChartView *>()->isVisible());
        QCOMPARE(driver.findWidget<ExplanationView>()->font().pointSizeF(), originalPointSize);

        driver.triggerMenuItem("Lesson: Every Rule of Foxes");
        driver.pressKey(Qt::Key_F5);
        driver.pressKey(Qt::Key_PageDown);
        QVERIFY(driver.getDocument().getSelection().getPosition()
                == driver.getDocument().getLesson().bookmarks.at(1).position);
    }

    void accessibleCellsExposeNameAndExplanation()
    {
        WindowDriver driver(ViewState{{makeFoxesRules(), 7, 4, 397983435}, {4}, Position{3, 3}});
        driver.pressKey(Qt::Key_Right);
        QAccessibleInterface *grid =
            QAccessible::queryAccessibleInterface(driver.findWidget<GridView>("grid"));
        QCOMPARE(grid->tableInterface()->rowCount(), 7);
        QAccessibleInterface *cell = grid->tableInterface()->cellAt(3, 4);
        QCOMPARE(grid->focusChild(), cell);
        QCOMPARE(cell->text(QAccessible::Name), "(3,4): Empty square");
        VERIFY_CONTAINS(
            cell->text(QAccessible::Description),
            "Its age is 3, and this rule needs at least 3. The rabbit dies of old age.");
        QCOMPARE(grid->childAt(cell->rect().center().x(), cell->rect().center().y()), cell);
    }

    void highContrastThemeAppliesToCharts()
    {
        WindowDriver driver(m_handoutExample);
        driver.triggerMenuItem("High Contrast");
        const QColor chartBackground =
            driver.findWidget<ChartView>()->grab().toImage().pixelColor(2, 2);
        driver.triggerMenuItem("Follow the System");
        QCOMPARE(chartBackground, QColor(Qt::black));
    }
};

MEADOW_TEST(TeachTest)

} // namespace meadow::test

#include "teach_test.moc"
