#include "model/grading/class_layout.h"

#include "model/assignment/assignment.h"
#include "model/checking/file_classification.h"
#include "model/core/string_utils.h"
#include "model/io/archive_reader.h"

#include <QRegularExpression>

namespace meadow {

namespace {

QRegularExpression makePattern(const QString &text)
{
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption
                                        | QRegularExpression::UseUnicodePropertiesOption);
}

bool isArchive(const ClassEntry &entry)
{
    return !entry.isDirectory && !ArchiveReader::getBaseName(entry.name).isNull();
}

bool isSubmissionPart(const ClassEntry &entry)
{
    return !entry.lmsName && isSubmissionContent(entry.name, entry.isDirectory);
}

bool hasSectionName(const QString &name)
{
    static const QRegularExpression pattern = makePattern(
        uR"(^((sec(tion|ción)?|class|period|recitation|tutorial|discussion|cohort)([ _.-]+\w{1,4}|\d\w{0,3}|(?-i)[A-Z])([ _.-].*)?)"
        uR"(|(mon|tues|wednes|thurs|fri)day([ _.-]*\d.*)?|late)$)"_s);
    return name.contains(pattern);
}

/// Returns the student name that `child` would have in a section; empty if it is not a submission.
QString getCandidateName(const ClassEntry &child)
{
    if (child.name.startsWith(u'.'))
        return {};
    if (child.isDirectory)
        return child.name;
    return isArchive(child) ? ArchiveReader::getBaseName(child.name)
                            : findPrefixBeforeRun(child.name);
}

/// Returns the distinct student names of `entry`, assuming it is a section. Empty if any of
/// `children` is named like a part or a version of one submission.
QStringList listCandidateStudents(const ClassEntry &entry, const QList<ClassEntry> &children)
{
    static const QRegularExpression partNamePattern = makePattern(
        uR"(^(.|code|sources?|results?|expected|actual|(v|version|run|part|try|attempt|lab|hw|task|proj(ect)?)[ _-]*\d*|[\d_ -]{1,2})$)"
        uR"(|(^|[\W_])(old|new|final|draft|backup|copy|fixed|resubmi\w+|simulation\d*|foxes|huglife)($|[\W_]))"_s);
    static const QRegularExpression versionSuffix = makePattern(uR"((?<=\D)[ _(-]*v?\d\d?\)?$)"_s);
    QStringList names;
    for (const ClassEntry &child : children) {
        const QString name = getCandidateName(child);
        if (isSubmissionPart(child) || name.contains(partNamePattern)
            || name.startsWith(entry.name, Qt::CaseInsensitive)
            || !findPrefixBeforeRun(name + u".txt"_s).isNull())
            return {};
        if (!name.isEmpty())
            names += name;
    }
    names.removeDuplicates();
    const QSet nameSet(names.begin(), names.end());
    const bool hasVersions = std::ranges::any_of(names, [&](const QString &name) {
        return name.contains(versionSuffix)
               && nameSet.contains(QString(name).remove(versionSuffix));
    });
    return hasVersions ? QStringList() : names;
}

/// Subdirectory names repeat across students, whereas student names differ across sections.
bool areMostlyDistinct(QStringList names)
{
    const qsizetype nameCount = names.size();
    return 4 * names.removeDuplicates() <= nameCount;
}

/// Students in one section submit files with the same names; the subdirectories of one student
/// contain different files.
bool haveSimilarContents(const QList<ClassEntry> &children)
{
    QHash<QString, const ClassEntry *> owners;
    for (const ClassEntry &child : children) {
        for (const ClassFile &file : child.files) {
            QString name = isArchive(child) ? u"/archive"_s
                                            : file.parts.value(file.parts.size() - 1, child.name);
            name.remove(0, findPrefixBeforeRun(name).size());
            if (file.isDirectory || name.isEmpty())
                continue;
            if (owners.value(name, &child) != &child)
                return true;
            owners.insert(name, &child);
        }
    }
    return false;
}

} // namespace

QList<ClassEntry> groupIntoEntries(const QList<ClassFile> &files)
{
    QList<ClassEntry> entries;
    QHash<std::pair<QString, bool>, qsizetype> indices;
    for (ClassFile file : files) {
        if (file.parts.isEmpty())
            continue;
        const QString name = file.parts.takeFirst();
        const bool isDirectory = file.isDirectory || !file.parts.isEmpty();
        const qsizetype index = indices.value({name, isDirectory}, entries.size());
        if (index == entries.size()) {
            indices.insert({name, isDirectory}, index);
            entries += {name, isDirectory};
        }
        entries[index].files += file;
    }
    QList<DirectoryEntryName> names;
    for (const ClassEntry &entry : std::as_const(entries))
        names += {entry.name, entry.isDirectory};
    const QList<std::optional<LmsName>> lmsNames = parseLmsNames(names);
    for (qsizetype index = 0; index < entries.size(); ++index)
        entries[index].lmsName = lmsNames.at(index);
    return entries;
}

