#include "model/grading/submission_loader.h"

#include "model/checking/file_classification.h"
#include "model/core/string_utils.h"
#include "model/grading/gradescope_metadata.h"
#include "model/io/archive_reader.h"

#include <QCollator>

namespace meadow {

namespace {

/// Maximum nesting depth of wrapper and section directories.
constexpr int maxLayoutDepth = 8;

QStringList listOrigins(const ClassEntry &entry)
{
    QStringList origins;
    for (const ClassFile &file : entry.files) {
        if (!file.isDirectory)
            origins += file.origin;
    }
    return origins;
}

/// Returns the index of the single directory in `entries` that contains all submissions, if any.
std::optional<qsizetype> findWrapperDirectory(const QList<ClassEntry> &entries,
                                              const QList<bool> &isLooseSubmission,
                                              bool mayBeOneStudent)
{
    std::optional<qsizetype> wrapperIndex;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const ClassEntry &entry = entries.at(index);
        const bool isVisibleDirectory = entry.isDirectory && !entry.name.startsWith(u'.');
        if (entry.lmsName || isLooseSubmission.at(index) || (isVisibleDirectory && wrapperIndex))
            return std::nullopt;
        if (isVisibleDirectory)
            wrapperIndex = index;
    }
    if (!wrapperIndex)
        return std::nullopt;
    const QList<ClassEntry> children = groupIntoEntries(entries.at(*wrapperIndex).files);
    if (children.isEmpty())
        return std::nullopt;
    const ClassEntry &child = children.first();
    const bool isStudent =
        isOneSubmission(children)
        || (mayBeOneStudent && listOrigins(entries.at(*wrapperIndex)).size() == 1
            && !child.isDirectory && !(child.lmsName && child.lmsName->isDistinctive));
    return isStudent ? std::nullopt : wrapperIndex;
}

/// Returns true if `entries` are one student's submission. Top-level source files are insufficient
/// evidence, because each file may belong to a different student.
bool isSingleSubmission(const QList<ClassEntry> &entries)
{
    const auto archiveCount = std::ranges::count_if(entries, [](const ClassEntry &entry) {
        return !ArchiveReader::getBaseName(entry.name).isNull() && !entry.name.endsWith(u".jar");
    });
    return isOneSubmission(entries) && archiveCount < 2
           && std::ranges::none_of(
               entries,
               [](const ClassEntry &entry) {
                   return entry.lmsName
                          || (entry.isDirectory && !entry.name.startsWith(u'.')
                              && !isSubmissionContent(entry.name, true));
               })
           && std::ranges::any_of(
               entries,
               [](const ClassEntry &entry) {
                   return entry.name == u"Simulation.java"
                          || (isSubmissionContent(entry.name, entry.isDirectory)
                              && !isSourceCode(entry.name));
               });
}

} // namespace

SubmissionLoader::SubmissionLoader(const QString &source, const QString &excludedPath,
                                   const ProgressReporter &progress)
{
    const QString displayPath = QDir::toNativeSeparators(source);
    if (!QFileInfo(source).isReadable())
        throw UserError(tr("There is no folder or zip \"%1\" that can be read.").arg(displayPath));
    try {
        readSource(source, excludedPath, progress);
    } catch (const UserError &error) {
        throw UserError(displayPath + u": "_s + error.getMessage());
    } catch (const std::system_error &error) {
        throw UserError(tr("%1 could not be unpacked: %2.")
                            .arg(displayPath, QString::fromLocal8Bit(error.what())));
    }
    if (m_submissions.isEmpty())
        throw UserError(tr("There is no submission in \"%1\".").arg(displayPath));

    dropRedundantReceipts();
    disambiguateNames();
    warnAboutNumberedNames();
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::sort(m_submissions, collator, &Submission::student);
}

void SubmissionLoader::readSource(const QString &source, const QString &excludedPath,
                                  const ProgressReporter &progress)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(source).absoluteFilePath()));
    QList<ClassFile> files = info.isDir() ? m_store.listDirectory(source, progress)
                                          : m_store.unpackArchive(source, {}, progress);
    if (info.isDir() && QFileInfo::exists(excludedPath)) {
        const QString topName =
            splitPath(QDir(info.canonicalFilePath())
                          .relativeFilePath(QFileInfo(excludedPath).canonicalFilePath()))
                .value(0);
        if (QFileInfo(excludedPath).canonicalFilePath().startsWith(info.canonicalFilePath() + u'/'))
            files.removeIf([&](const ClassFile &file) { return file.parts.value(0) == topName; });
    }

    const QList<ClassEntry> entries = groupIntoEntries(files);
    if (isSingleSubmission(entries))
        assignEntry({info.fileName(), true, files},
                    {.student = info.isDir() ? info.fileName() : guessStudentName(info.fileName())},
                    {});
    else
        assignEntries(entries, {}, info.isDir() ? 0 : 1, progress);
}

