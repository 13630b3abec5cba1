#include "app/controllers/compare_controller.h"
#include "app/examples.h"
#include "model/automaton/builtin_species.h"
#include "model/builtin/builtin_registry.h"
#include "tests/support/grading_fixtures.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QtWidgets>

namespace meadow::test {

/// Tests that the text of each window and each saved page addresses the correct audience.
class SentencesWindowTest : public QObject
{
    Q_OBJECT

    /// Writes a class directory in which ada's rules have two mutations and bo has no output.
    /// Returns the directory's path.
    static QString writeClass(const TestDirectory &directory)
    {
        const auto studentRules = makeMutantRules({{"age>=3", "age>3"}, {"together", "in place"}});
        directory.writeFile(
            "class/ada.txt",
            generateOutputs(studentRules, {{30, 30, 1}}).first().pastedText.toUtf8());
        directory.writeFile("class/bo.txt", "");
        return directory.filePath("class");
    }

private slots:
    void init() { QSettings().clear(); }

    void explanationIsWordedInEachLanguage()
    {
        WindowDriver driver(
            {makeConfigFromWorld(makeFoxesRules(), ".....\n.RR..\n.....\n.....\n.....")});
        driver.clickButton("Next Cycle");
        driver.clickCell({2, 2});
        VERIFY_CONTAINS(driver.getExplanationText(),
                        "Only 2 rabbits are nearby; a new fox needs at least 3.");
        VERIFY_CONTAINS(driver.getExplanationText(), "There is no grass nearby.");
        driver.triggerMenuItem("Español");
        VERIFY_CONTAINS(driver.getExplanationText(),
                        "Solo hay 2 conejos cerca; un nuevo zorro necesita al menos 3.");
        driver.triggerMenuItem("简体中文");
        VERIFY_CONTAINS(driver.getExplanationText(), "附近没有草。");
        driver.triggerMenuItem("English");
    }

    void compareWordsWrongAction_data()
    {
        QTest::addColumn<QByteArray>("traceLine");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("below the threshold")
            << QByteArray(
                   "1 Clorus clorus 3 3 empty empty empty empty 0.9 REPLICATE TOP 0.9 0.45 0.45 34,0,231\n")
            << "At 0.9 energy your Clorus replicates; it should need more than 1. Here, beside 4 empty squares, it should move.";
        QTest::newRow("skipped rule")
            << QByteArray(
                   "1 Clorus clorus 3 3 empty plip empty empty 0.5 MOVE TOP 0.5 0.47 - 34,0,231\n")
            << "At 0.5 energy, beside 3 empty squares and 1 plip, your Clorus moves; it should attack, because at least 1 plip is nearby (#plip>0).";
        QTest::newRow("needless stay")
            << QByteArray(
                   "1 Clorus clorus 3 3 empty empty empty impassible 0.5 STAY - 0.5 0.49 - 34,0,231\n")
            << "At 0.5 energy, beside 3 empty squares and 1 wall, your Clorus stays; it should move. It should stay only when there are no empty squares nearby (#empty<1).";
    }

    void compareWordsWrongAction()
    {
        QFETCH(const QByteArray, traceLine);
        QFETCH(const QString, sentence);
        const TestDirectory directory;
        WindowDriver driver(
            ViewState{builtin::makeConfigForRules(builtin::findRuleSet("huglife"), {})});
        driver.getWindow().getCompareController().compareFiles(
            {directory.writeFile("a.trace", traceLine)});
        driver.waitUntilIdle();
        VERIFY_CONTAINS(
            driver.findWidget<QListView>("findings")->model()->index(0, 0).data().toString(),
            sentence);
    }

    void classWindowAddressesTeacher()
    {
        const TestDirectory directory;
        writeClass(directory);
        WindowDriver driver(listExamples().first().viewState);
        driver.pressKey(Qt::CTRL | Qt::Key_G);
        driver.clickButton("Choose a Zip…");
        driver.chooseFile(directory.writeFile(
            "class.zip", makeZipArchive({{"ada.txt", readFile(directory.filePath("class/ada.txt"))},
                                         {"bo.txt", ""}})));
        driver.enterText(driver.findWidget<QLineEdit>("runs"), "30 30 1");
        const QString findings =
            driver.findWidget<QTableView>("students")->model()->index(0, 3).data().toString();
        VERIFY_CONTAINS(findings, "The cells are updated in place");
        VERIFY_CONTAINS(
            findings,
            "The rabbits live 1 cycle too long: they die at age 4, but should die at age 3.");
        QVERIFY(!findings.contains("your", Qt::CaseInsensitive));
    }

    void savedResultsAddressTheirReaders()
    {
        const TestDirectory directory;
        runCli({"grade", writeClass(directory), "--out", directory.filePath("out"), "--run", "30",
                "30", "1"});
        for (const QString fileName : {"summary.html", "grades.csv"}) {
            const QString text = readFile(directory.filePath("out/" + fileName));
            VERIFY_CONTAINS(text, "The rabbits live 1 cycle too long");
            QVERIFY2(!text.contains("your", Qt::CaseInsensitive), qPrintable(text));
        }

        const QString mistakesPage = readFile(directory.filePath("out/students/ada.html"));
        VERIFY_CONTAINS(mistakesPage, "Your rabbits live 1 cycle too long");
        VERIFY_CONTAINS(mistakesPage, "The seed gives the right start.");
        VERIFY_CONTAINS(mistakesPage,
                        "There is a mistake in the neighbours, the edges or the order of updates.");
        VERIFY_CONTAINS(mistakesPage,
                        "There is a mistake in the rule &quot;The rabbit dies of old age&quot;.");
        QVERIFY(!mistakesPage.contains("are right."));

        const QString emptyOutputPage = readFile(directory.filePath("out/students/bo.html"));
        VERIFY_CONTAINS(emptyOutputPage,
                        "There is too little correct output to confirm the start.");
        QVERIFY(!emptyOutputPage.contains("There is a mistake"));
    }
};

MEADOW_TEST(SentencesWindowTest)

} // namespace meadow::test

#include "sentences_window_test.moc"
