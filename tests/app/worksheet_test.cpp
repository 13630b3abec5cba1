#include "model/automaton/builtin_species.h"
#include "model/conditions/condition_wording.h"
#include "model/huglife/builtin_creatures.h"
#include "tests/support/external_tools.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QtWidgets>

namespace meadow::test {

/// Exports worksheets in the GUI, and reads them back with Poppler.
class WorksheetTest : public QObject
{
    Q_OBJECT

    TestDirectory m_directory;

    static void openDialog(WindowDriver &driver, const QString &paperSize)
    {
        driver.triggerMenuItem("Worksheets");
        driver.findWidget<QSpinBox>("variants")->setValue(3);
        driver.findWidget<QSpinBox>("worksheetSeed")->setValue(7);
        driver.selectComboItem(driver.findWidget<QComboBox>("paper"), paperSize);
    }

    /// Confirms the dialog and exports to `name`.pdf. Returns the path of the exported files
    /// without their suffixes.
    QString confirmDialog(WindowDriver &driver, const QString &name) const
    {
        driver.pressKey(Qt::Key_Return);
        driver.chooseFile(m_directory.filePath(name + ".pdf"));
        return m_directory.filePath(name);
    }

    QString writeWorksheets(const std::shared_ptr<const RuleSet> &rules, const QString &paperSize,
                            const QString &name) const
    {
        WindowDriver driver(ViewState{{rules, 5, 1, 1}});
        openDialog(driver, paperSize);
        return confirmDialog(driver, name);
    }

    static QImage getPreviewImage(WindowDriver &driver, const QString &name)
    {
        driver.waitUntilIdle();
        return driver.findWidget<QScrollArea>(name)->findChild<QLabel *>()->pixmap().toImage();
    }

    static QImage renderFirstPage(const QString &pdfPath)
    {
        captureOutput("pdftoppm", {"-png", "-r", "60", "-singlefile", pdfPath, pdfPath});
        return QImage(pdfPath + ".png");
    }

    /// Returns the lowest pixel row above the footer that is not white, as a fraction of the page
    /// height.
    static double findContentBottom(const QImage &page)
    {
        for (int y = page.height() * 955 / 1000; y > 0; --y) {
            for (int x = 0; x < page.width(); ++x) {
                if (qGray(page.pixel(x, y)) < 200)
                    return static_cast<double>(y) / page.height();
            }
        }
        return 0;
    }

