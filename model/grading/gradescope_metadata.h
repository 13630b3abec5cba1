#pragma once

#include <QHash>
#include <QString>

namespace meadow {

struct Submitter
{
    QString name;
    QString id; ///< The student id, or else the email address.
};

/// Reads submission_metadata.yml from `path` and returns the submitters by directory name. Throws
/// UserError with `name` and the line number.
QHash<QString, QList<Submitter>> readGradescopeMetadata(const QString &path, const QString &name);

} // namespace meadow
