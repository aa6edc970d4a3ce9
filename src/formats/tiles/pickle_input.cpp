#include "formats/tiles/pickle_input.h"

#include <QtEndian>

#include <algorithm>

namespace wordhall {
namespace {

/// Replaces escapes such as \xe9 or \u0142 by the code that they give.
QString withCodesUnescaped(const QByteArray& escaped, char marker, qsizetype digits)
{
    QString text;
    for (qsizetype at = 0; at < escaped.size(); ++at) {
        bool isEscape =
            at + 2 + digits <= escaped.size() && escaped[at] == '\\' && escaped[at + 1] == marker;
        const ushort code = isEscape ? escaped.sliced(at + 2, digits).toUShort(&isEscape, 16) : 0;
        text += isEscape ? QChar(code) : QChar::fromLatin1(escaped[at]);
        at += isEscape ? 1 + digits : 0;
    }
    return text;
}

} // namespace

QByteArrayView PickleInput::bytes(quint64 count)
{
    require(count <= quint64(m_rest.size()));
    if (m_isDamaged)
        return {};
    const QByteArrayView taken = m_rest.first(qsizetype(count));
    m_rest = m_rest.sliced(taken.size());
    return taken;
}

quint64 PickleInput::unsignedNumber(int size)
{
    const QByteArrayView digits = bytes(size);
    quint64 number = 0;
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit)
        number = number << 8 | uchar(*digit);
    return number;
}

QByteArray PickleInput::line()
{
    const auto isLineEnd = [](char byte) { return byte == '\n' || byte == '\r'; };
    const QByteArrayView text =
        bytes(std::find_if(m_rest.begin(), m_rest.end(), isLineEnd) - m_rest.begin());
    const auto* const next = std::find_if_not(m_rest.begin(), m_rest.end(), isLineEnd);
    bytes(std::max<qsizetype>(next - m_rest.begin(), 1));
    return text.toByteArray();
}

QString PickleInput::signedNumber(quint64 size)
{
    constexpr quint64 widest = 7;
    if (size > widest) {
        bytes(size);
        return QStringLiteral("…");
    }
    const auto number = qint64(unsignedNumber(int(size)));
    const qint64 range = qint64(1) << (8 * size);
    return QString::number(number * 2 >= range ? number - range : number);
}

QString PickleInput::binaryFloat()
{
    const QByteArrayView bits = bytes(sizeof(double));
    return bits.isEmpty() ? QString()
                          : QString::number(qFromBigEndian<double>(bits.data()), 'g', 17);
}

QString PickleInput::decimalLine()
{
    QByteArray digits = line();
    if (digits == "00" || digits == "01")
        return digits == "01" ? QStringLiteral("True") : QStringLiteral("False");
    if (digits.endsWith('L'))
        digits.chop(1);
    return QString::fromLatin1(digits);
}

quint64 PickleInput::indexLine()
{
    bool isNumber = false;
    const quint64 index = line().toUInt(&isNumber);
    require(isNumber);
    return index;
}

QString PickleInput::quotedLine()
{
    const QByteArray quoted = line().trimmed();
    require(quoted.size() >= 2 && quoted.front() == quoted.back() &&
            (quoted.front() == '\'' || quoted.front() == '"'));
    if (m_isDamaged)
        return {};
    return pickledBytesAsText(
        withCodesUnescaped(quoted.sliced(1, quoted.size() - 2), 'x', 2).toLatin1());
}

QString PickleInput::unicodeLine()
{
    return withCodesUnescaped(line(), 'u', 4);
}

QString pickledBytesAsText(QByteArrayView bytes)
{
    return bytes.isValidUtf8() ? QString::fromUtf8(bytes) : QString::fromLatin1(bytes);
}

} // namespace wordhall
