#include "app/examples.h"
#include "model/huglife/builtin_creatures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/charts/chart_legend.h"
#include "views/inspector/cell_list_view.h"

#include <QtWidgets>

namespace meadow::test {

class HugLifeWindowTest : public QObject
{
    Q_OBJECT

    /// In cycle 1 the plip stays, and the clorus moves beside it. In cycle 2 the plip is eaten.
    ViewState m_predationExample{makeConfigFromWorld(
        makeHugLifeRules(),
        "4\nplip 0 0 0.3\nclorus 2 0\nimpassible 3 0\nimpassible 2 1\nimpassible 0 1", 5)};

private slots:
    void hugLifeExportsMatchCliInEachFormat()
    {
        WindowDriver driver(listExamples().first().viewState);
        driver.selectComboItem(driver.findWidget<QComboBox>("rules"), "HugLife");
        driver.selectComboItem(driver.findWidget<QComboBox>("worlds"), "sampleplip");
        driver.enterText(driver.findWidget<QSpinBox>("cycles"), "12");
        QCOMPARE(driver.exportWithDialog("Plain"),
                 runCli("hug sampleplip --cycles 12 --seed 1").standardOutput);
        QCOMPARE(driver.exportWithDialog("Annotated"),
                 runCli("hug sampleplip --cycles 12 --seed 1 --explain").standardOutput);
        QCOMPARE(driver.exportWithDialog("Trace"),
                 runCli("hug sampleplip --cycles 12 --seed 1 --trace").standardOutput);
    }

    void ticKeysStepForwardAndBackward()
    {
        WindowDriver driver(m_predationExample);
        for (const auto &[key, expectedHeading] : {std::pair(Qt::Key_K, "Cycle 1, tic 1"),
                                                   {Qt::Key_K, "Cycle 1, tic 2"},
                                                   {Qt::Key_K, "Cycle 2, tic 1"},
                                                   {Qt::Key_PageDown, "Cycle 2"},
                                                   {Qt::Key_J, "Cycle 2, tic 1"},
                                                   {Qt::Key_J, "Cycle 1, tic 2"},
                                                   {Qt::Key_J, "Cycle 1, tic 1"},
                                                   {Qt::Key_J, "Cycle 0"}}) {
            driver.pressKey(key);
            QCOMPARE(driver.getLabelText("gridHeading"), expectedHeading);
        }
        // No key press is lost, even if presses arrive faster than transitions are computed.
        for (int pressIndex = 0; pressIndex < 4; ++pressIndex)
            QTest::keyClick(&driver.getWindow(), Qt::Key_K);
        driver.waitUntilIdle();
        QCOMPARE(driver.getLabelText("gridHeading"), "Cycle 2, tic 2");
    }

    void ticStepShowsActorArrowAndQueue()
    {
        WindowDriver driver(m_predationExample);
        driver.clickButton("Next Tic");
        auto *queue = driver.findWidget<CellListView>("queue");
        auto *listView = queue->findChild<QListView *>();
        QCOMPARE(queue->findChild<QLabel *>()->text(), "1 to act\nin cycle 1");
        QCOMPARE(listView->model()->index(1, 0).data(Qt::ToolTipRole).toString(),
                 "In cycle 2, it will be the turn of plip 1 at (0,0).");
        driver.clickWidget(listView->viewport(),
                           listView->visualRect(listView->model()->index(0, 0)).center());
        VERIFY_CONTAINS(driver.getExplanationText(), "clorus 2 waits for its turn");

        driver.clickButton("Next Tic");
        const GridLayers &layers = driver.findWidget<GridView>("grid")->getLayers();
        QVERIFY(layers.arrow == std::pair(Position{3, 2}, Position{3, 1}));
        QCOMPARE(layers.outlinedPositions.size(), 3);
        VERIFY_CONTAINS(driver.getExplanationText(), "Why clorus 2 moved to (1,0)");
        VERIFY_CONTAINS(driver.getExplanationText(), "Energy: 1.00 - 0.03 = 0.97.");
    }

