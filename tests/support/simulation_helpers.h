#pragma once

#include "model/formats/text_exporter.h"

namespace meadow::test {

/// Returns a RunConfig whose initial state is parsed from `worldText`, the contents of a world
/// file.
RunConfig makeConfigFromWorld(const std::shared_ptr<const RuleSet> &rules, const QString &worldText,
                              int cycleCount = 1, qint64 seed = 1);

/// Returns the grid rows of `state` joined by slashes: "...../.X.G./...".
QString formatGridText(const SimulationState &state);
QString exportRunText(const RunConfig &config,
                      TextExporter::Format format = TextExporter::Format::Transcript,
                      bool includeAttributes = false);
std::shared_ptr<const Transition> computeTransitionAt(const RunConfig &config, SimulationTime time);
/// Returns one line per rule of `decision`: "no #G>0: There is no grass nearby."
QStringList formatRuleEvaluations(const DecisionExplanation &decision);

/// Returns the message of the UserError that `action` throws, or an empty string if it throws none.
QString captureErrorMessage(const std::function<void()> &action);

} // namespace meadow::test

/// Like QVERIFY(text.contains(part)), but prints `text` on failure.
#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString &searched = (text);                                                          \
        QVERIFY2(searched.contains(part), qPrintable(searched));                                   \
    } while (false)
