#pragma once

namespace meadow {

class GridView;

/// Exposes every GridView to screen readers as a table, with each cell's explanation as its
/// description.
void installGridAccessibility();
/// Sends accessibility events for the selected cell of `view`, if accessibility is active.
void notifySelectionChanged(GridView &view, bool hasSizeChanged);

} // namespace meadow
