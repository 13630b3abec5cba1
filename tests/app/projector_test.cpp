#include "model/automaton/builtin_species.h"
#include "model/builtin/builtin_registry.h"
#include "model/huglife/builtin_creatures.h"
#include "model/rule_file/rule_file.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "tests/support/window_driver_text.h"
#include "views/charts/chart_view.h"
#include "views/inspector/explanation_view.h"
#include "views/teaching/quiz_window.h"
#include "views/teaching/rule_overview_view.h"

#include <QtWidgets>

namespace meadow::test {

/// Tests the content, the layout and the text sizes of the projector screens.
class ProjectorTest : public QObject
{
    Q_OBJECT

    ViewState m_starvingRabbit{
        makeConfigFromWorld(makeFoxesRules(), ".....\n.....\n..R..\n.....\n.....", 3),
        {0},
        Position{2, 2}};

    /// Presses `key`, and resizes the window that is then active to `screenSize`.
    static void openScreen(WindowDriver &driver, Qt::Key key, QSize screenSize = {1280, 720})
    {
        driver.pressKey(key);
        driver.getActiveWindow()->showNormal();
        driver.waitUntilIdle();
        driver.getActiveWindow()->resize(screenSize);
        driver.waitUntilIdle();
        QCOMPARE(driver.getActiveWindow()->size(), screenSize);
    }

    /// Presents the bundled HugLife lesson at the 1-based `bookmarkNumber`.
    static void openHugLifeBookmark(WindowDriver &driver, int bookmarkNumber)
    {
        driver.triggerMenuItem("Lesson: " + builtin::getLessons().at(1).first);
        openScreen(driver, Qt::Key_F5);
        for (int number = 1; number < bookmarkNumber; ++number)
            driver.pressKey(Qt::Key_PageDown);
    }

    static QStringList listPaintedTexts(QWidget &widget)
    {
        QStringList texts;
        for (const PaintedText &paintedText : recordPaintedTexts(widget))
            texts += paintedText.text;
        return texts;
    }

    /// Returns a description of each text in the active window whose font size is less than 1/36 of
    /// the window height.
    static QStringList listUndersizedTexts(WindowDriver &driver)
    {
        QWidget &window = *driver.getActiveWindow();
        const QList<PaintedText> paintedTexts = recordPaintedTexts(window);
        QStringList descriptions;
        if (paintedTexts.size() < 10)
            descriptions += "Fewer than 10 texts were recorded";
        for (const PaintedText &paintedText : paintedTexts) {
            if (paintedText.fontSizePx < window.height() / 36.0 - 1e-6)
                descriptions +=
                    QString("%1: %2 px").arg(paintedText.text).arg(paintedText.fontSizePx);
        }
        return descriptions;
    }

    static QImage grabCell(GridView &view, Position position)
    {
        return view
            .grab(view.getGridGeometry().getCellRect(position).toRect().adjusted(8, 8, -8, -8))
            .toImage();
    }

    static void addScreenRows()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QSize>("screenSize");
        for (const auto &lesson : builtin::getLessons()) {
            for (const QSize size : {QSize(1280, 720), QSize(1920, 1080)})
                QTest::addRow("%s at %d", qPrintable(lesson.first), size.height())
                    << "Lesson: " + lesson.first << size;
        }
    }

private slots:
    void presentationShowsCauseBesideResult()
    {
        WindowDriver driver(m_starvingRabbit);
        const QSize windowSize = driver.getWindow().size();
        const QList<int> columnWidths = driver.findWidget<QSplitter>("columns")->sizes();
        driver.pressKey(Qt::Key_F5);
        driver.pressKey(Qt::Key_PageDown);
        const GridLayers before = driver.findWidget<GridView>("earlierGrid")->getLayers();
        const GridLayers after = driver.findWidget<GridView>("grid")->getLayers();
        QVERIFY(before.selectedPosition == Position(2, 2));
        QCOMPARE(before.state->getTypeIndex({2, 2}), makeFoxesRules()->findTypeIndex('R'));
        QCOMPARE(before.outlinedPositions.size(), 8);
        QCOMPARE(after.state->getTypeIndex({2, 2}), makeFoxesRules()->getEmptyTypeIndex());

        driver.pressKey(Qt::Key_Escape);
        QVERIFY(!driver.getWindow().findChild<GridView *>("earlierGrid")->isVisible());
        // The offscreen platform does not restore the size after full screen.
        driver.getWindow().resize(windowSize);
        QTRY_COMPARE(driver.findWidget<QSplitter>("columns")->sizes(), columnWidths);
    }

