#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/formats/huglife_world_format.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace meadow {

namespace {

constexpr int maxWorldWarningCount = 20;
constexpr int maxTitleLineCount = 5;

/// Splits `line` at whitespace or, for spreadsheet exports, at semicolons or commas.
void splitFields(QStringView line, QList<QStringView> &fields)
{
    const auto isPunctuation = [](QChar character) {
        return character == u',' || character == u';' || character == u'"';
    };
    const auto splitLine = [&](auto isSeparator) {
        fields.clear();
        for (const QChar *it = line.begin(); it != line.end();) {
            const QChar *start = std::find_if(it, line.end(), [&](QChar character) {
                return !character.isSpace() && !isPunctuation(character);
            });
            it = std::find_if(start, line.end(), isSeparator);
            QStringView field(start, it);
            while (!field.isEmpty() && (isPunctuation(field.back()) || field.back().isSpace()))
                field.chop(1);
            if (!field.isEmpty())
                fields += field;
        }
    };
    // Separators are tried in order of priority, so that the comma in "0,5" does not split a field.
    splitLine([](QChar character) { return character.isSpace(); });
    for (const char16_t separator : {u';', u','}) {
        if (fields.size() < 3 && line.contains(separator))
            splitLine([=](QChar character) { return character == separator; });
    }
}

std::optional<qint64> tryParseInteger(QStringView field)
{
    bool isNumber = false;
    const qint64 number = field.toLongLong(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

class HugLifeWorldReader
{
    Q_DECLARE_TR_FUNCTIONS(meadow::HugLifeWorldReader)

public:
    HugLifeWorldReader(LineReader &input, const RuleSet &rules)
        : m_input(input)
        , m_rules(rules)
    {
    }

    WorldParseResult parseWorld(std::optional<int> size)
    {
        QList<QStringView> fields;
        while (m_input.readNextLine()) {
            splitFields(m_input.getLine(), fields);
            if (!fields.isEmpty() && !fields.first().startsWith(u'#')
                && !fields.first().startsWith(u"//"))
                readLine(fields);
        }
        if (!m_hasData)
            throwAtLine(std::max(1, m_firstTitleLine), m_firstTitleLine > 0
                                                           ? getMalformedLineMessage()
                                                           : tr("The file is empty."));

        const std::optional<int> explicitSize = size ? size : m_declaredSize;
        const std::optional<int> labSize = removeLabWallRow(explicitSize);
        return buildResult(explicitSize ? explicitSize : labSize);
    }

private:
    struct Entry
    {
        int x = 0;
        int y = 0;
        int line = 0;
        int typeIndex = 0;
        std::optional<double> energy;
    };

    [[noreturn]] void throwAtLine(int line, const QString &message) const
    {
        throw UserError(formatDiagnostic(m_input.getName(), line, 0, message));
    }

    static QString getMalformedLineMessage()
    {
        return tr("Expected a name, x and y, and perhaps an energy, as in \"plip 4 3\".");
    }

    void addWarning(const QString &message)
    {
        if (m_result.warnings.size() < maxWorldWarningCount)
            m_result.warnings += m_input.formatWithLocation(message);
        else
            ++m_suppressedWarningCount;
    }

    int findTypeIndex(QStringView name) const
    {
        if (name.compare(u"impassable", Qt::CaseInsensitive) == 0)
            name = u"impassible";
        const QList<CellType> &cellTypes = m_rules.getCellTypes();
        const auto it = std::ranges::find_if(cellTypes, [&](const CellType &cellType) {
            return name.compare(cellType.name, Qt::CaseInsensitive) == 0;
        });
        return it == cellTypes.end() ? -1 : static_cast<int>(it - cellTypes.begin());
    }

    void readLine(const QList<QStringView> &fields)
    {
        if (!m_hasData && fields.size() == 1 && tryParseInteger(fields.first())) {
            m_hasData = true;
            try {
                m_declaredSize = static_cast<int>(parseInteger(
                    fields.first().toString(), tr("The size"), 1, limits::maxGridSize));
            } catch (const UserError &error) {
                m_input.throwError(error.getMessage());
            }
            return;
        }

        const int typeIndex = findTypeIndex(fields.first());
        const std::optional<qint64> x = tryParseInteger(fields.value(1));
        const std::optional<qint64> y = tryParseInteger(fields.value(2));
        if (x && y && fields.size() <= 4 && !tryParseInteger(fields.first())) {
            m_hasData = true;
            if (typeIndex < 0)
                addWarning(tr("The creature \"%1\" is unknown, so it is skipped.")
                               .arg(truncateForMessage(fields.first())));
            else
                addEntry(typeIndex, *x, *y, fields.value(3));
            return;
        }

        const auto startsWithDigit = [](QStringView field) { return field.front().isDigit(); };
        const bool isEntryLike = typeIndex >= 0
                                     ? fields.size() == 1 || fields.size() == 3
                                           || std::ranges::any_of(fields, startsWithDigit)
                                     : std::ranges::all_of(fields, startsWithDigit);
        if (!m_entries.empty() || isEntryLike || ++m_titleLineCount > maxTitleLineCount)
            m_input.throwError(getMalformedLineMessage());
        m_firstTitleLine = m_firstTitleLine > 0 ? m_firstTitleLine : m_input.getLineNumber();
        addWarning(tr("\"%1\" is taken for a title, and skipped.")
                       .arg(truncateForMessage(m_input.getLine())));
    }

    void addEntry(int typeIndex, qint64 x, qint64 y, QStringView energyText)
    {
        ++m_listedCellCount;
        if (typeIndex == m_rules.getEmptyTypeIndex())
            return;
        // The lab's wall row is at y = size, one row outside the world.
        if (x < 0 || y < 0 || x >= limits::maxGridSize || y > limits::maxGridSize)
            m_input.throwError(
                tr("(%1,%2) is outside every world: x and y go from 0 to at most %3.")
                    .arg(x)
                    .arg(y)
                    .arg(limits::maxGridSize - 1));
        Entry entry{static_cast<int>(x), static_cast<int>(y), m_input.getLineNumber(), typeIndex};
        if (!energyText.isEmpty()) {
            const auto range = m_rules.getAttributeRange(typeIndex);
            if (!range)
                m_input.throwError(tr("A wall has no energy."));
            bool isNumber = false;
            const double energy = energyText.toDouble(&isNumber);
            if (!isNumber || std::isnan(energy) || energy < range->minimum
                || energy > range->maximum) {
                m_input.throwError(
                    tr("The energy must be a number from %1 to %2, with a point for decimals, not \"%3\".")
                        .arg(formatExactDecimal(range->minimum), formatExactDecimal(range->maximum),
                             truncateForMessage(energyText)));
            }
            entry.energy = energy;
        }
        m_entries.push_back(entry);
    }

    /// The lab's writer adds a row of N walls above an N x N world. Removes that row and returns N,
    /// or returns nullopt if there is none.
    std::optional<int> removeLabWallRow(std::optional<int> explicitSize)
    {
        if (m_entries.empty())
            return std::nullopt;
        const int size = std::ranges::max(m_entries, {}, &Entry::y).y;
        const auto isLabWall = [&](const Entry &entry) { return entry.y == size; };
        const bool hasLabShape =
            std::ranges::count_if(m_entries, isLabWall) == size
            && std::ranges::all_of(m_entries, [&](const Entry &entry) {
                   return entry.x < size
                          && (entry.y < size
                              || !m_rules.getCellTypes().at(entry.typeIndex).isLiving());
               });
        // Unless the file lists every cell, as the lab's writer does, the wall row is treated as
        // user data, except if it is directly outside the world.
        const bool listsEveryCell =
            !m_declaredSize && m_listedCellCount >= qint64{size} * (size + 1)
            && (m_listedCellCount > std::ssize(m_entries) || size >= labWorldSize / 2);
        if (!hasLabShape || (!listsEveryCell && size != explicitSize.value_or(labWorldSize)))
            return std::nullopt;
        std::erase_if(m_entries, isLabWall);
        return size;
    }

    WorldParseResult buildResult(std::optional<int> explicitSize)
    {
        int size = explicitSize.value_or(labWorldSize);
        for (const Entry &entry : m_entries) {
            const int requiredSize = std::max(entry.x, entry.y) + 1;
            if (requiredSize > explicitSize.value_or(limits::maxGridSize))
                throwAtLine(entry.line, tr("(%1,%2) is outside the world of size %3.")
                                            .arg(entry.x)
                                            .arg(entry.y)
                                            .arg(explicitSize.value_or(limits::maxGridSize)));
            size = std::max(size, requiredSize);
        }
        if (m_suppressedWarningCount > 0)
            m_result.warnings += formatDiagnostic(
                m_input.getName(), 0, 0,
                tr("%n more line(s) had to be skipped.", nullptr, m_suppressedWarningCount));
        if (!explicitSize && size > labWorldSize)
            m_result.warnings +=
                formatDiagnostic(m_input.getName(), 0, 0,
                                 tr("The world grows to size %1, to fit its positions.").arg(size));

        InitialState &world = m_result.world;
        world = {QFileInfo(m_input.getName()).completeBaseName(), size};
        std::vector<bool> isOccupied(static_cast<size_t>(size) * size);
        for (const Entry &entry : m_entries) {
            const Position position{convertRowIndex(entry.y, size, CoordinateSystem::XYUpward),
                                    entry.x};
            if (isOccupied[position.toIndex(size)]) {
                const auto firstEntry =
                    std::ranges::find_if(m_entries, [&](const Entry &candidate) {
                        return candidate.x == entry.x && candidate.y == entry.y;
                    });
                throwAtLine(entry.line, tr("(%1,%2) is taken already, by line %3.")
                                            .arg(entry.x)
                                            .arg(entry.y)
                                            .arg(firstEntry->line));
            }
            isOccupied[position.toIndex(size)] = true;
            world.placements.push_back(
                {position, m_rules.getCellTypes().at(entry.typeIndex).symbol, entry.energy});
        }
        return std::move(m_result);
    }

    LineReader &m_input;
    const RuleSet &m_rules;
    WorldParseResult m_result;
    std::vector<Entry> m_entries;
    std::optional<int> m_declaredSize;
    qint64 m_listedCellCount = 0;
    int m_firstTitleLine = 0;
    int m_titleLineCount = 0;
    int m_suppressedWarningCount = 0;
    bool m_hasData = false;
};

} // namespace

WorldParseResult readHugLifeWorld(LineReader &input, const RuleSet &rules, std::optional<int> size)
{
    return HugLifeWorldReader(input, rules).parseWorld(size);
}

} // namespace meadow
