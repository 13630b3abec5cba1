#include "app/examples.h"
#include "app/settings.h"
#include "model/automaton/builtin_species.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/charts/chart_legend.h"
#include "views/charts/chart_view.h"
#include "views/inspector/cell_list_view.h"

#include <QtWidgets>

namespace meadow::test {

class WorkbenchTest : public QObject
{
    Q_OBJECT

    ViewState m_firstExample = listExamples().first().viewState;

private slots:
    void windowOpensWithCellExplanation()
    {
        WindowDriver driver(m_firstExample);
        QCOMPARE(driver.getLabelText("position"), "Cycle 1 of 3");
        VERIFY_CONTAINS(driver.getExplanationText(), "Why the grass at (1,2) appeared");
        VERIFY_CONTAINS(driver.getExplanationText(),
                        "no #R>2 → X Only 2 rabbits are nearby; a new fox needs at least 3.");
        VERIFY_CONTAINS(driver.getExplanationText(),
                        "yes #G>0 → G 1 square of grass is nearby. New grass grows.");
        QCOMPARE(driver.findWidget<ChartLegend>()->accessibleName(),
                 "Foxes: 2\nRabbits: 2\nGrass: 1");
    }

    void selectedCellIsExplainedAfterStep()
    {
        WindowDriver driver(m_firstExample);
        driver.clickButton("Next Cycle");
        driver.clickCell({2, 2});
        VERIFY_CONTAINS(driver.getExplanationText(), "#X=2 #R=1 #G=1");
        VERIFY_CONTAINS(
            driver.getExplanationText(),
            "yes #X>=#R → . 2 foxes and 1 rabbit are nearby, so there are more foxes than rabbits.");
        VERIFY_CONTAINS(driver.getExplanationText(), "age>=3 → . Not tested.");
        driver.pressKey(Qt::Key_Home);
        VERIFY_CONTAINS(driver.getExplanationText(), "Call number 5 of nextDouble()");
    }

    void navigationKeysSeekToExpectedCycle()
    {
        WindowDriver driver(m_firstExample);
        for (const auto &[key, expectedText] : {std::pair(Qt::Key_PageDown, "Cycle 2 of 3"),
                                                {Qt::Key_Home, "Cycle 0 of 3"},
                                                {Qt::Key_PageUp, "Cycle 0 of 3"},
                                                {Qt::Key_End, "Cycle 3 of 3"},
                                                {Qt::Key_Period, "Cycle 4 of 4"},
                                                {Qt::Key_Comma, "Cycle 3 of 4"}}) {
            driver.pressKey(key);
            QCOMPARE(driver.getLabelText("position"), expectedText);
        }
        auto *seekSlider = driver.findWidget<QSlider>("scrubber");
        driver.clickWidget(seekSlider, {seekSlider->width() / 4, seekSlider->height() / 2});
        QCOMPARE(driver.getTransition().getTime().cycle, 1);
    }

