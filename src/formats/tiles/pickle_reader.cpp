
#include "formats/read_guard.h"
#include "formats/text/text_scan.h"
#include "formats/tiles/letter_table.h"

#include <QtEndian>

#include <algorithm>
#include <map>

namespace wordhall {
namespace {

// Python's pickletools module describes the opcodes.
constexpr QByteArrayView textOpcodes = "SVUCTBX\x8C\x8D";
constexpr QByteArrayView numberOpcodes = "ILFKMJG\x8A\x8B";
constexpr QByteArrayView codeOpcodes = "cioRbPQ\x81\x82\x83\x84\x92\x93";
// Those that build None, booleans, lists, tuples, sets and buffers.
constexpr QByteArrayView otherDataOpcodes = "N\x88\x89]lae)t\x85\x86\x87\x8F\x90\x91\x96\x97";

/// How many bytes the number after an opcode takes, or 0 if a line of text follows it.
int argumentSize(char opcode)
{
    const auto isIn = [opcode](QByteArrayView set) { return set.contains(opcode); };
    return isIn("UCKqh\x8C\x8A\x80") ? 1
           : isIn("M")               ? 2
           : isIn("TBXJrj\x8B")      ? 4
           : isIn("G\x8D\x95")       ? 8
                                     : 0;
}

void requireWhole(bool isWhole)
{
    if (!isWhole)
        throw ReadRefused{
            Formats::tr("This Python pickle is cut short or damaged, perhaps by a text editor. "
                        "Use a fresh copy, or a text file with rows such as “A, 1”.")};
}

void requireScores(bool areScores)
{
    if (!areScores)
        throw ReadRefused{
            Formats::tr("This Python pickle is not a dictionary from letters to numbers.")};
}

/// A Python 2 str names no encoding.
QString pickledText(QByteArrayView bytes)
{
    return bytes.isValidUtf8() ? QString::fromUtf8(bytes) : QString::fromLatin1(bytes);
}

/// One flat dictionary needs no stack: its keys and values simply take turns.
class PickleReader {
public:
    explicit PickleReader(QByteArrayView bytes) : m_rest(bytes), m_size(bytes.size()) {}

    QList<LetterPair> read()
    {
        for (char opcode = 0; (opcode = take(1).front()) != '.';)
            obey(opcode);
        // An editor may add a line end or Ctrl-Z, but anything more would be lost data.
        requireWhole(withoutLeading(QString::fromLatin1(m_rest), u" \r\n\x1A").isEmpty());
        requireScores(m_dictionaries == 1);
        requireWhole(m_loose.isEmpty());
        return m_pairs;
    }

private:
    struct Scalar {
        bool isNumber = false;
        /// A number is spelt out, so that all score files share one check.
        QString text;
    };

    void obey(char opcode)
    {
        constexpr quint64 newestProtocol = 5;
        if (textOpcodes.contains(opcode))
            m_loose.append({false, text(opcode)});
        else if (numberOpcodes.contains(opcode))
            m_loose.append({true, number(opcode)});
        else if (QByteArrayView("pqr\x94").contains(opcode))
            remember(opcode == '\x94' ? m_memo.size() : argument(opcode));
        else if (QByteArrayView("ghj").contains(opcode))
            recall(argument(opcode));
        else if (QByteArrayView("d}su").contains(opcode))
            takePairs(opcode == 'd' || opcode == '}');
        else if (opcode == '\x80')
            requireWhole(argument(opcode) <= newestProtocol);
        else if (opcode == '\x95')
            requireWhole(argument(opcode) <= quint64(m_size));
        else if (codeOpcodes.contains(opcode))
            throw ReadRefused{
                Formats::tr("This Python pickle names a class or calls a function, which could "
                            "run code. Only a plain dictionary is accepted: save it as dict(…).")};
        else if (otherDataOpcodes.contains(opcode))
            requireScores(false);
        else
            requireWhole(opcode == '(');
    }

    QByteArrayView take(quint64 count)
    {
        requireWhole(count <= quint64(m_rest.size()));
        return std::exchange(m_rest, m_rest.sliced(qsizetype(count))).first(qsizetype(count));
    }

