#include "app/examples.h"
#include "model/automaton/builtin_species.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QtWidgets>

namespace meadow::test {

class GridTest : public QObject
{
    Q_OBJECT

    ViewState m_firstExample = listExamples().first().viewState;

    static QImage grabCellImage(WindowDriver &driver, Position position)
    {
        auto *grid = driver.findWidget<GridView>("grid");
        return grid->grab(grid->getGridGeometry().getCellRect(position).toRect()).toImage();
    }

private slots:
    void arrowKeysMoveTheSelectionAndStopAtTheBorder()
    {
        WindowDriver driver(m_firstExample);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Right})
            driver.pressKey(key);
        VERIFY_CONTAINS(driver.getExplanationText(), "Why (0,3) is always empty");
    }

    void viewportZoomsAtPointerPansAndFits()
    {
        WindowDriver driver(ViewState{{makeFoxesRules(), 100, 1, 1}});
        auto *grid = driver.findWidget<GridView>("grid");
        const GridGeometry fittedGeometry = grid->getGridGeometry();
        const QPoint pointerPosition = driver.getCellCenter({30, 70});
        QWheelEvent wheelEvent(pointerPosition, grid->mapToGlobal(pointerPosition), {},
                               {0, 8 * 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(grid, &wheelEvent);
        QVERIFY(grid->getGridGeometry().cellSize > 5 * fittedGeometry.cellSize);
        QVERIFY(grid->getGridGeometry().findPosition(pointerPosition) == (Position{30, 70}));

        const Position selectedPosition = driver.getDocument().getSelection().getPosition();
        const QPoint target = pointerPosition + QPoint(-100, 60);
        QTest::mousePress(grid, Qt::LeftButton, {}, pointerPosition);
        QTest::mouseMove(grid, target);
        QTest::mouseRelease(grid, Qt::LeftButton, {}, target);
        QVERIFY(grid->getGridGeometry().findPosition(target) == (Position{30, 70}));
        QVERIFY(driver.getDocument().getSelection().getPosition() == selectedPosition);

        grid->setFocus();
        driver.pressKey(Qt::Key_Down);
        QVERIFY(grid->getGridGeometry().viewportRect.contains(
            driver.getCellCenter(selectedPosition + Position{1, 0})));
        driver.pressKey(Qt::Key_0);
        QCOMPARE(grid->getGridGeometry().cellSize, fittedGeometry.cellSize);
    }

    void smallCellsUseSolidColor()
    {
        WindowDriver driver(ViewState{{makeFoxesRules(), 100, 0, 1}, {}, Position{99, 99}});
        const QImage image = driver.findWidget<GridView>("grid")->grab().toImage();
        for (int column = 1; column < 99; ++column) {
            const CellValue cell = driver.getTransition().getCurrentState().getCell({40, column});
            if (cell.typeIndex != driver.getTransition().getRules().getEmptyTypeIndex())
                QCOMPARE(image.pixelColor(driver.getCellCenter({40, column})), QColor(cell.color));
        }
    }

    void changeHighlightAffectsOnlyChangedCells()
    {
        WindowDriver driver(m_firstExample);
        const QImage changedCellImage = grabCellImage(driver, {3, 3});
        const QImage unchangedCellImage = grabCellImage(driver, {3, 1});
        driver.pressKey(Qt::Key_M);
        QVERIFY(grabCellImage(driver, {3, 3}) != changedCellImage);
        QCOMPARE(grabCellImage(driver, {3, 1}), unchangedCellImage);
        driver.pressKey(Qt::Key_L);
        QVERIFY(grabCellImage(driver, {3, 1}) != unchangedCellImage);
    }

    void inputCellsAreOutlinedOnlyInPreviousGrid()
    {
        WindowDriver driver(m_firstExample);
        driver.pressKey(Qt::Key_B);
        driver.clickCell({2, 2}, "earlierGrid");
        const GridLayers &previousLayers = driver.findWidget<GridView>("earlierGrid")->getLayers();
        QCOMPARE(formatGridText(*previousLayers.state), "...../.X.G./..RR./..R../.....");
        QCOMPARE(previousLayers.outlinedPositions.size(), 8);
        QVERIFY(driver.findWidget<GridView>("grid")->getLayers().outlinedPositions.isEmpty());
        VERIFY_CONTAINS(driver.getExplanationText(), "Why the rabbit at (2,2) is still there");
    }

    void toolTipDescribesCellChange()
    {
        WindowDriver driver(m_firstExample);
        auto *grid = driver.findWidget<GridView>("grid");
        QHelpEvent toolTipEvent(QEvent::ToolTip, driver.getCellCenter({3, 3}),
                                grid->mapToGlobal(driver.getCellCenter({3, 3})));
        QApplication::sendEvent(grid, &toolTipEvent);
        QCOMPARE(QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText(),
                 "(3,3): Fox, age 0\nA fox is born.");
    }

    void gridColorsUpdateWithTheme()
    {
        WindowDriver driver(m_firstExample);
        driver.triggerMenuItem("Dark");
        QVERIFY(grabCellImage(driver, {3, 1}).pixelColor(30, 30).lightness() < 60);
        driver.triggerMenuItem("Follow the System");
        QVERIFY(grabCellImage(driver, {3, 1}).pixelColor(30, 30).lightness() > 200);
    }
};

MEADOW_TEST(GridTest)

} // namespace meadow::test

#include "grid_test.moc"
