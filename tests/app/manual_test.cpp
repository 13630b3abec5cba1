#include "app/examples.h"
#include "tests/support/grading_fixtures.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/help/manual_page.h"

#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace meadow::test {

class ManualTest : public QObject
{
    Q_OBJECT

    /// Returns the contents of the fenced code blocks of `language` from all manual pages.
    static QStringList extractCodeBlocks(const QString &language)
    {
        QStringList blocks;
        for (const ManualPage &page : ManualPage::loadAllPages()) {
            for (const QRegularExpressionMatch &block :
                 QRegularExpression("(?s)```" + language + "\n(.*?)```").globalMatch(page.markdown))
                blocks += block.captured(1);
        }
        return blocks;
    }

private slots:
    void documentedCommandsSucceed()
    {
        const TestDirectory directory;
        const QByteArray javaSource = readFixture("java/Simulation.java");
        directory.writeFile("Simulation.java", javaSource);
        directory.writeFile("20_15_8.txt", runCli("20 15 8").standardOutput);
        directory.writeFile("submissions.zip",
                            makeZipArchive({{"ada/Simulation.java", javaSource},
                                            {"bob/Plip.java", "class Plip {}"}}));
        writeLab(directory, "lab15");
        directory.writeFile("start.txt", runCli("8 0 1 --rules wildlife --last").standardOutput);
        directory.writeFile("session.txt",
                            runCli({"run", "--rules", "wildlife", "--world",
                                    directory.filePath("start.txt"), "--cycles", "5", "--last"})
                                .standardOutput);
        directory.writeFile("Wildlife.java", readFixture("java/Wildlife.java"));

        // Matches commands that build or install Meadow itself.
        const QRegularExpression buildCommandPattern(
            R"(^(\./run( test)? +#|cmake |sudo apt |MEADOW_\w+=.* build-))");
        QStringList commands = extractCodeBlocks("sh").join("").split('\n', Qt::SkipEmptyParts);
        commands.removeIf([&](const QString &line) {
            return line.contains(buildCommandPattern) || line.trimmed().isEmpty();
        });
        commands.replaceInStrings("./run cli", "meadow-cli").removeDuplicates();
        QVERIFY(commands.size() > 15);
        for (const QString &command : std::as_const(commands)) {
            QProcess shell;
            shell.setWorkingDirectory(directory.path());
            const ProcessOutput result =
                runProcess(shell, "sh", {"-c", "PATH=$0:$PATH; " + command, getProgramPath({})});
            QVERIFY2(result.exitCode == 0,
                     command.toUtf8() + '\n' + result.standardOutput + result.standardError);
        }
    }

    void documentedCodeMatchesCompiledTests()
    {
        const QString compiledSource =
            QString(readFile(getSourcePath("tests/model/automaton/custom_species_test.cpp"))
                    + readFile(getSourcePath("tests/model/huglife/custom_creature_test.cpp")))
                .simplified()
                .remove(' ');
        const QStringList blocks = extractCodeBlocks("cpp");
        QCOMPARE(blocks.size(), 4);
        for (const QString &block : blocks)
            QVERIFY2(compiledSource.contains(block.simplified().remove(' ')), qPrintable(block));
    }

    void documentedLinksResolve()
    {
        const QList<ManualPage> pages = ManualPage::loadAllPages();
        QCOMPARE(pages.size(), QDir(getSourcePath("docs")).entryList({"*.md"}).size() + 1);
        for (const ManualPage &page : pages) {
            for (const QRegularExpressionMatch &link :
                 QRegularExpression(R"(\]\((.+?)\))").globalMatch(page.markdown)) {
                const QUrl target = page.url.resolved(link.captured(1));
                QStringList anchors{""};
                for (const QString &line : QString(readFile(':' + target.path()))
                                               .split('\n')
                                               .filter(QRegularExpression("^#+ ")))
                    anchors += makeAnchorName(line.section(' ', 1));
                QVERIFY2(anchors.contains(target.fragment()), qPrintable(target.toString()));
            }
        }
    }

    void manPageListsEveryCommandAndOption()
    {
        const QString page =
            QString(readFile(getSourcePath("resources/packaging/meadow-cli.1"))).remove('\\');
        int nameCount = 0;
        for (const QRegularExpressionMatch &nameMatch :
             QRegularExpression(R"(\n  (--[a-z]+|[a-z]+) )")
                 .globalMatch(runCli("--help").standardOutput)) {
            QVERIFY2(
                page.contains(QRegularExpression("\n\\.B.*[ \"]" + nameMatch.captured(1) + "\\b")),
                qPrintable(nameMatch.captured(1)));
            ++nameCount;
        }
        QVERIFY(nameCount > 12);
    }

    void helpOpensPageForActiveWindow()
    {
        WindowDriver driver(listExamples().first().viewState);
        driver.pressKey(Qt::CTRL | Qt::Key_G);
        driver.pressKey(Qt::Key_F1);
        auto *view = driver.findWidget<QTextBrowser>("manual");
        QCOMPARE(view->document()->firstBlock().text(), "Grading a class");

        const QTextCursor link = view->document()->find("trac");
        view->setTextCursor(link);
        driver.clickWidget(view->viewport(), view->cursorRect().center());
        QCOMPARE(driver.findWidget<QListWidget>("contents")->currentItem()->text(), "Comparing");
        QVERIFY(view->cursorForPosition({30, 20}).position()
                > view->toPlainText().indexOf("Root errors and the diagnosis"));
        driver.clickButton("Back");
        QVERIFY(view->toPlainText().startsWith("Grading a class"));
    }

    void helpSearchesAllPages()
    {
        WindowDriver driver(listExamples().first().viewState);
        driver.triggerMenuItem("For Students");
        driver.enterText(driver.findWidget<QLineEdit>("search"), "ville's");
        auto *view = driver.findWidget<QTextBrowser>("manual");
        QCOMPARE(view->extraSelections().value(0).cursor.selectedText(), "Ville's");
        QVERIFY(view->verticalScrollBar()->value() > 0);
        driver.enterText(driver.findWidget<QLineEdit>("search"), "unicorn");
        QCOMPARE(driver.getLabelText("status"), "No page has these words.");
    }
    void documentedRuleFilesRunWithoutWarnings()
    {
        const TestDirectory directory;
        const QStringList examples = extractCodeBlocks("toml");
        QCOMPARE(examples.size(), 2);
        for (const QString &example : examples) {
            const QStringList command = example.contains("huglife")
                                            ? QStringList{"hug", "random", "--seed", "1"}
                                            : QStringList{"20", "10", "1"};
            const ProcessOutput result = runCli(
                command
                + QStringList{"--rules", directory.writeFile("example.toml", example.toUtf8())});
            QCOMPARE(result.standardError, "");
            QCOMPARE(result.exitCode, 0);
        }
    }
};

MEADOW_TEST(ManualTest)

} // namespace meadow::test

#include "manual_test.moc"