    void changeFadesInUnlessAnimationIsOff()
    {
        WindowDriver driver(m_starvingRabbit);
        // With change marks, a cell that became empty would differ from one that stayed empty.
        driver.pressKey(Qt::Key_M);
        openScreen(driver, Qt::Key_F5);
        auto *view = driver.findWidget<GridView>("grid");
        auto *animation = view->findChild<QVariantAnimation *>();
        // Pauses the fade at its start, so that the test does not depend on timing.
        int startCount = 0;
        const QObject connectionScope;
        connect(animation, &QAbstractAnimation::stateChanged, &connectionScope,
                [&](QAbstractAnimation::State state) {
                    if (state == QAbstractAnimation::Running) {
                        ++startCount;
                        animation->pause();
                    }
                });
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(startCount, 1);
        const QImage startImage = grabCell(*view, {2, 2});
        animation->setCurrentTime(GridView::fadeDurationMs * 2 / 3);
        const QImage middleImage = grabCell(*view, {2, 2});
        animation->setCurrentTime(GridView::fadeDurationMs);
        const QImage emptyImage = grabCell(*view, {1, 1});
        QVERIFY(startImage != emptyImage && middleImage != emptyImage && middleImage != startImage);
        QCOMPARE(grabCell(*view, {2, 2}), emptyImage);

        driver.pressKey(Qt::Key_A);
        QTest::qSleep(GridView::fadeDurationMs);
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(startCount, 1);
        driver.pressKey(Qt::Key_A);
        driver.pressKey(Qt::Key_Escape);
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(startCount, 1);
    }

    void chartKeyTogglesChartWhilePresenting()
    {
        WindowDriver driver(m_starvingRabbit);
        auto *chart = driver.findWidget<ChartView>();
        auto *explanation = driver.findWidget<ExplanationView>();
        driver.pressKey(Qt::Key_C);
        QVERIFY(chart->isVisible() && explanation->isVisible());
        openScreen(driver, Qt::Key_F5);
        driver.pressKey(Qt::Key_C);
        QVERIFY(chart->isVisible() && !explanation->isVisible());
        QVERIFY(chart->height() > 400);
        driver.pressKey(Qt::Key_C);
        QVERIFY(!chart->isVisible() && explanation->isVisible());
        driver.pressKey(Qt::Key_C);
        driver.pressKey(Qt::Key_Escape);
        QVERIFY(chart->isVisible() && explanation->isVisible());
    }

    void headingKeepsItsSizeAcrossPresentations()
    {
        WindowDriver driver(m_starvingRabbit);
        const auto getTitleSize = [&] {
            return driver.findWidget<QLabel>("stageTitle")->fontInfo().pixelSize();
        };
        for (int repetition = 0; repetition < 3; ++repetition) {
            driver.pressKey(Qt::Key_F5);
            for (const Qt::Key key : {Qt::Key_F6, Qt::Key_F7}) {
                // Each repetition uses a different window size, to detect a font that stops scaling
                // with the window.
                const int fontSizePx = 30 + 5 * repetition;
                openScreen(driver, key, QSize(64, 36) * fontSizePx);
                QCOMPARE(getTitleSize(), fontSizePx);
                QCOMPARE(listUndersizedTexts(driver), QStringList());
                driver.pressKey(Qt::Key_Escape);
            }
            driver.pressKey(Qt::Key_Escape);
        }
    }

    void lessonIsLegibleAndNeedsNoScrolling_data() { addScreenRows(); }

    void lessonIsLegibleAndNeedsNoScrolling()
    {
        QFETCH(const QString, lesson);
        QFETCH(const QSize, screenSize);
        WindowDriver driver(m_starvingRabbit);
        driver.triggerMenuItem(lesson);
        openScreen(driver, Qt::Key_F5, screenSize);
        for (qsizetype index = 0; index < driver.getDocument().getLesson().bookmarks.size();
             ++index) {
            QCOMPARE(listUndersizedTexts(driver), QStringList());
            QCOMPARE(driver.findWidget<ExplanationView>()->verticalScrollBar()->maximum(), 0);
            driver.pressKey(Qt::Key_PageDown);
        }
        for (const Qt::Key key : {Qt::Key_L, Qt::Key_C}) {
            driver.pressKey(key);
            QCOMPARE(listUndersizedTexts(driver), QStringList());
        }
    }