    void playbackPastLastCycleExtendsRun()
    {
        WindowDriver driver(ViewState{{makeFoxesRules(), 30, 2, 1}});
        for (int pressIndex = 0; pressIndex < 5; ++pressIndex)
            driver.pressKey(Qt::Key_BracketRight);
        QTest::keyClick(&driver.getWindow(), Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(driver.findWidget<QSpinBox>("cycles")->value() > 5, waitTimeoutMs);
        driver.pressKey(Qt::Key_Space);
        QVERIFY(!driver.getDocument().getPlaybackTimer().isPlaying());
        QCOMPARE(driver.findWidget<ChartView>()->getLines().first().points.size(),
                 driver.getTransition().getTime().cycle + 1);
    }

    void playbackStopsWithMessageAfterExtinction()
    {
        WindowDriver driver(ViewState{{makeFoxesRules(), 3, 1, 0}});
        driver.enterText(driver.findWidget<QLineEdit>("seed"), "4096");
        QCOMPARE(driver.getLabelText("gridHeading"), "Cycle 0");
        driver.pressKey(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(!driver.getDocument().getPlaybackTimer().isPlaying(),
                                 waitTimeoutMs);
        VERIFY_CONTAINS(driver.getLabelText("gridHeading"), "The world has died out.");
    }

    void toolBarFieldsUpdateRunConfig()
    {
        WindowDriver driver(m_firstExample);
        driver.enterText(driver.findWidget<QSpinBox>("size"), "9");
        driver.enterText(driver.findWidget<QSpinBox>("cycles"), "6");
        driver.enterText(driver.findWidget<QLineEdit>("seed"), "-9223372036854775808");
        driver.pressKey(Qt::CTRL | Qt::Key_J);
        QCOMPARE(QGuiApplication::clipboard()->text(), "java Simulation 9 6 -9223372036854775808");

        driver.enterText(driver.findWidget<QLineEdit>("seed"), "9223372036854775808");
        VERIFY_CONTAINS(driver.getNoticeText(), "The seed must be a whole number");
        QCOMPARE(driver.findWidget<QLineEdit>("seed")->text(), "-9223372036854775808");

        driver.triggerMenuItem("Handout: A Rabbit Dies");
        VERIFY_CONTAINS(driver.getExplanationText(), "The rabbit dies of old age.");
        QCOMPARE(driver.findWidget<QSpinBox>("size")->value(), 7);
    }

    void tableAndGridSelectionsAreSynchronized()
    {
        WindowDriver driver(m_firstExample);
        auto *table = driver.findWidget<QTableView>("changes");
        QCOMPARE(driver.getLabelText("changesHeading"), "4 changes in cycle 1");
        driver.clickWidget(table->viewport(),
                           table->visualRect(table->model()->index(2, 1)).center());
        VERIFY_CONTAINS(driver.getExplanationText(), "Why the rabbit at (3,2) is gone");
        driver.clickCell({3, 3});
        QCOMPARE(table->currentIndex().data().toString(), "(3,3)");
        driver.clickCell({2, 1});
        QVERIFY(!table->selectionModel()->hasSelection());

        driver.selectComboItem(driver.findWidget<QComboBox>("changesFilter"), "Foxes");
        QCOMPARE(driver.getLabelText("changesHeading"), "1 change in cycle 1");
        driver.selectComboItem(driver.findWidget<QComboBox>("changesFilter"),
                               "The rabbit grows one cycle older.");
        QCOMPARE(table->model()->rowCount(), 2);
    }

    void truncatedChangeTableIncludesSelectedCell()
    {
        WindowDriver driver(ViewState{{makeFoxesRules(), 1000, 1, 42}, {1}});
        auto *table = driver.findWidget<QTableView>("changes");
        QCOMPARE(table->model()->rowCount(), 100'000);
        const std::vector<int> changeIndexes = driver.getTransition().listChanges({}, {});
        for (const int changeIndex : {changeIndexes.front(), changeIndexes.back()}) {
            const Position position = driver.getTransition().describeChange(changeIndex).position;
            driver.getDocument().getSelection().selectCell(position);
            driver.waitUntilIdle();
            QCOMPARE(table->currentIndex().data().toString(),
                     driver.getTransition().getCurrentState().formatCellPosition(position));
        }
    }

    void cellHistoryClickSeeksToCycle()
    {
        WindowDriver driver(m_firstExample);
        driver.clickCell({1, 1});
        auto *historyView = driver.findWidget<CellListView>("history")->findChild<QListView *>();
        const QModelIndex cycleTwoIndex = historyView->model()->index(2, 0);
        QCOMPARE(cycleTwoIndex.data(Qt::AccessibleTextRole).toString(), "Cycle 2: Fox, age 2");
        driver.clickWidget(historyView->viewport(),
                           historyView->visualRect(cycleTwoIndex.siblingAtRow(3)).center());
        VERIFY_CONTAINS(driver.getExplanationText(), "The fox starves.");
    }

    void chartClickSeeksToNearestCycle()
    {
        WindowDriver driver(m_firstExample);
        auto *chart = driver.findWidget<ChartView>();
        QCOMPARE(chart->getLines().at(1).points, (QList<QPointF>{{0, 3}, {1, 2}, {2, 0}, {3, 0}}));
        driver.clickWidget(chart, chart->mapToWidget({2.8, 1}).toPoint());
        QCOMPARE(driver.getTransition().getTime().cycle, 3);

        auto *tabs = driver.findWidget<QTabBar>("chartTabs");
        driver.clickWidget(tabs, tabs->tabRect(1).center());
        QCOMPARE(chart->getLines().first().points,
                 (QList<QPointF>{{3, 1}, {2, 2}, {0, 2}, {0, 0}}));
        driver.clickWidget(chart, chart->mapToWidget({0.1, 1.9}).toPoint());
        QCOMPARE(driver.getTransition().getTime().cycle, 2);
    }

    void settingsRestoreLayoutAndLastRun()
    {
        const TestDirectory testDirectory;
        QSettings settings(testDirectory.filePath("meadow.ini"), QSettings::IniFormat);
        {
            WindowDriver driver(ViewState{{makeFoxesRules(), 9, 6, -7}, {4}, Position{2, 5}});
            driver.pressKey(Qt::Key_L);
            driver.triggerMenuItem("Charts");
            saveLayout(settings, driver.getWindow());
            saveLastRun(settings, driver.getDocument());
        }
        WindowDriver driver(m_firstExample);
        restoreLayout(settings, driver.getWindow());
        QVERIFY(restoreLastRun(settings, driver.getDocument()));
        driver.waitUntilIdle();
        QCOMPARE(driver.findWidget<QLineEdit>("seed")->text(), "-7");
        QCOMPARE(driver.getLabelText("position"), "Cycle 4 of 6");
        VERIFY_CONTAINS(driver.getExplanationText(), "(2,5)");
        QVERIFY(driver.getWindow().findChild<QAction *>("letters")->isChecked());
        QVERIFY(!driver.getWindow().findChild<ChartView *>()->isVisible());

        for (const QString &key : settings.allKeys().filter("/"))
            settings.setValue(key, "damaged");
        QVERIFY(!restoreLastRun(settings, driver.getDocument()));
    }
};

MEADOW_TEST(WorkbenchTest)

} // namespace meadow::test

#include "workbench_test.moc"
