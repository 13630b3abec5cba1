#include "model/analysis/transcript/root_error_list.h"
#include "model/builtin/builtin_registry.h"
#include "model/simulation/timeline.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace meadow::test {

class RootErrorListTest : public QObject
{
    Q_OBJECT

private slots:
    void findsAdjacentErrorsAcrossGrids()
    {
        const RootErrorList errors({{1, {2, 3}}, {1, {3, 0}}, {4, {0, 0}}});
        QCOMPARE(errors.findAdjacentError(1, {2, 3}, true)->position, (Position{3, 0}));
        QCOMPARE(errors.findAdjacentError(1, {3, 0}, true)->gridIndex, 4);
        QCOMPARE(errors.findAdjacentError(4, {0, 0}, false)->position, (Position{3, 0}));
        QVERIFY(!errors.findAdjacentError(1, {2, 3}, false));
        QVERIFY(!errors.findAdjacentError(4, {0, 0}, true));
        QVERIFY(RootErrorList::containsPosition(errors.getGridErrors(1), {3, 0}));
        QVERIFY(!RootErrorList::containsPosition(errors.getGridErrors(2), {3, 0}));
    }

    void overridesCellsAfterSteadyStateWithoutEdits()
    {
        RunConfig config{builtin::findRuleSet("foxes"), 5, 9};
        config.initialState = std::make_shared<InitialState>(InitialState{.size = 5});
        const int typeIndex = config.rules->getLivingTypeIndices().first();
        const Position corner{0, 0};
        const Position center{2, 2};
        config.overrides = std::make_shared<RootErrorList>(
            std::vector<RootErrorList::Entry>{{7, corner, typeIndex}, {7, center, typeIndex}});

        const auto state = config.makeInitialState();
        state->stepToCycle(7);
        QCOMPARE(state->getTypeIndex(corner), typeIndex);

        const auto transition = Timeline(config).computeTransition({7});
        QCOMPARE(transition->getCurrentState().getTypeIndex(center), typeIndex);
        QVERIFY(!transition->isEdited(center));
        QVERIFY(!transition->isChanged(center)); // The rules leave the cell empty.
    }
};

MEADOW_TEST(RootErrorListTest)

} // namespace meadow::test

#include "root_error_list_test.moc"
