#include "model/builtin/builtin_registry.h"
#include "model/builtin/document_loader.h"
#include "model/core/limits.h"
#include "model/formats/world_file.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class PatternReaderTest : public QObject
{
    Q_OBJECT

    static RunConfig readPatternText(const QString &name, const QString &text,
                                     std::optional<int> size = {})
    {
        LineReader input(name, text);
        const auto lifeRules = builtin::findRuleSet("life");
        const auto world = std::make_shared<InitialState>(readWorld(input, *lifeRules, size).world);
        return {lifeRules, world->size, 0, 0, world};
    }

private slots:
    void patternIsCentered_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("a.rle")
            << "#C A glider\r\nX = 3, Y = 3, RULE = b3/s23\r\nbo$2b\r\no$3o!\r\nignored";
        QTest::newRow("pasted") << "x = 3, y = 3\nbo$2bo$3o!";
        QTest::newRow("a.cells") << "!Name: glider\n.O\n..O\nOOO\n\n";
        QTest::newRow("b.CELLS") << "My glider\n\n.*.\n..*\n***\n";
        QTest::newRow("grid.txt") << ".O.\n..O\nOOO\n";
    }

    void patternIsCentered()
    {
        QFETCH(const QString, text);
        QCOMPARE(
            formatGridText(*readPatternText(QTest::currentDataTag(), text, 5).makeInitialState()),
            "...../..O../...O./.OOO./.....");
        VERIFY_CONTAINS(
            captureErrorMessage([&] { readPatternText(QTest::currentDataTag(), text, 2); }),
            "does not fit a world of size 2");
    }

    void gliderSurvivesUnderDefaults()
    {
        const TestDirectory testDirectory;
        const RunConfig config =
            loadDocument(testDirectory.writeFile("glider.cells", ".O\n..O\nOOO\n"),
                         {builtin::findRuleSet("foxes")})
                .lesson.config;
        QCOMPARE(config.rules->getMetadata().name, "life");
        const auto state = config.makeInitialState();
        state->stepToCycle(200);
        QCOMPARE(state->computePopulationStats().front(), 5);
        QCOMPARE(readPatternText("a.rle", "x = 3, y = 1, rule = B3/S23:T8,8\n3o!").size, 8);
    }

    void invalidPatternReportsFileAndLine()
    {
        VERIFY_CONTAINS(captureErrorMessage(
                            [] { readPatternText("a.rle", "x = 1, y = 1, rule = B36/S23\no!"); }),
                        "a.rle:1: This pattern is for the rule B36/S23");
        VERIFY_CONTAINS(captureErrorMessage([] {
                            readPatternText("a.rle", "x = 1, y = 1\n99999999999999999999o!");
                        }),
                        "a.rle:2: The pattern is larger than the limit");
        VERIFY_CONTAINS(captureErrorMessage([] { readPatternText("a.cells", "OO\n.X\n"); }),
                        "a.cells:2: \"X\" is not a cell");
    }

    void readErrorIsNotTreatedAsEndOfFile()
    {
        // /proc/self/mem can be opened, but reading at offset 0 fails.
        if (!QFile::exists("/proc/self/mem"))
            QSKIP("There is no /proc here.");
        VERIFY_CONTAINS(captureErrorMessage(
                            [] { LineReader("/proc/self/mem", limits::maxInputBytes).readAll(); }),
                        "cannot be read");
    }
};

MEADOW_TEST(PatternReaderTest)

} // namespace meadow::test

#include "pattern_reader_test.moc"
