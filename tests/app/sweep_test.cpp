#include "model/automaton/builtin_species.h"
#include "model/rule_file/rule_file.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/step_gate.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/charts/chart_view.h"
#include "views/common/message_bar.h"

#include <QtWidgets>

namespace meadow::test {

class SweepTest : public QObject
{
    Q_OBJECT

    static QList<QStringList> parseCsvRows(const QByteArray &csv)
    {
        QList<QStringList> rows;
        for (const QString &line : QString(csv).trimmed().split('\n').mid(1))
            rows += line.split(',');
        return rows;
    }

private slots:
    void sweepRunMatchesStandaloneRun_data()
    {
        QTest::addColumn<QString>("sweepArguments");
        QTest::addColumn<QString>("standaloneArguments");
        QTest::addColumn<QString>("baseRulesName");
        QTest::addColumn<QStringList>("replacement");
        QTest::newRow("lifespan") << "--size 12 --vary fox.rule3=2" << "12 30 6" << "foxes"
                                  << QStringList{"age>=5", "age>=2"};
        QTest::newRow("size") << "--vary size=9" << "9 30 6" << "foxes"
                              << QStringList{"age>=5", "age>=5"};
        QTest::newRow("cost") << "--world strugggz --vary clorus.move_energy=-0.2"
                              << "hug strugggz --cycles 30 --seed 6" << "huglife"
                              << QStringList{"-0.03", "-0.2"};
        QTest::newRow("chance") << "--world strugggz --vary plip.rule3.2=0.9"
                                << "hug strugggz --cycles 30 --seed 6" << "huglife"
                                << QStringList{"random<0.5", "random<0.9"};
    }

    void sweepRunMatchesStandaloneRun()
    {
        QFETCH(const QString, sweepArguments);
        QFETCH(const QString, standaloneArguments);
        QFETCH(const QString, baseRulesName);
        QFETCH(const QStringList, replacement);
        const TestDirectory directory;
        const QString rulesPath = directory.writeFile(
            "changed.toml",
            formatRuleFile(
                *makeMutantRules({{replacement.first(), replacement.last()}}, baseRulesName))
                .toUtf8());
        const QList<QStringList> expected = parseCsvRows(
            runCli(standaloneArguments.split(' ') + QStringList{"--csv", "--rules", rulesPath})
                .standardOutput);
        QList<QStringList> actual(31);
        for (const QStringList &row :
             parseCsvRows(runCli(("sweep --cycles 30 --seed 4 --seeds 3 --table populations "
                                  + sweepArguments)
                                     .split(' '))
                              .standardOutput)) {
            if (row.at(2) == "6")
                actual[row.at(3).toInt()] +=
                    actual[row.at(3).toInt()].isEmpty() ? row.last(2) : row.last(1);
        }
        QCOMPARE(actual, expected);
    }

    void summaryMatchesRunsForAnyThreadCount()
    {
        const QStringList sweepArguments =
            QString("sweep --world strugggz --cycles 300 --seeds 9 --vary size=13:15:2").split(' ');
        const QByteArray runsCsv =
            runCli(sweepArguments + QStringList{"--table", "runs", "--threads", "1"})
                .standardOutput;
        QVERIFY(runsCsv.startsWith("size,species,seed,population,extinct_since\n"));
        QCOMPARE(runCli(sweepArguments + QStringList{"--table", "runs", "--threads", "7"})
                     .standardOutput,
                 runsCsv);
        const QList<QStringList> summary = parseCsvRows(runCli(sweepArguments).standardOutput);
        QCOMPARE(summary.size(), 6);
        for (const QStringList &row : summary) {
            QList<double> finalPopulations;
            for (const QStringList &runRow : parseCsvRows(runsCsv)) {
                QCOMPARE(runRow.at(3) == "0", !runRow.at(4).isEmpty());
                if (runRow.first(2) == row.first(2))
                    finalPopulations += runRow.at(3).toDouble();
            }
            std::ranges::sort(finalPopulations);
            QCOMPARE(
                (QList{row.at(3).toDouble(), row.at(4).toDouble(), row.at(5).toDouble(),
                       row.at(6).toDouble()}),
                (QList{static_cast<double>(finalPopulations.count(0.0)) / 9, finalPopulations.at(2),
                       finalPopulations.at(4), finalPopulations.at(6)}));
        }
    }

