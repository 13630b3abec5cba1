#include "model/automaton/builtin_species.h"
#include "model/huglife/builtin_creatures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/charts/chart_view.h"
#include "views/editor/number_drag_controller.h"

#include <QtWidgets>

namespace meadow::test {

/// Tests the rule editor's chart, number dragging, title field and species warning.
class VariantTest : public QObject
{
    Q_OBJECT

    using Series = QList<QList<QPointF>>;

    ViewState m_foxesRun{{makeFoxesRules(), 14, 30, 3}};

    static QString getCondition(WindowDriver &driver, int ruleId)
    {
        return driver.getDocument().getPlayer().getConfig().rules->listRules().at(ruleId).condition;
    }

    static Series getSeries(WindowDriver &driver, bool isFaded)
    {
        Series series;
        for (const ChartView::Line &line : driver.findWidget<ChartView>()->getLines()) {
            if (line.isFaded == isFaded)
                series += line.points;
        }
        return series;
    }

    static QPoint getNumberCenter(WindowDriver &driver, int row, int numberIndex)
    {
        return driver.findWidget<QTableView>("rulesTable")
            ->findChild<ConditionDelegate *>()
            ->listNumberRects(row)
            .at(numberIndex)
            .center();
    }

    /// Presses the left mouse button on number `numberIndex` of `row`, and drags by `stepCount`
    /// steps, one step at a time.
    static void beginDrag(WindowDriver &driver, int row, int numberIndex, int stepCount)
    {
        QWidget *viewport = driver.findWidget<QTableView>("rulesTable")->viewport();
        QPoint position = getNumberCenter(driver, row, numberIndex);
        QTest::mousePress(viewport, Qt::LeftButton, {}, position);
        for (int step = 0; step < std::abs(stepCount); ++step) {
            position.rx() += (stepCount < 0 ? -1 : 1) * NumberDragController::pixelsPerStep;
            QTest::mouseMove(viewport, position);
            driver.waitUntilIdle();
        }
    }

    static void endDrag(WindowDriver &driver)
    {
        QTest::mouseRelease(driver.findWidget<QTableView>("rulesTable")->viewport(),
                            Qt::LeftButton);
        driver.waitUntilIdle();
    }

    static void dragNumber(WindowDriver &driver, int row, int numberIndex, int stepCount)
    {
        beginDrag(driver, row, numberIndex, stepCount);
        endDrag(driver);
    }

private slots:
    void chartShowsPreviousRulesBehindCurrentOnes()
    {
        WindowDriver driver(m_foxesRun);
        const Series originalSeries = getSeries(driver, false);
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        QCOMPARE(getSeries(driver, false), originalSeries);
        QVERIFY(getSeries(driver, true).isEmpty());

        dragNumber(driver, 2, 0, -2);
        const Series firstVariantSeries = getSeries(driver, false);
        QVERIFY(firstVariantSeries != originalSeries);
        QCOMPARE(getSeries(driver, true), originalSeries);
        dragNumber(driver, 2, 0, -2);
        QCOMPARE(getSeries(driver, true), firstVariantSeries);
        driver.enterText(driver.findWidget<QLineEdit>("ruleSetTitle"), "Short lives");
        QCOMPARE(getSeries(driver, true), firstVariantSeries);
        driver.selectComboItem(driver.findWidget<QComboBox>("baselineReference"), "all changes");
        QCOMPARE(getSeries(driver, true), originalSeries);
        driver.selectComboItem(driver.findWidget<QComboBox>("baselineReference"), "last change");

        driver.triggerMenuItem("Undo");
        driver.triggerMenuItem("Undo");
        QCOMPARE(getSeries(driver, false), firstVariantSeries);
        QCOMPARE(getSeries(driver, true), originalSeries);
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        QVERIFY(getSeries(driver, true).isEmpty());
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        QCOMPARE(getSeries(driver, true), originalSeries);
        driver.triggerMenuItem("Undo");
        QVERIFY(getSeries(driver, true).isEmpty());
    }

    void previousRulesUseCurrentSeed()
    {
        WindowDriver driver(m_foxesRun);
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        dragNumber(driver, 2, 0, -3);
        driver.pressKey(Qt::CTRL | Qt::Key_R);
        const Series fadedSeries = getSeries(driver, true);
        RunConfig config = driver.getDocument().getPlayer().getConfig();
        config.rules = m_foxesRun.config.rules;
        driver.getDocument().openRun({config});
        driver.waitUntilIdle();
        QCOMPARE(fadedSeries, getSeries(driver, false));
        QVERIFY(getSeries(driver, true).isEmpty());
    }

    void pinnedRunReplacesPreviousRules()
    {
        WindowDriver driver(m_foxesRun);
        const Series pinnedSeries = getSeries(driver, false);
        driver.clickButton("Pin");
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        dragNumber(driver, 2, 0, -2);
        dragNumber(driver, 2, 0, -2);
        QCOMPARE(getSeries(driver, true), pinnedSeries);
        VERIFY_CONTAINS(driver.getLabelText("baselineCaption"), "the pinned run");

        auto *tabs = driver.findWidget<QTabBar>("chartTabs");
        driver.clickWidget(tabs, tabs->tabRect(1).center());
        QCOMPARE(getSeries(driver, true).value(0).value(30),
                 QPointF(pinnedSeries.at(1).last().y(), pinnedSeries.at(0).last().y()));
    }

