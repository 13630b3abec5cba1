#pragma once

#include "app/document.h"

#include <QList>

namespace meadow {

struct Example
{
    QString title;
    ViewState viewState;
};

/// Returns the built-in examples. The first example is opened at the first launch.
QList<Example> listExamples();

} // namespace meadow