    /// Computes the next value of the cell at `position` with Living::next only. `cells` holds
    /// strings such as "R2" in row-major order.
    static QString computeNextCell(const QStringList &cells, int width, Position position)
    {
        std::string neighborSymbols;
        for (int entryIndex = 0; entryIndex < 9; ++entryIndex) {
            if (entryIndex != NeighborhoodDiagram::centerIndex)
                neighborSymbols +=
                    cells.at((position + NeighborhoodDiagram::getOffset(entryIndex)).toIndex(width))
                        .front()
                        .toLatin1();
        }
        const QString &centerCell = cells.at(position.toIndex(width));
        const QChar nextSymbol =
            QLatin1Char(makeFoxesRules()
                            ->getNewborn(centerCell.front().toLatin1())
                            .copyWithAge(centerCell.mid(1).toInt())
                            .next(Neighbors(*makeFoxesRules(), neighborSymbols))
                            ->toChar());
        return nextSymbol
               + (QString("XR").contains(nextSymbol)
                      ? QString::number(
                            nextSymbol == centerCell.front() ? centerCell.mid(1).toInt() + 1 : 0)
                      : QString());
    }

private slots:
    void answerKeyMatchesWorksheetQuestions()
    {
        const QString basePath = writeWorksheets(makeFoxesRules(), "Letter", "foxes");
        VERIFY_CONTAINS(captureOutput("pdfinfo", {basePath + ".pdf"}),
                        QRegularExpression("(?s)Pages: +3\n.*letter"));
        const QString cellPattern = "(?:[XR]\\d|[G.])";

        const QString answerKeyText = extractPdfText(basePath + "-key.pdf", "-raw");
        const QString worksheetText = extractPdfText(basePath + ".pdf", "-raw");
        QStringList questions;
        // The capture groups are the question number, the drawn neighborhood, the drawn result and
        // the written answer.
        for (const auto &match :
             QRegularExpression(QString("(\\d+)\\. ((?:%1 ){9})(%1) (%1) \\(").arg(cellPattern))
                 .globalMatch(answerKeyText)) {
            QCOMPARE(match.captured(3), computeNextCell(match.captured(2).split(' '), 3, {1, 1}));
            QCOMPARE(match.captured(4), match.captured(3));
            VERIFY_CONTAINS(worksheetText, match.captured(1) + ". " + match.captured(2));
            questions += match.captured(2);
        }
        QCOMPARE(questions.size(), 45);
        QVERIFY(questions.removeDuplicates() < 5);

        int gridCount = 0;
        const QString gridPattern =
            QString("0 1 2 3 4 5 0 1 2 3 4 5 ((?:%1 ){36})").arg(cellPattern);
        for (const auto &match :
             QRegularExpression(gridPattern + gridPattern).globalMatch(answerKeyText)) {
            for (int index = 0; index < 16; ++index) {
                const Position position = Position::fromIndex(index, 4) + Position{1, 1};
                QCOMPARE(match.captured(2).split(' ').at(position.toIndex(6)),
                         computeNextCell(match.captured(1).split(' '), 6, position));
            }
            // The second grid of the worksheet has only its 20 edge cells filled in.
            VERIFY_CONTAINS(worksheetText, match.captured(1) + "0 1 2 3 4 5 0 1 2 3 4 5 "
                                               + QString(". ").repeated(20) + "Variant");
            ++gridCount;
        }
        QCOMPARE(gridCount, 3);
        QCOMPARE(extractPdfText(writeWorksheets(makeFoxesRules(), "Letter", "again") + "-key.pdf",
                                "-raw"),
                 answerKeyText);
    }

    void hugLifeAnswerKeyMatchesSimulatedActions()
    {
        const QString basePath = writeWorksheets(makeHugLifeRules(), "A4", "huglife");
        VERIFY_CONTAINS(captureOutput("pdfinfo", {basePath + ".pdf"}),
                        QRegularExpression("(?s)Pages: +3\n.*A4"));
        int checkedCount = 0;
        // The capture groups are the drawn neighborhood in row-major order, the drawn result, and
        // the written answers.
        const QRegularExpression entryPattern(
            QString("\\d+\\. (%1) (%1) (%1) (%1) (%1) %1 ([A-Z]{3}.*?) (?=Nearby|Each)")
                .arg("(?:[pcs] -?\\d\\.\\d+|[.#])"));
        for (const auto &match :
             entryPattern.globalMatch(extractPdfText(basePath + "-key.pdf", "-raw"))) {
            const auto initialState = std::make_shared<InitialState>(InitialState{.size = 3});
            for (const auto &[group, position] : QList<std::pair<int, Position>>{
                     {3, {1, 1}}, {1, {0, 1}}, {2, {1, 0}}, {4, {1, 2}}, {5, {2, 1}}})
                initialState->placements.push_back({position,
                                                    match.captured(group).front().toLatin1(),
                                                    match.captured(group).mid(1).toDouble()});
            QSet<QString> simulatedActions;
            for (int seed = 0; seed < 300; ++seed) {
                const auto transition = computeTransitionAt(
                    {makeHugLifeRules(), 3, 1, seed * qint64{1009}, initialState}, {1, 1});
                const Tic &tic = *transition->getCurrentTic();
                const QString direction =
                    tic.getDirection()
                        ? ' ' + getKeyword(tic.getDirection().value_or(Direction::Top))
                        : QString();
                simulatedActions += getKeyword(tic.action) + direction
                                    + (tic.action == ActionType::Die
                                           ? ""
                                           : ", energy "
                                                 + transition->getCurrentState().formatAttribute(
                                                     tic.getEndPosition()));
            }
            const QStringList listedActions = match.captured(6).split("; ");
            QCOMPARE(QSet(listedActions.begin(), listedActions.end()), simulatedActions);
            ++checkedCount;
        }
        QCOMPARE(checkedCount, 45);
    }

