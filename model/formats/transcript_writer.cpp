#include "model/formats/transcript_writer.h"

#include <QByteArrayList>

namespace meadow {

namespace {

constexpr int maxSizeForInlineComments = 40;

} // namespace

TranscriptWriter::TranscriptWriter(BufferedWriter &out, bool includesAttributes,
                                   std::function<void()> reportProgress)
    : m_out(out)
    , m_includesAttributes(includesAttributes)
    , m_reportProgress(std::move(reportProgress))
{
}

void TranscriptWriter::writeCycle(const SimulationState &state)
{
    writeHeader(state);
    writeGrid(state);
}

void TranscriptWriter::writeGrid(const SimulationState &state)
{
    for (int row = 0; row < state.getSize(); ++row) {
        writeRow(state, row, false);
        m_out << '\n';
    }
}

void TranscriptWriter::writeAnnotated(const Transition &transition)
{
    const SimulationState &state = transition.getCurrentState();
    if (state.getSize() > maxSizeForInlineComments) {
        writeCycle(state);
        transition.writeComments([this](std::string_view comment) {
            m_reportProgress();
            m_out << ";; " << QByteArrayView(comment) << '\n';
        });
        return;
    }

    QByteArrayList comments;
    transition.writeComments(
        [&](std::string_view comment) { comments += QByteArrayView(comment).toByteArray(); });
    writeHeader(state);

    for (int row = 0; row < state.getSize() || row <= comments.size(); ++row) {
        const bool hasComment = row >= 1 && row <= comments.size();
        if (row < state.getSize())
            writeRow(state, row, hasComment);
        else
            std::ranges::fill(m_out.reserveBytes(m_includesAttributes
                                                     ? state.getSize() * (m_cellWidth + 1) - 1
                                                     : state.getSize()),
                              ' ');
        if (hasComment)
            m_out << " ;; " << QByteArrayView(comments.at(row - 1));
        m_out << '\n';
    }
}

void TranscriptWriter::writeHeader(const SimulationState &state)
{
    if (!std::exchange(m_isFirstCycle, false))
        m_out << '\n';
    m_out << "Cycle = " << state.getCycle() << '\n';
}

void TranscriptWriter::writeRow(const SimulationState &state, int row, bool isPadded)
{
    m_reportProgress();
    if (!m_includesAttributes) {
        state.copySymbols(row, m_out.reserveBytes(state.getSize()));
        return;
    }
    if (row == 0)
        m_cellWidth = 1 + state.getMaxAttributeWidth();
    const qsizetype pitch = m_cellWidth + 1;
    QByteArray line(state.getSize() * pitch - 1, ' ');
    for (int column = 0; column < state.getSize(); ++column) {
        const CellAppearance appearance = state.getAppearance({row, column});
        char *text = &line[column * pitch];
        *text = state.getRules().getCellTypes().at(appearance.value.typeIndex).symbol;
        std::ranges::transform(appearance.attributeText, text + 1, &QChar::toLatin1);
    }
    m_out << QByteArrayView(isPadded ? line : line.trimmed());
}

} // namespace meadow
