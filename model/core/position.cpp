#include "model/core/position.h"

namespace meadow {

void appendPosition(std::string &text, Position position, int size,
                    CoordinateSystem coordinateSystem)
{
    const auto [first, second] = toCoordinates(position, size, coordinateSystem);
    text += '(';
    text += std::to_string(first);
    text += ',';
    text += std::to_string(second);
    text += ')';
}

QString formatPosition(Position position, int size, CoordinateSystem coordinateSystem)
{
    std::string text;
    appendPosition(text, position, size, coordinateSystem);
    return QString::fromStdString(text);
}

} // namespace meadow
