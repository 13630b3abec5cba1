#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/formats/lesson_file.h"

#include <cmath>

namespace meadow {

namespace {

class LessonReader
{
    Q_DECLARE_TR_FUNCTIONS(meadow::LessonReader)

public:
    explicit LessonReader(LineReader &input)
        : m_root(TomlNode::parseDocument(input.getName(), input.readAll()))
    {
    }

    Lesson parseLesson(RuleSetLookup &findBundledRules)
    {
        m_root.requireChild(u"format");
        m_root.checkFormatVersion(lessonFormatVersion);
        m_root.validateKeys({u"format"_s, u"written_by"_s, u"size"_s, u"cycles"_s, u"seed"_s,
                             u"rules"_s, u"unfinished_rules"_s, u"densities"_s, u"start"_s,
                             u"edits"_s, u"bookmarks"_s});
        using Int64Limits = std::numeric_limits<qint64>;
        m_config = {
            readRules(m_root.requireChild(u"rules"), findBundledRules),
            readInteger(m_root.requireChild(u"size"), 1, limits::maxGridSize),
            readInteger(m_root.requireChild(u"cycles"), 0, limits::maxGuiCycleCount),
            m_root.requireChild(u"seed").getInteger(Int64Limits::min(), Int64Limits::max())};
        readDensities();
        if (const TomlNode *initialStateNode = m_root.findChild(u"start")) {
            initialStateNode->validateKeys({u"name"_s, u"size"_s, u"squares"_s});
            const int size =
                readInteger(initialStateNode->requireChild(u"size"), 1, limits::maxGridSize);
            m_config.initialState = std::make_shared<InitialState>(
                InitialState{readOptionalText(*initialStateNode, u"name"), size,
                             readPlacements(*initialStateNode, size)});
        }
        readEdits();

        Lesson lesson{.config = m_config,
                      .invalidRuleText = readOptionalText(m_root, u"unfinished_rules")};
        for (const TomlNode &bookmark : m_root.getTables(u"bookmarks"))
            lesson.bookmarks += readBookmark(bookmark);
        return lesson;
    }

private:
    static int readInteger(const TomlNode &node, int minValue, int maxValue)
    {
        return static_cast<int>(node.getInteger(minValue, maxValue));
    }

    static QString readOptionalText(const TomlNode &table, QStringView key)
    {
        const TomlNode *node = table.findChild(key);
        return node ? node->getText() : QString();
    }

    static std::shared_ptr<const RuleSet> readRules(const TomlNode &node,
                                                    RuleSetLookup &findBundledRules)
    {
        const QString text = node.getText();
        try {
            return RuleFile(node.file, text).buildRuleSet(findBundledRules);
        } catch (const ParseError &error) {
            throw ParseError(node.file,
                             {node.location.line + std::max(0, error.getLocation().line - 1),
                              error.getLocation().column},
                             error.getCause());
        }
    }

    /// Parses the coordinates `first` and `second` in the assignment's coordinate system. The
    /// result may be outside the grid, whose size may have been reduced later.
    std::optional<Position> parsePosition(QStringView first, QStringView second, int size) const
    {
        std::array<int, 2> numbers{};
        for (const auto &[text, number] :
             {std::pair(first, numbers.data()), {second, &numbers[1]}}) {
            bool isNumber = false;
            *number = text.toInt(&isNumber);
            if (!isNumber || *number < 0 || *number >= limits::maxGridSize)
                return std::nullopt;
        }
        return fromCoordinates(numbers[0], numbers[1], size, m_config.rules->getCoordinateSystem());
    }

    std::vector<Placement> readPlacements(const TomlNode &table, int size) const
    {
        std::vector<Placement> placements;
        const TomlNode *node = table.findChild(u"squares");
        const QString text = readOptionalText(table, u"squares");
        int lineNumber = node ? node->location.line : 0;
        for (const QStringView row : QStringView(text).tokenize(u'\n')) {
            const QString simplifiedRow = row.toString().simplified();
            if (const QList<QStringView> fields =
                    QStringView(simplifiedRow).split(u' ', Qt::SkipEmptyParts);
                !fields.isEmpty())
                placements.push_back(parsePlacement(fields, size, lineNumber));
            ++lineNumber;
        }
        return placements;
    }