    void questionsFillOneGrayscalePage_data()
    {
        QTest::addColumn<QString>("ruleSetName");
        QTest::addColumn<QString>("paperSize");
        QTest::addColumn<bool>("printsRules");
        for (const char *ruleSetName : {"foxes", "huglife", "life"}) {
            QTest::addRow("%s on Letter", ruleSetName) << ruleSetName << "Letter" << true;
            QTest::addRow("%s on A4 without rules", ruleSetName) << ruleSetName << "A4" << false;
        }
    }

    void questionsFillOneGrayscalePage()
    {
        QFETCH(const QString, ruleSetName);
        QFETCH(const QString, paperSize);
        QFETCH(const bool, printsRules);
        WindowDriver driver(ViewState{{makeMutantRules({}, ruleSetName), 5, 1, 1}});
        openDialog(driver, paperSize);
        if (!printsRules)
            driver.clickWidget(driver.findWidget<QCheckBox>("printRules"), {8, 8});
        const QString basePath = confirmDialog(driver, ruleSetName + paperSize);
        VERIFY_CONTAINS(captureOutput("pdfinfo", {basePath + ".pdf"}),
                        QRegularExpression("Pages: +3\n"));
        QCOMPARE(extractPdfText(basePath + ".pdf").contains("In shorthand"), printsRules);
        const QImage page = renderFirstPage(basePath + ".pdf");
        QVERIFY(findContentBottom(page) > 0.88);
        QVERIFY(page.allGray());
        QVERIFY(renderFirstPage(basePath + "-key.pdf").allGray());
    }

    void ruleTableHasOneRowPerRule()
    {
        const auto rules =
            makeMutantRules({{"#X>5", "#X>6"}, {"The fox starves.", "<b>Hunger.</b>"}});
        const QString text = extractPdfText(writeWorksheets(rules, "A4", "table") + ".pdf", "-raw");
        const auto describe = [&](const QString &condition) {
            return describeCondition(condition, rules->getCellTypes());
        };
        VERIFY_CONTAINS(text, "If Then In shorthand Fox " + describe("#X>6")
                                  + " The fox is crowded out. #X>6 → . " + describe("#R<1")
                                  + " <b>Hunger.</b> #R<1 → . ");
        VERIFY_CONTAINS(text, "Grass " + describe("#G>2*#R")
                                  + " A new rabbit replaces the grass. #G>2*#R → R ");
        VERIFY_CONTAINS(text, "A square does not count itself.");
        VERIFY_CONTAINS(text, "The shaded edge stays empty.");
    }

    void worksheetStatesNeighborhoodAndBoundary()
    {
        const QString text = extractPdfText(
            writeWorksheets(makeMutantRules({}, "wildlife"), "A4", "wildlife") + ".pdf", "-raw");
        VERIFY_CONTAINS(text, "A square counts itself as nearby.");
        VERIFY_CONTAINS(text, "Nothing lies beyond the edge.");
    }

    void ruleTableStatesEnergyEffects()
    {
        const QString basePath = writeWorksheets(makeHugLifeRules(), "A4", "energy");
        const QString text = extractPdfText(basePath + ".pdf", "-raw");
        VERIFY_CONTAINS(
            text,
            "MOVE costs 0.15 energy. STAY gains 0.2 energy. It gives its child 50% of its energy. Its energy is at most 2. Clorus");
        VERIFY_CONTAINS(text, "#plip>0 → ATTACK plip");
        VERIFY_CONTAINS(text, "It gains 100% of its prey's energy.");
        VERIFY_CONTAINS(extractPdfText(basePath + "-key.pdf", "-raw"),
                        QRegularExpression("\\d\\.\\d+ . 0\\.15 = "));
    }

