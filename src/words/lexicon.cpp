#include "words/lexicon.h"

#include "words/rack_index_builder.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <climits>

namespace wordhall {
namespace {

constexpr QByteArrayView lexiconMagic("WHL2", 4);
constexpr qsizetype lexiconHeaderBytes = 24;
constexpr qsizetype mostFullyIndexedWords = 200'000;
constexpr int longestShortWord = 8;
constexpr int longIndexDepth = 6;

} // namespace

QByteArray Lexicon::build(QList<LexiconWord> words, const Alphabet& alphabet)
{
    if (!std::ranges::is_sorted(words, {}, &LexiconWord::word))
        std::ranges::sort(words, {}, &LexiconWord::word);
    QByteArray offsets;
    QByteArray flags;
    QByteArray text;
    for (const LexiconWord& word : words) {
        appendLittleEndian(offsets, quint32(text.size()));
        flags += char(int(word.familiarity) + 4 * int(word.role) + 32 * int(word.mayBeGoal) +
                      64 * int(word.isInflected));
        text += word.word.toUtf8();
    }
    appendLittleEndian(offsets, quint32(text.size()));

    const int longestShort = words.size() > mostFullyIndexedWords ? longestShortWord : INT_MAX;
    RackIndexBuilder shortWords;
    RackIndexBuilder longWords;
    QString keys;
    for (qsizetype id = 0; id < words.size(); ++id) {
        if (words[id].role != WordRole::Blocked && alphabet.spell(words[id].word, keys))
            (keys.size() <= longestShort ? shortWords : longWords).add(WordId(id), keys);
    }
    const QByteArray index = shortWords.build();
    const QByteArray longIndex = longWords.build(longIndexDepth);

    QByteArray header = lexiconMagic.toByteArray();
    for (const qsizetype field :
         {words.size(), text.size(), index.size(), longIndex.size(), qsizetype(longestShort)})
        appendLittleEndian(header, quint32(field));
    return header + index + longIndex + offsets + flags + text;
}

Lexicon::Lexicon(RackIndex index, RackIndex longIndex, Alphabet alphabet)
    : m_index(std::move(index)), m_longIndex(std::move(longIndex)), m_alphabet(std::move(alphabet))
{
}

std::optional<Lexicon> Lexicon::over(QByteArrayView bytes, Alphabet alphabet)
{
    if (bytes.size() < lexiconHeaderBytes || !bytes.startsWith(lexiconMagic))
        return std::nullopt;
    const auto field = [bytes](qsizetype number) -> qint64 {
        return qFromLittleEndian<quint32>(bytes.data() + 4 * number);
    };
    const qint64 wordCount = field(1);
    const qint64 longIndexStart = lexiconHeaderBytes + field(3);
    const qint64 offsetsStart = longIndexStart + field(4);
    if (bytes.size() != offsetsStart + 5 * wordCount + 4 + field(2))
        return std::nullopt;
    std::optional<RackIndex> index = RackIndex::over(bytes.sliced(lexiconHeaderBytes, field(3)));
    std::optional<RackIndex> longIndex = RackIndex::over(bytes.sliced(longIndexStart, field(4)));
    if (!index || !longIndex)
        return std::nullopt;

    Lexicon lexicon(std::move(*index), std::move(*longIndex), std::move(alphabet));
    lexicon.m_size = WordId(wordCount);
    lexicon.m_longestShort = field(5);
    lexicon.m_offsets = bytes.data() + offsetsStart;
    lexicon.m_flags = lexicon.m_offsets + 4 * (wordCount + 1);
    lexicon.m_text = lexicon.m_flags + wordCount;
    return lexicon;
}

void Lexicon::collect(const Rack& rack, std::vector<WordId>& found) const
{
    m_index.collect(rack, found);
    if (indexCovers(rack))
        return;
    std::vector<WordId> candidates;
    m_longIndex.collect(rack, candidates);
    // Counting the plain letters in the stored text rules most candidates out.
    std::array<qint8, 0x80> plainTiles{};
    for (char letter = 'a'; letter <= 'z'; ++letter)
        plainTiles[letter] = qint8(rack.tiles().count(m_alphabet.keysOf(QString(QChar(letter)))));
    const qsizetype blanks = rack.tiles().count(blankTile);
    QString keys;
    for (const WordId id : candidates) {
        std::array left = plainTiles;
        qsizetype lacking = 0;
        for (const char byte : utf8(id))
            lacking += int(quint8(byte) < left.size() && --left[quint8(byte)] < 0);
        if (lacking <= blanks && m_alphabet.spell(word(id), keys) && isWithin(keys, rack.tiles()))
            found.push_back(id);
    }
}

QByteArrayView Lexicon::utf8(WordId id) const
{
    const char* offset = m_offsets + qsizetype(id) * 4;
    return {m_text + qFromLittleEndian<quint32>(offset),
            m_text + qFromLittleEndian<quint32>(offset + 4)};
}

std::optional<WordId> Lexicon::find(const QString& word) const
{
    const QByteArray wanted = word.toUtf8();
    WordId low = 0;
    WordId high = m_size;
    while (low < high) {
        const WordId middle = low + (high - low) / 2;
        const int order = utf8(middle).compare(wanted);
        if (order == 0)
            return middle;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return std::nullopt;
}

} // namespace wordhall
