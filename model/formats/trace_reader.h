#pragma once

#include "model/formats/transcript.h"
#include "model/io/line_reader.h"
#include "model/simulation/tic.h"

namespace meadow {

/// One line of a student's trace. Names are indices into Trace::stringTable.
struct TraceRecord
{
    int lineNumber = 0;
    int cycle = 0;
    int classNameIndex = 0;
    int nameIndex = 0;
    int x = 0;
    int y = 0;
    std::array<int, 4> neighbors{};
    ActionType action = ActionType::Stay;
    std::optional<Direction> direction;
    double energyBefore = 0;
    double energyAfterChoice = 0;
    double energyAfter = 0;
    std::optional<double> otherEnergy; ///< The child's or the prey's energy.
    bool isChildSameAsParent = false;
    std::optional<std::array<int, 3>> color;

    /// The part of a tic that the record covers. Only a probe produces the partial scopes.
    enum class Scope : quint8 { Tic, Choice, Callback, Construction };
    Scope scope = Scope::Tic;
    bool isColorKnown = true; ///< False if color() was not called, or failed.
    int callCount = 1;        ///< Number of calls with identical inputs and results.

    bool hasChoice() const { return scope == Scope::Tic || scope == Scope::Choice; }
    bool hasCallback() const { return scope == Scope::Tic || scope == Scope::Callback; }
};

/// Results of a probe other than its call records.
struct ProbeDetails
{
    /// A call that returned no usable result.
    struct Failure
    {
        enum class Type { Exception, NullResult, WrongChildClass, UnusableClass, Timeout, Exit };
        Type type = Type::Exception;
        TraceRecord inputs; ///< The call's inputs. The scope is Construction if the neighbors are
                            ///< irrelevant.
        QString method;
        QString detail;   ///< The exception text, or the child's class name.
        QString location; ///< A source location such as "Plip.java:12"; empty if unknown.
    };

    /// A creature whose energy() does not return the constructor's argument.
    struct EnergyMismatch
    {
        int classNameIndex = 0;
        double argument = 0;
        double actual = 0;
        QString fieldName; ///< The field that holds `argument`; empty if there is none.
    };

    std::vector<Failure> failures;
    std::vector<EnergyMismatch> mismatches;
    /// True if the creatures were too slow to complete all planned repetitions.
    bool isTruncated = false;
    bool isComplete = false; ///< False if the last of `failures` aborted the harness.
};

struct Trace
{
    /// The result of a creature's no-argument constructor.
    struct DefaultConstructorInfo
    {
        QString className;
        double energy = 0;
        int lineNumber = 0;
    };

    QString name;
    QStringList stringTable;
    std::vector<TraceRecord> records;
    /// Unparsable lines between the tic records.
    std::optional<TextDiagnostic> unparsedLines;
    std::optional<TextDiagnostic> crash;
    std::optional<ProgramFailure> failure;
    bool requiresAllSpecies = false;
    QStringList warnings;
    std::optional<DefaultConstructorInfo> defaultConstructor;
    std::optional<ProbeDetails> probe;
};

/// Returns whether `prefix` is the start of a trace rather than of a transcript.
bool isTraceText(const QString &prefix);
/// Parses the trace in `input`. Throws UserError only if the file is unreadable or exceeds a limit.
Trace readTrace(LineReader &input);

} // namespace meadow
