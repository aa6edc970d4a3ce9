#include "formats/tiles/pickle_reader.h"

#include "formats/messages.h"
#include "formats/tiles/pickle_input.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

namespace wordhall {
namespace {

// The names are those of Python's pickletools module.
enum class Opcode : uchar {
    Mark = '(',
    Stop = '.',
    Proto = 0x80,
    Frame = 0x95,
    Int = 'I',
    Long = 'L',
    Float = 'F',
    BinInt = 'J',
    BinInt1 = 'K',
    BinInt2 = 'M',
    BinFloat = 'G',
    Long1 = 0x8A,
    Long4 = 0x8B,
    String = 'S',
    BinString = 'T',
    ShortBinString = 'U',
    BinBytes = 'B',
    ShortBinBytes = 'C',
    Unicode = 'V',
    BinUnicode = 'X',
    ShortBinUnicode = 0x8C,
    BinUnicode8 = 0x8D,
    Dict = 'd',
    EmptyDict = '}',
    SetItem = 's',
    SetItems = 'u',
    Put = 'p',
    BinPut = 'q',
    LongBinPut = 'r',
    Memoize = 0x94,
    Get = 'g',
    BinGet = 'h',
    LongBinGet = 'j',
};

// GLOBAL, INST, OBJ, REDUCE, BUILD, PERSID, BINPERSID, NEWOBJ, EXT1/2/4, NEWOBJ_EX, STACK_GLOBAL
constexpr QByteArrayView codeOpcodes = "cioRbPQ\x81\x82\x83\x84\x92\x93";
// Those that build None, booleans, lists, tuples, sets and buffers
constexpr QByteArrayView otherDataOpcodes = "N\x88\x89]lae)t\x85\x86\x87\x8F\x90\x91\x96\x97";

Problem damagedPickleProblem()
{
    return {{},
            0,
            Formats::tr("This Python pickle is cut short or damaged, perhaps by a text editor. "
                        "Use a fresh copy, or a text file with rows such as “A, 1”.")};
}

Problem notScoresProblem()
{
    return {{}, 0, Formats::tr("This Python pickle is not a dictionary from letters to numbers.")};
}

Problem refusalOf(Opcode opcode)
{
    if (codeOpcodes.contains(char(opcode)))
        return {{},
                0,
                Formats::tr("This Python pickle names a class or calls a function, which could "
                            "run code. Only a plain dictionary is accepted: save it as dict(…).")};
    return otherDataOpcodes.contains(char(opcode)) ? notScoresProblem() : damagedPickleProblem();
}

/// Python's stack machine, cut down to what one flat dictionary needs.
class PickleMachine {
public:
    explicit PickleMachine(QByteArrayView bytes) : m_input(bytes) {}

    Result<QList<LetterPair>> run()
    {
        for (;;) {
            const auto opcode = Opcode(m_input.unsignedNumber(1));
            if (m_input.isDamaged())
                return damagedPickleProblem();
            if (opcode == Opcode::Stop)
                return finish();
            if (!pushScalar(opcode) && !useMemo(opcode) && !buildStructure(opcode))
                return refusalOf(opcode);
        }
    }

private:
    enum class Kind { Mark, Dictionary, Text, Number };
    struct Item {
        Kind kind = Kind::Mark;
        QString text;
    };

    bool push(Kind kind, QString text = {})
    {
        m_stack.push_back({kind, std::move(text)});
        return true;
    }

    bool pushScalar(Opcode opcode)
    {
        switch (opcode) {
        case Opcode::Int:
        case Opcode::Long:
        case Opcode::Float:
            return push(Kind::Number, m_input.decimalLine());
        case Opcode::BinInt:
            return push(Kind::Number, m_input.signedNumber(4));
        case Opcode::BinInt1:
            return push(Kind::Number, QString::number(m_input.unsignedNumber(1)));
        case Opcode::BinInt2:
            return push(Kind::Number, QString::number(m_input.unsignedNumber(2)));
        case Opcode::BinFloat:
            return push(Kind::Number, m_input.binaryFloat());
        case Opcode::Long1:
            return push(Kind::Number, m_input.signedNumber(m_input.unsignedNumber(1)));
        case Opcode::Long4:
            return push(Kind::Number, m_input.signedNumber(m_input.unsignedNumber(4)));
        case Opcode::String:
            return push(Kind::Text, m_input.quotedLine());
        case Opcode::Unicode:
            return push(Kind::Text, m_input.unicodeLine());
        case Opcode::ShortBinString:
        case Opcode::ShortBinBytes:
        case Opcode::ShortBinUnicode:
            return push(Kind::Text, pickledBytesAsText(m_input.countedBytes(1)));
        case Opcode::BinString:
        case Opcode::BinBytes:
        case Opcode::BinUnicode:
            return push(Kind::Text, pickledBytesAsText(m_input.countedBytes(4)));
        case Opcode::BinUnicode8:
            return push(Kind::Text, pickledBytesAsText(m_input.countedBytes(8)));
        default:
            return false;
        }
    }

