#include "app/controllers/compare_controller.h"
#include "app/examples.h"
#include "model/automaton/builtin_species.h"
#include "model/builtin/builtin_registry.h"
#include "model/session/check_session.h"
#include "tests/support/grading_fixtures.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/common/message_bar.h"
#include "views/controls/bar_chart_list.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace meadow::test {

/// Tests checking one program and grading a class in the GUI.
class GradingWindowTest : public QObject
{
    Q_OBJECT

    static QStringList getColumnTexts(WindowDriver &driver, int column)
    {
        const QAbstractItemModel *model = driver.findWidget<QTableView>("students")->model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row)
            cells += model->index(row, column).data().toString();
        return cells;
    }

    static QString getFirstFinding(WindowDriver &driver)
    {
        return driver.findWidget<QListView>("findings")->model()->index(0, 0).data().toString();
    }

    /// Waits until a background task of `owner` starts, at which point it reports a progress of 0.
    static bool waitForNextTask(const QObject &owner)
    {
        bool hasStarted = false;
        const QObject connectionContext;
        for (const BackgroundTask *task : owner.findChildren<BackgroundTask *>())
            connect(task, &BackgroundTask::progressChanged, &connectionContext,
                    [&] { hasStarted = true; });
        return QTest::qWaitFor([&] { return hasStarted; }, waitTimeoutMs);
    }

