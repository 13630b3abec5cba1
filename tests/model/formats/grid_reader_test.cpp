#include "model/builtin/builtin_registry.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class GridReaderTest : public QObject
{
    Q_OBJECT

    static QString parseAndFormatWithAges(const QString &ruleSetName, const QString &worldText)
    {
        return exportRunText(makeConfigFromWorld(builtin::findRuleSet(ruleSetName), worldText, 0),
                             TextExporter::Format::Transcript, true)
            .section('\n', 1)
            .simplified();
    }

private slots:
    void readerAcceptsFormatVariants_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "....\n.XG.\n.R..\n....\n";
        QTest::newRow("transcript")
            << "Cycle = 0\n....\n.XG. ;; at (1,1)\n.R..\n....\n     ;; more\n\nCycle = 1\n....\n";
        QTest::newRow("ages") << ".  .  .  . \r\n.  X0 G  .\r\n.  R0 .  .\r\n.  .  .  .";
        QTest::newRow("titled, double-spaced")
            << "Grass and foxes\n$ java Simulation 4 1 3\n\n ....\n\n .xg.\n\n .r..\n\n ....\nBUILD SUCCESSFUL";
        QTest::newRow("spreadsheet") << ".,.,.,.\n.,X,G,.\n.,\"R\",.,.\n.,.,.,.\n,,,\n";
    }

    void readerAcceptsFormatVariants()
    {
        QFETCH(const QString, text);
        QCOMPARE(parseAndFormatWithAges("foxes", text), ". . . . . X0 G . . R0 . . . . . .");
    }

    void readerPreservesAges()
    {
        QCOMPARE(parseAndFormatWithAges("wildlife", "G B3\nF77777777777777777777 R4+"),
                 "G B3 F7+ R4+");
    }

    void invalidInputReportsFileAndLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << "" << "test:1: There is no grid here";
        QTest::newRow("symbol") << "...\n.F.\n..."
                                << "test:2: \"F\" is not a symbol of the rules \"foxes\"";
        QTest::newRow("ragged") << "...\n.X\n..."
                                << "test:2: This row has 2 squares, but the first row has 3.";
        QTest::newRow("short") << "Cycle = 0\n...\n...\nCycle = 1\n..."
                               << "test:3: The grid ends after 2 rows";
        QTest::newRow("tall") << "..\n..\n.." << "test:3: This is one row too many";
        QTest::newRow("edge") << "...\nG..\n..." << "test:2: The edges of the world stay empty";
        QTest::newRow("aged grass") << ". . .\n. G2 .\n. . ." << "test:2: \"G\" has no age";
        QTest::newRow("wide") << QString(4097, '.') << "limit of 4096";
    }

    void invalidInputReportsFileAndLine()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(captureErrorMessage([&] { parseAndFormatWithAges("foxes", text); }),
                        message);
    }
};

MEADOW_TEST(GridReaderTest)

} // namespace meadow::test

#include "grid_reader_test.moc"
