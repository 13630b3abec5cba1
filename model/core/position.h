#pragma once

#include <QString>

#include <string>

namespace meadow {

/// A cell position in display order: row 0 is at the top in every coordinate system.
struct Position
{
    int row = 0;
    int column = 0;

    static Position fromIndex(int index, int size) { return {index / size, index % size}; }
    int toIndex(int size) const { return row * size + column; }
    bool isInside(int size) const { return row >= 0 && column >= 0 && row < size && column < size; }

    Position operator+(Position other) const { return {row + other.row, column + other.column}; }
    Position operator-(Position other) const { return {row - other.row, column - other.column}; }
    bool operator==(const Position &) const = default;
};

/// The coordinate convention that an assignment uses for cells.
enum class CoordinateSystem {
    RowColumn, ///< (row,column), with row 0 at the top
    XYUpward,  ///< (x,y), with y = 0 at the bottom
};

/// Converts a display row to the row coordinate in `coordinateSystem`. The conversion is its own
/// inverse.
inline int convertRowIndex(int row, int size, CoordinateSystem coordinateSystem)
{
    return coordinateSystem == CoordinateSystem::XYUpward ? size - 1 - row : row;
}

/// Returns the coordinate pair of `position` in `coordinateSystem`.
inline std::pair<int, int> toCoordinates(Position position, int size,
                                         CoordinateSystem coordinateSystem)
{
    const int row = convertRowIndex(position.row, size, coordinateSystem);
    return coordinateSystem == CoordinateSystem::RowColumn ? std::pair(row, position.column)
                                                           : std::pair(position.column, row);
}

inline Position fromCoordinates(int first, int second, int size, CoordinateSystem coordinateSystem)
{
    return coordinateSystem == CoordinateSystem::RowColumn
               ? Position{first, second}
               : Position{convertRowIndex(second, size, coordinateSystem), first};
}

/// Appends `position` to `text` as "(3,4)". This std::string variant exists because transcripts
/// contain millions of positions.
void appendPosition(std::string &text, Position position, int size,
                    CoordinateSystem coordinateSystem);
QString formatPosition(Position position, int size, CoordinateSystem coordinateSystem);

} // namespace meadow