private slots:
    void init() { QSettings().clear(); }

    void checkRerunsWhenSourceChanges()
    {
        const TestDirectory directory;
        directory.writeFile("Simulation.java",
                            readFixture("java/Simulation.java", {{"grass > 4", "grass > 5"}}));
        WindowDriver driver(listExamples().first().viewState);
        driver.triggerMenuItem("Check a Program");
        driver.chooseFile(directory.path());
        const auto *session = driver.getWindow().findChild<CheckSession *>();
        const QSignalSpy startedSpy(session, &CheckSession::started);
        driver.clickButton("Check");
        VERIFY_CONTAINS(getFirstFinding(driver),
                        "should do so when at least 5 squares of grass are nearby (#G>4)");
        // The class files from the build must not trigger another check when the directory is
        // polled.
        QVERIFY(waitForNextTask(*session));
        driver.waitUntilIdle();
        QCOMPARE(startedSpy.size(), 1);

        directory.writeFile("Simulation.java", readFixture("java/Simulation.java"));
        QTRY_VERIFY_WITH_TIMEOUT(driver.getLabelText("verdict").contains("matches"), waitTimeoutMs);

        driver.enterText(driver.findWidget<QLineEdit>("run"), "5 3 12349893");
        VERIFY_CONTAINS(driver.getLabelText("verdict"), "matches");
        QCOMPARE(driver.findWidget<QComboBox>("files")->currentText(), "run 5 3 12349893");
    }

    void checkReportsLabFinding()
    {
        const TestDirectory directory;
        WindowDriver driver(listExamples().first().viewState);
        driver.pressKey(Qt::CTRL | Qt::SHIFT | Qt::Key_K);
        driver.chooseFile(writeLab(directory, "lab", {{"Math.min(2,", "Math.min(3,"}}));
        driver.pressKey(Qt::Key_F5);
        VERIFY_CONTAINS(getFirstFinding(driver), "goes above 2");
    }

    void gradingResultsCanBeSortedFilteredOpenedAndSaved()
    {
        const TestDirectory directory;
        const auto makeTranscript = [](const std::shared_ptr<const RuleSet> &rules) {
            return generateOutputs(rules, {{30, 30, 1}}).first().pastedText.toUtf8();
        };
        const QByteArray mutantTranscript = makeTranscript(makeMutantRules({{"age>=3", "age>3"}}));
        const QString zipPath = directory.writeFile(
            "class.zip", makeZipArchive({{"=1+1.txt", mutantTranscript},
                                         {"<b>Zoë</b>.txt", mutantTranscript},
                                         {"ada.txt", makeTranscript(makeFoxesRules())},
                                         {"bo.txt", ""}}));
        WindowDriver driver(listExamples().first().viewState);
        driver.pressKey(Qt::CTRL | Qt::Key_G);
        driver.clickButton("Grade the Class");
        VERIFY_CONTAINS(driver.findWidget<MessageBar>()->getText(), "Choose the folder");
        driver.clickButton("Choose a Zip…");
        driver.chooseFile(zipPath);
        driver.enterText(driver.findWidget<QLineEdit>("runs"), "30 30 1");
        QCOMPARE(getColumnTexts(driver, 0), (QStringList{"<b>Zoë</b>", "=1+1", "ada", "bo"}));

        auto *table = driver.findWidget<QTableView>("students");
        driver.clickWidget(table->horizontalHeader()->viewport(),
                           {table->columnViewportPosition(2) + 20, 5});
        QCOMPARE(getColumnTexts(driver, 2), (QStringList{"0.0", "95.7", "95.7", "100.0"}));
        driver.clickButton("Weights…");
        driver.enterText(driver.findWidget<QDoubleSpinBox>("rabbit: age>=3"), "22");
        QCOMPARE(getColumnTexts(driver, 2), (QStringList{"0.0", "50.0", "50.0", "100.0"}));
        QVERIFY(!driver.getWindow().close());
        driver.waitUntilIdle();
        driver.clickButton("Cancel");
        driver.clickButton("Save Marks and Feedback…");
        driver.chooseFile(directory.path());
        QCOMPARE(readCsvTable(directory.filePath("grades.csv"))["'=1+1"]["score"], "50");

        auto *chart = driver.findWidget<BarChartList>();
        driver.clickWidget(chart->viewport(), chart->visualItemRect(chart->item(0)).center());
        QCOMPARE(getColumnTexts(driver, 0), (QStringList{"<b>Zoë</b>", "=1+1"}));
        driver.clickWidget(table->viewport(), {20, 5});
        QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, {20, 5});
        driver.waitUntilIdle();
        QCOMPARE(driver.getActiveWindow()->windowTitle(), "Compare: <b>Zoë</b>");
        VERIFY_CONTAINS(getFirstFinding(driver), "1 cycle too long");
        QVERIFY(driver.getWindow().close());
    }

    void cancelKeepsCompletedResults()
    {
        const TestDirectory directory;
        directory.writeFile("a/run.sh", "cat <<'END'\n" + runCli("9 3 1").standardOutput + "END\n");
        directory.writeFile("b/run.sh", "sleep 600");
        WindowDriver driver(listExamples().first().viewState);
        driver.triggerMenuItem("Grade a Class");
        driver.selectComboItem(driver.findWidget<QComboBox>("method"), "programs");
        for (const auto &[field, text] :
             QList<std::pair<QString, QString>>{{"source", directory.path()},
                                                {"runs", "9 3 1"},
                                                {"build", ""},
                                                {"command", "sh run.sh"}})
            driver.findWidget<QLineEdit>(field)->setText(text);
        driver.findWidget<QDoubleSpinBox>()->setValue(600); // The timeout, in seconds.
        QTest::keyClick(driver.findWidget<QLineEdit>("command"), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(getColumnTexts(driver, 1), (QStringList{"Match", "Not graded"}),
                                  waitTimeoutMs);
        driver.clickButton("Cancel");
        QCOMPARE(getColumnTexts(driver, 2), (QStringList{"100.0", ""}));
    }

    void checkStartsFromTheOpenRules()
    {
        const TestDirectory directory;
        directory.writeFile("Simulation.java",
                            readFixture("java/Simulation.java", {{"grass > 4", "grass > 5"}}));
        WindowDriver driver(
            ViewState{builtin::makeConfigForRules(makeMutantRules({{"#G>4", "#G>5"}}), {})});
        driver.triggerMenuItem("Check a Program");
        driver.chooseFile(directory.path());
        VERIFY_CONTAINS(driver.findWidget<QComboBox>("referenceRules")->currentText(),
                        "Changed rules");
        driver.clickButton("Check");
        VERIFY_CONTAINS(driver.getLabelText("verdict"), "matches");
    }

    void labEditionIsDetectedUnlessOneIsChosen()
    {
        const TestDirectory directory;
        WindowDriver driver(
            ViewState{builtin::makeConfigForRules(builtin::findRuleSet("huglife"), {})});
        driver.triggerMenuItem("Check a Program");
        driver.chooseFile(writeLab(directory, "lab", {}, {{"energy > 1", "energy >= 1"}}));
        driver.pressKey(Qt::Key_F5);
        VERIFY_CONTAINS(driver.getLabelText("verdict"), "✓");
        VERIFY_CONTAINS(driver.findWidget<QComboBox>("referenceRules")->currentText(),
                        "Detected: HugLife (lab 6");
        driver.selectComboItem(driver.findWidget<QComboBox>("referenceRules"), "2019");
        VERIFY_CONTAINS(driver.getLabelText("verdict"), "✗");
    }

    void rulesComboBoxShowsLabBeforeFirstCheck()
    {
        const TestDirectory directory;
        WindowDriver driver(
            ViewState{builtin::makeConfigForRules(builtin::findRuleSet("wildlife"), {})});
        driver.triggerMenuItem("Check a Program");
        driver.chooseFile(writeLab(directory, "lab"));
        QCOMPARE(driver.findWidget<QComboBox>("referenceRules")->currentText(),
                 "HugLife, in the lab's own edition");
    }

    void regradingPromptsToSaveUnsavedScores()
    {
        const TestDirectory directory;
        directory.writeFile("class/ada/9_3_1.txt", runCli("9 3 1 --rules jungle").standardOutput);
        QDir(directory.path()).mkdir("marks");
        WindowDriver driver(
            ViewState{builtin::makeConfigForRules(builtin::findRuleSet("jungle"), {})});
        driver.triggerMenuItem("Grade a Class");
        VERIFY_CONTAINS(driver.findWidget<QComboBox>("classRules")->currentText(), "Jungle");
        driver.findWidget<QLineEdit>("source")->setText(directory.filePath("class"));
        driver.enterText(driver.findWidget<QLineEdit>("runs"), "9 3 1");
        QCOMPARE(getColumnTexts(driver, 2), QStringList{"100.0"});

        driver.enterText(driver.findWidget<QLineEdit>("runs"), "9 3 2");
        driver.clickButton("Cancel");
        QCOMPARE(getColumnTexts(driver, 2), QStringList{"100.0"});
        driver.clickButton("Save Marks and Feedback…");
        driver.chooseFile(directory.filePath("class/ada"));
        VERIFY_CONTAINS(driver.findWidget<MessageBar>()->getText(), "overlaps");

        driver.clickButton("Grade the Class");
        driver.clickButton("Save");
        driver.chooseFile(directory.filePath("marks"));
        QCOMPARE(readCsvTable(directory.filePath("marks/grades.csv"))["ada"]["score"], "100");
        QCOMPARE(getColumnTexts(driver, 2), QStringList{"0.0"});
    }

    void sourceOnlySubmissionsPromptToRunPrograms()
    {
        const TestDirectory directory;
        directory.writeFile("ada/Simulation.java", readFixture("java/Simulation.java"));
        WindowDriver driver(listExamples().first().viewState);
        driver.triggerMenuItem("Grade a Class");
        driver.findWidget<QLineEdit>("source")->setText(directory.path());
        driver.enterText(driver.findWidget<QLineEdit>("runs"), "9 3 1");
        QCOMPARE(getColumnTexts(driver, 1), QStringList{"Flagged"});
        driver.clickButton("Run the Programs");
        QCOMPARE(getColumnTexts(driver, 2), QStringList{"100.0"});
    }

    void runFieldTakesTheCycleCountOfTwoGrids()
    {
        const TestDirectory directory;
        const auto printGrid = [](const char *arguments) {
            return runCli(arguments).standardOutput.mid(QByteArrayView("Cycle = 0\n").size());
        };
        const QString path = directory.writeFile("session.txt", printGrid("12 0 1 --last") + '\n'
                                                                    + printGrid("12 5 1 --last"));
        WindowDriver driver(listExamples().first().viewState);
        driver.getWindow().getCompareController().compareFiles({path});
        driver.waitUntilIdle();
        VERIFY_CONTAINS(driver.getLabelText("verdict"), "could not complete");
        driver.enterText(driver.findWidget<QLineEdit>("run"), "5");
        VERIFY_CONTAINS(driver.getLabelText("verdict"), "✓");
    }
};

MEADOW_TEST(GradingWindowTest)

} // namespace meadow::test

#include "grading_window_test.moc"
