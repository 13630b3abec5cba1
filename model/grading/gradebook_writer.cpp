#include "model/grading/gradebook_writer.h"

#include "model/core/parallel.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "model/grading/feedback_page.h"
#include "model/io/csv.h"
#include "model/io/file_utils.h"
#include "model/io/html.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace meadow {

namespace {

using html::makeElement;
using html::wrapInTag;

class GradebookWriter
{
    Q_DECLARE_TR_FUNCTIONS(meadow::GradebookWriter)

public:
    explicit GradebookWriter(const Gradebook &gradebook)
        : m_gradebook(gradebook)
    {
        static const QRegularExpression unsafePattern(uR"([^\p{L}\p{N}()-]+)"_s);
        static const QRegularExpression reservedOnWindows(
            uR"(^(con|prn|aux|nul|(com|lpt)\p{N}|)$)"_s, QRegularExpression::CaseInsensitiveOption);
        QSet<QString> usedNames;
        for (const Grade &grade : gradebook.grades) {
            QString stem = grade.student.left(50).replace(unsafePattern, u"_"_s);
            if (stem.contains(reservedOnWindows))
                stem += u'_';
            QString name = stem;
            for (int suffixNumber = 2; usedNames.contains(name.toCaseFolded()); ++suffixNumber)
                name = stem + u'_' + QString::number(suffixNumber);
            usedNames += name.toCaseFolded();
            m_pagePaths += grade.isFinished ? u"students/"_s + name + u".html"_s : QString();
        }
    }

    const QString &getPagePath(int studentIndex) const { return m_pagePaths.at(studentIndex); }

    QByteArray formatCsv() const
    {
        QStringList header = u"student verdict score id mistakes notes feedback"_s.split(u' ');
        for (const Rubric::Criterion &criterion : m_gradebook.rubric.getCriteria())
            header += escapeCsvField(criterion.key);
        // Without the byte order mark, Excel reads the file in the system's code page.
        QString text = QChar(QChar::ByteOrderMark) + header.join(u',') + u'\n';
        for (int index = 0; index < m_gradebook.grades.size(); ++index) {
            const Grade &grade = m_gradebook.grades.at(index);
            const std::optional<double> score = m_gradebook.computeScore(grade);
            QStringList cells{escapeCsvField(grade.student),
                              grade.getVerdictKey(),
                              score ? QString::number(*score) : QString(),
                              escapeCsvField(grade.id),
                              escapeCsvField(grade.findingTitles.join(u' ')),
                              escapeCsvField(grade.notes.join(u' ')),
                              escapeCsvField(getPagePath(index))};
            for (const Rubric::Criterion &criterion : m_gradebook.rubric.getCriteria())
                cells += score ? QString::number(m_gradebook.rubric.computePoints(criterion)
                                                     * grade.criterionScores.value(criterion.key),
                                                 'f', 2)
                               : QString();
            text += cells.join(u',') + u'\n';
        }
        return text.toUtf8();
    }

    QByteArray makeSummaryPage() const
    {
        QStringList runs;
        for (const RunParameters &run : m_gradebook.runs)
            runs += run.toString();
        QString body = makeElement(u"h1"_s, tr("Class summary"))
                       + makeElement(u"p"_s, m_gradebook.assignment.rules->getDisplayTitle())
                       + makeElement(u"p class=\"verdict\""_s, m_gradebook.formatSummary())
                       + html::makeList(m_gradebook.listWarnings());
        if (!m_gradebook.editionNote.isEmpty())
            body += makeElement(u"p"_s, m_gradebook.editionNote);
        if (!runs.isEmpty())
            body += makeElement(u"p"_s, tr("The runs that were set: %1.").arg(runs.join(u", "_s)));
        if (!m_gradebook.groupFindings().isEmpty())
            body += makeElement(u"h2"_s, tr("What to reteach"));
        for (const Gradebook::SharedFinding &group : m_gradebook.groupFindings()) {
            QStringList links;
            for (const int studentIndex : group.studentIndices)
                links += makeStudentLink(studentIndex).trimmed();
            body += wrapInTag(
                u"section"_s,
                makeElement(u"p"_s, group.title)
                    + u"<meter max=\"%1\" value=\"%2\"></meter> "_s.arg(m_gradebook.grades.size())
                          .arg(links.size())
                    + makeElement(u"strong"_s,
                                  tr("%Ln student(s)", nullptr, static_cast<int>(links.size())))
                    + wrapInTag(u"p"_s, links.join(u", "_s)));
        }
        QString rows = wrapInTag(
            u"tr"_s, makeElement(u"th"_s, tr("Student")) + makeElement(u"th"_s, tr("Verdict"))
                         + makeElement(u"th"_s, tr("Score")) + makeElement(u"th"_s, tr("Notes")));
        for (int index = 0; index < m_gradebook.grades.size(); ++index) {
            const Grade &grade = m_gradebook.grades.at(index);
            const std::optional<double> score = m_gradebook.computeScore(grade);
            rows +=
                wrapInTag(u"tr"_s, wrapInTag(u"td"_s, makeStudentLink(index))
                                       + makeElement(u"td"_s, grade.getVerdictText())
                                       + makeElement(u"td class=\"number\""_s,
                                                     score ? QLocale().toString(*score) : QString())
                                       + makeElement(u"td"_s, grade.notes.join(u' ')));
        }
        body += makeElement(u"h2"_s, tr("Everybody")) + wrapInTag(u"table"_s, rows);
        if (!m_gradebook.unassignedFiles.isEmpty())
            body += makeElement(u"h2"_s, tr("Files that belong to no student"))
                    + html::makeList(m_gradebook.unassignedFiles);
        if (!m_gradebook.ignoredFiles.isEmpty())
            body += wrapInTag(
                u"details"_s,
                makeElement(u"summary"_s, tr("Hidden files and other files that were left out"))
                    + html::makeList(m_gradebook.ignoredFiles));
        return html::makePage(tr("Class summary"), body);
    }

private:
    QString makeStudentLink(int studentIndex) const
    {
        const QString target =
            QString::fromLatin1(QUrl::toPercentEncoding(getPagePath(studentIndex), "/"));
        return makeElement(target.isEmpty() ? u"span"_s : u"a href=\""_s + target + u'"',
                           m_gradebook.grades.at(studentIndex).student);
    }

    const Gradebook &m_gradebook;
    QStringList m_pagePaths;
};

} // namespace

void writeGradebookFiles(const Gradebook &gradebook, const QString &directory,
                         const ProgressReporter &progress)
{
    const QDir target(directory);
    createDirectory(target.filePath(u"students"_s));
    const GradebookWriter writer(gradebook);
    saveAtomically(target.filePath(u"grades.csv"_s), writer.formatCsv());

    parallelFor(
        static_cast<int>(gradebook.grades.size()),
        [&](int index, const ProgressReporter &) {
            if (gradebook.grades.at(index).isFinished)
                saveAtomically(directory + u'/' + writer.getPagePath(index),
                               makeFeedbackPage(gradebook, gradebook.grades.at(index)));
        },
        progress);
    saveAtomically(target.filePath(u"summary.html"_s), writer.makeSummaryPage());
}

} // namespace meadow
