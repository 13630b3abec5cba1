#include "model/automaton/builtin_species.h"
#include "model/rule_file/rule_file.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/charts/heat_map_view.h"

#include <QtWidgets>

namespace meadow::test {

/// Tests sweeps of two parameters, and the export of a sweep's charts.
class HeatMapTest : public QObject
{
    Q_OBJECT

    TestDirectory m_directory;
    ViewState m_foxesRun{{makeFoxesRules(), 30, 40, 99}};

    static QByteArray runHeatMapSweep(const QString &tableName)
    {
        return runCli(
                   ("sweep --seeds 8 --cycles 40 --vary size=6,10,14 --vary fox.rule3=1,5 --table "
                    + tableName)
                       .split(' '))
            .standardOutput;
    }

    /// Runs the same sweep as runHeatMapSweep().
    static void runSweepInWindow(WindowDriver &driver)
    {
        driver.pressKey(Qt::CTRL | Qt::Key_M);
        driver.findWidget<QSpinBox>("seeds")->setValue(8);
        driver.findWidget<QSpinBox>("length")->setValue(40);
        driver.selectComboItem(driver.findWidget<QComboBox>("parameter"), "size");
        driver.findWidget<QLineEdit>("values")->setText("6,10,14");
        driver.selectComboItem(driver.findWidget<QComboBox>("secondParameter"), "age>=[5]");
        driver.enterText(driver.findWidget<QLineEdit>("secondValues"), "1,5");
    }

    QString exportChart(WindowDriver &driver, const QString &subject, const QString &fileName) const
    {
        driver.clickButton("Export Chart…");
        driver.selectComboItem(driver.findWidget<QComboBox>("subject"), subject);
        driver.selectComboItem(driver.findWidget<QComboBox>("format"),
                               fileName.section('.', -1).toUpper());
        driver.clickButton("Export…");
        driver.chooseFile(m_directory.filePath(fileName));
        return m_directory.filePath(fileName);
    }

    static QString readPdfText(const QString &path)
    {
        QProcess process;
        return QString(runProcess(process, "pdftotext", {path, "-"}).standardOutput).simplified();
    }

private slots:
    void heatMapTableHasKnownAnswer()
    {
        // An isolated clorus dies once its energy is below 0: in cycle 4 with stay_energy -0.01,
        // and never with stay_energy 0.
        const ProcessOutput output =
            runCli({"sweep", "--world", m_directory.writeFile("a.world", "1\nclorus 0 0 0.025"),
                    "--cycles", "5", "--seeds", "2", "--vary", "clorus.stay_energy=-0.01,0",
                    "--vary", "plip.rule1=1,2,3", "--table", "heatmap"});
        QCOMPARE(
            output.standardOutput,
            "clorus.stay_energy,species,plip.rule1=1,plip.rule1=2,plip.rule1=3\n-0.01,clorus,1,1,1\n0,clorus,0,0,0\n");
    }

    void twoNumbersOfOneConditionMatchEditedRules()
    {
        // The first replacement is longer than the original literal, which shifts the offset of the
        // second literal.
        const QString rulesPath = m_directory.writeFile(
            "changed.toml", formatRuleFile(*makeMutantRules({{"#clorus>0 and random<0.5",
                                                              "#clorus>0.5 and random<0.9"}},
                                                            "huglife"))
                                .toUtf8());
        const QStringList arguments =
            QString("sweep --world strugggz --cycles 40 --seeds 2 --table populations").split(' ');
        QString actual =
            runCli(arguments
                   + QStringList{"--vary", "plip.rule3=0.5", "--vary", "plip.rule3.2=0.9"})
                .standardOutput;
        QVERIFY(actual.startsWith(
            "plip.rule3,plip.rule3.2,species,seed,cycle,population\n0.5,0.9,plip,1,0,"));
        QCOMPARE(actual.remove("plip.rule3,plip.rule3.2,").remove("0.5,0.9,"),
                 runCli(arguments + QStringList{"--rules", rulesPath}).standardOutput);
    }

    void twoParameterSweepMatchesSingleParameterSweeps()
    {
        QString expected = "size,fox.rule3,species,runs,extinct_share,q1,median,q3\n";
        for (const QString &size : QStringList{"6", "10", "14"}) {
            const QString csv =
                runCli(
                    ("sweep --seeds 8 --cycles 40 --vary fox.rule3=1,5 --size " + size).split(' '))
                    .standardOutput;
            for (const QString &line : csv.trimmed().split('\n').mid(1))
                expected += size + ',' + line + '\n';
        }
        QCOMPARE(runHeatMapSweep("summary"), expected);
    }

    void pairIsValidatedTogether()
    {
        QCOMPARE(runCli("sweep --seeds 1 --cycles 1 --vary fox.share=0.6 --vary grass.share=0.1")
                     .exitCode,
                 0);
        QVERIFY(runCli("sweep --vary fox.share=0.5 --vary grass.share=0.5")
                    .isUsageError("cannot be 0.5 while"));
        QVERIFY(runCli("sweep --vary size=5 --vary size=6").isUsageError("two different"));
        QVERIFY(runCli("sweep --vary size=5 --vary fox.rule1=1 --vary fox.rule2=1")
                    .isUsageError("at most two"));
        QVERIFY(
            runCli("sweep --vary size=1:40 --vary fox.rule3=1:40").isUsageError("pairs of values"));
        QVERIFY(runCli("sweep --vary size=5 --table heatmap").isUsageError("two --vary"));
    }

