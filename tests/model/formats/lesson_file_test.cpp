#include "model/builtin/builtin_registry.h"
#include "model/formats/lesson_file.h"
#include "tests/support/generators.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QBuffer>

#include <rapidcheck.h>

namespace meadow::test {

class LessonFileTest : public QObject
{
    Q_OBJECT

    static QString serializeLesson(const Lesson &lesson)
    {
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        writeLesson(file, lesson);
        return file.data();
    }

    static Lesson parseLessonText(const QString &text)
    {
        LineReader input("a.meadow", text);
        return readLesson(input, builtin::findRuleSet);
    }

    static Lesson generateLesson()
    {
        const auto rules = builtin::findRuleSet(builtin::getRuleSetNames().at(generateInt(0, 8)));
        Lesson lesson{builtin::makeConfigForRules(rules, {})};
        lesson.config.seed = generateSeed();
        lesson.config.cycleCount = 5;
        for (int remainingCount = generateInt(0, 5); remainingCount > 0; --remainingCount) {
            RunConfig resizedConfig = lesson.config;
            resizedConfig.size = generateInt(1, 16);
            lesson = lesson.withConfig(resizedConfig);
            const Position position{generateInt(0, resizedConfig.size - 1),
                                    generateInt(0, resizedConfig.size - 1)};
            const char symbol = rules->getCellTypes().at(generateInt(0, 1)).symbol;
            lesson = lesson.withEdit(
                generateInt(0, 5),
                {generateInt(0, 4) == 4, {{position, symbol, generateInt(0, 20) / 7.0}}});
            lesson.bookmarks +=
                {{generateInt(0, 5), generateInt(0, 2)},
                 position,
                 QStringList{"", "'''\"\\\n", "\nZoë\t<b>\r\n", "a\n"}.at(generateInt(0, 3))};
        }
        return lesson;
    }

private slots:
    void randomLessonRoundTrips()
    {
        QVERIFY(rc::check([] {
            const Lesson lesson = generateLesson();
            const Lesson reloadedLesson = parseLessonText(serializeLesson(lesson));
            RC_ASSERT(reloadedLesson.bookmarks == lesson.bookmarks);
            RC_ASSERT(exportRunText(reloadedLesson.config, TextExporter::Format::Annotated, true)
                      == exportRunText(lesson.config, TextExporter::Format::Annotated, true));
        }));
    }

    void extremeSeedsAndDensitiesRoundTrip()
    {
        for (const qint64 seed :
             {std::numeric_limits<qint64>::min(), std::numeric_limits<qint64>::max()}) {
            const RunConfig config =
                parseLessonText(
                    serializeLesson(
                        {{builtin::findRuleSet("huglife"), 5, 5, seed, nullptr, {{'#', 0.125}}}}))
                    .config;
            QCOMPARE(config.seed, seed);
            QCOMPARE(config.densities, (Densities{{'#', 0.125}}));
        }
    }

    void editAppliesAtItsCycleAndDiscardsLaterEdits()
    {
        const Lesson lesson =
            Lesson{{builtin::findRuleSet("foxes"), 3, 9, 1}}.withEdit(0, {true}).withEdit(
                7, {false, {{{1, 1}, 'R', 2}}});
        const auto state = lesson.config.makeInitialState();
        state->stepToCycle(7);
        QCOMPARE(state->getRules().describeCell(state->getAppearance({1, 1})), "Rabbit, age 2");
        VERIFY_CONTAINS(exportRunText(lesson.config, TextExporter::Format::Annotated),
                        ".R. ;; at (1,1) R2 was then painted by hand");
        QCOMPARE(computeTransitionAt(lesson.config, {7})->explainCell({1, 1}).title,
                 "(1,1) was painted by hand");
        QCOMPARE(formatGridText(
                     computeTransitionAt(lesson.withEdit(3, {}).config, {7})->getCurrentState()),
                 ".../.../...");
    }

