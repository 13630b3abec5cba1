#include "model/grading/lms_names.h"

#include "model/analysis/analysis_report.h"
#include "model/checking/file_classification.h"
#include "model/core/string_utils.h"
#include "model/io/archive_reader.h"

#include <QDateTime>
#include <QRegularExpression>

namespace meadow {

namespace {

using System = LmsName::System;
using Content = LmsName::Content;

/// Canvas attachment ids are sequential over a whole site; numbers in students' file names rarely
/// have this many digits.
constexpr qsizetype minDistinctiveDigitCount = 5;

std::optional<LmsName> parseMoodleName(const DirectoryEntryName &entry)
{
    static const QRegularExpression pattern(
        uR"(^(.+?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_(.*))?$)"_s);
    const QRegularExpressionMatch match = pattern.match(entry.name);
    if (!match.hasMatch())
        return std::nullopt;
    return LmsName{System::Moodle, match.captured(1), match.captured(2), match.captured(4),
                   match.capturedView(3) == u"onlinetext" ? Content::TextEntry : Content::Upload};
}

std::optional<LmsName> parseBrightspaceName(const DirectoryEntryName &entry)
{
    static const QRegularExpression pattern(
        uR"(^(\d+)-\d+ - (.+?) - ((?:(?! - ).)*\b\d{4}\b(?:(?! - ).)*)(?: - (.+))?$)"_s);
    static const QRegularExpression timePattern(uR"( (\d\d?)[:_]?(\d\d) ([AP]M)$)"_s);
    const QRegularExpressionMatch match = pattern.match(entry.name);
    if (!match.hasMatch())
        return std::nullopt;
    const QDateTime time = QLocale::c().toDateTime(
        match.captured(3).replace(timePattern, uR"( \1:\2 \3)"_s), u"MMM d, yyyy h:mm AP"_s);
    return LmsName{.system = System::Brightspace,
                   .student = match.captured(2),
                   .id = match.captured(1),
                   .fileName = match.captured(4),
                   .version = time.isValid() ? time.toSecsSinceEpoch() : 0};
}

std::optional<LmsName> parseGradescopeName(const DirectoryEntryName &entry)
{
    static const QRegularExpression pattern(uR"(^submission_\d+$)"_s);
    return entry.isDirectory && entry.name.contains(pattern)
               ? std::optional(LmsName{System::Gradescope, entry.name})
               : std::nullopt;
}

/// In the result, `student` still has the assignment title as a prefix.
std::optional<LmsName> parseBlackboardName(const DirectoryEntryName &entry)
{
    static const QRegularExpression pattern(
        uR"(^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|(\.txt))?$)"_s);
    const QRegularExpressionMatch match = pattern.match(entry.name);
    if (!match.hasMatch())
        return std::nullopt;
    return LmsName{System::Blackboard,
                   match.captured(1),
                   {},
                   match.captured(3),
                   match.hasCaptured(4) ? Content::Receipt : Content::Upload,
                   match.captured(2).remove(u'-').toLongLong()};
}

/// Removes the assignment title, which is the common prefix of all `names`. Both a title and a user
/// name may contain `_`.
void removeBlackboardTitles(QList<std::optional<LmsName>> &names)
{
    std::optional<QString> title;
    for (const std::optional<LmsName> &name : std::as_const(names)) {
        if (!name || name->system != System::Blackboard)
            continue;
        const QString commonPrefix = title.value_or(name->student);
        const qsizetype length =
            std::ranges::mismatch(commonPrefix, name->student).in1 - commonPrefix.begin();
        title = commonPrefix.first(commonPrefix.first(length).lastIndexOf(u'_') + 1);
    }
    for (std::optional<LmsName> &name : names) {
        if (name && name->system == System::Blackboard)
            name->id = name->student.remove(0, title.value_or(QString()).size());
    }
}

/// One candidate parse of `NAME[_LATE]_USERID_ATTACHMENTID_FILE`.
struct CanvasSplit
{
    LmsName name;
    QString prefix; ///< The file name up to and including the attachment id.
};

QList<CanvasSplit> listCanvasSplits(const QString &fileName)
{
    static const QRegularExpression anonymousPattern(
        uR"(^(?:LATE_)?(anon_[A-Za-z0-9]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$)"_s);
    static const QRegularExpression idPattern(
        uR"((?=(_(?:LATE_|late_)?([1-9]\d*)_(?:([1-9]\d*)(?:_|$)|(?=(?:text|link)\.html$)))))"_s);
    const auto makeSplit = [&](const QString &student, const QString &id,
                               const QString &attachmentId, qsizetype prefixLength) {
        LmsName name{System::Canvas,
                     student,
                     id,
                     fileName.mid(prefixLength),
                     Content::Upload,
                     attachmentId.toLongLong(),
                     attachmentId.isEmpty() || attachmentId.size() >= minDistinctiveDigitCount};
        if (attachmentId.isEmpty())
            name.content = name.fileName == u"text.html" ? Content::TextEntry : Content::Link;
        return CanvasSplit{name, attachmentId.isEmpty() ? fileName : fileName.first(prefixLength)};
    };
    if (const QRegularExpressionMatch match = anonymousPattern.match(fileName); match.hasMatch())
        return {makeSplit(match.captured(1), {}, match.captured(2),
                          match.capturedStart(match.hasCaptured(3) ? 3 : 4))};

    // Run parameters at the end of `fileName` are not ids.
    const QString prefixBeforeRun = findPrefixBeforeRun(fileName);
    QList<CanvasSplit> splits;
    for (const QRegularExpressionMatch &match :
         idPattern.globalMatch(prefixBeforeRun.isNull() ? fileName : prefixBeforeRun)) {
        const QString student = fileName.first(match.capturedStart());
        const qsizetype prefixLength = match.capturedEnd(1)
                                       + (fileName.mid(match.capturedEnd(1)).startsWith(u'_')
                                                  && !match.capturedView(1).endsWith(u'_')
                                              ? 1
                                              : 0);
        // Old Canvas sites remove non-Latin letters, so `student` can be empty.
        const CanvasSplit split = makeSplit(student.isEmpty() ? match.captured(2) : student,
                                            match.captured(2), match.captured(3), prefixLength);
        const bool startsWithDigit = !student.isEmpty() && student.front().isDigit();
        if (student == student.toLower() && !split.name.fileName.isEmpty()
            && (!startsWithDigit || split.name.isDistinctive))
            splits += split;
    }
    return splits;
}

qsizetype countAttachmentDigits(const CanvasSplit &split)
{
    return QString::number(split.name.version).size();
}

/// Returns the median digit count of the attachment ids in unambiguous names; 0 if there are none.
qsizetype findAttachmentDigitCount(const QList<QList<CanvasSplit>> &splitsByEntry)
{
    QList<qsizetype> digitCounts;
    for (const QList<CanvasSplit> &splits : splitsByEntry) {
        if (splits.size() == 1 && splits.first().name.version > 0)
            digitCounts += countAttachmentDigits(splits.first());
    }
    std::ranges::sort(digitCounts);
    return digitCounts.value(digitCounts.size() / 2);
}

/// Selects the most likely of `splits`. A group name may end in numbers, as in
/// cs_101_2_4104_9000104_FILE, and FILE may start with numbers.
std::optional<LmsName> chooseCanvasSplit(QList<CanvasSplit> splits,
                                         const QHash<QString, int> &prefixCounts,
                                         qsizetype attachmentDigitCount)
{
    // Attachment ids are unique, so a prefix common to two files is part of a group name or of a
    // file name prescribed by the teacher.
    splits.removeIf([&](const CanvasSplit &split) { return prefixCounts.value(split.prefix) > 1; });
    if (splits.isEmpty())
        return std::nullopt;
    constexpr qsizetype minUserIdDigitCount = 3;
    return std::ranges::max(splits, {},
                            [&](const CanvasSplit &split) {
                                return std::tuple(countAttachmentDigits(split)
                                                      == attachmentDigitCount,
                                                  split.name.isDistinctive,
                                                  split.name.id.size() >= minUserIdDigitCount);
                            })
        .name;
}

/// Resets false matches such as lab_3_1001_ann.zip and lab_3_1002_bob.zip. A real Canvas download
/// contains several students with distinct user ids.
void rejectCanvasLookalikes(QList<std::optional<LmsName>> &names)
{
    QHash<QString, QSet<QString>> studentsById;
    QSet<QString> archiveNames;
    qsizetype fileCount = 0;
    bool isDistinctive = false;
    for (const std::optional<LmsName> &name : std::as_const(names)) {
        if (!name || name->system != System::Canvas || name->id.isEmpty())
            continue;
        studentsById[name->id] += name->student;
        if (const QString baseName = ArchiveReader::getBaseName(name->fileName); !baseName.isNull())
            archiveNames += baseName.section(u'-', 0, 0);
        isDistinctive =
            isDistinctive || name->isDistinctive || isSubmissionContent(name->fileName, false);
        ++fileCount;
    }
    const bool isOneOwner =
        studentsById.size() == 1 && fileCount > 1 && (!isDistinctive || archiveNames.size() > 1);
    for (std::optional<LmsName> &name : names) {
        if (name && name->system == System::Canvas && !name->id.isEmpty()
            && (isOneOwner || (!name->isDistinctive && studentsById.value(name->id).size() > 1)))
            name.reset();
    }
}

/// Removes the `-1` or `-UUID` suffix that Canvas appends to a file name used in an earlier
/// attempt. Files whose names differ only in that suffix are versions of one file, unless the
/// student numbered them.
void removeCanvasSuffixes(QList<std::optional<LmsName>> &names)
{
    static const QRegularExpression suffixPattern(
        uR"((?<=[^_])-(\d\d?|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(\.([A-Za-z]+|7z|bz2))*$))"_s);
    QHash<std::pair<QString, QString>, QList<LmsName *>> groups;
    for (std::optional<LmsName> &name : names) {
        if (name && name->system == System::Canvas)
            groups[{name->student + u'/' + name->id,
                    QString(name->fileName).remove(suffixPattern)}] += &*name;
    }
    for (const auto &[key, group] : groups.asKeyValueRange()) {
        const QString &plainName = key.second;
        const bool areVersions =
            group.size() > 1
            && (std::ranges::count(group, plainName, &LmsName::fileName) > 0
                || plainName.endsWith(u".java") || RunParameters::fromFileName(plainName));
        const bool keepsNames =
            group.size() > 1
            && (!areVersions
                || (isPossibleOutput(plainName) && !RunParameters::fromFileName(plainName)));
        for (LmsName *name : group) {
            name->version = areVersions ? name->version : 0;
            name->fileName = keepsNames ? name->fileName : plainName;
        }
    }
}

} // namespace

QList<std::optional<LmsName>> parseLmsNames(const QList<DirectoryEntryName> &entries)
{
    QList<std::optional<LmsName>> names;
    QList<QList<CanvasSplit>> canvasSplits;
    QHash<QString, int> prefixCounts;
    for (const DirectoryEntryName &entry : entries) {
        std::optional<LmsName> &name = names.emplace_back();
        for (const auto parseName :
             {parseMoodleName, parseBlackboardName, parseBrightspaceName, parseGradescopeName})
            name = name ? name : parseName(entry);
        canvasSplits.push_back(name || entry.isDirectory ? QList<CanvasSplit>()
                                                         : listCanvasSplits(entry.name));
        for (const CanvasSplit &split : std::as_const(canvasSplits.last()))
            ++prefixCounts[split.prefix];
    }
    const qsizetype attachmentDigitCount = findAttachmentDigitCount(canvasSplits);
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (!names.at(index))
            names[index] =
                chooseCanvasSplit(canvasSplits.at(index), prefixCounts, attachmentDigitCount);
    }
    rejectCanvasLookalikes(names);
    removeBlackboardTitles(names);
    removeCanvasSuffixes(names);
    return names;
}

} // namespace meadow
