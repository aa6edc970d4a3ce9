#pragma once

#include <QByteArray>
#include <QString>

namespace wordhall {

/// Reads the arguments of pickle opcodes. After a fault, every read gives an empty result.
class PickleInput {
public:
    explicit PickleInput(QByteArrayView bytes) : m_rest(bytes) {}

    bool isDamaged() const { return m_isDamaged; }
    void require(bool condition) { m_isDamaged = m_isDamaged || !condition; }
    QByteArrayView rest() const { return m_rest; }

    QByteArrayView bytes(quint64 count);
    /// A little-endian number of `size` bytes.
    quint64 unsignedNumber(int size);
    /// Bytes that follow their own count, which takes `size` bytes.
    QByteArrayView countedBytes(int size) { return bytes(unsignedNumber(size)); }
    /// A protocol 0 argument, whatever line end it has been given since.
    QByteArray line();

    /// The numbers come back spelt out, so that all score files share one check.
    QString signedNumber(quint64 size);
    QString binaryFloat();
    QString decimalLine();
    quint64 indexLine();

    /// Python 2's quoted str, and the raw-unicode-escape text of either version.
    QString quotedLine();
    QString unicodeLine();

private:
    QByteArrayView m_rest;
    bool m_isDamaged = false;
};

/// A Python 2 str names no encoding: it is UTF-8 if it can be, else Windows-1252.
QString pickledBytesAsText(QByteArrayView bytes);

} // namespace wordhall