    void longSweepReportsExactExtinctionCycle()
    {
        const TestDirectory directory;
        // The clorus loses 0.01 energy per cycle, is below 0 after cycle 3, and dies in cycle 4.
        QCOMPARE(runCli({"sweep", "--world", directory.writeFile("a.world", "1\nclorus 0 0 0.025"),
                         "--cycles", "1000000000", "--seeds", "1", "--table", "runs"})
                     .standardOutput,
                 "species,seed,population,extinct_since\nclorus,1,0,4\n");
    }

    void sweepRejectsInvalidArguments()
    {
        VERIFY_CONTAINS(runCli("sweep --list").standardOutput,
                        QRegularExpression("fox.rule3 +fox: age>=\\[5\\]"));
        QVERIFY(runCli("sweep --vary fox.rul3=1:2").isUsageError("fox.rule3"));
        QVERIFY(runCli("sweep --vary fox.rule3=1.5").isUsageError("whole numbers"));
        QVERIFY(runCli("sweep --vary fox.share=0.9").isUsageError("more than 1"));
        QVERIFY(runCli("sweep --vary size=1:9:0").isUsageError("at most"));
        QVERIFY(runCli("sweep --vary size").isUsageError("a range such as"));
        QVERIFY(runCli("sweep --seeds 1000000 --cycles 1000").isUsageError("limit"));
    }

    void sweepWindowRunsSweepAndOpensSelectedRun()
    {
        const TestDirectory directory;
        WindowDriver driver(ViewState{{makeFoxesRules(), 12, 40, 99}});
        driver.pressKey(Qt::CTRL | Qt::Key_M);
        driver.selectComboItem(driver.findWidget<QComboBox>("parameter"), "age>=[5]");
        driver.enterText(driver.findWidget<QLineEdit>("values"), "two");
        VERIFY_CONTAINS(driver.findWidget<MessageBar>()->getText(), "a range such as");
        driver.enterText(driver.findWidget<QLineEdit>("values"), "1:5:2");
        auto *extinctionChart = driver.findWidget<ChartView>("extinctions");
        QCOMPARE(extinctionChart->getLines().first().points.size(), 3);
        QCOMPARE(driver.findWidget<ChartView>("overTime")->getLines().first().band.size(), 2 * 201);
        driver.clickButton("Export CSV…");
        driver.clickButton("Export…");
        driver.chooseFile(directory.filePath("summary.csv"));
        QCOMPARE(readFile(directory.filePath("summary.csv")),
                 runCli("sweep --size 12 --vary fox.rule3=1,3,5").standardOutput);

        driver.clickWidget(extinctionChart, extinctionChart->mapToWidget({3, 50}).toPoint());
        auto *runsTable = driver.findWidget<QTableView>("runs");
        driver.clickWidget(runsTable->viewport(),
                           runsTable->visualRect(runsTable->model()->index(2, 0)).center());
        const RunConfig openedConfig = driver.getDocument().getPlayer().getConfig();
        QCOMPARE(openedConfig.seed, 3);
        QCOMPARE(openedConfig.rules->listRules().at(2).condition, "age>=3");
        driver.pressKey(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(driver.getDocument().getPlayer().getConfig().seed, 99);
    }

    void cancelButtonStopsSweep()
    {
        StepGate gate;
        const RunConfig config = gate.makeConfig(5, 1);
        WindowDriver driver(ViewState{config});
        driver.pressKey(Qt::CTRL | Qt::Key_M);
        const int cycleCount = 1'000'000;
        driver.findWidget<QSpinBox>("length")->setValue(cycleCount);
        const int seedCount = driver.findWidget<QSpinBox>("seeds")->value();
        const auto idleUseCount = config.rules.use_count();
        gate.closeAfterSteps(10);
        QTest::keyClick(driver.getActiveWindow(), Qt::Key_F5);
        QVERIFY(gate.waitUntilBlocked());
        QVERIFY(driver.findWidget<QProgressBar>());
        QVERIFY(config.rules.use_count() > idleUseCount);
        driver.clickButton("Cancel");
        QVERIFY(!driver.getActiveWindow()->findChild<QProgressBar *>()->isVisible());

        // The sweep releases its references to the rules when it ends.
        gate.openGate();
        QTRY_VERIFY_WITH_TIMEOUT(config.rules.use_count() <= idleUseCount, waitTimeoutMs);
        QVERIFY(gate.getStepCount() < qint64{seedCount} * cycleCount);
    }
};

MEADOW_TEST(SweepTest)

} // namespace meadow::test

#include "sweep_test.moc"
