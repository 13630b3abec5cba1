#pragma once

#include "model/core/finding_arguments.h"
#include "model/simulation/cell_explanation.h"
#include "model/simulation/run_config.h"

#include <optional>

namespace meadow {

/// A cell in one cycle of one of the student's files.
struct CellLocation
{
    int fileIndex = 0;
    int cycle = 0;
    Position position;

    bool operator<(const CellLocation &other) const
    {
        return std::tie(cycle, fileIndex, position.row, position.column)
               < std::tie(other.cycle, other.fileIndex, other.position.row, other.position.column);
    }
    bool operator==(const CellLocation &) const = default;
};

/// The display data for one tic of a trace.
struct TicExample
{
    RunConfig config; ///< The initial state contains only the creature and its neighbors.
    Position position;
    std::optional<Position> target;
    QString title;
    DecisionExplanation explanation;
    QString summary; ///< The neighbors and energies as text, for output without graphics.
};

/// The maximum absolute difference at which two energies compare equal.
inline constexpr double energyTolerance = 1e-6;

/// The id and arguments that similar findings share, across one student's files and across a class.
struct FindingGroup
{
    FindingId id{}; ///< One of the ids in the group.
    FindingArguments arguments;

    bool operator==(const FindingGroup &) const = default;
    bool operator<(const FindingGroup &other) const
    {
        return id != other.id ? id < other.id : arguments < other.arguments;
    }
};

/// One result of an analysis. Stores no message text; model/analysis/wording formats the message.
struct Finding
{
    enum class Type { Failure, Logic, Unexplained, Format };
    /// Overfitted means that the replay succeeded, but too few cells support the finding.
    enum class Confidence { Certain, Overfitted, Unverified };

    FindingId id{};
    FindingArguments arguments;
    Type type = Type::Logic;
    Confidence confidence = Confidence::Certain;
    int count = 1;
    std::optional<CellLocation> location; ///< The cell of the finding's first occurrence.
    QString fileName;
    int lineNumber =
        0; ///< The line number of the first occurrence; 0 if there is no specific line.
    std::optional<TicExample> example;
    /// A key from `criteria`; empty if it cannot be determined.
    QString criterion;
    QStringList additionalCriteria; ///< Other criteria that the same finding fails.
    /// True for a Failure that states why Meadow could not complete the check and reports no
    /// student error.
    bool isInconclusive = false;
    /// True if the finding comes from a private run and has only the arguments of its group.
    bool isRedacted = false;
    QString errorExcerpt;       ///< An excerpt of the program's standard error.
    QStringList otherFileNames; ///< Other files with the same finding.

    QStringList getCriteria() const { return QStringList{criterion} + additionalCriteria; }
    /// Returns the finding's group if the group's arguments are known to quote neither a run nor
    /// program output; otherwise nullopt.
    std::optional<FindingGroup> findGenericGroup() const;
    /// Returns findGenericGroup() if it has a value; otherwise a group with `id` and all
    /// `arguments`.
    FindingGroup getGroup() const;
};

} // namespace meadow
