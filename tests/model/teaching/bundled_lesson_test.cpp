#include "model/automaton/automaton_rule_set.h"
#include "model/builtin/builtin_registry.h"
#include "model/conditions/condition_formatter.h"
#include "model/formats/lesson_file.h"
#include "model/huglife/huglife_rule_set.h"
#include "model/huglife/rule_probability.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace meadow::test {

class BundledLessonTest : public QObject
{
    Q_OBJECT

    /// Returns the conditions other than `else` that are true for the cell of `bookmark`, in rule
    /// order.
    static QStringList listTrueConditions(const AutomatonRuleSet &rules,
                                          const Transition &transition, const Bookmark &bookmark)
    {
        const SimulationState &state = *transition.getPreviousState();
        const Transition::Decision decision =
            transition.getDecision(bookmark.position.toIndex(state.getSize()));
        std::vector<NameHash> neighbors;
        for (int typeIndex = 0; typeIndex < decision.neighborCounts.size(); ++typeIndex)
            neighbors.insert(neighbors.end(), decision.neighborCounts.at(typeIndex),
                             hashName(rules.getCellTypes().at(typeIndex).symbol));
        const int age = static_cast<int>(state.getAttribute(bookmark.position).value_or(0));
        QStringList conditions;
        for (const auto &rule : rules.getSpecies(decision.typeIndex).rules) {
            if (!rule.condition.isAlways()
                && rule.condition.isSatisfied({.neighbors = neighbors, .age = age}))
                conditions += formatCondition(rule.condition);
        }
        return conditions;
    }

    /// Returns the conditions other than `else` that are true for `tic`. A random condition counts
    /// if it decided the tic, or if it was not reached and could have been true.
    static QStringList listTrueConditions(const HugLifeRuleSet &rules, const Tic &tic,
                                          int decidingRuleId)
    {
        const NeighborNames neighbors = rules.getNeighborNames(tic.neighborTypeIndices);
        QStringList conditions;
        if (tic.isStarvation())
            conditions += formatCondition(rules.getStarvationCondition());
        int ruleId = rules.getRuleId(tic.typeIndex, 0);
        for (const CreatureRule &rule : rules.getSpecies(tic.typeIndex)->rules) {
            JavaRandom unusedRandom;
            if (ruleId++ >= decidingRuleId && !rule.condition.isAlways()
                && computeProbability(rule.condition, {.neighbors = neighbors,
                                                       .energy = tic.energyBefore,
                                                       .random = &unusedRandom})
                       > 0)
                conditions += formatCondition(rule.condition);
        }
        return conditions;
    }

    static Lesson readBundledLesson(int index)
    {
        return readLessonFile(builtin::getLessons().at(index).second, builtin::findRuleSet);
    }

private slots:
    void everyBundledLessonIsTestedHere() { QCOMPARE(builtin::getLessons().size(), 2); }

    void foxesExamplesMeetOnlyTheirRule()
    {
        const Lesson lesson = readBundledLesson(0);
        const auto rules = requireRuleSet<AutomatonRuleSet>(lesson.config.rules);
        QStringList examples;
        for (const Bookmark &bookmark : lesson.bookmarks.mid(1)) {
            const auto transition = computeTransitionAt(lesson.config, bookmark.time);
            examples += rules->getCellTypes()
                            .at(transition->getPreviousState()->getTypeIndex(bookmark.position))
                            .name
                        + ": " + listTrueConditions(*rules, *transition, bookmark).join(", ");
        }
        // In the two examples with two true conditions, the first condition implies the second in
        // every neighborhood.
        QCOMPARE(examples, (QStringList{"empty: #G>0", "empty: #G>4, #G>0", "empty: #R>2",
                                        "empty: ", "grass: #G>2*#R, #G>#R", "grass: #G>#R",
                                        "grass: ", "rabbit: ", "rabbit: #G<1", "rabbit: #X>=#R",
                                        "rabbit: #X>=#R", "rabbit: age>=3", "fox: ", "fox: #R<1",
                                        "fox: age>=5", "fox: #X>5"}));
    }

    void hugLifeExamplesMeetOnlyTheirRule()
    {
        const Lesson lesson = readBundledLesson(1);
        const auto rules = requireRuleSet<HugLifeRuleSet>(lesson.config.rules);
        QStringList examples;
        for (const Bookmark &bookmark : lesson.bookmarks.mid(1)) {
            const auto transition = computeTransitionAt(lesson.config, bookmark.time);
            const Tic *tic = transition->getCurrentTic();
            QVERIFY2(tic && tic->getEndPosition() == bookmark.position, qPrintable(bookmark.note));
            examples +=
                rules->getCellTypes().at(tic->typeIndex).name + ": "
                + listTrueConditions(*rules, *tic, transition->getRuleId(bookmark.time.tic - 1))
                      .join(", ");
        }
        QCOMPARE(examples,
                 (QStringList{"plip: ", "plip: energy>1", "plip: #clorus>0 and random<0.5",
                              "plip: ", "plip: #empty<1", "plip: energy<0",
                              "clorus: ", "clorus: #plip>0", "clorus: energy>1", "clorus: #empty<1",
                              "clorus: energy<0", "samplecreature: #empty==1",
                              "samplecreature: #empty>1 and random<0.2", "samplecreature: "}));
    }

    void foxesExamplesHaveTheCountsThatTheirNotesState()
    {
        const Lesson lesson = readBundledLesson(0);
        // Returns the numbers of foxes, rabbits and grass for the bookmark whose note contains
        // `phrase`.
        const auto getNeighborCounts = [&](const QString &phrase) {
            for (const Bookmark &bookmark : lesson.bookmarks) {
                if (bookmark.note.contains(phrase))
                    return computeTransitionAt(lesson.config, bookmark.time)
                        ->getDecision(bookmark.position.toIndex(lesson.config.size))
                        .neighborCounts.mid(0, 3);
            }
            return QList<int>();
        };
        QCOMPARE(getNeighborCounts("A tie is not enough"), (QList{0, 3, 3}));
        QCOMPARE(getNeighborCounts("at least as many as the rabbits"), (QList{4, 2, 1}));
        QCOMPARE(getNeighborCounts("no animal nearby at all"), (QList{0, 0, 4}));
    }
};

MEADOW_TEST(BundledLessonTest)

} // namespace meadow::test

#include "bundled_lesson_test.moc"
