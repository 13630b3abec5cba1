#include "app/examples.h"
#include "model/io/file_utils.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/charts/chart_view.h"
#include "views/inspector/explanation_view.h"

#include <QtWidgets>

namespace meadow::test {

class CompareWindowTest : public QObject
{
    Q_OBJECT

    ViewState m_firstExample = listExamples().first().viewState;
    QString m_ageMutantOutput =
        generateOutputs(makeMutantRules({{"age>=3", "age>3"}}), {{7, 6, 397983435}})
            .first()
            .pastedText;

    static void compareClipboardText(WindowDriver &driver, const QString &text)
    {
        QGuiApplication::clipboard()->setText(text);
        driver.triggerMenuItem("Compare the Clipboard");
    }

    static QString getFinding(WindowDriver &driver, int row)
    {
        return driver.findWidget<QListView>("findings")->model()->index(row, 0).data().toString();
    }

private slots:
    void comparisonShowsRootAndPropagatedErrors()
    {
        WindowDriver driver(m_firstExample);
        compareClipboardText(driver, m_ageMutantOutput);
        VERIFY_CONTAINS(driver.getLabelText("verdict"), "differs");
        VERIFY_CONTAINS(getFinding(driver, 0), "Your rabbits live");
        QCOMPARE(driver.getLabelText("evidenceTitle"),
                 "Root error at (3,4): you have \"R\", and the rules give \".\"");
        VERIFY_CONTAINS(driver.findWidget<ExplanationView>()->toPlainText(),
                        "The rabbit dies of old age.");
        QCOMPARE(driver.findWidget<GridView>("studentGrid")->getLayers().getHighlight({3, 4}),
                 GridLayers::Highlight::Mismatch);
        QCOMPARE(driver.findWidget<ChartView>()->getLines().size(), 6);

        driver.pressKey(Qt::Key_End);
        driver.pressKey(Qt::Key_PageDown);
        const GridLayers &studentLayers = driver.findWidget<GridView>("studentGrid")->getLayers();
        QCOMPARE(formatGridText(*studentLayers.state),
                 m_ageMutantOutput.section("Cycle = 6\n", 1).trimmed().replace('\n', '/'));
        int propagatedErrorCount = 0;
        for (int index = 0; index < 49; ++index)
            propagatedErrorCount += studentLayers.getHighlight(Position::fromIndex(index, 7))
                                            == GridLayers::Highlight::PropagatedMismatch
                                        ? 1
                                        : 0;
        QVERIFY(propagatedErrorCount > 0);
        driver.clickButton("Previous Error");
        VERIFY_CONTAINS(driver.getLabelText("evidenceTitle"), "Root error at (3,4)");
    }

    void errorNavigationSelectsNextError()
    {
        WindowDriver driver(m_firstExample);
        compareClipboardText(
            driver, generateOutputs(makeMutantRules({{"#G>0", "#G>1"}}), {{5, 3, 12349893}})
                        .first()
                        .pastedText);
        VERIFY_CONTAINS(driver.getLabelText("evidenceTitle"), "Root error at (1,2)");
        driver.enterText(driver.findWidget<QLineEdit>("run"), "java Simulation 5 4 12349893");
        VERIFY_CONTAINS(getFinding(driver, 1), "this run has cycles 0 to 4");
        compareClipboardText(
            driver, generateOutputs(makeMutantRules({{"#R>2", "#R>1"}}), {{5, 1, 12349893}})
                        .first()
                        .pastedText);
        driver.pressKey(Qt::Key_N);
        VERIFY_CONTAINS(driver.getLabelText("evidenceTitle"), "Root error at (2,1)");
    }

    void hintButtonRevealsOneHintPerClick()
    {
        WindowDriver driver(m_firstExample);
        compareClipboardText(driver, m_ageMutantOutput);
        driver.clickButton("Give Me a Hint");
        QCOMPARE(driver.getLabelText("hints").count("Hint "), 1);
        driver.clickButton("Another Hint");
        VERIFY_CONTAINS(driver.getLabelText("hints"), "Hint 2: An animal has age 0");
    }

    void diagnosisOpenedAsRulesIsNotUsedAsReference()
    {
        WindowDriver driver(m_firstExample);
        compareClipboardText(driver, m_ageMutantOutput);
        driver.clickButton("Open as Rules");
        VERIFY_CONTAINS(driver.getWindow().windowTitle(), "Changed rules");
        QVERIFY(driver.findWidget<QTableView>("rulesTable")->isVisible());
        QVERIFY(driver.getDocument().getBaselineRun().isPinned());
        QCOMPARE(driver.exportWithDialog("Plain"), m_ageMutantOutput);
        compareClipboardText(driver, m_ageMutantOutput);
        VERIFY_CONTAINS(driver.getLabelText("verdict"), "differs");
    }

    void fileChangeUpdatesVerdict()
    {
        const TestDirectory directory;
        const QString path = directory.writeFile("7_6_397983435.txt", m_ageMutantOutput.toUtf8());
        WindowDriver driver(m_firstExample);
        QMimeData mimeData;
        mimeData.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enterEvent({300, 300}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QDropEvent dropEvent({300, 300}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.getWindow(), &enterEvent);
        QApplication::sendEvent(&driver.getWindow(), &dropEvent);
        driver.waitUntilIdle();
        VERIFY_CONTAINS(driver.getLabelText("verdict"), "differs");

        saveAtomically(path,
                       [](QIODevice &file) { file.write(runCli("7 6 397983435").standardOutput); });
        QTRY_VERIFY_WITH_TIMEOUT(driver.getLabelText("verdict").contains("matches"), waitTimeoutMs);
        QFile::remove(path);
        QTRY_COMPARE_WITH_TIMEOUT(driver.getLabelText("verdict"), "", waitTimeoutMs);
        directory.writeFile("7_6_397983435.txt", m_ageMutantOutput.toUtf8());
        QTRY_VERIFY_WITH_TIMEOUT(driver.getLabelText("verdict").contains("differs"), waitTimeoutMs);
    }

    void traceFindingShowsActingCreature()
    {
        WindowDriver driver(m_firstExample);
        compareClipboardText(
            driver,
            "1 Plip plip 0 0 empty impassible impassible empty 0.5 STAY - 0.5 1.0 - 99,159,76\n"
            "1 Clorus clorus 7 8 plip plip plip plip 1.0 ATTACK LEFT 1.0 2.0 1.0 34,0,231\n");
        auto *findingsView = driver.findWidget<QListView>("findings");
        driver.clickWidget(findingsView->viewport(),
                           findingsView->visualRect(findingsView->model()->index(1, 0)).center());
        QCOMPARE(driver.getLabelText("evidenceTitle"),
                 "Line 2: in cycle 1, your Clorus at (7,8) chose ATTACK LEFT");
        const GridLayers &layers = driver.findWidget<GridView>("studentGrid")->getLayers();
        QCOMPARE(formatGridText(*layers.state).remove('.').remove('/'), "ppcpp");
        VERIFY_CONTAINS(driver.findWidget<ExplanationView>()->toPlainText(),
                        "The clorus has no room, and stays.");
    }
};

MEADOW_TEST(CompareWindowTest)

} // namespace meadow::test

#include "compare_window_test.moc"
