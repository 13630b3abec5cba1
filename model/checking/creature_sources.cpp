#include "model/checking/creature_sources.h"

#include "model/analysis/criteria.h"
#include "model/builtin/huglife_edition.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"

namespace meadow {

namespace {

class CreatureSourceMessages
{
    Q_DECLARE_TR_FUNCTIONS(meadow::CreatureSourceMessages)
};

constexpr QLatin1String requiredPackage("creatures");

/// Returns the name of the type in `source` that implements `typeIndex`, or an empty string if
/// there is none.
QString findTypeName(const JavaSource &source, const HugLifeRuleSet &rules, int typeIndex)
{
    const QString className = rules.getClassName(typeIndex);
    const QStringList &typeNames = source.getTypeNames();
    const auto matchesClassName = [&](const QString &name) {
        return name.compare(className, Qt::CaseInsensitive) == 0;
    };
    if (const auto type = std::ranges::find_if(typeNames, matchesClassName);
        type != typeNames.end())
        return *type;
    // A file with a syntax error may yield no type name, but must still be reported.
    if (typeNames.size() <= 1 && matchesClassName(source.getFileName().section(u'.', 0, -2)))
        return typeNames.value(0, className);
    const bool declaresOtherCreature =
        std::ranges::any_of(rules.getLivingTypeIndices(), [&](int otherTypeIndex) {
            return typeNames.contains(rules.getClassName(otherTypeIndex), Qt::CaseInsensitive);
        });
    const QRegularExpression superCallPattern(
        uR"(\bsuper\s*\(\s*"%1"\s*\))"_s.arg(
            QRegularExpression::escape(rules.getCellTypes().at(typeIndex).name)),
        QRegularExpression::CaseInsensitiveOption);
    return typeNames.size() == 1 && !declaresOtherCreature && source.containsCode(superCallPattern)
               ? typeNames.first()
               : QString();
}

/// Returns a sort key for `source`. A lower key indicates a closer match to the layout that the lab
/// requires.
auto rankCandidate(const CreatureSource &creature, const JavaSource &source,
                   const QString &className)
{
    return std::tuple(creature.typeName.compare(className, Qt::CaseInsensitive) != 0,
                      source.getFileName() != className + u".java"_s,
                      source.getDirectory().section(u'/', -1) != requiredPackage,
                      source.getPackageName() != requiredPackage);
}

CreatureSource findCreatureSource(const QList<JavaSource> &sources, const HugLifeRuleSet &rules,
                                  int typeIndex)
{
    const QString className = rules.getClassName(typeIndex);
    CreatureSource bestMatch{typeIndex, std::nullopt, className};
    QString conflictingFileName;
    for (const JavaSource &source : sources) {
        const CreatureSource candidate{typeIndex, source, findTypeName(source, rules, typeIndex)};
        if (candidate.typeName.isEmpty())
            continue;
        const auto rank = rankCandidate(candidate, source, className);
        if (!bestMatch.source || rank < rankCandidate(bestMatch, *bestMatch.source, className)) {
            bestMatch = candidate;
            conflictingFileName.clear();
        } else if (rank == rankCandidate(bestMatch, *bestMatch.source, className)
                   && source.getText() != bestMatch.source->getText()) {
            conflictingFileName = source.getName();
        }
    }
    if (bestMatch.source && !conflictingFileName.isEmpty())
        throw UserError(CreatureSourceMessages::tr(
                            "%1 and %2 differ, and either may be the %3. Keep the one that counts.")
                            .arg(bestMatch.source->getName(), conflictingFileName, className));
    return bestMatch;
}

Finding makeLayoutFinding(FindingId id, const FindingArguments &arguments)
{
    return {.id = id,
            .arguments = arguments,
            .type = Finding::Type::Format,
            .criterion = criteria::format};
}

} // namespace

QList<CreatureSource> findCreatureSources(const QList<JavaSource> &sources,
                                          const HugLifeRuleSet &rules)
{
    QList<CreatureSource> creatures;
    for (const int typeIndex : rules.getLivingTypeIndices()) {
        if (isStudentCreature(rules, typeIndex))
            creatures += findCreatureSource(sources, rules, typeIndex);
    }
    return creatures;
}

QList<Finding> checkCreatureLayout(const QList<CreatureSource> &creatures,
                                   const HugLifeRuleSet &rules)
{
    QList<Finding> findings;
    QStringList misplacedNames;
    for (const CreatureSource &creature : creatures) {
        const QString className = rules.getClassName(creature.typeIndex);
        if (!creature.source) {
            findings += {.id = FindingId::CreatureMissing,
                         .arguments = {{Argument::ClassName, className}},
                         .type = Finding::Type::Failure,
                         .criterion = criteria::completion};
            continue;
        }
        const JavaSource &source = *creature.source;
        const FindingArguments arguments{{Argument::ClassName, className},
                                         {Argument::ActualClassName, creature.typeName},
                                         {Argument::Files, QStringList{source.getName()}}};
        if (creature.typeName != className)
            findings += makeLayoutFinding(FindingId::ClassMisnamed, arguments);
        else if (source.getFileName() != className + u".java"_s)
            findings +=
                makeLayoutFinding(source.getTypeNames().size() > 1 ? FindingId::ClassSharesFile
                                                                   : FindingId::FileMisnamed,
                                  arguments);
        // Uploads have no directory structure, so only the simulator's `huglife` directory is
        // reported as an incorrect directory.
        if (source.getPackageName() != requiredPackage
            || source.getDirectory().section(u'/', -1) == u"huglife")
            misplacedNames += source.getName();
    }
    misplacedNames.removeDuplicates();
    if (!misplacedNames.isEmpty())
        findings += makeLayoutFinding(FindingId::PackageWrong, {{Argument::Files, misplacedNames}});
    return findings;
}

} // namespace meadow
