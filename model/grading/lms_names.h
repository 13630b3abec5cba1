#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace meadow {

/// What a course system's name for a file or a folder says.
struct LmsName
{
    enum class System { Canvas, Moodle, Blackboard, Brightspace, Gradescope };
    enum class Content { Upload, TextEntry, Link, Receipt };

    System system = System::Canvas;
    QString student;
    QString id;       ///< Empty if the name has none that identifies the student elsewhere.
    QString fileName; ///< As the student had it; empty for a folder.
    Content content = Content::Upload;
    /// Higher for a later attempt, where two may hold the same work; else 0.
    qint64 version = 0;
    /// False where a student's own name for a file could look the same.
    bool isDistinctive = true;
};

struct DirectoryEntryName
{
    QString name;
    bool isDirectory = false;
};

/// Parses the entries of one directory, and returns a result for each. They are parsed together,
/// since only the others can tell where a name that contains `_` and digits ends.
QList<std::optional<LmsName>> parseLmsNames(const QList<DirectoryEntryName> &entries);

} // namespace meadow