    /// A protocol 0 argument, whatever line end it has been given since.
    QString line()
    {
        const auto isLineEnd = [](char byte) { return byte == '\n' || byte == '\r'; };
        const QByteArrayView text = take(std::ranges::find_if(m_rest, isLineEnd) - m_rest.begin());
        take(std::max<qsizetype>(std::ranges::find_if_not(m_rest, isLineEnd) - m_rest.begin(), 1));
        return QString::fromLatin1(text);
    }

    quint64 argument(char opcode)
    {
        bool isNumber = true;
        const quint64 value =
            argumentSize(opcode) == 0
                ? line().toUInt(&isNumber)
                : qFromLittleEndian<quint64>(
                      take(argumentSize(opcode)).toByteArray().append(8, 0).constData());
        requireWhole(isNumber);
        return value;
    }

    QString text(char opcode)
    {
        static const QRegularExpression byteEscape(QStringLiteral(R"(\\x([[:xdigit:]]{2}))"));
        if (argumentSize(opcode) > 0)
            return pickledText(take(argument(opcode)));
        if (opcode == 'V')
            return withPythonEscapesRead(line());
        const QString quoted = line().trimmed();
        requireWhole(quoted.size() >= 2 && quoted.front() == quoted.back() &&
                     isOneOf(quoted.front(), u"'\""));
        return pickledText(withCodesUnescaped(quoted.sliced(1).chopped(1), byteEscape).toLatin1());
    }

    QString number(char opcode)
    {
        if (argumentSize(opcode) == 0) {
            const QString digits = line().remove(u'L');
            return digits == u"00" ? "False" : digits == u"01" ? "True" : digits;
        }
        if (opcode == 'G')
            return QString::number(qFromBigEndian<double>(take(sizeof(double)).data()), 'g', 17);
        if (opcode != '\x8A' && opcode != '\x8B')
            return QString::number(qint32(argument(opcode)));
        // Python 2's long. One that is negative, or has more than two bytes, is no tile's value.
        const QByteArray digits = take(argument(opcode)).toByteArray();
        return digits.size() > 2 || (!digits.isEmpty() && uchar(digits.back()) > 0x7F)
                   ? "…"
                   : QString::number(
                         qFromLittleEndian<quint16>(digits.leftJustified(2, 0).constData()));
    }

    // Python numbers its memo upwards. An index out of order shows that bytes were replaced, as
    // when a line-end conversion turns 10 into 13, and then the values are not to be trusted.
    void remember(quint64 index)
    {
        requireWhole(m_memo.empty() || index > m_memo.rbegin()->first);
        m_memo[index] = m_loose.value(m_loose.size() - 1, {true, {}});
    }

    void recall(quint64 index)
    {
        requireWhole(m_memo.contains(index));
        m_loose.append(m_memo[index]);
    }

    void takePairs(bool opensDictionary)
    {
        requireScores((m_dictionaries += int(opensDictionary)) <= 1);
        requireWhole(m_dictionaries == 1 && m_loose.size() % 2 == 0);
        for (qsizetype at = 0; at < m_loose.size(); at += 2) {
            requireScores(!m_loose.at(at).isNumber && m_loose.at(at + 1).isNumber);
            m_pairs.append({0, m_loose.at(at).text, m_loose.at(at + 1).text});
        }
        m_loose.clear();
    }

    QByteArrayView m_rest;
    qsizetype m_size;
    /// Not yet in the dictionary.
    QList<Scalar> m_loose;
    std::map<quint64, Scalar> m_memo;
    QList<LetterPair> m_pairs;
    int m_dictionaries = 0;
};

} // namespace

bool looksLikePickle(const QByteArray& bytes)
{
    // In order: PROTO and what editors make of its 0x80; a protocol 1 dictionary or list; a
    // protocol 0 container; a class name on two lines.
    static const QRegularExpression start(QStringLiteral(
        R"(\A(?:\x80|(?:\xC2\x80|\xE2\x82\xAC|\xEF\xBF\xBD|\?)[\x02-\x05]|[}\]]|)"
        R"(\((?:\z|[dl](?:\z|[pSVI.(])|[SVI]\S*[\r\n]|i\w+[\r\n])|c[\w.]+[\r\n]+[\w.]+[\r\n]+[(pq)]))"));
    return start.match(QString::fromLatin1(bytes.left(256))).hasMatch();
}

QList<LetterPair> parsePickle(const QByteArray& bytes)
{
    return PickleReader(bytes).read();
}

} // namespace wordhall
