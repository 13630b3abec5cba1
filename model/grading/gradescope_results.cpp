#include "model/grading/gradescope_results.h"

#include "model/analysis/wording/report_writer.h"
#include "model/core/string_utils.h"
#include "model/grading/scoring/scoring.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <numeric>

namespace meadow {

namespace {

class GradescopeMessages
{
    Q_DECLARE_TR_FUNCTIONS(meadow::GradescopeMessages)
};

constexpr double unitsPerPoint = 100;

/// Splits `total` in proportion to `weights`, by the largest remainder method.
std::vector<qint64> apportionTotal(const std::vector<double> &weights, qint64 total)
{
    const double sum = std::reduce(weights.begin(), weights.end());
    std::vector<qint64> parts(weights.size());
    std::vector<double> remainders(weights.size(), -1);
    for (size_t index = 0; index < weights.size(); ++index) {
        if (weights[index] <= 0)
            continue;
        const double exactPart = static_cast<double>(total) * weights[index] / sum;
        parts[index] = static_cast<qint64>(exactPart);
        remainders[index] = exactPart - static_cast<double>(parts[index]);
    }
    for (qint64 remainingCount = total - std::reduce(parts.begin(), parts.end());
         remainingCount > 0 && sum > 0; --remainingCount) {
        const auto largest = std::ranges::max_element(remainders);
        ++parts[largest - remainders.begin()];
        *largest = -0.5;
    }
    return parts;
}

QString describeCriterion(const AnalysisReport &feedback, const Rubric::Criterion &criterion,
                          double credit)
{
    QStringList lines;
    for (const Finding &finding : feedback.findings) {
        if (credit < 1 && finding.getCriteria().contains(criterion.key))
            lines += formatFindingWithExample(feedback, finding);
    }
    lines.prepend(criterion.formatResult(credit, !lines.isEmpty()));
    return lines.join(u'\n');
}

} // namespace

QByteArray formatGradescopeResults(const CheckResult &checkResult, const Assignment &assignment,
                                   qsizetype runCount)
{
    const AnalysisReport &feedback = checkResult.getFeedback();
    if (!findReasonForNoScore(feedback).isEmpty())
        return formatGradescopeFailure(formatReportText(feedback));

    const Rubric rubric = makeRubric(assignment.withRules(checkResult.report.reference));

    const CriterionScores criterionScores =
        computeScores(checkResult.report, runCount).criterionScores;
    const double score = rubric.computeScore(criterionScores);
    std::vector<double> earnedWeights;
    std::vector<double> lostWeights;
    for (const Rubric::Criterion &criterion : rubric.getCriteria()) {
        earnedWeights.push_back(criterion.weight * criterionScores.value(criterion.key));
        lostWeights.push_back(criterion.weight * (1 - criterionScores.value(criterion.key)));
    }
    // Rounding earned and lost points separately makes the test scores sum to `score`, and the
    // maximums to 100.
    const std::vector<qint64> earnedUnits =
        apportionTotal(earnedWeights, qRound64(score * unitsPerPoint));
    const std::vector<qint64> lostUnits =
        apportionTotal(lostWeights, qRound64((100 - score) * unitsPerPoint));
    QJsonArray tests;
    for (qsizetype index = 0; index < rubric.getCriteria().size(); ++index) {
        const Rubric::Criterion &criterion = rubric.getCriteria().at(index);
        const double credit = criterionScores.value(criterion.key);
        tests +=
            QJsonObject{{u"name"_s, criterion.key},
                        {u"score"_s, static_cast<double>(earnedUnits[index]) / unitsPerPoint},
                        {u"max_score"_s, static_cast<double>(earnedUnits[index] + lostUnits[index])
                                             / unitsPerPoint},
                        {u"status"_s, credit == 1 ? u"passed"_s : u"failed"_s},
                        {u"output"_s, describeCriterion(feedback, criterion, credit)},
                        {u"output_format"_s, u"text"_s}};
    }
    return QJsonDocument(QJsonObject{{u"score"_s, score},
                                     {u"output"_s, formatReportText(feedback)},
                                     {u"output_format"_s, u"text"_s},
                                     {u"tests"_s, tests}})
        .toJson();
}

QByteArray formatGradescopeFailure(const QString &reason)
{
    const QString output =
        GradescopeMessages::tr(
            "This submission could not be graded automatically, so the score of 0 is not your mark. Please tell your teacher.")
        + u"\n\n"_s + reason;
    return QJsonDocument(QJsonObject{{u"score"_s, 0},
                                     {u"output"_s, output},
                                     {u"output_format"_s, u"text"_s},
                                     {u"tests"_s, QJsonArray()},
                                     {u"extra_data"_s, QJsonObject{{u"verdict"_s, u"flagged"_s}}}})
        .toJson();
}

bool isGradescopeResults(const QByteArray &json)
{
    static const QStringList knownKeys =
        u"score execution_time output output_format test_output_format test_name_format "
        "visibility stdout_visibility extra_data tests leaderboard"_s.split(u' ');
    const QJsonDocument document = QJsonDocument::fromJson(json);
    const QVariantList tests = document[u"tests"].toArray().toVariantList();
    return document.isObject()
           && std::ranges::all_of(document.object().keys(),
                                  [](const QString &key) { return knownKeys.contains(key); })
           && std::ranges::all_of(
               tests, [](const QVariant &test) { return test.typeId() == QMetaType::QVariantMap; });
}

} // namespace meadow
