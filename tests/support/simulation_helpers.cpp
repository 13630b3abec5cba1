#include "tests/support/simulation_helpers.h"

#include "model/formats/world_file.h"

#include <QBuffer>

namespace meadow::test {

RunConfig makeConfigFromWorld(const std::shared_ptr<const RuleSet> &rules, const QString &worldText,
                              int cycleCount, qint64 seed)
{
    LineReader input("test", worldText);
    const auto initialState = std::make_shared<InitialState>(readWorld(input, *rules).world);
    return {rules, initialState->size, cycleCount, seed, initialState};
}

QString formatGridText(const SimulationState &state)
{
    QByteArrayList rows;
    for (int row = 0; row < state.getSize(); ++row)
        state.copySymbols(row, rows.emplace_back(state.getSize(), '?'));
    return rows.join('/');
}

QString exportRunText(const RunConfig &config, TextExporter::Format format, bool includeAttributes)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    TextExporter{format, includeAttributes, 0, config.cycleCount}.writeRun(
        config.makeInitialState(), buffer);
    return buffer.data();
}

std::shared_ptr<const Transition> computeTransitionAt(const RunConfig &config, SimulationTime time)
{
    return Timeline(config).computeTransition(time);
}

QStringList formatRuleEvaluations(const DecisionExplanation &decision)
{
    const QStringList statusLabels{"yes", "no", "-"};
    QStringList lines;
    for (const RuleEvaluation &evaluation : decision.ruleEvaluations) {
        lines += QString("%1 %2: %3 %4")
                     .arg(statusLabels.at(static_cast<int>(evaluation.status)),
                          evaluation.condition, evaluation.evaluationText, evaluation.description)
                     .simplified();
    }
    return lines;
}

QString captureErrorMessage(const std::function<void()> &action)
{
    try {
        action();
    } catch (const UserError &error) {
        return error.getMessage();
    }
    return {};
}

} // namespace meadow::test
