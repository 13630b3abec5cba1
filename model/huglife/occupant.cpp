#include "model/huglife/occupant.h"

#include "model/core/string_utils.h"

namespace meadow {

const CellType &EmptyOccupant::getCellType() const
{
    static const CellType emptyType{
        .name = u"empty"_s, .symbol = '.', .category = CellType::Category::Empty};
    return emptyType;
}

const CellType &Impassible::getCellType() const
{
    static const CellType wallType{.name = u"impassible"_s,
                                   .symbol = '#',
                                   .color = 0x6B6F76,
                                   .spriteName = u"wall"_s,
                                   .category = CellType::Category::Wall};
    return wallType;
}

} // namespace meadow
