#include "model/analysis/wording/finding_formatter.h"
#include "model/conditions/comparison_phrases.h"
#include "model/core/string_utils.h"
#include "model/simulation/tic.h"

#include <cmath>

namespace meadow {

namespace {

bool isZeroEnergy(double energy)
{
    return std::abs(energy) <= energyTolerance;
}

QString formatEnergyNumber(double energy)
{
    return QString::number(isZeroEnergy(energy) ? 0 : energy, 'g', 6);
}

} // namespace

FindingText FindingFormatter::makeTicText(const QString &sentence, const QString &hint) const
{
    return {sentence,
            {tr("Work out by hand what should become of a %1 with the energy %2 beside these: %3.")
                 .arg(getText(Argument::ClassName), formatExactDecimal(getReal(Argument::Energy)),
                      getTexts(Argument::Neighbors).join(u", "_s)),
             hint}};
}

QString FindingFormatter::formatEnergyDelta(Argument finalEnergy) const
{
    const double delta = getReal(finalEnergy) - getReal(Argument::EnergyAfterChoice);
    if (isZeroEnergy(delta))
        return tr("gains nothing");
    return (delta > 0 ? tr("gains %1") : tr("costs %1")).arg(formatEnergyNumber(std::abs(delta)));
}

QString FindingFormatter::formatColor(Argument name) const
{
    const auto rgb = m_arguments.getValue<QList<qint64>>(name);
    return rgb.isEmpty() ? tr("missing")
                         : u"%1, %2, %3"_s.arg(rgb.at(0)).arg(rgb.at(1)).arg(rgb.at(2));
}

QString FindingFormatter::formatTargetAdvice() const
{
    if (getText(Argument::Action) != getKeyword(ActionType::Attack))
        return u' ' + tr("It should aim at an empty square.");
    return getText(Argument::Expected).isEmpty()
               ? QString()
               : u' '
                     + tr("It should aim at a %1.")
                           .arg(capitalizeText(getText(Argument::Expected)));
}

FindingText FindingFormatter::formatTicFinding() const
{
    const QString className = getText(Argument::ClassName);
    const auto formatEnergy = [this](Argument name) { return formatEnergyNumber(getReal(name)); };
    const auto makeColorText = [&](const QString &sentence, const QString &hint) {
        return makeTicText(sentence.arg(className, formatEnergy(Argument::EnergyAfter),
                                        formatColor(Argument::Actual),
                                        formatColor(Argument::Expected)),
                           hint);
    };
    switch (m_id) {
    case FindingId::NameWrong:
        return makeTicText(
            tr("Your %1's name is \"%2\", and should be exactly \"%3\".")
                .arg(className, getText(Argument::Actual), getText(Argument::Expected)),
            tr("Creatures know each other only by this name. What do you pass to the constructor of Creature?"));
    case FindingId::EnergyNan:
        return makeTicText(tr("A %1's energy is not a number (NaN).").arg(className),
                           tr("Does one of your formulas divide zero by zero?"));
    case FindingId::EnergyChangedInChoice:
        return makeTicText(
            tr("A %1's energy changes inside chooseAction, from %2 to %3. Choosing should change nothing.")
                .arg(className, formatEnergy(Argument::Expected), formatEnergy(Argument::Actual)),
            tr("The world calls move, stay, attack or replicate for you, after you have chosen. Do you call them as well?"));
    case FindingId::EnergyDelta:
        return makeTicText(
            //: %2 is "move", "stay" or "attack". %3 and %4 are energy changes such as "gains 0.2".
            tr("A %1's %2 %3, but by the rules it %4 (its energy went from %5 to %6).")
                .arg(className, getText(Argument::Action).toLower(),
                     formatEnergyDelta(Argument::Actual), formatEnergyDelta(Argument::Expected),
                     formatEnergy(Argument::EnergyAfterChoice), formatEnergy(Argument::Actual)),
            tr("Compare the number in your %1 method with the handout's, its sign and any limit included.")
                .arg(getText(Argument::Action).toLower()));
    case FindingId::EnergyAboveMax:
    case FindingId::EnergyBelowMin:
        return makeTicText(
            (m_id == FindingId::EnergyAboveMax
                 ? tr("A %1's energy goes above %2, to %3. It should stop at %2.")
                 : tr("A %1's energy goes below %2, to %3. In these rules it should stop at %2."))
                .arg(className, formatEnergy(Argument::Expected), formatEnergy(Argument::Actual)),
            tr("After each change of energy, is the limit applied?"));
    case FindingId::EnergyClampedAtZero:
        return makeTicText(
            tr("A %1's energy stops at 0, so it never starves. It should go on to %2.")
                .arg(className, formatEnergy(Argument::Expected)),
            tr("The world removes a creature whose energy is below 0. Can yours get there?"));
    case FindingId::ReplicationEnergy:
        return makeTicText(
            tr("Replicating with energy %2 leaves a %1 at %3 and its child at %4. They should have %5 and %6.")
                .arg(className, formatEnergy(Argument::EnergyAfterChoice),
                     formatEnergy(Argument::Actual), formatEnergy(Argument::ActualChildEnergy),
                     formatEnergy(Argument::Expected), formatEnergy(Argument::ExpectedChildEnergy)),
            tr("No energy is lost or made. In what order do you share it, and is any of it a division of whole numbers?"));
    case FindingId::ChildIsParent:
        return makeTicText(tr("A %1's replicate returns the parent itself, and not a new creature.")
                               .arg(className),
                           tr("Parent and child are two objects, each with its own energy."));
    case FindingId::ChildClassWrong:
        return makeTicText(tr("A %1's replicate returns a %2, and should return a %1.")
                               .arg(className, getText(Argument::ActualClassName)),
                           tr("Which constructor does your replicate method call?"));
    case FindingId::ColorWrong:
        return makeColorText(
            tr("A %1's colour is wrong: at energy %2 it is %3, and should be %4."),
            tr("Work your formula out by hand for the energies that the handout gives colours for. Is it worked out anew each time?"));
    case FindingId::ColorEnergyTruncated:
        return makeColorText(
            tr("A %1's colour is that of its energy cut to a whole number: at %2 it is %3, and should be %4."),
            tr("When does your formula turn into a whole number: before multiplying, or after?"));
    case FindingId::TargetWrong:
    case FindingId::TargetNotAdjacent:
        return makeTicText(
            (m_id == FindingId::TargetWrong
                 ? tr("%1.chooseAction() aims its %2 at the wrong square: that one is \"%3\".")
                       .arg(className, getText(Argument::Action), getText(Argument::Actual))
                 : tr("%1.chooseAction() aims its %2 at a square that is not next to it.")
                       .arg(className, getText(Argument::Action)))
                + formatTargetAdvice(),
            tr("Which list of neighbours do you pick the direction from?"));
    default:
        return {};
    }
}

FindingText FindingFormatter::formatProbability(const QString &restriction) const
{

    const QString sentence =
        tr("\"%1\" should happen %L2% of the times that it can, but in your %3 it happened %L4 times in %L5 (%L6%).")
            .arg(removeFullStop(getRuleDescription()))
            .arg(getReal(Argument::Expected) * 100)
            .arg(getText(Argument::ClassName))
            .arg(getInteger(Argument::Count))
            .arg(getInteger(Argument::Total))
            .arg(std::round(getReal(Argument::Actual) * 100));
    return {
        (sentence + u' ' + restriction).trimmed(),
        {tr("No single tic is wrong here, but all of them together are too far from chance."),
         m_id == FindingId::ProbabilityWrong
             ? tr("Is a random number drawn at all, and what is it compared with? Does the creature recognize its enemy's name?")
             : tr("One choice takes one random number, whatever the neighbours are. Is yours drawn inside a loop?")}};
}

FindingText FindingFormatter::formatRandomnessFinding() const
{
    const auto insertNeighbors = [this](const QString &sentence) {
        const QStringList names = getTexts(Argument::Neighbors);
        return sentence.arg(names.value(0), names.value(1), names.value(2), names.value(3));
    };
    const auto formatDirectionCounts = [this] {
        const auto counts = m_arguments.getValue<QList<qint64>>(Argument::Actual);
        QStringList countTexts;
        for (const QString &direction : getTexts(Argument::Directions))
            countTexts += u"%1 %L2"_s.arg(direction).arg(counts.value(countTexts.size()));
        return countTexts.join(u"; "_s);
    };
    switch (m_id) {
    case FindingId::ProbabilityWrong:
        return formatProbability({});
    case FindingId::ProbabilityByCount:
        return formatProbability(
            tr("That counts only the choices with exactly %1 among the neighbours.")
                .arg(ComparisonPhrases::formatAmount(
                    getCellType(Argument::Neighbors),
                    static_cast<int>(getInteger(Argument::NeighborCount)))));
    case FindingId::ProbabilityByNeighbors:
        return formatProbability(insertNeighbors(tr(
            "That counts only the choices with these neighbours, in any order: %1, %2, %3, %4.")));
    case FindingId::ProbabilityByPositions:
        return formatProbability(insertNeighbors(tr(
            "That counts only the choices with \"%1\" at the top, \"%2\" at the bottom, \"%3\" on the left and \"%4\" on the right.")));
    case FindingId::ProbabilityByEnergy:
        return formatProbability(tr("That counts only the choices at an energy of about %1.")
                                     .arg(formatExactDecimal(getReal(Argument::Energy))));
    case FindingId::DirectionsBiased:
        return {
            tr("The directions of a %1's %2 are not random. Where these were legal, they were picked this often: %3.")
                .arg(getText(Argument::ClassName), getText(Argument::Action),
                     formatDirectionCounts()),
            {tr("No single tic is wrong here, but all of them together are too far from chance."),
             tr("Can every entry of your list of directions be picked, the last one too?")}};
    default:
        return {};
    }
}

} // namespace meadow
