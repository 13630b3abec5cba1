#include "model/rule_file/rule_document.h"

#include "model/core/string_utils.h"

namespace meadow {

int RuleDocument::findEmptySpeciesIndex() const
{
    const auto entry = std::ranges::find_if(species, [](const SpeciesEntry &candidate) {
        return isEmptyName(candidate.values.value(u"name"_s));
    });
    return entry == species.end() ? -1 : static_cast<int>(entry - species.begin());
}

bool isEmptyName(const QString &name)
{
    return name.trimmed().compare(u"empty", Qt::CaseInsensitive) == 0;
}

} // namespace meadow
