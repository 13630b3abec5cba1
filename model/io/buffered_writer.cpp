#include "model/io/buffered_writer.h"

#include "model/core/user_error.h"
#include "model/io/file_utils.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace meadow {

namespace {

constexpr qsizetype writeBlockSize = qsizetype{1} << 17;

} // namespace

BufferedWriter::BufferedWriter(QIODevice &device)
    : m_device(device)
    , m_buffer(writeBlockSize)
{
}

BufferedWriter::~BufferedWriter()
{
    if (m_bufferedByteCount > 0)
        m_device.write(m_buffer.data(), m_bufferedByteCount);
}

std::span<char> BufferedWriter::reserveBytes(qsizetype byteCount)
{
    if (m_bufferedByteCount + byteCount > std::ssize(m_buffer)) {
        flushBuffer();
        m_buffer.resize(std::max(writeBlockSize, byteCount));
    }
    m_bufferedByteCount += byteCount;
    return std::span(m_buffer).subspan(m_bufferedByteCount - byteCount, byteCount);
}

BufferedWriter &BufferedWriter::operator<<(QByteArrayView bytes)
{
    std::ranges::copy(bytes, reserveBytes(bytes.size()).begin());
    return *this;
}

BufferedWriter &BufferedWriter::operator<<(int number)
{
    std::array<char, 12> digits{};
    const char *end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    return *this << QByteArrayView(digits.data(), end);
}

void BufferedWriter::flushBuffer()
{
    const qsizetype byteCount = std::exchange(m_bufferedByteCount, 0);
    if (!writeAll(m_device, {m_buffer.data(), byteCount}))
        throw UserError(tr("The output could not be written: %1.").arg(m_device.errorString()));
}

} // namespace meadow
