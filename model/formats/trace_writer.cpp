#include "model/formats/trace_writer.h"

#include <array>
#include <charconv>
#include <cmath>

namespace meadow {

namespace {

/// Writes `energy` as Java prints a double: `1.0`, `0.85`, `7.8E-4`.
void writeEnergy(BufferedWriter &out, double energy)
{
    const bool isFixedNotation =
        energy == 0 || (std::abs(energy) >= 1e-3 && std::abs(energy) < 1e7);
    std::array<char, 32> buffer{};
    const char *end =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), energy,
                      isFixedNotation ? std::chars_format::fixed : std::chars_format::scientific)
            .ptr;
    const std::string_view text(buffer.data(), end);
    const std::string_view digits = text.substr(0, text.find('e'));
    out << ' ' << QByteArrayView(digits)
        << (digits.find('.') == std::string_view::npos ? ".0" : "");
    if (digits != text)
        out << 'E' << QByteArrayView(text.substr(digits.size() + 1)).toInt();
}

} // namespace

void writeTraceHeader(BufferedWriter &out)
{
    out << "# cycle class name x y top bottom left right before action dir afterChoose after childOrPrey rgb\n";
}

void writeTrace(BufferedWriter &out, const Transition &transition,
                const std::function<void()> &reportProgress)
{
    const RuleSet &rules = transition.getRules();
    std::vector<std::string> classNames;
    std::vector<std::string> names;
    for (int typeIndex = 0; typeIndex < rules.getCellTypes().size(); ++typeIndex) {
        classNames.push_back(rules.getCellTypes().at(typeIndex).isLiving()
                                 ? rules.getClassName(typeIndex).toStdString()
                                 : "");
        names.push_back(rules.getCellTypes().at(typeIndex).name.toStdString());
    }

    for (const Tic &tic : transition.getTics()) {
        reportProgress();
        out << transition.getTime().cycle << ' ' << QByteArrayView(classNames[tic.typeIndex]) << ' '
            << QByteArrayView(names[tic.typeIndex]) << ' ' << tic.position.column << ' '
            << convertRowIndex(tic.position.row, transition.getCurrentState().getSize(),
                               rules.getCoordinateSystem());
        for (const quint8 neighbor : tic.neighborTypeIndices)
            out << ' ' << QByteArrayView(names[neighbor]);
        writeEnergy(out, tic.energyBefore);
        const std::optional<Direction> direction = tic.getDirection();
        out << ' ' << getKeyword(tic.action).data() << ' '
            << (direction ? getKeyword(*direction).data() : "-");
        writeEnergy(out, tic.energyAfterChoice);
        writeEnergy(out, tic.energyAfter);
        if (tic.hasOther())
            writeEnergy(out, tic.otherEnergy);
        else
            out << " -";
        const auto getChannel = [&](int shift) {
            return static_cast<int>(tic.colorAfter >> shift & 0xFF);
        };
        out << ' ' << getChannel(16) << ',' << getChannel(8) << ',' << getChannel(0) << '\n';
    }
}

} // namespace meadow
