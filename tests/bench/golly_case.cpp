#include "tests/bench/golly_case.h"

#include "model/core/user_error.h"
#include "model/io/file_utils.h"
#include "tests/bench/measurement.h"

#include <QMap>

namespace meadow::bench {

GollyCase::GollyCase(const std::shared_ptr<const AutomatonRuleSet> &rules, int size, int cycleCount,
                     qint64 seed)
    : m_rules(rules)
    , m_config{rules, size, cycleCount, seed}
    , m_states{rules->getNewbornState(rules->getEmptyTypeIndex())}
{
    // Omits the state for ages above the rules' thresholds, which no animal reaches.
    for (const int typeIndex : rules->getLivingTypeIndices()) {
        for (int age = 0;
             age < std::max<int>(1, rules->getStateTable().getStateRange(typeIndex).span); ++age)
            m_states += rules->getStateTable().getState(typeIndex, age);
    }
    QByteArray pattern = QString("x = %1, y = %1, rule = Meadow\n").arg(size).toUtf8();
    const QByteArray cells = encodeCells(AutomatonState(*rules, m_config));
    for (int row = 0; row < size; ++row)
        pattern += cells.mid(qsizetype{row} * size, size) + (row + 1 < size ? "$\n" : "!\n");
    saveAtomically(m_directory.filePath("start.rle"),
                   [&](QIODevice &file) { file.write(pattern); });
    saveAtomically(m_directory.filePath("Meadow.rule"),
                   [&](QIODevice &file) { file.write(buildRuleTree()); });
}

QByteArray GollyCase::encodeCells(const AutomatonState &state) const
{
    QByteArray cells;
    for (int index = 0; index < state.getSize() * state.getSize(); ++index) {
        const Position position = Position::fromIndex(index, state.getSize());
        const qsizetype stateNumber = state.isEdge(position)
                                          ? m_states.size()
                                          : m_states.indexOf(state.getCellState(position));
        cells += stateNumber == 0 ? '.' : static_cast<char>('A' + stateNumber - 1);
    }
    return cells;
}

QByteArray GollyCase::buildRuleTree() const
{
    // Each tree level branches on one more neighbor, and the last level on the cell itself. Nodes
    // are memoized by the sorted neighbor symbols, and identical nodes are written once.
    QByteArrayList nodes;
    QMap<std::string, qsizetype> nodeIndexCache;
    const std::function<qsizetype(std::string)> buildNode = [&](std::string neighborSymbols) {
        std::ranges::sort(neighborSymbols);
        if (nodeIndexCache.contains(neighborSymbols))
            return nodeIndexCache.value(neighborSymbols);
        QByteArray node = QByteArray::number(9 - std::ssize(neighborSymbols));
        for (qsizetype stateNumber = 0; stateNumber <= m_states.size(); ++stateNumber) {
            const CellState cellState = m_states.value(stateNumber, m_states.first());
            qsizetype childIndex = stateNumber;
            if (neighborSymbols.size() < 8)
                childIndex =
                    buildNode(neighborSymbols + m_rules->getStateTable().getSymbol(cellState));
            else if (stateNumber < m_states.size())
                childIndex = m_states.indexOf(
                    m_rules->computeNextState(cellState, Neighbors(*m_rules, neighborSymbols)));
            node += ' ' + QByteArray::number(childIndex);
        }
        if (!nodes.contains(node))
            nodes += node;
        return nodeIndexCache[neighborSymbols] = nodes.indexOf(node);
    };
    buildNode({});
    return QString("@RULE Meadow\n@TREE\nnum_states=%1\nnum_neighbors=8\nnum_nodes=%2\n")
               .arg(m_states.size() + 1)
               .arg(nodes.size())
               .toUtf8()
           + nodes.join('\n') + '\n';
}

QStringList GollyCase::makeArguments() const
{
    return {"-a",
            "RuleLoader",
            "-s",
            m_directory.path() + '/',
            "-m",
            QString::number(m_config.cycleCount),
            "-q",
            "-q",
            m_directory.filePath("start.rle")};
}

void GollyCase::runGolly() const
{
    executeProgram("bgolly", makeArguments());
}

void GollyCase::verifyFinalState() const
{
    QFile resultFile(m_directory.filePath("end.rle"));
    executeProgram("bgolly", QStringList{"-o", resultFile.fileName()} + makeArguments());
    if (!resultFile.open(QIODevice::ReadOnly))
        throw UserError(resultFile.errorString());
    resultFile.readLine();
    QByteArray cells;
    int repeatCount = 0;
    for (const char character : resultFile.readAll()) {
        if (character >= '0' && character <= '9')
            repeatCount = repeatCount * 10 + (character - '0');
        else if (character == '.' || (character >= 'A' && character <= 'X'))
            cells.append(std::max(1, std::exchange(repeatCount, 0)), character);
    }
    AutomatonState state(*m_rules, m_config);
    state.stepToCycle(m_config.cycleCount);
    if (cells != encodeCells(state))
        throw UserError("Golly and Meadow end in different worlds.");
}

} // namespace meadow::bench