    void largeEditIsSharedAndSerialized()
    {
        const RunConfig randomConfig{builtin::findRuleSet("foxes"), 80, 0, 1};
        const Lesson pastedLesson = Lesson{{randomConfig.rules, 80, 0, 2}}.withEdit(
            0, {true, randomConfig.makeInitialState()->toInitialState().placements});
        const Lesson paintedLesson = pastedLesson.withEdit(0, {false, {{{1, 1}, 'X'}}});
        QCOMPARE(paintedLesson.config.edits->byCycle.at(0).placements.size(), 1U);
        QCOMPARE(formatGridText(
                     *parseLessonText(serializeLesson(paintedLesson)).config.makeInitialState()),
                 formatGridText(*randomConfig.makeInitialState()).replace(82, 1, 'X'));
    }

    void builtinLessonBookmarksCoverEveryRule()
    {
        for (const auto &builtinLesson : builtin::getLessons()) {
            const Lesson lesson = readLessonFile(builtinLesson.second, builtin::findRuleSet);
            QVERIFY(!lesson.config.rules->getMetadata().isModified);
            QStringList uncoveredRules;
            const QList<RuleSet::RuleInfo> ruleInfos = lesson.config.rules->listRules();
            for (int ruleId = 0; ruleId < ruleInfos.size(); ++ruleId) {
                const bool isCovered =
                    std::ranges::any_of(lesson.bookmarks, [&](const Bookmark &bookmark) {
                        const auto transition = computeTransitionAt(lesson.config, bookmark.time);
                        return std::ranges::count(
                                   transition->listChanges({.ruleId = ruleId}, {}),
                                   transition->findLatestChange(bookmark.position).value_or(-1))
                               > 0;
                    });
                // The sample creature's energy never changes, so it cannot starve.
                if (!isCovered
                    && ruleInfos.at(ruleId).description != "The sample creature starves.")
                    uncoveredRules += ruleInfos.at(ruleId).description;
            }
            QCOMPARE(uncoveredRules, QStringList());
        }
    }

    void invalidInputReportsFileAndLine()
    {
        const QString text = serializeLesson(
            Lesson{{builtin::findRuleSet("foxes"), 5, 3, 1}}.withEdit(1, {false, {{{1, 1}, 'X'}}}));
        const auto getErrorAfterReplacement = [&](const QString &from, const QString &to) {
            return captureErrorMessage([&] { parseLessonText(QString(text).replace(from, to)); });
        };
        VERIFY_CONTAINS(
            getErrorAfterReplacement("format = 1\nwritten_by = \"Meadow " MEADOW_VERSION,
                                     "include = 'x'\nformat = 7\nwritten_by = \"Meadow 9.0"),
            "a.meadow:3:10: This file was written by Meadow 9.0 in format 7");
        VERIFY_CONTAINS(getErrorAfterReplacement("#R<1", "#Q<1"),
                        "a.meadow:27:15: There is no species \"Q\"");
        VERIFY_CONTAINS(getErrorAfterReplacement("size = 5", "size = 4097"),
                        "a.meadow:4:8: \"size\" must be a whole number from 1 to 4096");
        VERIFY_CONTAINS(getErrorAfterReplacement("X 1 1", "X 1"),
                        "Expected a symbol, the two numbers of a square");
        VERIFY_CONTAINS(
            captureErrorMessage([] {
                parseLessonText(
                    "format = 1\nsize = 5\ncycles = 1\nseed = 1\nrules = '/etc/passwd'");
            }),
            "not valid TOML");
    }

    void format1FileLoads()
    {
        const Lesson lesson = readLessonFile(getSourcePath("tests/fixtures/format-1/lesson.meadow"),
                                             builtin::findRuleSet);
        QVERIFY(lesson.bookmarks
                == (QList<Bookmark>{{{2, 1}, {2, 1}, "Zoë's \"first\" note\non two lines"}}));
        QCOMPARE(lesson.config.seed, -5);
        QCOMPARE(lesson.config.densities, (Densities{{'p', 0.5}}));
        QCOMPARE(
            exportRunText(lesson.config, TextExporter::Format::Transcript, true).simplified(),
            "Cycle = 0 . . # . . . p0.50 . . Cycle = 1 . . # . . . p0.70 . . Cycle = 2 . . . . . . . c0.25 .");
    }
};

MEADOW_TEST(LessonFileTest)

} // namespace meadow::test

#include "lesson_file_test.moc"
