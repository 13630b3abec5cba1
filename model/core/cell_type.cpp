#include "model/core/cell_type.h"

#include "model/core/string_utils.h"

namespace meadow {

namespace {

/// Returns the identifier `name` with the spaces that `pluralName` has between the same letters:
/// "sample creature" for "samplecreature" and "sample creatures". Returns `name` if it is no prefix
/// of `pluralName` without spaces.
QString insertWordSpaces(const QString &name, const QString &pluralName)
{
    QString spacedName = name;
    for (qsizetype index = 0; index < std::min(spacedName.size(), pluralName.size()); ++index) {
        if (pluralName.at(index) == u' ' && spacedName.at(index) != u' ')
            spacedName.insert(index, u' ');
    }
    return pluralName.startsWith(spacedName) ? spacedName : name;
}

} // namespace

QString translateRuleText(const QString &text, const char *disambiguation)
{
    return QCoreApplication::translate("RuleText", text.toUtf8().constData(), disambiguation);
}

QString CellType::getDisplayName() const
{
    if (isLiving())
        return insertWordSpaces(translateRuleText(name), pluralName);
    return isEmpty() ? tr("empty square") : tr("wall");
}

QString CellType::getDisplayPlural() const
{
    if (isLiving())
        return pluralName.isEmpty() ? translateRuleText(name, "plural")
                                    : translateRuleText(pluralName);
    return isEmpty() ? tr("empty squares") : tr("walls");
}

QString CellType::getCapitalizedPlural() const
{
    return capitalizeText(getDisplayPlural());
}

QString CellType::formatCount(int count) const
{
    //: %1 is a count and %2 is a species name, as in "3 foxes".
    return tr("%1 %2").arg(QString::number(count),
                           count == 1 ? getDisplayName() : getDisplayPlural());
}

} // namespace meadow
