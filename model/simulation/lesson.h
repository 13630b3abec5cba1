#pragma once

#include "model/simulation/run_config.h"
#include "model/simulation/simulation_time.h"

#include <QList>

namespace meadow {

/// A simulation time and a cell position in a lesson, with the teacher's note.
struct Bookmark
{
    SimulationTime time;
    Position position;
    QString note;

    bool operator==(const Bookmark &) const = default;
};

/// The contents of a lesson file: a run configuration and its bookmarks. Copies are cheap and each
/// change returns a new value, so undo swaps values.
struct Lesson
{
    RunConfig config;
    QList<Bookmark> bookmarks;
    /// The rule editor's text while it has an error; empty if the text is valid.
    QString invalidRuleText;

    /// Returns a copy with `newConfig`. Bookmarks and edits keep their displayed coordinates.
    Lesson withConfig(const RunConfig &newConfig) const;
    /// Returns a copy with `rules`. If a species' symbol changed, its placements and edits are
    /// remapped.
    Lesson withRules(const std::shared_ptr<const RuleSet> &rules) const;
    /// Returns a copy with `edit` applied to `cycle`. Edits of later cycles are invalidated and
    /// removed.
    Lesson withEdit(int cycle, const GridEdit &edit) const;

    bool operator==(const Lesson &) const = default;
};

} // namespace meadow
