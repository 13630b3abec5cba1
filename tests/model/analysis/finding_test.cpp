#include "model/analysis/wording/finding_wording.h"
#include "model/analysis/wording/report_writer.h"
#include "model/builtin/builtin_registry.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace meadow::test {

class FindingTest : public QObject
{
    Q_OBJECT

    static QStringList listKeys()
    {
        QStringList keys;
        for (const FindingId id : listFindingIds())
            keys += getFindingKey(id);
        return keys;
    }

private slots:
    void keysAreUnique()
    {
        QCOMPARE(getFindingKey(FindingId::RuleMissing), "rule-missing");
        QCOMPARE(listKeys().removeDuplicates(), 0);
    }

    void everyIdHasSentenceAndGroupTitle()
    {
        const auto rules = builtin::findRuleSet("foxes");
        for (const FindingId id : listFindingIds()) {
            const Finding finding{id, {{Argument::Message, QString("message")}}};
            QVERIFY2(!formatFindingMessage(finding, *rules).isEmpty(),
                     qPrintable(getFindingKey(id)));
            QVERIFY2(!formatGroupTitle(finding.getGroup(), *rules).isEmpty(),
                     qPrintable(getFindingKey(id)));
        }
    }

    void groupDependsOnlyOnItsArguments()
    {
        const auto makeGroup = [](FindingId id, const QString &className, double energy) {
            return Finding{id, {{Argument::ClassName, className}, {Argument::Actual, energy}}}
                .getGroup();
        };
        const FindingGroup group = makeGroup(FindingId::EnergyDelta, "Plip", 1);
        QVERIFY(group == makeGroup(FindingId::EnergyAboveMax, "Plip", 3));
        QVERIFY(group != makeGroup(FindingId::EnergyDelta, "Clorus", 1));
        QVERIFY(group != makeGroup(FindingId::ReplicationEnergy, "Plip", 1));
        QVERIFY(Finding{FindingId::TranscriptException}.getGroup()
                == Finding{FindingId::ProgramException}.getGroup());
    }

    void jsonHasId()
    {
        AnalysisReport report{.reference = builtin::findRuleSet("foxes")};
        report.addFinding({FindingId::WorldStatic});
        const QJsonDocument document = QJsonDocument::fromJson(formatReportJson(report));
        QCOMPARE(document["findings"][0]["id"].toString(), "world-static");
    }

    void documentationListsEveryKey()
    {
        const QString table = QString::fromUtf8(readFile(getSourcePath("docs/formats.md")))
                                  .section("| About | Ids |", 1)
                                  .section("\n\n", 0, 0);
        QStringList documentedKeys;
        for (const QRegularExpressionMatch &match :
             QRegularExpression("`([a-z-]+)`").globalMatch(table))
            documentedKeys += match.captured(1);
        QCOMPARE(documentedKeys, listKeys());
    }
};

MEADOW_TEST(FindingTest)

} // namespace meadow::test

#include "finding_test.moc"