bool isOneSubmission(const QList<ClassEntry> &entries)
{
    const auto submissionPartCount = std::ranges::count_if(entries, isSubmissionPart);
    const auto otherCount = std::ranges::count_if(entries, [](const ClassEntry &entry) {
        const bool isAuxiliary =
            !entry.lmsName
            && (entry.name.startsWith(u'.')
                || (!entry.isDirectory && !isArchive(entry)
                    && (!isPossibleOutput(entry.name) || isClassMetadata(entry.name))));
        return !isSubmissionPart(entry) && !isAuxiliary;
    });
    return submissionPartCount > 0 && submissionPartCount >= otherCount;
}

bool isLmsDownload(const QList<ClassEntry> &entries)
{
    QSet<QString> students;
    qsizetype namedCount = 0;
    for (const ClassEntry &entry : entries) {
        if (entry.lmsName && entry.lmsName->isDistinctive) {
            // A name such as img_20270105_142233_1.jpg parses as a Canvas name, but all such files
            // have the same `student` value, so the Canvas id is ignored.
            students += entry.lmsName->student
                        + (entry.lmsName->system == LmsName::System::Canvas ? QString()
                                                                            : entry.lmsName->id);
            ++namedCount;
        }
    }
    return students.size() > 1 && 4 * namedCount >= 3 * entries.size();
}

bool isNamedSection(const QString &name, const QList<ClassEntry> &children)
{
    // The section may also contain the teacher's source files.
    const bool hasStudent = std::ranges::any_of(children, [](const ClassEntry &child) {
        return !isSubmissionPart(child) && !getCandidateName(child).isEmpty();
    });
    return isLmsDownload(children)
           || (hasSectionName(name) && (hasStudent || !isOneSubmission(children)));
}

QList<EntryRole> findSections(const QList<ClassEntry> &entries)
{
    QList<EntryRole> roles(entries.size(), EntryRole::Other);
    QList<qsizetype> candidateIndices;
    QStringList studentNames;
    bool canAllBeSections = true;
    bool hasSeveralStudents = false;
    bool hasEvidence = false;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const ClassEntry &entry = entries.at(index);
        canAllBeSections = canAllBeSections && !entry.lmsName;
        if (!entry.isDirectory || entry.lmsName || entry.name.startsWith(u'.'))
            continue;
        const QList<ClassEntry> children = groupIntoEntries(entry.files);
        if (isNamedSection(entry.name, children)) {
            roles[index] = EntryRole::NamedSection;
        } else if (canAllBeSections) {
            const QStringList names = listCandidateStudents(entry, children);
            canAllBeSections = !names.isEmpty();
            hasSeveralStudents = hasSeveralStudents || names.size() > 1;
            hasEvidence = hasEvidence || (names.size() > 1 && haveSimilarContents(children));
            candidateIndices += index;
            studentNames += names;
        }
    }
    if (canAllBeSections && hasSeveralStudents && areMostlyDistinct(studentNames)) {
        for (const qsizetype index : std::as_const(candidateIndices))
            roles[index] = hasEvidence ? EntryRole::InferredSection : EntryRole::PossibleSection;
    }
    return roles;
}

QList<bool> findLooseSubmissions(const QList<ClassEntry> &entries)
{
    static const QRegularExpression handoutFilePattern(
        uR"(^(Simulation|Living|Plip|Clorus)\.java$)"_s);
    const auto isLooseFile = [](const ClassEntry &entry) {
        return !entry.name.contains(handoutFilePattern) && !entry.isDirectory && !entry.lmsName
               && !entry.name.startsWith(u'.') && !isClassMetadata(entry.name);
    };
    const auto isLooseSubmission = [&](const ClassEntry &entry) {
        return isLooseFile(entry)
               && (isArchive(entry) || !findPrefixBeforeRun(entry.name).isNull()
                   || (isPossibleOutput(entry.name)
                       && (entry.name.endsWith(u".trace")
                           || isStudentOutput(entry.files.first().path))));
    };
    QList<bool> isSubmission;
    for (const ClassEntry &entry : entries)
        isSubmission += isLooseSubmission(entry);
    // If submissions are files rather than directories, an empty file or a PDF is a submission too.
    const auto structuredCount = std::ranges::count_if(entries, [](const ClassEntry &entry) {
        return entry.lmsName || (entry.isDirectory && !entry.name.startsWith(u'.'));
    });
    if (structuredCount == 0 || std::ranges::count(isSubmission, true) > structuredCount)
        std::ranges::transform(entries, isSubmission.begin(), isLooseFile);
    return isSubmission;
}

bool isClassMetadata(const QString &fileName)
{
    static const QRegularExpression pattern = makePattern(
        uR"(^((readme|screen ?shot|captura)([\W_].*)?|index\.html|submission_metadata\.yml|.*\.(csv|xlsx|toml|meadow))$)"_s);
    return fileName.contains(pattern);
}

} // namespace meadow
