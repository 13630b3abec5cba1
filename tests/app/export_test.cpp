#include "app/examples.h"
#include "model/io/file_utils.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/step_gate.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QtWidgets>

namespace meadow::test {

class ExportTest : public QObject
{
    Q_OBJECT

    ViewState m_firstExample = listExamples().first().viewState;

private slots:
    void exportMatchesCliOutput()
    {
        WindowDriver driver(m_firstExample);
        QCOMPARE(driver.exportWithDialog("Plain"), runCli("5 3 12349893").standardOutput);
        VERIFY_CONTAINS(driver.getNoticeText(), "run.txt");
        QCOMPARE(driver.exportWithDialog("Annotated"),
                 runCli("5 3 12349893 --explain").standardOutput);
        QCOMPARE(driver.exportWithDialog("CSV"), runCli("5 3 12349893 --csv").standardOutput);
    }

    void exportPreviewsAndWritesCycleRange()
    {
        const TestDirectory directory;
        WindowDriver driver(m_firstExample);
        driver.pressKey(Qt::CTRL | Qt::Key_E);
        driver.selectComboItem(driver.findWidget<QComboBox>("form"), "Annotated");
        QTest::keyClick(driver.findWidget<QSpinBox>("firstCycle"), Qt::Key_Up);
        QTest::keyClick(driver.findWidget<QSpinBox>("firstCycle"), Qt::Key_Up);
        QTest::keyClick(driver.findWidget<QSpinBox>("lastCycle"), Qt::Key_Down);
        driver.waitUntilIdle();
        const QByteArray expected = runCli("5 2 12349893 --explain --last").standardOutput;
        QCOMPARE(driver.findWidget<QPlainTextEdit>()->toPlainText(), expected);
        driver.clickButton("Export…");
        driver.chooseFile(directory.filePath("café run"));
        QCOMPARE(readFile(directory.filePath("café run.txt")), expected);
    }

    void cancelledExportLeavesNoFile()
    {
        const TestDirectory directory;
        StepGate gate;
        WindowDriver driver(ViewState{gate.makeConfig(300, 3000)});
        driver.pressKey(Qt::CTRL | Qt::Key_E);
        driver.selectComboItem(driver.findWidget<QComboBox>("form"), "Annotated");
        QCOMPARE(driver.getLabelText("status"), "The preview shows only the beginning.");
        driver.clickButton("Export…");
        driver.clickButton("Yes"); // Confirms the file size warning.
        auto *fileNameEdit = driver.findWidget<QLineEdit>("fileNameEdit");
        fileNameEdit->setText(directory.filePath("huge.txt"));
        gate.closeAfterSteps(30);
        QTest::keyClick(fileNameEdit, Qt::Key_Return);
        QVERIFY(gate.waitUntilBlocked());
        QTRY_VERIFY_WITH_TIMEOUT(
            driver.findWidget<QDialog>()->findChild<QProgressBar *>()->value() > 0, waitTimeoutMs);
        driver.clickButton("Cancel");
        gate.openGate();
        QCOMPARE(driver.getLabelText("status"), "The export was cancelled.");
        driver.clickButton("Cancel");
        QCOMPARE(directory.listFiles(), QStringList());
    }

    void failedSaveKeepsOriginalFile()
    {
        const TestDirectory directory;
        const QString path = directory.writeFile("kept.txt", "old");
        const auto writeAndCancel = [](QIODevice &file) {
            file.write("new");
            throw CancelledException();
        };
        QVERIFY_THROWS_EXCEPTION(CancelledException, saveAtomically(path, writeAndCancel));
        QCOMPARE(readFile(path), "old");
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            saveAtomically(directory.filePath("no/where.txt"), writeAndCancel);
                        }),
                        "where.txt could not be saved");
    }

    void copyShortcutCopiesCurrentCycle()
    {
        WindowDriver driver(m_firstExample);
        driver.pressKey(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "Cycle = 1\n.....\n.XG..\n..RR.\n...X.\n.....\n");
        driver.pressKey(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), ";; at (3,3) .->X because #R>2");
    }
};

MEADOW_TEST(ExportTest)

} // namespace meadow::test

#include "export_test.moc"