    void trackingCreatureShowsItsHistory()
    {
        WindowDriver driver(m_predationExample);
        driver.clickCell({3, 2});
        driver.clickButton("Follow");
        driver.pressKey(Qt::Key_PageDown);
        driver.pressKey(Qt::Key_PageDown);
        VERIFY_CONTAINS(driver.getExplanationText(), "Why clorus 2 ate plip 1 at (0,0)");

        driver.pressKey(Qt::Key_Home);
        driver.clickCell({3, 0});
        driver.pressKey(Qt::Key_F);
        QCOMPARE(driver.getLabelText("lifeHeading"), "The life of plip 1");
        auto *historyTable = driver.findWidget<QTableView>("lifeStory");
        QStringList lines;
        for (int row = 0; row < historyTable->model()->rowCount(); ++row)
            lines += historyTable->model()->index(row, 0).data().toString() + ": "
                     + historyTable->model()->index(row, 1).data().toString();
        QCOMPARE(lines, (QStringList{"0: It was put at (0,0).", "1 to 2: It stayed at (0,0).",
                                     "2: It was eaten at (0,0) by clorus 2."}));
        driver.clickWidget(historyTable->viewport(),
                           historyTable->visualRect(historyTable->model()->index(2, 1)).center());
        QCOMPARE(driver.getLabelText("gridHeading"), "Cycle 2, tic 2");
    }

    void ticPastEndOfCycleIsClamped()
    {
        WindowDriver driver(ViewState{m_predationExample.config, {1, 30}});
        QCOMPARE(driver.getLabelText("gridHeading"), "Cycle 1, tic 2");
        driver.pressKey(Qt::Key_K);
        VERIFY_CONTAINS(driver.findWidget<ChartLegend>()->accessibleName(), "Plips: 1");
        driver.pressKey(Qt::Key_K);
        VERIFY_CONTAINS(driver.findWidget<ChartLegend>()->accessibleName(), "Plips: 0");
    }

    void copiedGridCanBePasted()
    {
        WindowDriver driver(m_predationExample);
        driver.pressKey(Qt::CTRL | Qt::Key_C);
        const QString initialGridText = formatGridText(driver.getTransition().getCurrentState());
        driver.pressKey(Qt::Key_End);
        driver.pressKey(Qt::CTRL | Qt::Key_V);
        QCOMPARE(formatGridText(driver.getTransition().getCurrentState()), initialGridText);
        QCOMPARE(driver.getTransition().getCurrentState().formatAttribute({3, 0}), "1.00");
    }

    void chartShowsMeanEnergy()
    {
        WindowDriver driver(m_predationExample);
        auto *tabs = driver.findWidget<QTabBar>("chartTabs");
        driver.clickWidget(tabs, tabs->tabRect(1).center());
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(driver.findWidget<ChartLegend>()->accessibleName(),
                 "Plips: 0.50\nCloruses: 0.97\nSample creatures: –");
    }

    void randomWorldUsesEnteredDensities()
    {
        WindowDriver driver(m_predationExample);
        driver.selectComboItem(driver.findWidget<QComboBox>("worlds"), "Random");
        driver.findWidget<QDoubleSpinBox>("plip")->setValue(100);
        QCOMPARE(driver.getLabelText("rest"), "That is more than the whole world.");
        driver.enterText(driver.findWidget<QDoubleSpinBox>("clorus"), "0");
        QCOMPARE(formatGridText(driver.getTransition().getCurrentState()), "pppp/pppp/pppp/pppp");
    }

    void worldFilesCanBeOpenedAndExported()
    {
        const TestDirectory directory;
        WindowDriver driver(listExamples().first().viewState);
        driver.pressKey(Qt::CTRL | Qt::Key_O);
        driver.chooseFile(
            directory.writeFile("mine.world", "plip 1 1 1.5\n<b>goldie</b> 2 2\nimpassible 0 0"));
        VERIFY_CONTAINS(driver.getNoticeText(),
                        "mine.world:2: The creature \"<b>goldie</b>\" is unknown");

        driver.triggerMenuItem("Export World…");
        driver.chooseFile(directory.filePath("whole"));
        QCOMPARE(readFile(directory.filePath("whole.world")), "15\nimpassible 0 0\nplip 1 1 1.5\n");
        driver.triggerMenuItem("Export World for the Original Lab");
        VERIFY_CONTAINS(driver.findWidget<QMessageBox>()->informativeText(), "1 wall");
        driver.clickButton("Export the Rest…");
        driver.chooseFile(directory.filePath("lab"));
        QCOMPARE(readFile(directory.filePath("lab.world")), "plip 1 1\n");

        driver.pressKey(Qt::CTRL | Qt::Key_O);
        driver.chooseFile(directory.writeFile("bad.world", "plip 1 1\nplip 1"));
        VERIFY_CONTAINS(driver.getNoticeText(), "bad.world:2:");
        QCOMPARE(driver.findWidget<QComboBox>("worlds")->currentText(), "mine");
    }
};

MEADOW_TEST(HugLifeWindowTest)

} // namespace meadow::test

#include "huglife_window_test.moc"