    void heatMapMatchesCsvAndSelectsRuns()
    {
        WindowDriver driver(m_foxesRun);
        runSweepInWindow(driver);
        auto *heatMap = driver.findWidget<HeatMapView>("heatMap");
        driver.selectComboItem(driver.findWidget<QComboBox>("heatMapSpecies"), "Foxes");
        const QList<QByteArray> csvLines = runHeatMapSweep("heatmap").split('\n');
        for (int column = 0; column < 3; ++column) {
            for (int row = 0; row < 2; ++row)
                QCOMPARE(heatMap->getData().getFraction({column, row}),
                         csvLines.at(1 + column).split(',').at(2 + row).toDouble());
        }
        driver.clickButton("Export CSV…");
        driver.selectComboItem(driver.findWidget<QComboBox>("table"), "heat map");
        driver.clickButton("Export…");
        driver.chooseFile(m_directory.filePath("map.csv"));
        QCOMPARE(readFile(m_directory.filePath("map.csv")), csvLines.join('\n'));

        driver.clickWidget(heatMap, heatMap->getCellRect({2, 1}).center());
        QCOMPARE(driver.findWidget<QComboBox>("value")->currentText(), "Size 14");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Left, Qt::Key_Down})
            driver.pressKey(key);
        QCOMPARE(driver.findWidget<QComboBox>("secondValue")->currentText(), "fox: age>=[1]");
        auto *runsTable = driver.findWidget<QTableView>("runs");
        driver.clickWidget(runsTable->viewport(),
                           runsTable->visualRect(runsTable->model()->index(0, 0)).center());
        const RunConfig openedConfig = driver.getDocument().getPlayer().getConfig();
        QCOMPARE(openedConfig.size, 10);
        QCOMPARE(openedConfig.rules->listRules().at(2).condition, "age>=1");
    }

    void headingsNameSweptSizes()
    {
        WindowDriver driver(m_foxesRun);
        runSweepInWindow(driver);
        VERIFY_CONTAINS(driver.getLabelText("verdict"), "of sizes 6 to 14");
        VERIFY_CONTAINS(driver.getLabelText("caption"), "of sizes 6 to 14");
        driver.enterText(driver.findWidget<QLineEdit>("values"), "6:");
        VERIFY_CONTAINS(driver.getLabelText("verdict"), "of various sizes");
        driver.selectComboItem(driver.findWidget<QComboBox>("parameter"), "Nothing");
        VERIFY_CONTAINS(driver.getLabelText("verdict"), "of size 30");
        QVERIFY(!driver.findWidget<QComboBox>("secondParameter")->isEnabled());
    }

    void chartsAreExportedInEachFormat()
    {
        WindowDriver driver(m_foxesRun);
        runSweepInWindow(driver);
        const QString heatMapText = readPdfText(exportChart(driver, "Rabbits", "map.pdf"));
        for (const char *expected : {"Rabbits: runs in which", "sizes 6 to 14",
                                     "The size of the world", "fox: age>=[n]", "50%"})
            VERIFY_CONTAINS(heatMapText, expected);
        const QByteArray svg = readFile(exportChart(driver, "Foxes", "map.svg"));
        QVERIFY(svg.contains("Foxes: runs in which") && !svg.contains("<image"));
        QCOMPARE(QImage(exportChart(driver, "Foxes", "map.png")).size(), QSize(1000, 560));
        VERIFY_CONTAINS(readPdfText(exportChart(driver, "Populations", "populations.pdf")),
                        "of size 6 fox: age>=[5]");

        driver.selectComboItem(driver.findWidget<QComboBox>("secondParameter"), "No second");
        driver.clickButton("Run");
        VERIFY_CONTAINS(readPdfText(exportChart(driver, "Extinction", "lines.pdf")),
                        "Percent of the runs");
    }

    void heatMapIsCopiedAndPrinted()
    {
        WindowDriver driver(m_foxesRun);
        runSweepInWindow(driver);
        driver.selectComboItem(driver.findWidget<QComboBox>("heatMapSpecies"), "Grass");
        driver.clickButton("Run");
        driver.pressKey(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        driver.findWidget<QSpinBox>("width")->setValue(800);
        driver.clickButton("Copy");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(800, 560));

        driver.pressKey(Qt::CTRL | Qt::Key_P);
        driver.selectComboItem(driver.findWidget<QComboBox>("printers"), "PDF");
        driver.findWidget<QLineEdit>("filename")->setText(m_directory.filePath("printed.pdf"));
        driver.clickButton("Print");
        VERIFY_CONTAINS(readPdfText(m_directory.filePath("printed.pdf")), "Grass: runs in which");
    }
};

MEADOW_TEST(HeatMapTest)

} // namespace meadow::test

#include "heat_map_test.moc"
