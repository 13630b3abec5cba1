#pragma once

#include "model/assignment/assignment.h"

namespace meadow {

/// The parameters for grading one class.
struct GradingRequest
{
    Assignment assignment;
    QString sourcePath; ///< The directory or archive with the submissions.
    QString resultsDirectory;
    bool shouldKeepOutputs = false;
};

} // namespace meadow