    Placement parsePlacement(const QList<QStringView> &fields, int size, int lineNumber) const
    {
        const std::optional<Position> position =
            parsePosition(fields.value(1), fields.value(2), size);
        const char symbol = fields.first().front().toLatin1();
        bool isNumber = true;
        const std::optional<double> attribute =
            fields.size() == 4 ? std::optional(fields.last().toDouble(&isNumber)) : std::nullopt;
        if (!position || fields.size() > 4 || fields.first().size() != 1 || symbol <= ' '
            || !isNumber || !std::isfinite(attribute.value_or(0)))
            throw ParseError(
                m_root.file, {lineNumber, 1},
                tr("Expected a symbol, the two numbers of a square, and perhaps an age or an energy."));
        return {*position, symbol, attribute};
    }

    void readDensities()
    {
        for (const TomlNode &entry : m_root.getTables(u"densities")) {
            entry.validateKeys({u"symbol"_s, u"share"_s});
            const QString symbol = entry.requireChild(u"symbol").getText();
            bool isNumber = false;
            const double fraction = entry.requireChild(u"share").getText().toDouble(&isNumber);
            if (symbol.size() != 1 || symbol.front().toLatin1() <= ' ' || !isNumber
                || !(fraction >= 0) || fraction > 1)
                entry.throwError(tr("A density has one symbol and a share from 0 to 1."));
            m_config.densities.insert(symbol.front().toLatin1(), fraction);
        }
    }

    void readEdits()
    {
        EditSchedule edits{m_config.size};
        for (const TomlNode &table : m_root.getTables(u"edits")) {
            table.validateKeys({u"cycle"_s, u"clear"_s, u"squares"_s});
            const QString clearText = readOptionalText(table, u"clear").toLower();
            if (!clearText.isEmpty() && clearText != u"true" && clearText != u"false")
                table.requireChild(u"clear").throwError(tr("This must be true or false."));
            const TomlNode &cycleNode = table.requireChild(u"cycle");
            if (!edits.byCycle
                     .emplace(readInteger(cycleNode, 0, limits::maxGuiCycleCount),
                              GridEdit{clearText == u"true", readPlacements(table, m_config.size)})
                     .second)
                cycleNode.throwError(tr("This cycle has edits already."));
        }
        if (!edits.byCycle.empty())
            m_config.edits = std::make_shared<EditSchedule>(std::move(edits));
    }

    Bookmark readBookmark(const TomlNode &table) const
    {
        table.validateKeys({u"cycle"_s, u"tic"_s, u"square"_s, u"note"_s});
        const TomlNode &cellNode = table.requireChild(u"square");
        const QStringList numbers = cellNode.getText().split(u' ');
        const std::optional<Position> position =
            parsePosition(numbers.value(0), numbers.value(1), m_config.size);
        if (!position || numbers.size() != 2)
            cellNode.throwError(tr("A square is two numbers, as in [3, 4]."));
        const TomlNode *ticNode = table.findChild(u"tic");
        return {{readInteger(table.requireChild(u"cycle"), 0, limits::maxGuiCycleCount),
                 ticNode ? readInteger(*ticNode, 0, SimulationTime::lastTic)
                         : SimulationTime::completeCycle},
                *position,
                readOptionalText(table, u"note")};
    }

    TomlNode m_root;
    RunConfig m_config;
};

} // namespace

Lesson readLesson(LineReader &input, RuleSetLookup &findBundledRules)
{
    return LessonReader(input).parseLesson(findBundledRules);
}

Lesson readLessonFile(const QString &path, RuleSetLookup &findBundledRules,
                      const ProgressReporter &progress)
{
    LineReader input(path, limits::maxInputBytes, progress);
    return readLesson(input, findBundledRules);
}

} // namespace meadow