void SubmissionLoader::assignEntries(const QList<ClassEntry> &entries, const QString &section,
                                     int depth, const ProgressReporter &progress)
{
    progress.reportProgress(0, 1);
    const QList<bool> isLooseSubmission = findLooseSubmissions(entries);
    const bool mayDescend = depth < maxLayoutDepth;
    // A zip usually has a top-level directory, so a single directory with one file is treated as a
    // student directory only outside an archive (`depth` 0).
    const std::optional<qsizetype> wrapperIndex =
        mayDescend
                && (section.isEmpty() || (entries.size() == 1 && entries.first().name == section))
            ? findWrapperDirectory(entries, isLooseSubmission, depth == 0)
            : std::nullopt;
    const QList<EntryRole> roles = mayDescend && !wrapperIndex
                                       ? findSections(entries)
                                       : QList<EntryRole>(entries.size(), EntryRole::Other);
    warnAboutSections(entries, roles);
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const ClassEntry &entry = entries.at(index);
        if (entry.lmsName)
            assignEntry(entry, *entry.lmsName, {});
        else if (index == wrapperIndex || roles.at(index) >= EntryRole::InferredSection)
            assignEntries(groupIntoEntries(entry.files),
                          index == wrapperIndex ? section : entry.name, depth + 1, progress);
        else if (entry.isDirectory && !entry.name.startsWith(u'.'))
            assignEntry(entry, {.student = entry.name}, section);
        else if (!isLooseSubmission.at(index))
            (!entry.isDirectory && isClassMetadata(entry.name) ? m_ignoredOrigins
                                                               : m_unassignedOrigins) +=
                listOrigins(entry);
        else if (!mayDescend || !assignNestedDownload(entry, depth, progress))
            assignEntry(entry, {.student = guessStudentName(entry.name)}, section);
    }
    if (const auto metadata =
            std::ranges::find(entries, u"submission_metadata.yml"_s, &ClassEntry::name);
        metadata != entries.end())
        applyGradescopeMetadata(*metadata);
}

void SubmissionLoader::warnAboutSections(const QList<ClassEntry> &entries,
                                         const QList<EntryRole> &roles)
{
    QMap<EntryRole, QStringList> names;
    for (qsizetype index = 0; index < entries.size(); ++index)
        names[roles.at(index)] += entries.at(index).name;
    if (names.contains(EntryRole::InferredSection))
        m_warnings +=
            tr("These folders were read as sections, with a student for each entry in them: %1. Check the students' names.")
                .arg(joinFirstItems(names.value(EntryRole::InferredSection)));
    if (names.contains(EntryRole::PossibleSection))
        m_warnings +=
            tr("These folders were read as one student each: %1. If they are sections, rename them as in \"Section 1\", and grade again.")
                .arg(joinFirstItems(names.value(EntryRole::PossibleSection)));
}

void SubmissionLoader::warnAboutNumberedNames()
{
    static const QRegularExpression runNumberPattern(uR"((?<=\D)[ _-]*[1-9]$)"_s);
    QMap<QString, QStringList> namesByStem;
    for (const Submission &submission : std::as_const(m_submissions)) {
        if (submission.id.isEmpty())
            namesByStem[QString(submission.student).remove(runNumberPattern)] += submission.student;
    }
    QStringList names;
    int stemCount = 0;
    for (const QStringList &group : std::as_const(namesByStem)) {
        names += group.size() > 1 ? group : QStringList();
        stemCount += group.size() > 1 ? 1 : 0;
    }
    // Warn only if `stemCount` exceeds 1: numbered names such as student1 and student2 share one
    // stem.
    if (stemCount > 1)
        m_warnings +=
            tr("Names that differ only in a final digit were read as different students: %1. If they are one student's files, give each student a folder.")
                .arg(joinFirstItems(names));
}

bool SubmissionLoader::assignNestedDownload(const ClassEntry &entry, int depth,
                                            const ProgressReporter &progress)
{
    const ClassFile &file = entry.files.first();
    if (!entry.name.endsWith(u".zip", Qt::CaseInsensitive) || entry.files.size() > 1)
        return false;
    try {
        QList<ClassFile> listing;
        for (ArchiveReader archive(file.path); archive.readNextEntry();)
            listing += {.parts = splitPath(archive.getEntryName()),
                        .isDirectory = archive.getEntryName().endsWith(u'/')};
        const QList<ClassEntry> children = groupIntoEntries(listing);
        const bool wrapsDownload =
            children.size() == 1 && isLmsDownload(groupIntoEntries(children.first().files));
        if (!wrapsDownload && !isNamedSection(ArchiveReader::getBaseName(entry.name), children))
            return false;
    } catch (const UserError &) {
        return false; // The error is reported when the archive is graded as a submission.
    }
    assignEntries(groupIntoEntries(m_store.unpackArchive(file.path, file.origin + u'/', progress)),
                  ArchiveReader::getBaseName(entry.name), depth + 1, progress);
    return true;
}

