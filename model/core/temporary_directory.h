#pragma once

#include "model/core/user_error.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

namespace meadow {

/// A QTemporaryDir that throws UserError if creation fails. The empty path of an invalid
/// QTemporaryDir would resolve to the current directory.
class TemporaryDirectory : public QTemporaryDir
{
    Q_DECLARE_TR_FUNCTIONS(meadow::TemporaryDirectory)

public:
    TemporaryDirectory()
    {
        if (!isValid())
            throw UserError(tr("No temporary folder could be made in %1: %2.")
                                .arg(QDir::toNativeSeparators(QDir::tempPath()), errorString()));
    }
};

} // namespace meadow