    void teachingWindowsAreLegible_data() { addScreenRows(); }

    void teachingWindowsAreLegible()
    {
        QFETCH(const QString, lesson);
        QFETCH(const QSize, screenSize);
        WindowDriver driver(m_starvingRabbit);
        driver.triggerMenuItem(lesson);
        const QMap<Qt::Key, QList<Qt::Key>> keysByScreen{
            {Qt::Key_F6,
             {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_Return, Qt::Key_I, Qt::Key_End}},
            {Qt::Key_F7,
             {Qt::Key_Return, Qt::Key_F2, Qt::Key_Return, Qt::Key_F2, Qt::Key_1, Qt::Key_Return,
              Qt::Key_F9}},
            {Qt::Key_F8, {}}};
        for (const auto &[screenKey, keys] : keysByScreen.asKeyValueRange()) {
            openScreen(driver, screenKey, screenSize);
            QCOMPARE(listUndersizedTexts(driver), QStringList());
            for (const Qt::Key key : keys) {
                driver.pressKey(key);
                QCOMPARE(listUndersizedTexts(driver), QStringList());
            }
            driver.pressKey(Qt::Key_Escape);
        }
    }

    void attributeLabelIsEnlargedOrOmitted()
    {
        const auto listEnergyLabels = [](int gridSize, bool isPresenting) {
            WindowDriver driver({makeConfigFromWorld(
                makeHugLifeRules(), QString("%1\nplip 1 1 0.75").arg(gridSize), 1)});
            if (isPresenting)
                openScreen(driver, Qt::Key_F5);
            QList<PaintedText> labels = recordPaintedTexts(*driver.findWidget<GridView>("grid"));
            labels.removeIf([](const PaintedText &label) { return label.text != "0.75"; });
            return labels;
        };
        QVERIFY(listEnergyLabels(7, false).value(0, {.fontSizePx = 99}).fontSizePx < 20);
        QCOMPARE(listEnergyLabels(7, true).value(0).fontSizePx, 20);
        QCOMPARE(listEnergyLabels(13, false).size(), 1);
        QCOMPARE(listEnergyLabels(13, true).size(), 0);
    }

    void negativeEnergyHasLabelOnGridAndInQueue()
    {
        WindowDriver driver(m_starvingRabbit);
        openHugLifeBookmark(driver, 4);
        QVERIFY(listPaintedTexts(*driver.findWidget<GridView>("grid")).contains("-0.05"));
        QVERIFY(listPaintedTexts(*driver.findWidget<QWidget>("queue")).contains("-0.05"));
    }

    void queueHasScrollBarOnlyOnOverflow()
    {
        for (const int gridSize : {3, 30}) {
            WindowDriver driver(ViewState{{makeHugLifeRules(), gridSize, 1, 1}});
            const auto *listView = driver.findWidget<QWidget>("queue")->findChild<QListView *>();
            QTRY_COMPARE(listView->horizontalScrollBar()->isVisible(), gridSize == 30);
        }
    }

    void presentationOmitsEarlierTicsThatDoNotFit()
    {
        WindowDriver driver(m_starvingRabbit);
        openHugLifeBookmark(driver, 9);
        QCOMPARE(driver.getLabelText("whyTitle"), "Why clorus 2 ate plip 11 at (3,2)");
        const auto *view = driver.findWidget<ExplanationView>();
        QCOMPARE(view->toPlainText().count("it is the turn of"), 1);
        driver.pressKey(Qt::Key_Escape);
        VERIFY_CONTAINS(driver.getLabelText("whyTitle"), "2 tics here");
        QCOMPARE(view->toPlainText().count("it is the turn of"), 2);
    }

    void predictRevealNeedsNoScrolling()
    {
        WindowDriver driver(m_starvingRabbit);
        driver.triggerMenuItem("Lesson: " + builtin::getLessons().at(1).first);
        openScreen(driver, Qt::Key_F7);
        for (int step = 0; step < 30; ++step) {
            driver.pressKey(Qt::Key_Return);
            const auto *view = driver.findWidget<ExplanationView>();
            QVERIFY2(view->verticalScrollBar()->maximum() == 0, qPrintable(view->toPlainText()));
        }
    }

