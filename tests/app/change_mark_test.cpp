#include "model/automaton/builtin_species.h"
#include "model/builtin/builtin_registry.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/export/renderable.h"

#include <QtWidgets>

namespace meadow::test {

class ChangeMarkTest : public QObject
{
    Q_OBJECT

    /// Returns the mean gray level of the cell at `position`, without its grid lines.
    static double computeGrayLevel(const QImage &image, const GridGeometry &geometry,
                                   Position position)
    {
        const QRectF cellRect = geometry.getCellRect(position);
        const QRect pixelRect = geometry.cellSize < 7 ? QRect(qFloor(cellRect.center().x()),
                                                              qFloor(cellRect.center().y()), 1, 1)
                                                      : cellRect.toRect().adjusted(1, 1, -1, -1);
        double sum = 0;
        for (int y = pixelRect.top(); y <= pixelRect.bottom(); ++y) {
            for (int x = pixelRect.left(); x <= pixelRect.right(); ++x)
                sum += qGray(image.pixel(x, y));
        }
        return sum / (pixelRect.width() * pixelRect.height());
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void markIsVisibleInGrayscale_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<QString>("theme");
        for (const int size : {12, 30, 60, 100, 300}) {
            for (const char *theme : {"Light", "Dark"})
                QTest::addRow("%d %s", size, theme) << size << QString(theme);
        }
    }

    void markIsVisibleInGrayscale()
    {
        QFETCH(const int, size);
        QFETCH(const QString, theme);
        WindowDriver driver(ViewState{{makeFoxesRules(), size, 2, 1}, {2}, Position{0, 0}});
        driver.triggerMenuItem(theme);
        auto *grid = driver.findWidget<GridView>("grid");
        const QImage image = grid->grab().toImage();
        driver.triggerMenuItem("Follow the System");

        // The gray levels by type index and by whether the cell changed.
        QMap<std::pair<int, bool>, QList<double>> grayLevels;
        const Transition &transition = driver.getTransition();
        for (int index = 0; index < size * size; ++index) {
            if (const Position position = Position::fromIndex(index, size);
                !transition.getCurrentState().isEdge(position))
                grayLevels[{transition.getCurrentState().getTypeIndex(position),
                            transition.isChanged(position)}] +=
                    computeGrayLevel(image, grid->getGridGeometry(), position);
        }
        QCOMPARE(grayLevels.size(), 8);
        const auto getMedian = [&](int typeIndex, bool isChanged) {
            QList<double> levels = grayLevels.value({typeIndex, isChanged});
            std::ranges::sort(levels);
            return levels.at(levels.size() / 2);
        };
        for (int typeIndex = 0; typeIndex < 4; ++typeIndex) {
            const double difference =
                std::abs(getMedian(typeIndex, true) - getMedian(typeIndex, false));
            QVERIFY2(difference >= 6,
                     qPrintable(QString("type %1: %2").arg(typeIndex).arg(difference)));
        }
    }

    void smallCellsHaveFullColorWithoutMarks()
    {
        WindowDriver driver(ViewState{{makeFoxesRules(), 100, 2, 1}, {2}, Position{0, 0}});
        driver.pressKey(Qt::Key_M);
        const QImage image = driver.findWidget<GridView>("grid")->grab().toImage();
        for (int column = 1; column < 99; ++column) {
            const CellValue cell = driver.getTransition().getCurrentState().getCell({40, column});
            if (cell.typeIndex != driver.getTransition().getRules().getEmptyTypeIndex())
                QCOMPARE(image.pixelColor(driver.getCellCenter({40, column})), QColor(cell.color));
        }
    }

    void exportQueriesEachCellOnceAndNoneOfLargeGrid()
    {
        for (const auto &[size, expectedCount] : {std::pair(30, 900), {300, 90'000}, {1000, 0}}) {
            int queryCount = 0;
            const GridLayers layers{.state =
                                        RunConfig{makeFoxesRules(), size, 0, 1}.makeInitialState(),
                                    .getHighlight =
                                        [&queryCount](Position) {
                                            ++queryCount;
                                            return GridLayers::Highlight::Changed;
                                        },
                                    .hasChangeHighlights = true};
            QImage image(800, 800, QImage::Format_RGB32);
            QPainter painter(&image);
            makeGridRenderable(layers, {.sizePx = 800}).paintContents(painter);
            QCOMPARE(queryCount, expectedCount);
        }
    }

    void arrowDoesNotCoverEnergyBadge()
    {
        const RunConfig config = makeConfigFromWorld(
            builtin::findRuleSet("huglife"), "plip 2 2\nplip 1 2\nplip 3 2\nplip 2 1\nplip 2 3\n");
        GridViewport viewport;
        GridView view(viewport);
        view.resize(1000, 1000);
        GridLayers layers{.state = config.makeInitialState()};
        const Position source = fromCoordinates(2, 2, config.size, CoordinateSystem::XYUpward);
        const auto grabImage = [&](Position position, const QRectF &unitRect) {
            view.setLayers(layers);
            const QRectF cellRect = view.getGridGeometry().getCellRect(position);
            return view
                .grab(QRectF(cellRect.topLeft() + unitRect.topLeft() * cellRect.width(),
                             unitRect.size() * cellRect.width())
                          .toRect())
                .toImage();
        };
        const QRectF badgeTextRect(0.45, 0.75, 0.42, 0.15);
        for (const Direction direction : allDirections) {
            const Position target = source + getDirectionOffset(direction);
            for (const Position position : {source, target}) {
                layers.arrow.reset();
                const QImage cellImage = grabImage(position, {0, 0, 1, 1});
                const QImage badgeImage = grabImage(position, badgeTextRect);
                layers.arrow = {source, target};
                QVERIFY(grabImage(position, {0, 0, 1, 1}) != cellImage);
                QCOMPARE(grabImage(position, badgeTextRect), badgeImage);
            }
        }
    }
};

MEADOW_TEST(ChangeMarkTest)

} // namespace meadow::test

#include "change_mark_test.moc"
