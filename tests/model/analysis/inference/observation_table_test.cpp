#include "model/automaton/builtin_species.h"
#include "tests/support/inference_fixtures.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

/// The input is the handout's first example. The interior rows of its cycles 0 and 1 are
/// "X.G/.RR/.R." and "XG./.RR/..X".
class ObservationTableTest : public QObject
{
    Q_OBJECT

    std::shared_ptr<const AutomatonRuleSet> m_rules = makeFoxesRules();
    LoopHypothesis m_loop{m_rules->getOptions()};

    ObservationTable makeTable(const QList<RunParameters> &runs) const
    {
        return {makeAlignedTranscripts(m_rules, runs), *m_rules, m_loop, {}};
    }

    /// Formats each observation of `typeIndex` as "X0 R1 G0 age 0 -> X".
    static QStringList formatObservations(const ObservationTable &table, int typeIndex)
    {
        QStringList lines;
        for (const Observation &observation : table.getObservations(typeIndex))
            lines += QString("X%1 R%2 G%3 age %4 -> %5")
                         .arg(observation.neighborCounts[FoxIndex])
                         .arg(observation.neighborCounts[RabbitIndex])
                         .arg(observation.neighborCounts[GrassIndex])
                         .arg(observation.age)
                         .arg(QString("XRG.").at(observation.nextTypeIndex));
        return lines;
    }

    /// Returns the 3x3 symbols that `loop` implies for the first step of the cell at `position`.
    QString findNeighborhood(const LoopHypothesis &loop, Position position) const
    {
        QString symbols;
        forEachCellTransition(makeAlignedTranscripts(m_rules, {{5, 1, 12349893}}), *m_rules, loop,
                              [&](const CellTransition &transition) {
                                  if (transition.location.position != position)
                                      return true;
                                  for (const quint8 typeIndex : transition.neighborhoodTypes)
                                      symbols += typeIndex == CellTransition::outsideTypeIndex
                                                     ? '_'
                                                     : "XRG."[typeIndex];
                                  return false;
                              },
                              {});
        return symbols;
    }

private slots:
    void firstStepYieldsOneObservationPerCell()
    {
        const ObservationTable table = makeTable({{5, 1, 12349893}});
        QCOMPARE(table.getTransitionCount(), 9);
        QVERIFY(table.isConsistent());
        QCOMPARE(
            formatObservations(table, RabbitIndex),
            (QStringList{"X1 R2 G1 age 0 -> R", "X0 R2 G1 age 0 -> R", "X0 R2 G0 age 0 -> ."}));
        QCOMPARE(formatObservations(table, GrassIndex), QStringList{"X0 R2 G0 age 0 -> ."});
        QCOMPARE(formatObservations(table, EmptyIndex),
                 (QStringList{"X1 R2 G1 age 0 -> G", "X1 R2 G0 age 0 -> .", "X0 R2 G0 age 0 -> .",
                              "X0 R3 G0 age 0 -> X"}));
    }

    void agesAndInitialOccupantsAreTracked()
    {
        const ObservationTable table = makeTable({{5, 3, 12349893}});
        // The fox at (1,1) is an initial occupant; the fox at (3,3) is born in cycle 1.
        QCOMPARE(formatObservations(table, FoxIndex),
                 (QStringList{"X0 R1 G0 age 0 -> X", "X0 R1 G1 age 1 -> X", "X0 R2 G0 age 0 -> X",
                              "X0 R0 G1 age 2 -> .", "X0 R0 G0 age 1 -> ."}));
        QList<bool> initialOccupantFlags;
        for (const Observation &observation : table.getObservations(FoxIndex))
            initialOccupantFlags += observation.isInitialOccupant;
        QCOMPARE(initialOccupantFlags, (QList{true, true, false, true, false}));
    }

    void equalTransitionsAreCountedInOneObservation()
    {
        const ObservationTable table = makeTable({{5, 1, 12349893}, {5, 1, 12349893}});
        QCOMPARE(table.getTransitionCount(), 18);
        QCOMPARE(table.getObservations(GrassIndex).size(), size_t{1});
        const Observation &observation = table.getObservations(GrassIndex).front();
        QCOMPARE(observation.occurrenceCount, 2);
        QCOMPARE(observation.firstLocation, (CellLocation{0, 1, {1, 3}}));
    }

    void equalInputsWithDifferentResultsAreInconsistent()
    {
        ObservationTable table(*m_rules);
        const AutomatonOptions::NeighborhoodMask sidesMask = 0b010'101'010;
        CellTransition transition{.typeIndex = GrassIndex, .nextTypeIndex = GrassIndex};
        QVERIFY(table.addTransition(transition, sidesMask));
        transition.neighborhoodTypes[0] =
            RabbitIndex; // Index 0 is a corner, which `sidesMask` excludes.
        QVERIFY(!table.addTransition(transition, sidesMask));
        QVERIFY(table.isConsistent());
        transition.nextTypeIndex = EmptyIndex;
        QVERIFY(table.addTransition(transition, sidesMask));
        QVERIFY(!table.isConsistent());
    }

    void mergeAppendsOnlyNewObservations()
    {
        ObservationTable table = makeTable({{5, 1, 12349893}});
        const ObservationTable longerTable = makeTable({{5, 3, 12349893}});
        table.mergeTable(longerTable);
        QCOMPARE(formatObservations(table, FoxIndex), formatObservations(longerTable, FoxIndex));
        QCOMPARE(table.getIndex(FoxIndex, longerTable.getObservations(FoxIndex).back()), 4);
    }

    void mismatchesAreTheMispredictedObservations()
    {
        const ObservationTable table = makeTable({{5, 1, 12349893}});
        const auto listMismatchPositions = [&](const AutomatonRuleSet &rules) {
            QList<Position> positions;
            table.forEachMismatch(rules, [&](int, const Observation &observation) {
                positions += observation.firstLocation.position;
            });
            return positions;
        };
        QCOMPARE(listMismatchPositions(*m_rules), QList<Position>());
        QCOMPARE(listMismatchPositions(*makeFoxesMutant({{"#R>2", "#R>1"}})),
                 (QList<Position>{{1, 2}, {2, 1}, {3, 1}}));
    }

    void loopHypothesisDeterminesNeighborhood()
    {
        QCOMPARE(findNeighborhood(m_loop, {2, 2}), "X.G.RR.R.");
        QCOMPARE(findNeighborhood({m_loop.options, true}, {2, 2}), "X...RRGR.");
        QCOMPARE(findNeighborhood({{.firstInPlaceCycle = 1}}, {2, 2}), "XG..RR.R.");
        QCOMPARE(findNeighborhood(m_loop, {0, 0}), "");
        QCOMPARE(findNeighborhood({{.boundaryMode = AutomatonOptions::BoundaryMode::Live}}, {0, 0}),
                 "____.._.X");
        QCOMPARE(findNeighborhood({{.boundaryMode = AutomatonOptions::BoundaryMode::Wrap}}, {0, 0}),
                 "........X");
    }
};

MEADOW_TEST(ObservationTableTest)

} // namespace meadow::test

#include "observation_table_test.moc"
