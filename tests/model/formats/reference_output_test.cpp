#include "model/automaton/builtin_species.h"
#include "model/builtin/builtin_registry.h"
#include "model/huglife/builtin_creatures.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <QCryptographicHash>

namespace meadow::test {

/// Checks the outputs against digests of the reference outputs, so that a clone without the cases
/// directory also verifies them. The digests were computed from the reference files, not from
/// Meadow. After a failure, tests/external shows the differing text.
class ReferenceOutputTest : public QObject
{
    Q_OBJECT

    /// Returns the first 16 hexadecimal digits of the SHA-256 digest of `text`.
    static QString computeDigest(const QString &text)
    {
        return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256)
            .toHex()
            .first(16);
    }

private slots:
    void foxesTranscriptMatchesReference_data()
    {
        QTest::addColumn<QString>("transcriptDigest");
        QTest::newRow("10 1 765") << "31003cb417f87425";
        QTest::newRow("12 10 42") << "6bdb072fcc46010f";
        QTest::newRow("20 15 7") << "bdf10b5cc4a1a1e7";
        QTest::newRow("2 1 5") << "a7a2b1322b936e10";
        QTest::newRow("30 30 1") << "148e2c46aefca103";
        QTest::newRow("3 2 0") << "bb2a014ac026b4e7";
        QTest::newRow("5 3 12349893") << "1a66f1cae42dbffb";
        QTest::newRow("7 4 397983435") << "82b2b6a53500f763";
        QTest::newRow("8 5 9223372036854775807") << "9e05c20d36ce9155";
        QTest::newRow("9 6 -7") << "794c20003967cd99";
    }

    /// The data tag is "SIZE CYCLES SEED".
    void foxesTranscriptMatchesReference()
    {
        const QStringList fields = QString(QTest::currentDataTag()).split(' ');
        QTEST(computeDigest(exportRunText({makeFoxesRules(), fields.at(0).toInt(),
                                           fields.at(1).toInt(), fields.at(2).toLongLong()})),
              "transcriptDigest");
    }

    void hugLifeOutputMatchesReference_data()
    {
        QTest::addColumn<QString>("transcriptDigest");
        QTest::addColumn<QString>("traceDigest");
        QTest::newRow("sampleplip 15 60 2") << "ddaab107a3ccd441" << "11525b45a2a22703";
        QTest::newRow("samplesolo 15 50 3") << "0737efca16a3299a" << "81f29d745064965b";
        QTest::newRow("strugggz 15 200 3") << "6e87537f3e3701bc" << "a0105d4e32a51199";
        QTest::newRow("strugggz 15 60 1") << "65f4eb0938e310a7" << "56de630fbc49a70c";
    }

    /// The data tag is "WORLD SIZE CYCLES SEED".
    void hugLifeOutputMatchesReference()
    {
        const QStringList fields = QString(QTest::currentDataTag()).split(' ');
        const auto rules = makeHugLifeRules();
        const RunConfig config{
            rules, fields.at(1).toInt(), fields.at(2).toInt(), fields.at(3).toLongLong(),
            std::make_shared<InitialState>(builtin::loadWorld(fields.at(0), *rules))};
        QTEST(computeDigest(exportRunText(config)), "transcriptDigest");
        QTEST(computeDigest(exportRunText(config, TextExporter::Format::Trace)), "traceDigest");
    }
};

MEADOW_TEST(ReferenceOutputTest)

} // namespace meadow::test

#include "reference_output_test.moc"
