#pragma once

#include <QCoreApplication>
#include <QString>

namespace meadow {

/// A color as 0xRRGGBB. The model does not use QColor, because it does not link QtGui.
using Rgb = quint32;

/// Translates a string of a built-in rule set or lesson. Returns user-written text unchanged.
QString translateRuleText(const QString &text, const char *disambiguation = nullptr);

/// The name, symbol, color and sprite of a species, of the empty cell or of a wall.
struct CellType
{
    Q_DECLARE_TR_FUNCTIONS(meadow::CellType)

public:
    enum class Category { Living, Empty, Wall };

    QString name; ///< The key in files and CSV headers, where it is never translated.
    QString pluralName;
    char symbol = '?';
    Rgb color = 0;
    QString spriteName;
    Category category = Category::Living;

    bool isLiving() const { return category == Category::Living; }
    bool isEmpty() const { return category == Category::Empty; }
    QString getSymbolString() const { return QString(QLatin1Char(symbol)); }

    /// Returns the translated singular name. An untranslated `name` is split into words like
    /// `pluralName`.
    QString getDisplayName() const;
    QString getDisplayPlural() const;
    /// Returns the capitalized plural name, for legends and menus.
    QString getCapitalizedPlural() const;
    /// Formats `count` with the singular or plural name, as in "1 fox" or "3 foxes".
    QString formatCount(int count) const;

    bool operator==(const CellType &) const = default;
};

} // namespace meadow
