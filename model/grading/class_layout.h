#pragma once

#include "model/grading/class_files.h"
#include "model/grading/lms_names.h"

namespace meadow {

/// A direct child, file or directory, of a directory in a class download.
struct ClassEntry
{
    QString name;
    bool isDirectory = false;
    /// The file itself, or the directory's contents, with `parts` relative to the entry.
    QList<ClassFile> files;
    std::optional<LmsName> lmsName;
};

enum class EntryRole {
    Other,
    PossibleSection, ///< The entry is treated as a student, although its children may be students.
    InferredSection, ///< The entry's children contain files with the same names.
    NamedSection,
};

/// Groups `files` by their first path component, and parses those names.
QList<ClassEntry> groupIntoEntries(const QList<ClassFile> &files);

/// Returns whether `entries` is one student's submission rather than a class.
bool isOneSubmission(const QList<ClassEntry> &entries);
/// Returns whether most of `entries` have LMS-generated names, for several students.
bool isLmsDownload(const QList<ClassEntry> &entries);
/// Returns whether a directory or archive is a section, based on its `name` or on LMS-generated
/// names among its `children`.
bool isNamedSection(const QString &name, const QList<ClassEntry> &children);
/// Returns for each entry whether it is a section: a directory that contains several students.
QList<EntryRole> findSections(const QList<ClassEntry> &entries);
/// Returns for each entry whether it is a submitted file without an LMS-generated name.
QList<bool> findLooseSubmissions(const QList<ClassEntry> &entries);
/// Returns whether `fileName` is a metadata file that an LMS or a teacher stores with the
/// submissions.
bool isClassMetadata(const QString &fileName);

} // namespace meadow
