#pragma once

#include <QByteArrayView>
#include <QCoreApplication>
#include <QIODevice>

#include <span>
#include <vector>

namespace meadow {

/// Buffers writes to a device and sends them in large blocks. A failed write throws UserError.
class BufferedWriter
{
    Q_DECLARE_TR_FUNCTIONS(meadow::BufferedWriter)
    Q_DISABLE_COPY_MOVE(BufferedWriter)

public:
    explicit BufferedWriter(QIODevice &device);

    /// Writes the buffered bytes, so that output produced before an exception reaches the device.
    ~BufferedWriter();

    /// Appends `byteCount` bytes to the buffer and returns their span, which the caller must fill
    /// before the next call.
    std::span<char> reserveBytes(qsizetype byteCount);
    BufferedWriter &operator<<(QByteArrayView bytes);
    BufferedWriter &operator<<(const QString &text)
    {
        return *this << QByteArrayView(text.toUtf8());
    }
    BufferedWriter &operator<<(const QByteArray &bytes) { return *this << QByteArrayView(bytes); }
    BufferedWriter &operator<<(const char *text) { return *this << QByteArrayView(text); }
    BufferedWriter &operator<<(char byte) { return *this << QByteArrayView(&byte, 1); }
    BufferedWriter &operator<<(int number);

    /// Writes the buffered bytes. Must be called after the last write, because the destructor
    /// cannot report a failure.
    void flushBuffer();

private:
    QIODevice &m_device;
    std::vector<char> m_buffer;
    qsizetype m_bufferedByteCount = 0;
};

} // namespace meadow