void SubmissionLoader::assignEntry(const ClassEntry &entry, const LmsName &owner,
                                   const QString &section)
{
    const qsizetype index =
        m_indices.value({owner.student, owner.id, section}, m_submissions.size());
    if (index == m_submissions.size()) {
        m_indices.insert({owner.student, owner.id, section}, index);
        m_submissions += {owner.student, owner.id};
        m_sections += section;
    }
    Submission &submission = m_submissions[index];
    QStringList hiddenOrigins;
    for (const ClassFile &file : entry.files) {
        QString name = splitVisiblePath(file.parts.join(u'/')).join(u'/');
        // The file name part of a name such as a_1_2_.. would refer to the parent directory.
        if (!entry.isDirectory)
            name = splitPath(owner.fileName).size() == 1 ? owner.fileName : entry.name;
        if (!file.errorMessage.isEmpty())
            submission.errors += file.origin + u": "_s + file.errorMessage;
        else if (owner.content == LmsName::Content::Link)
            submission.errors += tr("%1 is a link, which Meadow does not follow.").arg(file.origin);
        else if (!file.isDirectory && name.isEmpty())
            hiddenOrigins += file.origin;
        else if (!file.isDirectory)
            submission.files +=
                {name, file.path, file.origin, owner.version,
                 owner.content == LmsName::Content::TextEntry && name.endsWith(u".html")};
        if (owner.content == LmsName::Content::Receipt)
            m_receiptOrigins += file.origin;
    }
    m_ignoredOrigins += hiddenOrigins;
    if (submission.files.isEmpty() && !hiddenOrigins.isEmpty())
        submission.errors += tr("There are only hidden files, which are not read: %1.")
                                 .arg(joinFirstItems(hiddenOrigins));
}

void SubmissionLoader::applyGradescopeMetadata(const ClassEntry &metadata)
{
    const ClassFile &file = metadata.files.first();
    if (file.path.isEmpty())
        return;
    const QHash<QString, QList<Submitter>> submitters =
        readGradescopeMetadata(file.path, file.origin);
    for (const auto &[directory, members] : submitters.asKeyValueRange()) {
        const QStringList key{directory, {}, {}};
        const bool hasFiles = m_indices.contains(key);
        const qsizetype index = m_indices.take(key);
        const Submission groupSubmission =
            hasFiles ? m_submissions.at(index)
                     : Submission{.errors = {tr("The download has no folder %1.").arg(directory)}};
        for (qsizetype memberIndex = 0; memberIndex < members.size(); ++memberIndex) {
            const Submitter &submitter = members.at(memberIndex);
            const Submission submission{submitter.name.isEmpty() ? directory : submitter.name,
                                        submitter.id, groupSubmission.files,
                                        groupSubmission.errors};
            if (hasFiles && memberIndex == 0) {
                m_submissions[index] = submission;
            } else {
                m_submissions += submission;
                m_sections += QString();
            }
        }
    }
}

void SubmissionLoader::dropRedundantReceipts()
{
    // If there is no upload, the submission is the text that Blackboard stores in the receipt.
    for (Submission &submission : m_submissions) {
        const auto isReceipt = [this](const SubmittedFile &file) {
            return m_receiptOrigins.contains(file.origin);
        };
        if (std::ranges::all_of(submission.files, isReceipt))
            continue;
        for (const SubmittedFile &file : std::as_const(submission.files)) {
            if (isReceipt(file))
                m_ignoredOrigins += file.origin;
        }
        submission.files.removeIf(isReceipt);
    }
}

void SubmissionLoader::disambiguateNames()
{
    QHash<QString, int> nameCounts;
    for (const Submission &submission : std::as_const(m_submissions))
        ++nameCounts[submission.student];
    for (qsizetype index = 0; index < m_submissions.size(); ++index) {
        Submission &submission = m_submissions[index];
        const QString qualifier = submission.id.isEmpty() ? m_sections.at(index) : submission.id;
        if (nameCounts.value(submission.student) > 1 && !qualifier.isEmpty())
            submission.student += u" (%1)"_s.arg(qualifier);
    }
}

} // namespace meadow
