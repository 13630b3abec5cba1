#include "model/formats/huglife_world_format.h"
#include "model/huglife/builtin_creatures.h"
#include "tests/support/generators.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QBuffer>
#include <QStringEncoder>

#include <rapidcheck.h>

namespace meadow::test {

class HugLifeWorldFileTest : public QObject
{
    Q_OBJECT

    std::shared_ptr<const HugLifeRuleSet> m_rules = makeHugLifeRules();

    WorldParseResult parseWorldText(const QString &text, std::optional<int> size = {}) const
    {
        LineReader input("a.world", text);
        return readWorld(input, *m_rules, size);
    }

    static QString makeLabWorldText(int size)
    {
        QString text;
        for (int y = size; y >= 0; --y) {
            for (int x = 0; x < size; ++x)
                text += QString("%1 %2 %3\n").arg(y == size ? "impassible" : "empty").arg(x).arg(y);
        }
        return text.replace("empty 1 2\n", "plip 1 2\n");
    }

private slots:
    void readerAcceptsFormatVariants_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString canonicalText = "plip 4 3\nclorus 2 2 0.5\nimpassible 0 0\n";
        QTest::newRow("windows") << QByteArray(
            "\xEF\xBB\xBFplip 4 3 \r\n\r\nclorus 2 2 0.5\r\nimpassable 0 0");
        QTest::newRow("old mac") << QByteArray("plip 4 3\rclorus 2 2 .5\rimpassible 0 0\r");
        QTest::newRow("utf-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(canonicalText));
        QTest::newRow("case and tabs")
            << QByteArray("  Plip\t4\t3\nCLORUS  2  2  0.5\nImpassible 0 0\n");
        QTest::newRow("title") << QByteArray("My world for lab 15\n15\n# creatures\n"
                                             + canonicalText.toUtf8() + "empty 4 3\nempty 99 99\n");
        QTest::newRow("spreadsheet") << QByteArray(
            "name,x,y,energy\n\"plip\",4,3,\nclorus, 2, 2, 0.5\n,,,\nimpassible;0;0\n");
    }

    void readerAcceptsFormatVariants()
    {
        QFETCH(const QByteArray, bytes);
        const TestDirectory testDirectory;
        const InitialState expected{"a", 15, {{{11, 4}, 'p'}, {{12, 2}, 'c', 0.5}, {{14, 0}, '#'}}};
        QVERIFY(readWorldFile(testDirectory.writeFile("a.world", bytes), *m_rules).world
                == expected);
    }

    void readerDeterminesWorldSize()
    {
        QCOMPARE(parseWorldText("empty 0 0").world.size, 15);
        QCOMPARE(parseWorldText("30\nplip 1 1").world.size, 30);
        QCOMPARE(parseWorldText("30\nplip 1 1", 5).world.size, 5);
        const WorldParseResult enlargedResult = parseWorldText("plip 3 20");
        QCOMPARE(enlargedResult.world.size, 21);
        QCOMPARE(enlargedResult.warnings,
                 QStringList{"a.world: The world grows to size 21, to fit its positions."});
    }

    void readerDropsOnlyLabBoundaryRow()
    {
        for (const int size : {4, 15, 20}) {
            const InitialState world = parseWorldText(makeLabWorldText(size)).world;
            QCOMPARE(world.size, size);
            QCOMPARE(world.placements.size(), 1U);
        }
        QCOMPARE(parseWorldText("plip 0 0\nimpassible 0 1").world.placements.size(), 2U);
        QCOMPARE(parseWorldText("impassible 0 2\nimpassible 1 2\nplip 0 0").world.placements.size(),
                 3U);
    }

    void unknownCreatureIsSkippedWithWarning()
    {
        const WorldParseResult result = parseWorldText("plip 1 1\ngoldie 40 3\n");
        QCOMPARE(result.world.size, 15);
        QCOMPARE(result.warnings,
                 QStringList{"a.world:2: The creature \"goldie\" is unknown, so it is skipped."});
    }

    void invalidInputReportsFileAndLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("nothing") << "\n" << "a.world:1: The file is empty.";
        QTest::newRow("twice") << "plip 1 1\n\nclorus 1 1"
                               << "a.world:3: (1,1) is taken already, by line 1.";
        QTest::newRow("outside") << "5\nplip 5 0"
                                 << "a.world:2: (5,0) is outside the world of size 5.";
        QTest::newRow("negative") << "plip -1 0" << "a.world:1: (-1,0) is outside every world";
        QTest::newRow("far") << "plip 0 4096"
                             << "a.world:1: (0,4096) is outside the world of size 4096.";
        QTest::newRow("size") << "4097"
                              << "a.world:1: The size must be a whole number from 1 to 4096";
        QTest::newRow("short, first") << "plip 3\nplip 1 1" << "a.world:1: Expected a name";
        QTest::newRow("words") << "plip three four\nplip 1 1" << "a.world:1: Expected a name";
        QTest::newRow("fraction") << "plip 1 1\nplip 1.5 2" << "a.world:2: Expected a name";
        QTest::newRow("second size") << "plip 1 1\n20" << "a.world:2: Expected a name";
        QTest::newRow("prose") << "Dear diary" << "a.world:1: Expected a name";
        QTest::newRow("over the cap")
            << "plip 1 1 2.5" << "to 2, with a point for decimals, not \"2.5\"";
        QTest::newRow("comma") << "clorus 1 1 0,5" << "not \"0,5\"";
        QTest::newRow("nan") << "clorus 1 1 nan" << "not \"nan\"";
    }

    void invalidInputReportsFileAndLine()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(captureErrorMessage([&] { parseWorldText(text); }), message);
    }

    void oversizedFileIsRejected()
    {
        const TestDirectory testDirectory;
        QVERIFY(QFile::resize(testDirectory.writeFile("huge.world", ""), (qint64{256} << 20) + 1));
        VERIFY_CONTAINS(captureErrorMessage(
                            [&] { readWorldFile(testDirectory.filePath("huge.world"), *m_rules); }),
                        "limit of 256 MB");
    }

    void writtenWorldRoundTrips()
    {
        QVERIFY(rc::check([this] {
            const auto state =
                RunConfig{m_rules, generateInt(1, 17),
                          0,       generateSeed(),
                          nullptr, {{'p', 0.2}, {'c', 0.1}, {'#', generateInt(0, 7) / 10.0}}}
                    .makeInitialState();
            state->stepToCycle(generateInt(0, 12));
            QBuffer file;
            file.open(QIODevice::WriteOnly);
            writeWorld(file, *state);
            RC_ASSERT(makeConfigFromWorld(m_rules, file.data()).makeInitialState()->toInitialState()
                      == state->toInitialState());
        }));
    }

    void labExportWarnsAboutDroppedData()
    {
        const InitialState world =
            parseWorldText("20\nclorus 2 3 0.5\nimpassible 0 0\nplip 15 0\nplip 14 14").world;
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        BufferedWriter writer(file);
        writeLabWorld(writer, world, *m_rules);
        writer.flushBuffer();
        QCOMPARE(file.data(), "clorus 2 3\nplip 14 14\n");
        QCOMPARE(listLabExportWarnings(world, *m_rules),
                 (QStringList{"The size 20 is dropped: the lab's world is 15 by 15.",
                              "Dropped, as beyond x or y = 14: 1 creature.",
                              "Dropped, as the lab reads none: 1 wall.",
                              "The energy of 1 creature goes back to 1."}));
        QCOMPARE(listLabExportWarnings(parseWorldText("plip 1 1").world, *m_rules), QStringList());
    }
};

MEADOW_TEST(HugLifeWorldFileTest)

} // namespace meadow::test

#include "huglife_world_file_test.moc"
