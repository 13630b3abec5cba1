#include "model/huglife/energy_equation_formatter.h"

#include <array>
#include <charconv>
#include <cmath>

namespace meadow {

namespace {

constexpr int minEquationDecimals = 2;
constexpr int maxEquationDecimals = 6;

std::string formatFixedPoint(double value, int decimalCount, bool trimsZeros)
{
    std::array<char, 32> digits{};
    // Values that would round to zero or are at least 1e12 use scientific notation.
    const bool isInFixedRange =
        value == 0
        || (std::abs(value) >= 0.5 * std::pow(10.0, -decimalCount) && std::abs(value) < 1e12);
    const auto format = isInFixedRange ? std::chars_format::fixed : std::chars_format::scientific;
    std::string text(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(),
                                                  value, format, isInFixedRange ? decimalCount : 2)
                                        .ptr);
    if (isInFixedRange && trimsZeros) {
        text.erase(text.find_last_not_of('0') + 1);
        text.erase(text.find_last_not_of('.') + 1);
    }
    return text;
}

/// Returns true if `value * scale` is an integer, within floating-point rounding error.
bool isExactAtScale(double value, double scale)
{
    return std::abs(value * scale - std::round(value * scale)) < 1e-6;
}

} // namespace

QString formatEnergy(double energy)
{
    if (std::abs(energy) >= 1e5)
        return QString::number(energy, 'e', 0);
    const QString digits = QString::number(std::abs(energy), 'f', 2);
    return energy < 0 ? u'-' + digits : digits;
}

EnergyEquationFormatter::EnergyEquationFormatter(const Tic &tic,
                                                 const EnergyParameters *energyParameters)
    : m_energyBefore(tic.energyBefore)
    , m_gain(energyParameters
                 ? energyParameters->computeGain(tic.action, m_energyBefore, tic.otherEnergy)
                 : tic.energyAfter - m_energyBefore)
{
    if (energyParameters && m_energyBefore + m_gain != tic.energyAfter)
        m_bound = tic.energyAfter;
}

QString EnergyEquationFormatter::formatSpaced() const
{
    return QString::fromStdString(formatEquation(true));
}

std::string EnergyEquationFormatter::formatCompact() const
{
    const std::string equation = formatEquation(false);
    return m_bound ? equation + " held to " + formatFixedPoint(*m_bound, maxEquationDecimals, true)
                   : equation;
}

std::string EnergyEquationFormatter::formatEquation(bool isSpaced) const
{
    int decimalCount = minEquationDecimals;
    double scale = 100;
    const auto isExact = [&] {
        return isExactAtScale(m_energyBefore, scale) && isExactAtScale(m_gain, scale);
    };
    for (; decimalCount < maxEquationDecimals && !isExact(); scale *= 10)
        ++decimalCount;

    std::string equation = formatFixedPoint(m_energyBefore, decimalCount, !isSpaced);
    if (isUnchanged())
        return equation;
    const std::string space = isSpaced ? " " : "";
    const char *approximateSign = isSpaced ? "≈" : "~";
    equation += space + (m_gain < 0 ? '-' : '+') + space
                + formatFixedPoint(std::abs(m_gain), decimalCount, !isSpaced);
    return equation + space + (isExact() ? "=" : approximateSign) + space
           + formatFixedPoint(m_energyBefore + m_gain, decimalCount, !isSpaced);
}

} // namespace meadow