    bool useMemo(Opcode opcode)
    {
        switch (opcode) {
        case Opcode::Put:
            return remember(m_input.indexLine());
        case Opcode::BinPut:
            return remember(m_input.unsignedNumber(1));
        case Opcode::LongBinPut:
            return remember(m_input.unsignedNumber(4));
        case Opcode::Memoize:
            return remember(m_memo.size());
        case Opcode::Get:
            return recall(m_input.indexLine());
        case Opcode::BinGet:
            return recall(m_input.unsignedNumber(1));
        case Opcode::LongBinGet:
            return recall(m_input.unsignedNumber(4));
        default:
            return false;
        }
    }

    // Python numbers its memo upwards. An index out of order shows that bytes were replaced, as
    // when a line-end conversion turns 10 into 13, and then the values are not to be trusted.
    bool remember(quint64 index)
    {
        m_input.require(!m_stack.empty() && (m_memo.empty() || index > m_memo.rbegin()->first));
        if (!m_input.isDamaged())
            m_memo.emplace(index, m_stack.back());
        return true;
    }

    bool recall(quint64 index)
    {
        const auto found = m_memo.find(index);
        m_input.require(found != m_memo.end());
        return m_input.isDamaged() || push(found->second.kind, found->second.text);
    }

    bool buildStructure(Opcode opcode)
    {
        constexpr quint64 newestProtocol = 5;
        switch (opcode) {
        case Opcode::Proto:
            m_input.require(m_input.unsignedNumber(1) <= newestProtocol);
            return true;
        case Opcode::Frame: {
            const quint64 length = m_input.unsignedNumber(8);
            m_input.require(length <= quint64(m_input.rest().size()));
            return true;
        }
        case Opcode::Mark:
            return push(Kind::Mark);
        case Opcode::Dict:
            takeMarkedPairs();
            [[fallthrough]];
        case Opcode::EmptyDict:
            ++m_dictionaries;
            return push(Kind::Dictionary);
        case Opcode::SetItem:
            takePairs(2);
            m_input.require(hasDictionaryOnTop());
            return true;
        case Opcode::SetItems:
            takeMarkedPairs();
            m_input.require(hasDictionaryOnTop());
            return true;
        default:
            return false;
        }
    }

    bool hasDictionaryOnTop() const
    {
        return !m_stack.empty() && m_stack.back().kind == Kind::Dictionary;
    }

    void takeMarkedPairs()
    {
        const auto isMark = [](const Item& item) { return item.kind == Kind::Mark; };
        const auto mark = std::find_if(m_stack.rbegin(), m_stack.rend(), isMark);
        m_input.require(mark != m_stack.rend());
        takePairs(size_t(mark - m_stack.rbegin()));
        if (!m_input.isDamaged())
            m_stack.pop_back();
    }

    void takePairs(size_t itemCount)
    {
        m_input.require(itemCount % 2 == 0 && itemCount <= m_stack.size());
        if (m_input.isDamaged())
            return;
        const size_t first = m_stack.size() - itemCount;
        for (size_t at = first; at < m_stack.size(); at += 2) {
            const Item& key = m_stack[at];
            const Item& value = m_stack[at + 1];
            m_holdsOtherData |= key.kind != Kind::Text || value.kind != Kind::Number;
            m_pairs.append({0, key.text, value.text});
        }
        m_stack.resize(first);
    }

    Result<QList<LetterPair>> finish() const
    {
        // An editor may add a line end or Ctrl-Z, but anything more would be lost data.
        const QByteArrayView rest = m_input.rest();
        const auto isPadding = [](char byte) { return QByteArrayView(" \r\n\x1A").contains(byte); };
        if (m_stack.size() != 1 || !std::all_of(rest.begin(), rest.end(), isPadding))
            return damagedPickleProblem();
        if (m_dictionaries != 1 || !hasDictionaryOnTop() || m_holdsOtherData)
            return notScoresProblem();
        return m_pairs;
    }

    PickleInput m_input;
    std::vector<Item> m_stack;
    std::map<quint64, Item> m_memo;
    QList<LetterPair> m_pairs;
    int m_dictionaries = 0;
    bool m_holdsOtherData = false;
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

Result<QList<LetterPair>> parsePickle(const QByteArray& bytes)
{
    return PickleMachine(bytes).run();
}

} // namespace wordhall