    void hugLifeAnswerKeyUsesWordsAndGivenValues()
    {
        WindowDriver driver(ViewState{{makeMutantRules({}, "huglife-2019"), 5, 1, 1}});
        openDialog(driver, "A4");
        driver.findWidget<QSpinBox>("worksheetSeed")->setValue(29360);
        const QString basePath = confirmDialog(driver, "words");
        const QString keyText = extractPdfText(basePath + "-key.pdf", "-raw");
        VERIFY_CONTAINS(keyText, QRegularExpression("Nearby: [^.]*1 sample creature\\b"));
        VERIFY_CONTAINS(keyText, QRegularExpression("Nearby: [^.]*1 wall\\b"));
        VERIFY_CONTAINS(keyText, "Earlier rules fail: ");
        VERIFY_CONTAINS(
            keyText, QRegularExpression(
                         "The rule applies when [^.]*a random draw with 50% probability succeeds"));
        QCOMPARE(QRegularExpression("#\\w|not \\(|impassible|samplecreature|0\\.\\d{4}")
                     .match(keyText)
                     .captured(),
                 QString());
        const QString worksheetText = extractPdfText(basePath + ".pdf", "-raw");
        VERIFY_CONTAINS(worksheetText, "Sample creature");
        QVERIFY(!worksheetText.contains("samplecreature", Qt::CaseInsensitive));

        const QString keyLines = captureOutput("pdftotext", {"-raw", basePath + "-key.pdf", "-"});
        VERIFY_CONTAINS(keyLines, "−");
        QCOMPARE(QRegularExpression("\\d\\W?[-+−=≈]\\W?\n|\n[+−=≈]").match(keyLines).captured(),
                 QString());
    }

    void gridSolutionsShareOnePageWithHeadingAndGrids()
    {
        const QString keyPath = writeWorksheets(makeFoxesRules(), "A4", "heading") + "-key.pdf";
        VERIFY_CONTAINS(
            captureOutput("pdftotext", {"-raw", "-f", "2", "-l", "2", keyPath, "-"}).simplified(),
            QRegularExpression(
                R"(16\. Work out .* Question 16, square by square \(1,1\) .* \(4,4\) )"));
    }

    void longRuleTableGetsItsOwnPage()
    {
        WindowDriver driver(ViewState{{makeMutantRules({}, "huglife-lurkers"), 5, 1, 1}});
        openDialog(driver, "Letter");
        VERIFY_CONTAINS(driver.getLabelText("status"), "Each variant has 2 pages");
        const QString pdfPath = confirmDialog(driver, "lurkers") + ".pdf";
        VERIFY_CONTAINS(captureOutput("pdfinfo", {pdfPath}), QRegularExpression("Pages: +6\n"));
        VERIFY_CONTAINS(
            extractPdfText(pdfPath, "-raw"),
            QRegularExpression(
                "15\\. .*?Page 1 of 2 Rules: HugLife with lurkers.*?The lurker pounces.*?Page 2 of 2"));
    }

    void previewFollowsOptions()
    {
        WindowDriver driver(ViewState{{makeFoxesRules(), 5, 1, 1}});
        openDialog(driver, "A4");
        const QImage questions = getPreviewImage(driver, "questionPreview");
        const QImage answerKey = getPreviewImage(driver, "answerKeyPreview");
        QVERIFY(questions.height() > questions.width() * 1.3
                && questions.height() < questions.width() * 1.5);
        QVERIFY(answerKey.height() > questions.height() * 1.9);
        QCOMPARE(driver.getLabelText("status"), "Each variant has 1 page, and its key has 2.");

        auto *seedSpinBox = driver.findWidget<QSpinBox>("worksheetSeed");
        QTest::keyClick(seedSpinBox, Qt::Key_Up);
        QVERIFY(getPreviewImage(driver, "questionPreview") != questions);
        QVERIFY(getPreviewImage(driver, "answerKeyPreview") != answerKey);
        QTest::keyClick(seedSpinBox, Qt::Key_Down);
        QCOMPARE(getPreviewImage(driver, "questionPreview"), questions);

        driver.clickWidget(driver.findWidget<QCheckBox>("printRules"), {8, 8});
        QVERIFY(getPreviewImage(driver, "questionPreview") != questions);
        QCOMPARE(getPreviewImage(driver, "answerKeyPreview"), answerKey);
        driver.selectComboItem(driver.findWidget<QComboBox>("paper"), "Letter");
        QVERIFY(getPreviewImage(driver, "questionPreview").height() < questions.height());
    }
};

MEADOW_TEST(WorksheetTest)

} // namespace meadow::test

#include "worksheet_test.moc"