    void walkthroughFillsPanelWithConstantFont()
    {
        WindowDriver driver(m_starvingRabbit);
        openScreen(driver, Qt::Key_F6);
        const auto *view = driver.findWidget<ExplanationView>();
        const QFont font = view->document()->defaultFont();
        for (int step = 0; step < 6; ++step) {
            driver.pressKey(Qt::Key_PageDown);
            QCOMPARE(view->document()->defaultFont(), font);

            QCOMPARE(view->verticalScrollBar()->maximum(), 0);
        }
        QCOMPARE(driver.getLabelText("currentStep"), "4. Write the result");
        QVERIFY(view->document()->size().height() > 0.75 * view->viewport()->height());
    }

    void controlsWrapOnNarrowScreen()
    {
        WindowDriver driver(m_starvingRabbit);
        openScreen(driver, Qt::Key_F6, {1024, 768});
        const QWidget &window = *driver.getActiveWindow();
        const QList<QToolButton *> buttons = window.findChildren<QToolButton *>();
        QVERIFY(buttons.size() >= 6);
        for (const QToolButton *button : buttons) {
            QVERIFY(!button->isVisible()
                    || window.rect().contains(
                        QRect(button->mapTo(&window, QPoint()), button->sizeHint())));
        }
    }

    void overviewShowsEveryRuleOnOneSlide_data()
    {
        QTest::addColumn<QString>("rulesName");
        for (const char *name :
             {"foxes", "huglife", "jungle", "wildlife", "life", "huglife-lurkers"})
            QTest::newRow(name) << name;
    }

    void overviewShowsEveryRuleOnOneSlide()
    {
        QFETCH(const QString, rulesName);
        const auto rules = builtin::findRuleSet(rulesName);
        WindowDriver driver(ViewState{{rules, 5, 1, 1}});
        openScreen(driver, Qt::Key_F8);
        auto *view = driver.findWidget<RuleOverviewView>();
        QCOMPARE(view->verticalScrollBar()->maximum(), 0);
        QCOMPARE(listUndersizedTexts(driver), QStringList());
        const QString paintedText = listPaintedTexts(*view).join(' ').simplified();
        for (const RuleSet::RuleInfo &rule : rules->listRules())
            VERIFY_CONTAINS(paintedText, rule.description);
        driver.pressKey(Qt::Key_F8);
        QVERIFY(!view->isVisible());
    }

    void predictDrawsNeighborsThatWrapAroundEdge()
    {
        const QString ruleText =
            formatRuleFile(*makeFoxesRules()).replace("edges = \"empty\"", "edges = \"wrap\"");
        const auto rules = RuleFile({}, ruleText).buildRuleSet(builtin::findRuleSet);
        WindowDriver driver({makeConfigFromWorld(rules, "R...G\n.....\n.....\n.....\n.....", 2),
                             {0},
                             Position{0, 0}});
        openScreen(driver, Qt::Key_F7);
        driver.pressKey(Qt::Key_F2);
        VERIFY_CONTAINS(driver.getLabelText("stageTitle"), "(0,0)");
        QVERIFY(listPaintedTexts(*driver.findWidget<ExplanationView>()).contains("Cycle 0"));
    }

    void predictShowsEnergyOfPrey()
    {
        WindowDriver driver(
            {makeConfigFromWorld(makeHugLifeRules(), "7\nclorus 3 3 0.5\nplip 3 4 0.75", 2)});
        openScreen(driver, Qt::Key_F7);
        driver.pressKey(Qt::Key_F2);
        QVERIFY(listPaintedTexts(*driver.findWidget<GridView>("oldGrid")).contains("0.75"));
    }

    void predictShowsRulesAndHighlightsDecidingRule()
    {
        WindowDriver driver(m_starvingRabbit);
        openScreen(driver, Qt::Key_F7);
        driver.pressKey(Qt::Key_F2);
        auto *view = driver.findWidget<RuleOverviewView>();
        QCOMPARE(view->verticalScrollBar()->maximum(), 0);
        QCOMPARE(view->getHighlightedRuleId(), -1);
        driver.pressKey(Qt::Key_Return);
        QCOMPARE(makeFoxesRules()->listRules().value(view->getHighlightedRuleId()).description,
                 "The rabbit starves.");
        // The explanation omits its diagram, because the grid already shows the neighborhood.
        QVERIFY(!driver.findWidget<ExplanationView>()->toHtml().contains("<img"));
        driver.pressKey(Qt::Key_F8);
        QVERIFY(!view->isVisible());
        driver.clickButton("Rules");
        QVERIFY(view->isVisible());
    }
};

MEADOW_TEST(ProjectorTest)

} // namespace meadow::test

#include "projector_test.moc"
