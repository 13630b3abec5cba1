#include "model/formats/probe_reader.h"

#include "model/core/string_utils.h"

namespace meadow {

namespace {

/// The center coordinate of the lab's world, so that the creature in an example has all four
/// neighbors.
constexpr int centerCoordinate = 7;

class ProbeParser
{
public:
    explicit ProbeParser(const QString &name)
        : m_trace{name}
    {
    }

    void parseLine(QStringView line)
    {
        m_fields = line.split(u'\t');
        const QStringView type = m_fields.value(1);
        if (line == u"end")
            m_details.isComplete = true;
        else if (type == u"choose")
            parseChoice();
        else if (type == u"call")
            parseCallback();
        else if (type == u"new")
            parseConstruction();
        else if (type == u"failure")
            parseFailure();
        else if (type == u"default")
            m_trace.defaultConstructor = {m_fields.first().toString(), parseNumber(2)};
        else if (type == u"mismatch")
            m_details.mismatches.push_back({internString(m_fields.first()), parseNumber(2),
                                            parseNumber(3), m_fields.value(4).toString()});
        else if (type == u"truncated")
            m_details.isTruncated = true;
    }

    Trace takeTrace()
    {
        m_trace.probe = std::move(m_details);
        return std::move(m_trace);
    }

private:
    int internString(QStringView text)
    {
        if (const qsizetype index = m_trace.stringTable.indexOf(text); index >= 0)
            return static_cast<int>(index);
        m_trace.stringTable += text.toString();
        return static_cast<int>(m_trace.stringTable.size()) - 1;
    }

    double parseNumber(qsizetype index) const
    {
        return parseJavaDouble(m_fields.value(index)).value_or(NAN);
    }

    TraceRecord parseInputs(TraceRecord::Scope scope)
    {
        TraceRecord line{.classNameIndex = internString(m_fields.first()),
                         .x = centerCoordinate,
                         .y = centerCoordinate,
                         .scope = scope};
        line.energyBefore = line.energyAfterChoice = line.energyAfter = parseNumber(2);
        const QList<QStringView> names = scope == TraceRecord::Scope::Construction
                                             ? QList<QStringView>()
                                             : m_fields.value(3).split(u',');
        for (qsizetype sideIndex = 0; sideIndex < std::ssize(line.neighbors); ++sideIndex)
            line.neighbors.at(sideIndex) = internString(names.value(sideIndex, u"empty"));
        return line;
    }

    TraceRecord parseAction(TraceRecord::Scope scope)
    {
        TraceRecord line = parseInputs(scope);
        line.action = parseKeyword(m_fields.value(4), allActionTypes).value_or(ActionType::Die);
        line.direction = parseKeyword(m_fields.value(5), allDirections);
        line.energyAfter = parseNumber(6);
        return line;
    }

    void parseChoice()
    {
        TraceRecord line = parseAction(TraceRecord::Scope::Choice);
        line.energyAfterChoice = line.energyAfter;
        line.callCount = std::max(1, m_fields.value(7).toInt());
        m_trace.records.push_back(line);
    }

    void parseCallback()
    {
        TraceRecord line = parseAction(TraceRecord::Scope::Callback);
        line.isChildSameAsParent = m_fields.value(7) == u"SAME";
        line.otherEnergy = parseJavaDouble(m_fields.value(7));
        parseColor(m_fields.value(8), line);
        m_trace.records.push_back(line);
    }

    void parseConstruction()
    {
        TraceRecord line = parseInputs(TraceRecord::Scope::Construction);
        line.nameIndex = internString(m_fields.value(3));
        parseColor(m_fields.value(4), line);
        m_trace.records.push_back(line);
    }

    static void parseColor(QStringView field, TraceRecord &line)
    {
        line.isColorKnown = field != u"?";
        if (const QList<QStringView> channels = field.split(u','); channels.size() == 3)
            line.color = {channels[0].toInt(), channels[1].toInt(), channels[2].toInt()};
    }

    void parseFailure()
    {
        // `typeKeys` is in the order of ProbeDetails::Failure::Type.
        static const QStringList typeKeys =
            u"exception null class unusable stuck exit"_s.split(u' ');
        const qsizetype typeIndex = std::max<qsizetype>(0, typeKeys.indexOf(m_fields.value(5)));
        m_details.failures.push_back(
            {static_cast<ProbeDetails::Failure::Type>(typeIndex),
             parseInputs(m_fields.value(3) == u"-" ? TraceRecord::Scope::Construction
                                                   : TraceRecord::Scope::Choice),
             m_fields.value(4).toString(), m_fields.value(6).toString(),
             m_fields.value(7).toString()});
    }

    Trace m_trace;
    ProbeDetails m_details;
    QList<QStringView> m_fields;
};

} // namespace

Trace readProbeReport(LineReader &input)
{
    ProbeParser parser(input.getName());
    while (input.readNextLine())
        parser.parseLine(input.getLine());
    return parser.takeTrace();
}

} // namespace meadow
