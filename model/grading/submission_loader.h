#pragma once

#include "model/grading/class_layout.h"
#include "model/grading/submission.h"

namespace meadow {

/// Loads the submissions in a directory or archive, where each student has a subdirectory, an
/// archive or individual files. Every file is assigned to one submission, or listed as unassigned
/// or ignored.
class SubmissionLoader
{
    Q_DECLARE_TR_FUNCTIONS(meadow::SubmissionLoader)

public:
    /// Files under `excludedPath` are skipped. Throws UserError.
    SubmissionLoader(const QString &source, const QString &excludedPath,
                     const ProgressReporter &progress);

    /// Returns the submissions sorted by student name. Each member of a Gradescope group has the
    /// group's files.
    const QList<Submission> &getSubmissions() const { return m_submissions; }
    /// Returns the origins of files that may be student work but whose owner is unknown.
    const QStringList &getUnassignedOrigins() const { return m_unassignedOrigins; }
    /// Returns the origins of hidden files, receipts and other files that are not student work.
    QStringList getIgnoredOrigins() const { return m_store.getIgnoredOrigins() + m_ignoredOrigins; }

    /// Returns warnings about ambiguous directory layouts.
    const QStringList &getWarnings() const { return m_warnings; }

private:
    void readSource(const QString &source, const QString &excludedPath,
                    const ProgressReporter &progress);
    void assignEntries(const QList<ClassEntry> &entries, const QString &section, int depth,
                       const ProgressReporter &progress);
    void warnAboutSections(const QList<ClassEntry> &entries, const QList<EntryRole> &roles);
    void warnAboutNumberedNames();
    bool assignNestedDownload(const ClassEntry &entry, int depth, const ProgressReporter &progress);
    void assignEntry(const ClassEntry &entry, const LmsName &owner, const QString &section);
    void applyGradescopeMetadata(const ClassEntry &metadata);
    void dropRedundantReceipts();
    void disambiguateNames();

    ClassFileStore m_store;
    QList<Submission> m_submissions;
    QStringList m_sections; ///< The section name of each element of m_submissions; valid until
                            ///< m_submissions is sorted.
    QHash<QStringList, qsizetype> m_indices;
    QSet<QString> m_receiptOrigins;
    QStringList m_unassignedOrigins;
    QStringList m_ignoredOrigins;
    QStringList m_warnings;
};

} // namespace meadow