    void eachDragIsOneUndoStep()
    {
        WindowDriver driver(m_foxesRun);
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        beginDrag(driver, 2, 0, 6);
        QCOMPARE(getCondition(driver, 2), "age>=11");
        endDrag(driver);
        dragNumber(driver, 2, 0, -3);
        QCOMPARE(getCondition(driver, 2), "age>=8");
        dragNumber(driver, 2, 0, 0);
        QCOMPARE(driver.getDocument().getUndoStack().count(), 2);
        driver.pressKey(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(getCondition(driver, 2), "age>=11");
        driver.pressKey(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(getCondition(driver, 2), "age>=5");
    }

    void escapeCancelsDrag()
    {
        WindowDriver driver(m_foxesRun);
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        beginDrag(driver, 0, 0, -2);
        QCOMPARE(getCondition(driver, 0), "#X>3");
        driver.pressKey(Qt::Key_Escape);
        endDrag(driver);
        QCOMPARE(getCondition(driver, 0), "#X>5");
    }

    void keysAndDragChangeEitherNumberOfRule()
    {
        WindowDriver driver(ViewState{{makeHugLifeRules(), 8, 5, 1}});
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        // listRules() starts with the implicit rule for death, which the table omits.
        const int ruleId = 3;
        dragNumber(driver, 2, 1, 2);
        QCOMPARE(getCondition(driver, ruleId), "#clorus>0 and random<0.7");
        driver.pressKey(Qt::ALT | Qt::Key_Down);
        QCOMPARE(getCondition(driver, ruleId), "#clorus>0 and random<0.6");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Up})
            driver.pressKey(Qt::ALT | key);
        QCOMPARE(getCondition(driver, ruleId), "#clorus>2 and random<0.6");
        driver.pressKey(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(getCondition(driver, ruleId), "#clorus>0 and random<0.6");
    }

    void titleIsEditedAndUndone()
    {
        WindowDriver driver(m_foxesRun);
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        auto *titleEdit = driver.findWidget<QLineEdit>("ruleSetTitle");
        QCOMPARE(titleEdit->text(), "Foxes, rabbits and grass");
        driver.enterText(titleEdit, "Week 3: \"<b>\"");
        const RuleSet::Metadata metadata =
            driver.getDocument().getPlayer().getConfig().rules->getMetadata();
        QCOMPARE(metadata.title, "Week 3: \"<b>\"");
        QVERIFY(!metadata.isModified);
        VERIFY_CONTAINS(driver.getWindow().windowTitle(), "Week 3");
        driver.triggerMenuItem("Undo");
        QCOMPARE(titleEdit->text(), "Foxes, rabbits and grass");
    }

    void newRuleIsValidAndSelectedForTyping()
    {
        WindowDriver driver(m_foxesRun);
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        driver.clickButton("Add Rule");
        QCOMPARE(driver.getLabelText("ruleStatus"), "These rules are running.");
        QCOMPARE(getCondition(driver, 1), "#X==2");
        QCOMPARE(
            driver.findWidget<QTableView>("rulesTable")->findChild<QLineEdit *>()->selectedText(),
            "#X==2");
    }

    void paintingSpeciesClearsItsWarning()
    {
        WindowDriver driver(m_foxesRun);
        driver.pressKey(Qt::CTRL | Qt::Key_U);
        driver.clickButton("Add Species");
        VERIFY_CONTAINS(driver.getLabelText("ruleStatus"),
                        "\"wolf\": Warning: this species can never appear. Its share is 0");
        driver.clickButton("Paint");
        driver.clickButton("Wolf");
        driver.clickCell({4, 4});
        QCOMPARE(driver.getLabelText("ruleStatus"), "These rules are running.");
        driver.triggerMenuItem("Undo");
        VERIFY_CONTAINS(driver.getLabelText("ruleStatus"), "can never appear");
    }

    void ruleFileWarnsOfAbsentSpecies()
    {
        const TestDirectory directory;
        const QString path = directory.writeFile("a.toml", "[[species]]\nname = 'a'\nsymbol = 'A'");
        const ProcessOutput output = runCli({"4", "1", "1", "--rules", path});
        QCOMPARE(output.exitCode, 0);
        VERIFY_CONTAINS(output.standardError, "a.toml:2:9: Warning: this species can never appear");
        QCOMPARE(runCli({"run", "--world", directory.writeFile("a.txt", "...\n.A.\n..."),
                         "--cycles", "1", "--rules", path})
                     .standardError,
                 "");

        WindowDriver driver(m_foxesRun);
        driver.pressKey(Qt::CTRL | Qt::Key_O);
        driver.chooseFile(path);
        VERIFY_CONTAINS(driver.getNoticeText(), "can never appear");
    }
};

MEADOW_TEST(VariantTest)

} // namespace meadow::test

#include "variant_test.moc"
