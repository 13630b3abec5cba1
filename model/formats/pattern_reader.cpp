#include "model/formats/pattern_reader.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace meadow {

namespace {

/// Bounds of the margin on each side, in cells. Within the bounds, the margin equals the pattern's
/// extent.
constexpr int minMargin = 14;
constexpr int maxMargin = 256;

const QRegularExpression &getRleHeaderPattern()
{
    static const QRegularExpression header(
        uR"(^\s*x\s*=\s*(\d+)\s*,\s*y\s*=\s*(\d+)\s*(?:,\s*rule\s*=\s*([^:\s]+)(?::T(\d+),(\d+))?)?)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    return header;
}

class PatternReader
{
    Q_DECLARE_TR_FUNCTIONS(meadow::PatternReader)

public:
    PatternReader(LineReader &input, const RuleSet &rules)
        : m_input(input)
        , m_rules(rules)
        , m_isRle(input.getName().endsWith(u".rle", Qt::CaseInsensitive)
                  || input.peekText().contains(getRleHeaderPattern()))
    {
        if (rules.getLivingTypeIndices().size() != 1)
            input.throwError(
                tr("This is a Life pattern, but the rules \"%1\" have several species. Choose the rules \"life\".")
                    .arg(rules.getMetadata().name));
        m_liveSymbol = rules.getCellTypes().at(rules.getLivingTypeIndices().first()).symbol;
    }

    WorldParseResult parsePattern(std::optional<int> size)
    {
        while (!m_isFinished && m_input.readNextLine()) {
            const QStringView line = m_input.getLine().trimmed();
            if (m_isRle)
                readRleLine(line);
            else
                readPlaintextLine(line);
        }
        if (m_world.placements.empty())
            throw UserError(formatDiagnostic(m_input.getName(), 1, 0,
                                             tr("There is no live cell in this pattern.")));
        const int extent = std::max(m_width, m_height);
        const int paddedSize =
            std::min(limits::maxGridSize, extent + 2 * std::clamp(extent, minMargin, maxMargin));
        m_world.name = QFileInfo(m_input.getName()).completeBaseName();
        return {centerWorld(std::move(m_world), m_height, m_width,
                            size.value_or(m_torusSize.value_or(paddedSize)), m_input.getName())};
    }

private:
    void addCells(qint64 count, bool areLive)
    {
        if (m_column + count > limits::maxGridSize || m_row >= limits::maxGridSize)
            m_input.throwError(tr("The pattern is larger than the limit of %1 squares across.")
                                   .arg(limits::maxGridSize));
        for (int offset = 0; areLive && offset < count; ++offset)
            m_world.placements.push_back({{m_row, m_column + offset}, m_liveSymbol});
        m_column += static_cast<int>(count);
        m_width = std::max(m_width, m_column);
        m_height = m_row + 1;
    }

    void endRows(qint64 count)
    {
        m_row = static_cast<int>(std::min<qint64>(m_row + count, limits::maxGridSize));
        m_column = 0;
    }

    [[noreturn]] void rejectCharacter(QChar character) const
    {
        m_input.throwError(tr("\"%1\" is not a cell of a Life pattern.")
                               .arg(truncateForMessage(QString(character))));
    }

    void readPlaintextLine(QStringView line)
    {
        const auto isCell = [](QChar character) {
            return QStringView(u".Oo*").contains(character) || character.isSpace();
        };
        const bool isTitle = m_height == 0 && std::ranges::count_if(line, isCell) * 2 < line.size();
        if (line.startsWith(u'!') || line.startsWith(u'#') || isTitle
            || (line.isEmpty() && m_height == 0))
            return;
        for (const QChar character : line) {
            if (!isCell(character))
                rejectCharacter(character);
            if (!character.isSpace())
                addCells(1, character != u'.');
        }
        endRows(1);
    }

    void readRleHeader(const QRegularExpressionMatch &header)
    {
        static const QRegularExpression conwayRulePattern(
            u"^(B3/?S23|S23/B3|23/3|Life|)$"_s, QRegularExpression::CaseInsensitiveOption);
        if (!header.captured(3).contains(conwayRulePattern) && m_rules.getMetadata().name == u"life"
            && !m_rules.getMetadata().isModified)
            m_input.throwError(
                tr("This pattern is for the rule %1, and the rules \"life\" are B3/S23. Run it with a rule file of its own.")
                    .arg(truncateForMessage(header.captured(3))));
        if (const int width = header.captured(4).toInt();
            width > 0 && width <= limits::maxGridSize && width == header.captured(5).toInt())
            m_torusSize = width;
        m_hasHeader = true;
    }

    void readRleLine(QStringView line)
    {
        if (!m_hasHeader) {
            // Comments or a title may precede the header.
            if (const QRegularExpressionMatch header = getRleHeaderPattern().match(line.toString());
                header.hasMatch())
                readRleHeader(header);
            return;
        }
        for (const QChar character : line.startsWith(u'#') ? QStringView() : line) {
            if (character.isDigit()) {
                m_runLength = std::min<qint64>(m_runLength * 10 + character.digitValue(),
                                               limits::maxAttributeValue);
            } else if (character == u'!') {
                m_isFinished = true;
                return;
            } else if (!character.isSpace()) {
                readRleTag(character.toLower(), std::max<qint64>(1, std::exchange(m_runLength, 0)));
            }
        }
    }

    void readRleTag(QChar tag, qint64 count)
    {
        if (tag == u'$')
            endRows(count);
        else if (QStringView(u"b.oa").contains(tag))
            addCells(count, tag == u'o' || tag == u'a');
        else
            rejectCharacter(tag);
    }

    LineReader &m_input;
    const RuleSet &m_rules;
    bool m_isRle;
    char m_liveSymbol = 0;
    InitialState m_world;
    std::optional<int> m_torusSize;
    int m_row = 0;
    int m_column = 0;
    int m_width = 0;
    int m_height = 0;
    qint64 m_runLength = 0;
    bool m_hasHeader = false;
    bool m_isFinished = false;
};

} // namespace

bool isPatternFile(const QString &path)
{
    return path.endsWith(u".rle", Qt::CaseInsensitive)
           || path.endsWith(u".cells", Qt::CaseInsensitive);
}

bool isLifePattern(LineReader &input)
{
    const QString head = input.peekText();
    return isPatternFile(input.getName())
           || head.trimmed().startsWith(u"!Name:", Qt::CaseInsensitive)
           || head.contains(getRleHeaderPattern());
}

WorldParseResult readPattern(LineReader &input, const RuleSet &rules, std::optional<int> size)
{
    return PatternReader(input, rules).parsePattern(size);
}

} // namespace meadow
